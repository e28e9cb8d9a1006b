import { activeJobOf } from '../../sim/jobs';
import { startLuaResource } from '../../sim/node/lua';
import { folder, restartWith } from './helpers';

// community_bridge's modules over the simulated servers, with the faults that its source has.

function qbCore(world, bridge) {
  // Kept from the start, so it dies with that qb-core.
  const core = bridge.call('qb-core', 'GetCoreObject').Functions;
  const inventory = (name, ...args) => bridge.call('qb-inventory', name, ...args);
  const dataOf = (id) => core.GetPlayer(id)?.PlayerData;
  const toItem = ({ name, amount, slot, info }) => ({ name, count: amount, slot, metadata: info });
  return {
    Framework: {
      GetResourceName: () => 'qb-core',
      RegisterUsableItem: core.CreateUseableItem,
      GetPlayer: core.GetPlayer,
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
      RemoveItem: (id, name, count, slot) => inventory('RemoveItem', id, name, count, slot),
    },
  };
}

/** Without a player, ESX's module answers with empty values and Qbox's with nil. */
function esxOrQbox(world, bridge) {
  const { framework } = world;
  const isEsx = world.conditions.framework === 'esx';
  const ox = (name, ...args) => bridge.call('ox_inventory', name, ...args);
  const characterOf = (id) => framework.corePlayers.get(id)?.character;
  const withPlayer =
    (onEsx, answer) =>
    (id, ...args) => {
      if (characterOf(id) !== undefined) return answer(framework.of(characterOf(id)), ...args);
      return isEsx ? onEsx : undefined;
    };
  return {
    Framework: {
      GetResourceName: () => (isEsx ? 'es_extended' : 'qbx_core'),
      RegisterUsableItem: (name, use) => void framework.usable.set(name, use),
      GetPlayer: (id) =>
        isEsx
          ? bridge.call('es_extended', 'getSharedObject').GetPlayerFromId(id)
          : bridge.call('qbx_core', 'GetPlayer', id),
      GetPlayerIdentifier: characterOf,
      GetPlayerJobData: withPlayer({}, (inventory) => {
        const { name, grade, onDuty } = activeJobOf(inventory);
        // On ESX it reads duty under QBCore's spelling.
        return { jobName: name, gradeRank: grade, onDuty: isEsx ? undefined : onDuty };
      }),
      GetAccountBalance: withPlayer(0, (items) => items.count('money')),
      RemoveAccountBalance: withPlayer(
        false,
        (items, _account, amount) => amount > 0 && items.remove('money', amount) === null,
      ),
      // On ESX it reads a value that nothing sets, and on Qbox one that a last stand does not.
      GetIsPlayerDead: (id) => !isEsx && world.players.get(id)?.body.alive === false,
    },
    Inventory: {
      GetResourceName: () => 'ox_inventory',
      GetItemInfo: (name) => {
        const item = ox('Items', name);
        return item ? { name, label: item.label } : {};
      },
      GetPlayerInventory: (id) => ox('GetInventoryItems', id),
      GetItemBySlot: (id, slot) => ox('GetSlot', id, slot),
      SetMetadata: (id, _name, slot, metadata) => void ox('SetMetadata', id, slot, metadata),
      RemoveItem: (id, name, count, slot) => ox('RemoveItem', id, name, count, undefined, slot) === true,
    },
  };
}

function startBridge(world, change) {
  const { framework } = world.conditions;
  const bridge = world.server.add('community_bridge');
  const modules = (framework === 'qb' ? qbCore : esxOrQbox)(world, bridge);
  Object.assign(modules.Inventory, change(modules.Inventory));
  bridge.offer({ Bridge: () => modules });
  const [loaded, unloaded] =
    framework === 'esx'
      ? ['esx:playerLoaded', 'esx:playerLogout']
      : ['QBCore:Server:OnPlayerLoaded', 'QBCore:Server:OnPlayerUnload'];
  const passOn = (name) => (id) => bridge.emit(`community_bridge:Server:${name}`, id ?? bridge.source);
  // Both are net events, and believe the id that a client sends.
  bridge.on(loaded, passOn('OnPlayerLoaded'), true);
  bridge.on(unloaded, passOn('OnPlayerUnload'), true);
  bridge.on('playerDropped', () => passOn('OnPlayerUnload')());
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
  await startLuaResource(world, world.server, 'divegear_bridge', TWO_RESULTS + (waits ? WAITING : '') + script, {
    GetResourceState: (name) => (world.server.resources.has(name) ? 'started' : 'stopped'),
  });
  world.installed.add('divegear_bridge');
  restartWith(world, { ...settings, inventory: 'divegear_bridge' });
}
