-- What a character is owed is kept in KVP, so it outlasts a death, a disconnect and a restart.
-- Only a crash of the whole server can part it from the player's cash, which frameworks save every few minutes.
--   rental:<character>   the id of the tank that they rented
--   deposit:<character>  the deposit that they paid for it
--   salvage:<character>  what their finds are worth
local divegear = exports.d4rk_divegear

local COUNTER_METERS = 3
local DOUBLE_PRESS_MS = 2000
local GUIDE_MS = 2000

local function tell(id, text, ...)
    TriggerClientEvent('divegear_job:tell', id, text:format(...))
end

local function owe(key, amount)
    SetResourceKvpInt(key, GetResourceKvpInt(key) + amount)
end

-- Giving cash can wait for another resource, and can fail. So the debt is struck off first, and put back if need be.
local function payOut(id, key, text)
    local amount = GetResourceKvpInt(key)
    DeleteResourceKvp(key)
    local hasAnswered, isPaid = pcall(Money.give, id, amount)
    if hasAnswered and isPaid then return tell(id, text, amount) end
    owe(key, amount)
    tell(id, 'Make room for the cash, and ask again.')
end

local function lentTankId(id)
    for _, tank in ipairs(divegear:getTanks(id)) do
        if tank.lent then return tank.tankId end
    end
end

local function rent(id, character)
    local price = Config.fee + Config.deposit
    if Money.count(id) < price then return tell(id, 'You need $%d in cash.', price) end
    if divegear:getDiveState(id).worn then return tell(id, 'Take your diving gear off first.') end

    -- The gear goes on before the cash is taken, because another script may refuse it.
    local isLent = divegear:equipGear(id, { lend = Config.tank, seconds = 60 * Config.minutes })
    local tankId = isLent and lentTankId(id)
    if not tankId then return tell(id, 'The shop cannot rent you gear right now.') end
    if not Money.take(id, price) then
        divegear:endLoan(id, tankId)
        return tell(id, 'The payment did not work.')
    end

    SetResourceKvp('rental:' .. character, tankId)
    owe('deposit:' .. character, Config.deposit)
    tell(id, 'The gear is yours for %s minutes. The salvage is marked on your map.', Config.minutes)
end

local function takeBack(id, character)
    local tankId = GetResourceKvpString('rental:' .. character)
    -- The loan may have ended long ago. endLoan then does nothing, whatever they wear now.
    if tankId then divegear:endLoan(id, tankId) end
    DeleteResourceKvp('rental:' .. character)
    payOut(id, 'deposit:' .. character, 'Here is your deposit of $%d.')
end

local function serve(id, character)
    if GetResourceKvpInt('salvage:' .. character) > 0 then
        payOut(id, 'salvage:' .. character, 'The shop pays $%d for your salvage.')
    elseif GetResourceKvpString('rental:' .. character) or GetResourceKvpInt('deposit:' .. character) > 0 then
        takeBack(id, character)
    else
        rent(id, character)
    end
end

local function isEmpty(site)
    return GetGameTimer() < (site.emptyUntil or 0)
end

local function search(id, character, site)
    local dive = divegear:getDiveState(id)
    if not (dive.submerged and dive.oxygen > 0) then return tell(id, 'You need diving gear with oxygen for this.') end
    if isEmpty(site) then return tell(id, 'Nothing is left here. Try again later.') end
    site.emptyUntil = GetGameTimer() + 60000 * Config.restMinutes
    owe('salvage:' .. character, site.worth)
    tell(id, 'You have found salvage worth $%d. Sell it at the dive shop.', site.worth)
end

local function siteAt(here)
    for _, site in ipairs(Config.sites) do
        local sideways = #(vec3(here.x, here.y, site.at.z) - site.at)
        if sideways <= Config.siteRadius and here.z <= site.at.z then return site end
    end
end

local pressedAt = {}

-- All that a client can say is "I pressed the key". What that does follows from what the server itself knows.
RegisterNetEvent('divegear_job:press', function()
    local id = source
    if pressedAt[id] and GetGameTimer() - pressedAt[id] < DOUBLE_PRESS_MS then return end
    pressedAt[id] = GetGameTimer()

    local character = GetResourceState('d4rk_divegear') == 'started' and Money.character(id)
    if not character then return tell(id, 'The dive shop is closed for a moment.') end
    local here = GetEntityCoords(GetPlayerPed(id))
    local site = siteAt(here)
    if site then
        search(id, character, site)
    elseif #(here - Config.shop) <= COUNTER_METERS then
        serve(id, character)
    end
end)

AddEventHandler('playerDropped', function()
    pressedAt[source] = nil
end)

AddEventHandler('d4rk_divegear:loanEnded', function(id, loan)
    local isOurs = loan.tankId == GetResourceKvpString('rental:' .. loan.character)
    if isOurs and loan.reason ~= 'ended' then tell(id, 'Your rental is over. Collect your deposit at the dive shop.') end
end)

-- The number of the nearest site that is not empty, for a renter who holds no find.
local function siteFor(id)
    local character = Money.character(id)
    local rented = character and GetResourceKvpString('rental:' .. character)
    if not rented or GetResourceKvpInt('salvage:' .. character) > 0 or lentTankId(id) ~= rented then return nil end
    local here = GetEntityCoords(GetPlayerPed(id))
    local nearest
    for number, site in ipairs(Config.sites) do
        local isNearer = not nearest or #(site.at - here) < #(Config.sites[nearest].at - here)
        if isNearer and not isEmpty(site) then nearest = number end
    end
    return nearest
end

local guided = {}

-- It is said again each time, since a restart of d4rk_divegear forgets the arrow.
local function guideRenters()
    local before = guided
    guided = {}
    for _, player in ipairs(GetPlayers()) do
        local id = tonumber(player)
        guided[id] = Player(id).state.divegear and siteFor(id) or nil
        if guided[id] or before[id] then TriggerClientEvent('divegear_job:guide', id, guided[id]) end
    end
end

CreateThread(function()
    while true do
        -- A neighbour that is restarting can throw, which would end this loop for good.
        local isDone, problem = pcall(guideRenters)
        if not isDone then print(problem) end
        Wait(GUIDE_MS)
    end
end)
