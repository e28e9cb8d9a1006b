-- These are kept in KVP, so they outlast a death, a disconnect and a restart:
--   rental:<character>   the id of the tank that they rented
--   salvage:<character>  what their finds are worth
--   deposit:<character>  what they paid to version 2.0 of this job, which the buyer pays back
--   empty:<place>        until when that site is empty, in Unix seconds
local divegear = exports.d4rk_divegear --[[@as Divegear.ServerExports]]

local COUNTER_METERS = 3
-- The server's idea of a swimmer's place lags behind their own.
local LAG_METERS = 2
local DOUBLE_PRESS_MS = 2000

Job = {}

local function tell(id, text, ...)
    TriggerClientEvent('divegear_job:tell', id, text:format(...))
end

local function isNear(id, place, meters)
    return #(GetEntityCoords(GetPlayerPed(id)) - place) <= meters
end

local function emptyKey(site)
    return ('empty:%.0f,%.0f'):format(site.at.x, site.at.y)
end

function Job.isEmpty(site)
    return os.time() < (tonumber(GetResourceKvpString(emptyKey(site)) or '') or 0)
end

function Job.lentTankId(id)
    for _, tank in ipairs(divegear:getTanks(id)) do
        if tank.lent then return tank.tankId end
    end
end

-- Version 2.0 could store a price of 150.0 as 1125515264, which nobody has earned.
function Job.owed(key)
    local amount = GetResourceKvpInt(key)
    return amount >= 0 and amount <= 100 * MOST_DOLLARS and amount or 0
end

local function addSalvage(character, amount)
    local key = 'salvage:' .. character
    SetResourceKvpInt(key, math.min(Job.owed(key) + amount, 100 * MOST_DOLLARS))
end

local function rent(id, character)
    if not isNear(id, Config.shop, COUNTER_METERS) then return end
    if divegear:getDiveState(id).worn then return tell(id, 'You are wearing diving gear already.') end
    if Framework.countCash(id) < Prices.fee then return tell(id, 'You need $%d in cash.', Prices.fee) end

    -- The gear goes on before the cash is taken, because another script may refuse it.
    local isLent = divegear:equipGear(id, { lend = Config.tank, seconds = 60 * Config.minutes })
    local tankId = isLent and Job.lentTankId(id)
    if not tankId then return tell(id, 'The shop cannot rent you gear right now.') end
    local hasAnswered, isPaid = pcall(Framework.takeCash, id, Prices.fee)
    if not (hasAnswered and isPaid) then
        divegear:endLoan(id, tankId)
        return tell(id, 'The payment did not work.')
    end

    SetResourceKvp('rental:' .. character, tankId)
    tell(id, 'The gear is yours for %s minutes. In the water, its arrow leads to salvage.', Config.minutes)
end

-- Giving cash can wait for another resource, so the debt is struck off first.
local function sell(id, character)
    if not isNear(id, Config.buyer, COUNTER_METERS) then return end
    local amount = Job.owed('salvage:' .. character) + Job.owed('deposit:' .. character)
    DeleteResourceKvp('salvage:' .. character)
    DeleteResourceKvp('deposit:' .. character)
    if amount == 0 then return tell(id, 'You have no salvage to sell.') end

    local hasAnswered, isPaid = pcall(Framework.giveCash, id, amount)
    -- A call that throws may have added the cash first. Only a plain refusal puts the debt back.
    if not hasAnswered then return print(('Paying $%d to %s may have failed: %s'):format(amount, character, isPaid)) end
    if isPaid then return tell(id, 'The buyer pays you $%d.', amount) end
    addSalvage(character, amount)
    tell(id, 'Make room for the cash, and ask again.')
end

local function search(id, character, number)
    local site = Config.sites[number]
    if not site or not isNear(id, site.at, Config.siteRadius + LAG_METERS) then return end
    local dive = divegear:getDiveState(id)
    if not (dive.submerged and dive.oxygen > 0) then return tell(id, 'You need diving gear with oxygen for this.') end
    if Job.isEmpty(site) then return tell(id, 'Nothing is left here. Try again later.') end
    SetResourceKvp(emptyKey(site), tostring(os.time() + 60 * Config.restMinutes))
    addSalvage(character, Prices.sites[number])
    tell(id, 'You have found salvage worth $%d. Sell it to the buyer at the dive shop.', Prices.sites[number])
end

local ACTS = { rent = rent, sell = sell, search = search }
local pressedAt = {}

-- All that a client can say is which prompt it pressed. Each act checks the rest by what the server itself knows.
RegisterNetEvent('divegear_job:press', function(name, number)
    local id = source
    local act = ACTS[name]
    if not act or (pressedAt[id] and GetGameTimer() - pressedAt[id] < DOUBLE_PRESS_MS) then return end
    pressedAt[id] = GetGameTimer()

    local character = Prices and GetResourceState('d4rk_divegear') == 'started' and Framework.character(id)
    if not character then return tell(id, 'The dive shop is closed for a moment.') end
    if not (divegear:getDiveState(id).downed or Framework.isCuffed(id)) then act(id, character, number) end
end)

AddEventHandler('playerDropped', function()
    pressedAt[source] = nil
end)

---@param loan Divegear.OnLoanEnded
AddEventHandler('d4rk_divegear:loanEnded', function(id, loan)
    local key = 'rental:' .. loan.character
    if loan.tankId ~= GetResourceKvpString(key) then return end
    DeleteResourceKvp(key)
    if loan.reason ~= 'ended' then tell(id, 'Your rental is over.') end
end)
