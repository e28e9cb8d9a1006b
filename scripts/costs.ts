import { PLACES } from '../sim/body';
import type { Host, ResourceFolder } from '../sim/host';
import type { Player } from '../sim/player';
import { newMeter, type Runtime } from '../sim/runtime';
import { World } from '../sim/world';

/** Means for each simulated second. */
export interface Cost {
  calls: number;
  wakeUps: number;
  scriptMs: number;
  byName: Record<string, number>;
  timers: number;
}

export type ClientState = 'nobody' | 'land' | 'diving' | 'descending' | 'beam';

function measure(world: World, runtime: Runtime | undefined, seconds: number): Cost {
  if (!runtime) throw new Error('The resource is not running.');
  const meter = Object.assign(runtime, { meter: newMeter() }).meter;
  world.run(seconds);
  if (world.errors.length > 0) throw new Error(world.errors.join('\n'));
  const byName = Object.fromEntries(Object.entries(meter.calls).map(([name, count]) => [name, count / seconds]));
  const calls = Object.values(byName).reduce((sum, count) => sum + count, 0);
  return {
    calls,
    byName,
    wakeUps: meter.wakeUps / seconds,
    scriptMs: meter.scriptMs / seconds,
    timers: runtime.timers.count,
  };
}

/** Players in the sea, 1 m apart; the first `geared` of them have put the gear on. Only the first runs at 60 frames. */
export function crowd(world: World, count: number, geared: number, bucketSize = count): Player[] {
  const players = Array.from({ length: count }, (_, index) => {
    const player = world.join(`player${index}`);
    Object.assign(player, { framesPerSecond: index === 0 ? 60 : 4, bucket: Math.floor(index / bucketSize) });
    player.body.teleport([PLACES.sea[0], index % bucketSize, 0]);
    for (const item of ['diving_gear', 'diving_tank_xl']) player.inventory.add(item);
    return player;
  });
  world.run(4);
  for (const player of players.slice(0, geared)) player.use('diving_gear');
  world.run(8);
  return players;
}

/** One player's client over a minute, with a second player in scope who wears nothing. */
export function clientCost(host: Host, folder: ResourceFolder, state: ClientState): Cost {
  const world = new World(host, folder);
  const [player] = crowd(world, 2, state === 'nobody' ? 0 : 1) as [Player];
  if (state === 'nobody' || state === 'land') player.body.teleport(PLACES.shore);
  else player.body.teleport(PLACES.sea, state === 'descending' ? 2 : 30);
  if (state === 'descending') player.body.swimTo(110, 1.5);
  if (state === 'beam') player.press('J');
  world.run(3);
  return measure(world, player.runtime, 60);
}

/** A diver's client among `count` players, of whom `geared` are lit; all but `near` of those are out of range. */
export function crowdCost(
  host: Host,
  folder: ResourceFolder,
  count: number,
  geared: number,
  near = geared,
): Cost & { props: number } {
  const world = new World(host, folder);
  const players = crowd(world, count, geared);
  const [viewer] = players as [Player];
  for (const [index, player] of players.slice(0, geared).entries()) {
    player.body.teleport([PLACES.sea[0] - (index < near ? 0 : 200), index, 0], 10);
    player.press('J');
  }
  world.run(3);
  return { ...measure(world, viewer.runtime, 20), props: viewer.game.objects.size };
}

/** The whole server over a minute, with everyone at 30 m. */
export function serverCost(host: Host, folder: ResourceFolder, divers: number): Cost {
  const world = new World(host, folder);
  for (const player of crowd(world, Math.max(divers, 2), divers, 1).slice(0, divers))
    player.body.teleport(PLACES.sea, 30);
  world.run(10);
  return measure(world, world.runtime, 61);
}
