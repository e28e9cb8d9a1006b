-- Who a player is, and their cash: through ox_inventory on Qbox and ESX, and else through QBCore.
Money = {}

local function usesOx()
    return GetResourceState('ox_inventory') == 'started'
end

local function qbPlayer(id)
    if GetResourceState('qb-core') ~= 'started' then return nil end
    return exports['qb-core']:GetCoreObject({ 'Functions' }).Functions.GetPlayer(id)
end

-- Nil while they have no character or no inventory.
function Money.character(id)
    if usesOx() then
        local inventory = exports.ox_inventory:GetInventory(id)
        return inventory and inventory.owner
    end
    local player = qbPlayer(id)
    return player and player.PlayerData.citizenid
end

function Money.count(id)
    if usesOx() then return exports.ox_inventory:Search(id, 'count', 'money') end
    return qbPlayer(id).PlayerData.money.cash
end

function Money.take(id, amount)
    if amount == 0 then return true end
    if usesOx() then return exports.ox_inventory:RemoveItem(id, 'money', amount) end
    return qbPlayer(id).Functions.RemoveMoney('cash', amount, 'divegear_job')
end

function Money.give(id, amount)
    if amount == 0 then return true end
    if usesOx() then return exports.ox_inventory:AddItem(id, 'money', amount) end
    return qbPlayer(id).Functions.AddMoney('cash', amount, 'divegear_job')
end
