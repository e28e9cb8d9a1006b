import { Session } from 'node:inspector/promises';
import { PLACES } from '../sim/body';
import type { Conditions } from '../sim/conditions';
import type { Host, ResourceFolder } from '../sim/host';
import type { Player } from '../sim/player';
import { newMeter, type Runtime } from '../sim/runtime';
import { World } from '../sim/world';

export interface Bench {
  host: Host;
  folder: ResourceFolder;
  framework: Conditions['framework'];
  settings?: object;
}

/** Means for each simulated second. */
export interface Cost {
  calls: number;
  wakeUps: number;
  scriptMs: number;
  byName: Record<string, number>;
  timers: number;
}

export type ClientState = 'nobody' | 'land' | 'diving' | 'descending' | 'beam';

const JOB = { police: 0 };
/** The tank that everyone wears is for one job, and leaks in the scenes at 30 m. */
const TANKS = { diving_tank_xl: { groups: JOB, tooDeepDepth: 25, tooDeepDecayFactor: 3 } };

/** Everything that can cost is switched on. */
export function worldFor({ host, folder, framework, settings }: Bench): World {
  const config = JSON.stringify({ wetsuit: true, swimSpeed: 1.3, sharing: true, tanks: TANKS, ...settings });
  return new World(host, folder, { framework, config });
}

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

/** The guide follows a drifting boat, and reads a waypoint. */
function giveDestinations(world: World, player: Player): void {
  player.board(world.crafts.add(player.body.position, { drift: [0, 0.3] }));
  player.body.leaveVehicle();
  player.game.waypoint = [-5000, 0];
}

/** A script gives them a labelled modifier and a limit. */
function shapeDive({ server, resourceName }: World, { id }: Player): void {
  const script = server.resources.get('script') ?? server.add('script');
  script.call(resourceName, 'setDrainModifier', id, 'cold', 1.01, 'Cold water');
  script.call(resourceName, 'setDepthLimit', id, 'licence', 18);
}

/** Players in the sea, 1 m apart; the first `geared` of them have put the gear on. Only the first runs at 60 frames. */
export function crowd(world: World, count: number, geared: number, bucketSize = count): Player[] {
  const players = Array.from({ length: count }, (_, index) => {
    const player = world.join(`player${index}`);
    Object.assign(player, { framesPerSecond: index === 0 ? 60 : 4, bucket: Math.floor(index / bucketSize) });
    player.body.teleport([PLACES.sea[0], index % bucketSize, 0]);
    player.inventory.groups = { ...JOB };
    for (const item of ['diving_gear', 'diving_tank_xl']) player.inventory.add(item);
    return player;
  });
  if (players[0]) giveDestinations(world, players[0]);
  world.run(4);
  for (const player of players) shapeDive(world, player);
  for (const player of players.slice(0, geared)) player.use('diving_gear');
  world.run(14);
  const wearing = players.filter(({ id }) => world.bags.get(id, 'divegear')).length;
  if (wearing !== geared) throw new Error(`Only ${wearing} of ${geared} put the gear on.`);
  return players;
}

/** They are there to be counted, so the water does them no harm. */
function sink({ body }: Player, y: number, depth: number): void {
  body.teleport([PLACES.sea[0], y, 0], depth);
  body.diesInWater = false;
}

/** One player's client over a minute, alone. */
export function clientCost(bench: Bench, state: ClientState): Cost {
  const world = worldFor(bench);
  const [player] = crowd(world, state === 'nobody' ? 2 : 1, state === 'nobody' ? 0 : 1) as [Player];
  if (state === 'nobody' || state === 'land') player.body.teleport(PLACES.shore);
  else player.body.teleport(PLACES.sea, state === 'descending' ? 2 : 30);
  if (state === 'descending') player.body.swimTo(110, 1.5);
  if (state === 'beam') player.press('J');
  world.run(3);
  return measure(world, player.runtime, 60);
}

/**
 * A diver's client among `count` players who are under water. Of the `geared`, `near` are in range, and all but one lit.
 * Those without gear are in reach, or else lie 1 m apart from 4 m on, so that the search for a buddy never ends.
 */
