import { startLuaResource } from '../../sim/node/lua';
import * as h from './helpers';

// Runs a resource of examples/ as real Lua, on either side.

const KEY_E = 38;
const FRAME_MS = 50;
const LOCAL_PLAYER =
  'LocalPlayer = { state = setmetatable({}, { __index = function(_, key) return localBag(key) end }) }';

/** The scripts that the example's manifest names for one side, in their order. An error in one does not stop the next. */
function scriptsFor(name, side) {
  const read = (file) => h.folder.files[`examples/${name}/${file}`];
  const lines = read('fxmanifest.lua').match(new RegExp(`^(shared|${side})_script.*`, 'gm'));
  const files = lines.flatMap((line) => line.match(/\w+\.lua/g));
  return files.map((file) => `xpcall(function() ${read(file)}\nend, scriptError)`).join('\n');
}

/** Its KVP outlasts a restart, and takes only integers where the real one does. */
export function startOnServer(world, name, edit = (script) => script) {
  const keyOf = (key) => `${name}:${key}`;
  const set = (isRight) => (key, value) => {
    if (!isRight(value)) throw new Error(`${value} was stored under ${key}`);
    world.kvp.set(keyOf(key), value);
  };
  world.server.stop(name);
  return startLuaResource(world, world.server, name, edit(scriptsFor(name, 'server')), {
    scriptError: (error) => void world.fail(error),
    GetResourceKvpInt: (key) => world.kvp.get(keyOf(key)) ?? 0,
    GetResourceKvpString: (key) => world.kvp.get(keyOf(key)),
    SetResourceKvpInt: set(Number.isInteger),
    SetResourceKvp: set((value) => typeof value === 'string'),
    DeleteResourceKvp: (key) => void world.kvp.delete(keyOf(key)),
    TriggerClientEvent: (event, id, ...args) => void world.emitNet(event, Number(id), ...args),
  });
}

/** Returns what the player sees of it. */
export async function startOnClient(player, name, edit = (script) => script) {
  const blips = new Map();
  let lastBlip = 0;
  let text = '';
  let help = { text: '', atMs: Number.NEGATIVE_INFINITY };
  const entries = {};
  const seen = {
    get blips() {
      return [...blips.values()];
    },
    feed: [],
    /** It shows for one frame. */
    get help() {
      return player.world.clock.nowMs - help.atMs <= FRAME_MS ? help.text : null;
    },
    markers: 0,
    isPressing: false,
  };
  const nothing = () => {};
  await startLuaResource(player.world, player.machine, name, `${LOCAL_PLAYER} ${edit(scriptsFor(name, 'client'))}`, {
    scriptError: (error) => void player.world.fail(error),
    PlayerPedId: () => player.id,
    AddBlipForCoord(...at) {
      blips.set(++lastBlip, { at });
      return lastBlip;
    },
    SetBlipCoords: (blip, ...at) => void Object.assign(blips.get(blip), { at }),
    RemoveBlip: (blip) => void blips.delete(blip),
    SetBlipSprite: nothing,
    SetBlipColour: nothing,
    SetBlipFlashes: nothing,
    SetBlipAsShortRange: nothing,
    BeginTextCommandSetBlipName: nothing,
    BeginTextCommandThefeedPost: nothing,
    AddTextComponentSubstringPlayerName(part) {
      if (part.length > 99) throw new Error(`The game would cut off "${part}"`);
      text = part;
    },
    EndTextCommandSetBlipName: (blip) => void Object.assign(blips.get(blip), { name: text }),
    AddTextEntry: (label, words) => void Object.assign(entries, { [label]: words }),
    DisplayHelpTextThisFrame(label) {
      help = { text: entries[label], atMs: player.world.clock.nowMs };
    },
    IsPedCuffed: () => player.body.cuffed,
    IsEntityPlayingAnim: () => player.body.handsBehindBack && !player.body.swimming,
    localBag: (key) => player.bags.get(player.id, key) ?? undefined,
    EndTextCommandThefeedPostTicker: () => void seen.feed.push(text),
    DrawMarker: () => void seen.markers++,
    IsControlJustReleased(_pad, control) {
      const isReleased = seen.isPressing && control === KEY_E;
      seen.isPressing = false;
      return isReleased;
    },
    TriggerServerEvent: (event, ...args) => void player.emitNet(event, ...args),
  });
  return seen;
}
