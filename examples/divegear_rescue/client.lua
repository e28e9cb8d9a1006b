-- Blips, the arrow and the notice. The server decides who gets them.
local divegear = exports.d4rk_divegear --[[@as Divegear.ClientExports]]

local RED = 1

-- By the casualty's server id.
local blips = {}

local function addBlip(at)
    local blip = AddBlipForCoord(at.x, at.y, at.z)
    SetBlipColour(blip, RED)
    SetBlipFlashes(blip, true)
    BeginTextCommandSetBlipName('STRING')
    AddTextComponentSubstringPlayerName(Config.label)
    EndTextCommandSetBlipName(blip)
    return blip
end

local function showBlips(casualties)
    local before = blips
    blips = {}
    for _, casualty in ipairs(casualties) do
        -- A vector's parts are always floats, which natives need.
        local at = vec3(casualty.x, casualty.y, casualty.z)
        local blip = before[casualty.id] or addBlip(at)
        SetBlipCoords(blip, at.x, at.y, at.z)
        blips[casualty.id] = blip
    end
    for id, blip in pairs(before) do
        if not blips[id] then RemoveBlip(blip) end
    end
end

local function nearestOf(casualties)
    local here = GetEntityCoords(PlayerPedId())
    local nearest
    for _, casualty in ipairs(casualties) do
        local at = vec3(casualty.x, casualty.y, casualty.z)
        if not nearest or #(at - here) < #(nearest - here) then nearest = at end
    end
    return nearest
end

RegisterNetEvent('divegear_rescue:show', function(casualties)
    showBlips(casualties)
    if GetResourceState('d4rk_divegear') ~= 'started' then return end
    local nearest = nearestOf(casualties)
    divegear:setGuide(nearest and { position = nearest, label = Config.label })
end)

RegisterNetEvent('divegear_rescue:tell', function(text)
    BeginTextCommandThefeedPost('STRING')
    AddTextComponentSubstringPlayerName(text)
    EndTextCommandThefeedPostTicker(true, true)
end)