export function crowdCost(
  bench: Bench,
  count: number,
  geared: number,
  near = geared,
  others: 'in reach' | 'out of reach' = 'in reach',
): Cost & { props: number } {
  const world = worldFor(bench);
  const players = crowd(world, count, geared);
  const [viewer] = players as [Player];
  for (const [index, player] of players.entries()) {
    if (index >= geared) sink(player, others === 'in reach' ? index / count : 4 + index - geared, 10);
    else player.body.teleport([PLACES.sea[0] - (index < near ? 0 : 200), index, 0], 10);
    if (geared > 1) player.press('J');
  }
  world.run(3);
  return { ...measure(world, viewer.runtime, 20), props: viewer.game.objects.size };
}

/** A player without gear, under water within reach of a diver. */
export function bystanderCost(bench: Bench): Cost {
  const world = worldFor(bench);
  const [diver, bystander] = crowd(world, 2, 1) as [Player, Player];
  diver.body.teleport(PLACES.sea, 10);
  sink(Object.assign(bystander, { framesPerSecond: 60 }), 1, 10);
  world.run(3);
  return measure(world, bystander.runtime, 20);
}

export function sharingCost(bench: Bench): Record<'donor' | 'buddy' | 'server', Cost> {
  const world = worldFor(bench);
  const [donor, buddy] = crowd(world, 2, 1) as [Player, Player];
  for (const { body } of [donor, Object.assign(buddy, { framesPerSecond: 60 })]) body.teleport(body.position, 10);
  world.run(2);
  donor.press('G');
  world.run(3);
  const [ofDonor, ofBuddy, server] = [donor, buddy, world].map(({ runtime }) => measure(world, runtime, 30));
  if (buddy.body.canDrown) throw new Error('The two are not sharing.');
  return { donor: ofDonor, buddy: ofBuddy, server } as Record<'donor' | 'buddy' | 'server', Cost>;
}

/** The whole server over a minute, with everyone at 30 m. */
export function serverCost(bench: Bench, divers: number): Cost & { writes: number } {
  const world = worldFor(bench);
  for (const { body } of crowd(world, Math.max(divers, 2), divers, 1).slice(0, divers)) body.teleport(PLACES.sea, 30);
  world.run(10);
  let writes = 0;
  world.framework.onChange = () => writes++;
  return { ...measure(world, world.runtime, 61), writes: writes / 61 };
}

/**
 * The blocks of the server's code that run for each of `divers` who get their gear back at once, with 49 tanks each.
 * Calls to natives would not show a loop over all divers, and time would not be the same twice.
 */
export async function restoreWork(bench: Bench, divers: number): Promise<number> {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
  // Only code that is compiled from here on is counted by block.
  const server = `${bench.folder.files['dist/server.js']}\n// ${divers} ${bench.framework} ${Date.now()}`;
  const world = worldFor({
    ...bench,
    folder: { ...bench.folder, files: { ...bench.folder.files, 'dist/server.js': server } },
  });
  // What only the first player costs, such as reading the language, is left out.
  world.join('first');
  world.run(4);
  await session.post('Profiler.takePreciseCoverage');

  for (let index = 0; index < divers; index++) {
    const player = Object.assign(world.join(`player${index}`), { framesPerSecond: 4, bucket: index });
    player.inventory.add('diving_gear');
    for (let tank = 0; tank < 49; tank++)
      player.inventory.add('diving_tank_small', 1, { oxygen: 200, tankId: `t${index}-${tank}` });
    world.kvp.set(`${world.resourceName}:worn:player${index}`, `t${index}-48`);
  }
  world.run(3);
  const { result } = await session.post('Profiler.takePreciseCoverage');
  session.disconnect();
  const restored = [...world.players.keys()].filter((id) => world.bags.get(id, 'divegear')).length;
  if (restored !== divers) throw new Error(`Only ${restored} of ${divers} got their gear back.`);
  const blocks = result
    .filter(({ url }) => url === 'dist/server.js')
    .flatMap(({ functions }) => functions.flatMap(({ ranges }) => ranges));
  return blocks.reduce((sum, { count }) => sum + count, 0) / divers;
}
