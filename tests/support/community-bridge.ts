import { startLuaResource } from '../../sim/node/lua';
import { folder, restartWith } from './helpers';

/** community_bridge over the simulated QBCore, with the faults that its source has. */
function startBridge(world, change) {
  const bridge = world.server.add('community_bridge');
  const core = bridge.call('qb-core', 'GetCoreObject').Functions;
  const inventory = (name, ...args) => bridge.call('qb-inventory', name, ...args);
  const dataOf = (id) => core.GetPlayer(id)?.PlayerData;
  const toItem = ({ name, amount, slot, info }) => ({ name, count: amount, slot, metadata: info });
  const modules = {
    Framework: {
      RegisterUsableItem: core.CreateUseableItem,
      GetPlayerIdentifier: (id) => dataOf(id)?.citizenid,
      GetPlayerJobData: (id) =>
        dataOf(id) ? { jobName: dataOf(id).job.name, gradeRank: dataOf(id).job.grade.level } : {},
      GetAccountBalance: (id, account) => dataOf(id)?.money[account] ?? 0,
      RemoveAccountBalance: (id, account, amount) => core.GetPlayer(id)?.Functions.RemoveMoney(account, amount),
      GetIsPlayerDead: (id) => Boolean(dataOf(id)?.metadata.isdead || dataOf(id)?.metadata.inlaststand),
    },
    Inventory: {
      GetResourceName: () => 'qb-inventory',
      GetItemInfo: (name) =>
        world.framework.definitions[name] ? { name, label: world.framework.definitions[name].label } : {},
      GetPlayerInventory: (id) => Object.values(dataOf(id)?.items ?? {}).map(toItem),
      GetItemBySlot: (id, slot) => {
        const item = inventory('GetItemBySlot', id, slot);
        return item ? { ...toItem(item), label: item.name } : {};
      },
      CanCarryItem: (id, name, count) => [inventory('CanAddItem', id, name, count)].flat(),
      SetMetadata: (id, name, slot, metadata) =>
        void (inventory('RemoveItem', id, name, 1, slot) && inventory('AddItem', id, name, 1, slot, metadata)),
      AddItem: (id, name, count, slot, metadata) =>
        inventory('CanAddItem', id, name, count) === true && inventory('AddItem', id, name, count, slot, metadata),
      RemoveItem: (id, name, count, slot) => inventory('RemoveItem', id, name, count, slot),
    },
  };
  Object.assign(modules.Inventory, change(modules.Inventory));
  bridge.offer({ Bridge: () => modules });
  // Both are net events, and believe the id that a client sends.
  for (const name of ['OnPlayerLoaded', 'OnPlayerUnload'])
    bridge.on(
      `QBCore:Server:${name}`,
      (id) => bridge.emit(`community_bridge:Server:${name}`, id ?? bridge.source),
      true,
    );
}

/** Between two Lua resources, CanCarryItem's two results stay two. The stand-in can only give a list. */
const TWO_RESULTS = `
  local proxy = getmetatable(exports)
  local modules = exports.community_bridge:Bridge()
  local canCarry = modules.Inventory.CanCarryItem
  modules.Inventory.CanCarryItem = function(...) return table.unpack(canCarry(...)) end
  proxy.__index = { community_bridge = { Bridge = function() return modules end } }
`;

/** Makes each of the example's writes wait first, as one that goes to a database would. */
const WAITING = `
  local meta = getmetatable(exports)
  local export = meta.__call
  meta.__call = function(self, name, handler)
    local waits = name == 'setMetadata' or name:match('^add') or name:match('^remove')
    export(self, name, waits and function(...) Wait(300) return handler(...) end or handler)
  end
`;

/** Starts the shipped example as real Lua, and switches the resource over to it. `change` gives another inventory's module. */
export async function useBridgeExample(world, settings, waits = false, change = (_module) => ({})) {
  startBridge(world, change);
  const script = folder.files['examples/divegear_bridge/server.lua'];
  await startLuaResource(world, world.server, 'divegear_bridge', TWO_RESULTS + (waits ? WAITING : '') + script);
  world.installed.add('divegear_bridge');
  restartWith(world, { ...settings, inventory: 'divegear_bridge' });
}
