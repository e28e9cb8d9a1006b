-- Blips, markers and the prompt. Nothing here decides anything.
local KEY_E = 38
local PROMPT_METERS = 2
local MARKER_METERS = 80

local function addBlip(at, sprite, name)
    local blip = AddBlipForCoord(at.x, at.y, at.z)
    SetBlipSprite(blip, sprite)
    SetBlipColour(blip, 3)
    SetBlipAsShortRange(blip, true)
    BeginTextCommandSetBlipName('STRING')
    AddTextComponentSubstringPlayerName(name)
    EndTextCommandSetBlipName(blip)
end

-- A column of light that stands on `at`. Like help text, it lasts one frame.
local function drawColumn(at, radius, height)
    DrawMarker(1, at.x, at.y, at.z, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 2.0 * radius, 2.0 * radius, 1.0 * height,
        127, 219, 255, 60, false, false, 2, false, nil, nil, false)
end

local function showHelp(text)
    BeginTextCommandDisplayHelp('STRING')
    AddTextComponentSubstringPlayerName(text)
    EndTextCommandDisplayHelp(0, false, false, -1)
end

local function offer(text)
    showHelp('~INPUT_PICKUP~ ' .. text)
    if IsControlJustReleased(0, KEY_E) then TriggerServerEvent('divegear_job:press') end
end

-- Both return whether they are near enough to need every frame.
local function showShop(here)
    local meters = #(here - Config.shop)
    if meters > MARKER_METERS then return false end
    drawColumn(Config.shop - vec3(0.0, 0.0, 1.0), 0.75, 1)
    if meters <= PROMPT_METERS then
        offer(('Sell salvage, return gear, or rent it for $%d and a $%d deposit'):format(Config.fee, Config.deposit))
    end
    return true
end

local function showSite(here, site)
    local sideways = #(vec3(here.x, here.y, site.at.z) - site.at)
    if sideways > MARKER_METERS then return false end
    drawColumn(site.at, Config.siteRadius, -site.at.z)
    if sideways > Config.siteRadius then return true end
    if here.z <= site.at.z then
        offer('Search for salvage')
    else
        showHelp(('The salvage lies %d m deep.'):format(math.ceil(-site.at.z)))
    end
    return true
end

CreateThread(function()
    addBlip(Config.shop, 729, 'Dive shop')
    for _, site in ipairs(Config.sites) do addBlip(site.at, 478, 'Salvage') end

    while true do
        local here = GetEntityCoords(PlayerPedId())
        local isNear = showShop(here)
        for _, site in ipairs(Config.sites) do isNear = showSite(here, site) or isNear end
        Wait(isNear and 0 or 1000)
    end
end)

RegisterNetEvent('divegear_job:tell', function(text)
    BeginTextCommandThefeedPost('STRING')
    AddTextComponentSubstringPlayerName(text)
    EndTextCommandThefeedPostTicker(false, false)
end)

RegisterNetEvent('divegear_job:guide', function(number)
    if GetResourceState('d4rk_divegear') ~= 'started' then return end
    exports.d4rk_divegear:setGuide(number and { position = Config.sites[number].at, label = 'Salvage' })
end)
