import { PLACES } from '../sim/body';
import type { Player } from '../sim/player';
import { newMeter, type Runtime } from '../sim/runtime';
import type { World } from '../sim/world';
import { type Bench, crowd, worldFor } from './costs';

export interface Work {
  calls: number;
  scriptMs: number;
}

const DIVES_IN_A_FULL_LOG = 20;

function workOf({ meter }: Runtime): Work {
  const calls = Object.values(meter.calls).reduce((sum, count) => sum + count, 0);
  return { calls, scriptMs: meter.scriptMs };
}

function runtimeOf({ runtime }: World): Runtime {
  if (!runtime) throw new Error('The resource is not running.');
  return runtime;
}

/** A dive with as many events as the log keeps. It returns before the dive has ended. */
function diveEventfully({ world, id, body }: Player): void {
  const script = world.server.resources.get('script') ?? world.server.add('script');
  body.teleport(PLACES.sea, 10);
  world.run(16);
  for (let count = 0; count < 8; count++) {
    for (const oxygen of [0, 1000]) script.call(world.resourceName, 'setOxygen', id, oxygen);
  }
  body.teleport(PLACES.sea);
}

/** With this many characters who each have a full log: the start for each of them, and the end of one more dive. */
export function logCost(bench: Bench, characters: number): { start: Work; diveEnd: Work; logBytes: number } {
  const world = worldFor(bench);
  const [player] = crowd(world, 1, 1) as [Player];
  player.framesPerSecond = 4;
  for (let dive = 0; dive < DIVES_IN_A_FULL_LOG; dive++) {
    diveEventfully(player);
    world.run(4);
  }
  const key = `${world.resourceName}:log:${player.character}`;
  const fullLog = world.kvp.get(key) ?? '';
  for (let copy = 1; copy < characters; copy++) world.kvp.set(`${key}-${copy}`, fullLog);

  player.disconnect();
  world.restart();
  while (runtimeOf(world).timers.count > 0) world.run(1);
  const start = workOf(runtimeOf(world));

  const again = world.join(player.name);
  world.run(4);
  diveEventfully(again);
  const runtime = Object.assign(runtimeOf(world), { meter: newMeter() });
  world.run(4);
  if (world.kvp.get(key) === fullLog) throw new Error('The dive was not logged.');
  return {
    start: { calls: start.calls / characters, scriptMs: start.scriptMs / characters },
    diveEnd: workOf(runtime),
    logBytes: fullLog.length,
  };
}
