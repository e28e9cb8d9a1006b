-- Only rescuers are sent a casualty's place, because it would also guide whoever shot them.
local divegear = exports.d4rk_divegear --[[@as Divegear.ServerExports]]

local UPDATE_MS = 2000

-- THE PLACE FOR YOUR DISPATCH SCRIPT. It runs once for each casualty, beside the notice. For ps-dispatch 3:
--   exports['ps-dispatch']:SendTargetedAlert(rescuers, { message = text, coords = position })
---@param rescuers integer[]
---@param position vector3
---@param text string
local function dispatch(rescuers, position, text)
end

-- By server id: the character who lies in the water.
local casualties = {}
-- By character: when they were last reported, and who has been told since.
local alerts = {}
-- The players who were last sent a casualty.
local guided = {}

---@param details Divegear.OnDowned
AddEventHandler('d4rk_divegear:downed', function(id, details)
    casualties[id] = details.character
end)

AddEventHandler('d4rk_divegear:downedEnded', function(id)
    casualties[id] = nil
end)

-- A body sinks, drifts and is towed, so its place is read anew each time.
local function findSunken()
    local sunken = {}
    for id, character in pairs(casualties) do
        local dive = divegear:getDiveState(id)
        if (dive.depth or 0) >= Config.leastDepth then
            local at = GetEntityCoords(GetPlayerPed(id))
            sunken[#sunken + 1] = { id = id, character = character, depth = dive.depth, at = at }
        end
    end
    return sunken
end

local function findRescuers()
    local rescuers = {}
    for _, player in ipairs(GetPlayers()) do
        local id = tonumber(player)
        if not casualties[id] and Jobs.isRescuer(id) then rescuers[#rescuers + 1] = id end
    end
    return rescuers
end

-- A client can claim to be downed as often as it likes, and must not flood anyone by that.
local function alert(casualty, rescuers)
    local text = Config.notice:format(math.floor(casualty.depth + 0.5))
    local isNew = not alerts[casualty.character]
    if isNew then alerts[casualty.character] = { at = GetGameTimer(), told = {} } end

    local told = alerts[casualty.character].told
    for _, id in ipairs(rescuers) do
        if not told[id] then TriggerClientEvent('divegear_rescue:tell', id, text) end
        told[id] = true
    end
    -- In a thread of its own, so that an error in it stops nothing here.
    if isNew then CreateThread(function() dispatch(rescuers, casualty.at, text) end) end
end

local function forgetOldAlerts()
    local isLying = {}
    for _, character in pairs(casualties) do isLying[character] = true end
    for character, last in pairs(alerts) do
        local isOld = GetGameTimer() - last.at > 60000 * Config.quietMinutes
        if isOld and not isLying[character] then alerts[character] = nil end
    end
end

-- The whole list each time, so a lost message or a restart does no lasting harm.
local function guide(rescuers, sunken)
    local places = {}
    for _, casualty in ipairs(sunken) do
        places[#places + 1] = { id = casualty.id, x = casualty.at.x, y = casualty.at.y, z = casualty.at.z }
    end
    local before = guided
    guided = {}
    for _, id in ipairs(rescuers) do
        guided[id] = true
        TriggerClientEvent('divegear_rescue:show', id, places)
    end
    for id in pairs(before) do
        if not guided[id] then TriggerClientEvent('divegear_rescue:show', id, {}) end
    end
end

local function update()
    local sunken = findSunken()
    local rescuers = #sunken > 0 and findRescuers() or {}
    for _, casualty in ipairs(sunken) do alert(casualty, rescuers) end
    guide(rescuers, sunken)
    forgetOldAlerts()
end

-- Someone may have been downed before this resource started. Their id then stands in for their character.
local function findEarlierCasualties()
    for _, player in ipairs(GetPlayers()) do
        local dive = divegear:getDiveState(player)
        if dive.downed and (dive.depth or 0) > 0 then casualties[tonumber(player)] = player end
    end
end

CreateThread(function()
    if GetResourceState('d4rk_divegear') == 'started' then findEarlierCasualties() end
    while true do
        -- A framework that is restarting can throw, which would end this loop for good.
        local isDone, problem = pcall(update)
        if not isDone then print(problem) end
        Wait(UPDATE_MS)
    end
end)
