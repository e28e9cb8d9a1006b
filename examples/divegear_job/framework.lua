-- Who a player is, and their cash: through ox_inventory on Qbox and ESX, and else through QBCore.
Framework = {}

local function isStarted(resource)
    return GetResourceState(resource) == 'started'
end

local function qbPlayer(id)
    if isStarted('qbx_core') then return exports.qbx_core:GetPlayer(id) end
    return isStarted('qb-core') and exports['qb-core']:GetCoreObject({ 'Functions' }).Functions.GetPlayer(id) or nil
end

-- Qbox and ESX keep cash in ox_inventory. While one half is stopped, the other changes the cash and then throws.
local function isWhole()
    if isStarted('ox_inventory') then return isStarted('qbx_core') or isStarted('es_extended') end
    return isStarted('qb-core') and not isStarted('qbx_core')
end

-- Nil while they have no character, or cash cannot safely change hands.
function Framework.character(id)
    if not isWhole() then return nil end
    if isStarted('ox_inventory') then
        local inventory = exports.ox_inventory:GetInventory(id)
        return inventory and inventory.owner
    end
    local player = qbPlayer(id)
    return player and player.PlayerData.citizenid
end

-- Other police scripts tell only the client.
function Framework.isCuffed(id)
    local player = qbPlayer(id)
    return player and player.PlayerData.metadata.ishandcuffed
end

function Framework.countCash(id)
    if isStarted('ox_inventory') then return exports.ox_inventory:Search(id, 'count', 'money') end
    return qbPlayer(id).PlayerData.money.cash
end

function Framework.takeCash(id, amount)
    if amount == 0 then return true end
    if isStarted('ox_inventory') then return exports.ox_inventory:RemoveItem(id, 'money', amount) end
    return qbPlayer(id).Functions.RemoveMoney('cash', amount, 'divegear_job')
end

function Framework.giveCash(id, amount)
    if isStarted('ox_inventory') then return exports.ox_inventory:AddItem(id, 'money', amount) end
    return qbPlayer(id).Functions.AddMoney('cash', amount, 'divegear_job')
end
