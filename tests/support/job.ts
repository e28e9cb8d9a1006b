import { startLuaResource } from '../../sim/node/lua';
import * as h from './helpers';

const JOB = 'divegear_job';
const KEY_E = 38;
const read = (file) => h.folder.files[`examples/${JOB}/${file}`];

/** The scripts that the example's manifest names for one side, in their order. */
function scriptsFor(side) {
  const lines = read('fxmanifest.lua').match(new RegExp(`^(shared|${side})_script.*`, 'gm'));
  const files = lines.flatMap((line) => line.match(/\w+\.lua/g));
  return files.map((file) => `do ${read(file)}\nend`).join('\n');
}

/** Its KVP outlasts a restart, and takes only integers where the real one does. */
export function startJob(world) {
  const keyOf = (key) => `${JOB}:${key}`;
  const set = (isRight) => (key, value) => {
    if (!isRight(value)) throw new Error(`${value} was stored under ${key}`);
    world.kvp.set(keyOf(key), value);
  };
  world.server.stop(JOB);
  return startLuaResource(world, world.server, JOB, scriptsFor('server'), {
    GetResourceKvpInt: (key) => world.kvp.get(keyOf(key)) ?? 0,
    GetResourceKvpString: (key) => world.kvp.get(keyOf(key)),
    SetResourceKvpInt: set(Number.isInteger),
    SetResourceKvp: set((value) => typeof value === 'string'),
    DeleteResourceKvp: (key) => void world.kvp.delete(keyOf(key)),
    TriggerClientEvent: (name, id, ...args) => void world.emitNet(name, id, ...args),
  });
}

/** Runs the job's client for this player, and returns what they see of it. */
export async function joinJob(player) {
  const { world } = player;
  const seen = { blips: [], feed: [], help: null, markers: 0, isPressing: false };
  let text = '';
  const nothing = () => {};
  await startLuaResource(world, player.machine, JOB, scriptsFor('client'), {
    PlayerPedId: () => player.id,
    AddBlipForCoord: (...at) => seen.blips.push({ at }),
    SetBlipSprite: nothing,
    SetBlipColour: nothing,
    SetBlipAsShortRange: nothing,
    BeginTextCommandSetBlipName: nothing,
    BeginTextCommandDisplayHelp: nothing,
    BeginTextCommandThefeedPost: nothing,
    AddTextComponentSubstringPlayerName(part) {
      if (part.length > 99) throw new Error(`The game would cut off "${part}"`);
      text = part;
    },
    EndTextCommandSetBlipName: (blip) => void Object.assign(seen.blips[blip - 1], { name: text }),
    EndTextCommandDisplayHelp: () => void Object.assign(seen, { help: text }),
    EndTextCommandThefeedPostTicker: () => void seen.feed.push(text),
    DrawMarker: () => void seen.markers++,
    IsControlJustReleased(_pad, control) {
      const isReleased = seen.isPressing && control === KEY_E;
      seen.isPressing = false;
      return isReleased;
    },
    TriggerServerEvent: (name, ...args) => void player.emitNet(name, ...args),
  });

  /** Goes there, reads the prompt, presses E and returns the last thing that they were told. */
  function pressAt(position) {
    player.body.teleport(position);
    seen.help = null;
    world.run(2.5);
    seen.isPressing = true;
    world.run(0.5);
    seen.isPressing = false;
    return seen.feed.at(-1);
  }

  return Object.assign(player, { seen, pressAt });
}
