-- Points each renter's gauge at the nearest site that is not empty, until they hold a find.
local GUIDE_MS = 2000

local function isSearching(id)
    local character = Player(id).state.divegear and Framework.character(id)
    local rented = character and GetResourceKvpString('rental:' .. character)
    return rented and Job.owed('salvage:' .. character) == 0 and Job.lentTankId(id) == rented
end

-- Its number in Config.sites.
local function nearestSite(id)
    local here = GetEntityCoords(GetPlayerPed(id))
    local nearest
    for number, site in ipairs(Config.sites) do
        local isNearer = not nearest or #(site.at - here) < #(Config.sites[nearest].at - here)
        if isNearer and not Job.isEmpty(site) then nearest = number end
    end
    return nearest
end

local guided = {}

-- It is said again each time, since a restart of d4rk_divegear forgets the arrow.
local function guideRenters()
    local now = {}
    for _, player in ipairs(GetPlayers()) do
        now[player] = isSearching(tonumber(player)) and nearestSite(player) or nil
        if now[player] or guided[player] then TriggerClientEvent('divegear_job:guide', player, now[player]) end
    end
    guided = now
end

CreateThread(function()
    while true do
        -- A neighbour that is restarting can throw, which would end this loop for good.
        local isDone, problem = pcall(guideRenters)
        if not isDone then print(problem) end
        Wait(GUIDE_MS)
    end
end)
