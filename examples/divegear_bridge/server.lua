-- Copy this folder into resources/, start it, and set "inventory": "divegear_bridge" in config.jsonc.
-- docs/own-inventory.md says what each export must do.

local Bridge = exports.community_bridge:Bridge()
local Framework, Inventory = Bridge.Framework, Bridge.Inventory

-- On these the bridge writes by removing the item and adding it again, and cannot tell whether it will fit.
local UNSAFE = { ['ps-inventory'] = true, ['jpr-inventory'] = true, default = true }
local inventoryName = Inventory.GetResourceName()
if UNSAFE[inventoryName] then
    print(("^1divegear_bridge is off: with the inventory '%s', community_bridge would destroy an overloaded player's tank. Write the exports for that inventory instead: see docs/own-inventory.md.^7"):format(inventoryName))
    return
end

-- The bridge keeps functions of the framework that it started with, and they are gone once that has stopped.
local frameworkName = Framework.GetResourceName()
local hasLostFramework = false

-- Asking the bridge at any other time is a script error.
local function isAnswering()
    return not hasLostFramework and GetResourceState(inventoryName) == 'started'
end

AddEventHandler('onResourceStop', function(resource)
    if resource == inventoryName then
        print(('^3%s stopped. Divers keep their gear; nobody can put any on.^7'):format(resource))
    elseif resource == frameworkName then
        hasLostFramework = true
        print(('^3%s stopped. Divers keep their gear; nobody can put any on until the server restarts.^7'):format(resource))
    end
end)

-- An export that answers nil while the bridge cannot be asked.
local function export(name, handler)
    exports(name, function(...)
        if isAnswering() then return handler(...) end
    end)
end

-- The bridge gives {} for an item that is not defined.
local function getDefinition(name)
    local info = Inventory.GetItemInfo(name)
    return info and info.name and { label = info.label } or nil
end

-- For each of our items its label, or false.
local labels = {}

-- Where it has no label, the bridge gives the item's name or a placeholder.
local function labelOf(found, name)
    local label = found and found.label
    return label ~= name and label ~= 'Missing Label' and label or nil
end

-- The bridge gives {} for an empty slot.
local function toItem(found)
    if not (found and found.name) then return nil end
    local label = labelOf(found, found.name) or labels[found.name] or nil
    return { name = found.name, label = label, count = found.count, slot = found.slot, metadata = found.metadata }
end

-- On qb-inventory the bridge writes by removing the item and adding it again. That frees its slot, but no weight.
local function survivesWrite(id, item)
    if inventoryName ~= 'qb-inventory' then return true end
    local fits, reason = Inventory.CanCarryItem(id, item.name, 0)
    return item.count == 1 and (fits or reason == 'slots')
end

local function isStillThere(id, item)
    local now = toItem(Inventory.GetItemBySlot(id, item.slot))
    local tankId = now and type(now.metadata) == 'table' and now.metadata.tankId or nil
    return now ~= nil and now.name == item.name and tankId == item.metadata.tankId
end

export('registerItems', function(names)
    for _, name in ipairs(names) do
        labels[name] = labelOf(getDefinition(name), name) or false
        Framework.RegisterUsableItem(name, function(id, item)
            TriggerEvent('d4rk_divegear:itemUsed', id, name, item.slot)
        end)
    end
end)

-- The bridge gives no job type, and on ESX it misses duty. So both come from the framework's own player.
local function readTypeAndDuty(id)
    local player = Framework.GetPlayer and Framework.GetPlayer(id) or {}
    if player.PlayerData then return player.PlayerData.job.type, player.PlayerData.job.onduty == true end
    local job = player.job or {}
    return job.type, job.onDuty
end

export('getCharacter', function(id)
    local character = Framework.GetPlayerIdentifier(id)
    if not character then return nil end
    local job = Framework.GetPlayerJobData(id) or {}
    local jobType, onDuty = readTypeAndDuty(id)
    local groups = {}
    if job.jobName then groups[job.jobName] = job.gradeRank end
    if jobType then groups[jobType] = job.gradeRank end
    if onDuty == nil then return { id = character, groups = groups } end
    return { id = character, groups = groups, dutyGroups = onDuty and groups or {} }
end)

export('getItems', function(id)
    -- Without a character the bridge gives an empty list, which would count as a lost tank.
    if not Framework.GetPlayerIdentifier(id) then return nil end
    -- On ESX the character is there before their inventory, and after it.
    local all = Inventory.GetPlayerInventory(id)
    if not all then return nil end
    local items = {}
    for _, found in pairs(all) do
        local item = toItem(found)
        -- Some inventories give a label only for a single slot.
        if item and not item.label and labels[item.name] == false then
            item.label = labelOf(Inventory.GetItemBySlot(id, item.slot), item.name)
        end
        items[#items + 1] = item
    end
    return items
end)

export('getDefinition', getDefinition)
export('getCash', function(id) return Framework.GetAccountBalance(id, 'cash') or 0 end)
-- The bridge misses death on ESX and last stand on Qbox. d4rk_divegear reads their state bags itself.
export('isDowned', function(id) return Framework.GetIsPlayerDead(id) == true end)

export('setMetadata', function(id, item, metadata)
    if not (isStillThere(id, item) and survivesWrite(id, item)) then return false end
    Inventory.SetMetadata(id, item.name, item.slot, metadata)
    return true
end)

export('removeItem', function(id, item)
    return isStillThere(id, item) and Inventory.RemoveItem(id, item.name, 1, item.slot) and true or false
end)

export('removeCash', function(id, amount)
    return Framework.RemoveAccountBalance(id, 'cash', amount) == true
end)

-- A client can forge this event, but it brings back only gear that the character was already wearing.
AddEventHandler('community_bridge:Server:OnPlayerLoaded', function(id)
    TriggerEvent('d4rk_divegear:characterLoaded', id)
end)

-- The bridge's logout event is not passed on: a client can forge it, and d4rk_divegear hears the framework's own.
