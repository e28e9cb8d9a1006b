-- Blips, markers and the prompt. Nothing here decides anything.
local divegear = exports.d4rk_divegear --[[@as Divegear.ClientExports]]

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

-- A column of light that stands on `at`. Like the prompt, it lasts one frame.
local function drawColumn(at, radius, height)
    DrawMarker(1, at.x, at.y, at.z, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 2.0 * radius, 2.0 * radius, 1.0 * height,
        127, 219, 255, 60, false, false, 2, false, nil, nil, false)
end

local function isCuffed()
    local ped = PlayerPedId()
    return IsPedCuffed(ped) or IsEntityPlayingAnim(ped, 'mp_arresting', 'idle', 3) or LocalPlayer.state.cuffed
end

local function offer(text, act, number)
    if isCuffed() then return end
    AddTextEntry('divegear_job', '~INPUT_PICKUP~ ' .. text)
    DisplayHelpTextThisFrame('divegear_job', false)
    if IsControlJustReleased(0, KEY_E) then TriggerServerEvent('divegear_job:press', act, number) end
end

-- Both return whether they are near enough to need every frame.
local function showCounter(here, at, text, act)
    local meters = #(here - at)
    if meters > MARKER_METERS then return false end
    drawColumn(at - vec3(0.0, 0.0, 1.0), 0.75, 1)
    if meters <= PROMPT_METERS then offer(text, act) end
    return true
end

local function showSite(here, at, number)
    local meters = #(here - at)
    if meters > MARKER_METERS then return false end
    drawColumn(at, Config.siteRadius, Config.siteRadius)
    if meters <= Config.siteRadius then offer('Search for salvage', 'search', number) end
    return true
end

CreateThread(function()
    if not Prices then return end
    addBlip(Config.shop, 729, 'Dive shop')
    for _, site in ipairs(Config.sites) do addBlip(site.at, 478, 'Salvage') end
    local renting = ('Rent diving gear for $%d'):format(Prices.fee)

    while true do
        local here = GetEntityCoords(PlayerPedId())
        local isNear = showCounter(here, Config.shop, renting, 'rent')
        isNear = showCounter(here, Config.buyer, 'Sell salvage', 'sell') or isNear
        for number, site in ipairs(Config.sites) do isNear = showSite(here, site.at, number) or isNear end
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
    divegear:setGuide(number and { position = Config.sites[number].at, label = 'Salvage' })
end)
