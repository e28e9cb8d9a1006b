import { startLuaResource } from '../../sim/node/lua';
import * as h from './helpers';

// Runs a resource of examples/ as real Lua, on either side.

const KEY_E = 38;

/** The scripts that the example's manifest names for one side, in their order. */
function scriptsFor(name, side) {
  const read = (file) => h.folder.files[`examples/${name}/${file}`];
  const lines = read('fxmanifest.lua').match(new RegExp(`^(shared|${side})_script.*`, 'gm'));
  const files = lines.flatMap((line) => line.match(/\w+\.lua/g));
  return files.map((file) => `do ${read(file)}\nend`).join('\n');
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
  const seen = {
    get blips() {
      return [...blips.values()];
    },
    feed: [],
    help: null,
    markers: 0,
    isPressing: false,
  };
  const nothing = () => {};
  await startLuaResource(player.world, player.machine, name, edit(scriptsFor(name, 'client')), {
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
    BeginTextCommandDisplayHelp: nothing,
    BeginTextCommandThefeedPost: nothing,
    AddTextComponentSubstringPlayerName(part) {
      if (part.length > 99) throw new Error(`The game would cut off "${part}"`);
      text = part;
    },
    EndTextCommandSetBlipName: (blip) => void Object.assign(blips.get(blip), { name: text }),
    EndTextCommandDisplayHelp: () => void Object.assign(seen, { help: text }),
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
