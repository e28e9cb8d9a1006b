import { expect, inject } from 'vitest';
import { PLACES } from '../../sim/body';
import { nodeHost } from '../../sim/node/host';
import { World } from '../../sim/world';

export const folder = inject('folder');
export const FRAMEWORK = inject('framework');
export const IS_OX = FRAMEWORK === 'qbox';
export const INVENTORY = IS_OX ? 'ox_inventory' : 'qb-inventory';
export const BAR = IS_OX ? 'durability' : 'quality';
export const SMALL = 'diving_tank_small';
export const LARGE = 'diving_tank_large';
export const NET = 'd4rk_divegear:net:';

// Not the worlds themselves, of which one test may make hundreds.
export const errorLists = [];

/** `settings` become config.jsonc. Any script error in this world fails the test. */
export function newWorld({ settings, ...options } = {}, from = folder) {
  const world = new World(nodeHost, from, {
    framework: FRAMEWORK,
    config: settings ? JSON.stringify(settings) : undefined,
    ...options,
  });
  errorLists.push(world.errors);
  return world;
}

/** A player with gear and one tank, afloat in the sea. Later players are 5 m further along. */
export function arrive(
  world,
  { name = `player${world.players.size + 1}`, tank = SMALL, metadata = {}, at = 'sea' } = {},
) {
  const player = world.join(name);
  player.inventory.add('diving_gear');
  const [item] = tank ? player.inventory.add(tank, 1, metadata) : [];
  place(player, at);
  world.run(2);
  return Object.assign(player, { tank: item });
}

export function place(player, at, depth = 0) {
  player.body.teleport([PLACES[at][0], 5 * player.id, PLACES[at][2]], depth);
}

/** Up to the surface, and long enough there for the dive to end. */
export function surface(player) {
  place(player, 'sea');
  player.world.run(4);
}

export const untilDrowning = ({ world, body }, limit) => secondsUntil(world, () => body.drowning, limit);

export function use(player, item, seconds = 6) {
  expect(player.use(item)).toBe(true);
  player.world.run(seconds);
}

/** A player who wears the gear, at `depth` if given. */
export function diver(world, { depth = 0, oxygen, ...options } = {}) {
  const player = arrive(world, { metadata: oxygen === undefined ? {} : { oxygen }, ...options });
  // Long enough for the first report, which would hold up the next.
  use(player, player.tank, 7);
  expect(stateOf(player).worn).toBe(true);
  if (depth) place(player, options.at ?? 'sea', depth);
  return player;
}

/** The same person connects again, and spawns where they were. */
export function rejoin(player, character = player.character) {
  const again = player.world.join(player.name, character);
  again.body.teleport(player.body.position);
  return Object.assign(again, { tank: player.tank });
}

export function other(machine, name = 'other') {
  return machine.resources.get(name) ?? machine.add(name);
}

/** Calls a server export as a Lua resource would. */
export const callServer = (world, name, ...args) => other(world.server).call(world.resourceName, name, ...args);
export const callClient = (player, name, ...args) =>
  other(player.machine).call(player.world.resourceName, name, ...args);
export const stateOf = (player) => callClient(player, 'getDiveState');
export const serverStateOf = (player) => callServer(player.world, 'getDiveState', player.id);
export const gaugeOf = (player) => player.page.latest?.gauge ?? null;
export const soundsOf = (player) => player.page.messages.flatMap((message) => message.sound?.warning ?? []);
export const lastNotice = (player) => player.notices.at(-1)?.text;
export const logOf = (machine) => machine.log.map((line) => line.text).join('\n');
export const snapshot = (player) => structuredClone([...player.inventory.slots]);
export const modelsOn = (viewer, wearer) =>
  viewer.game
    .objectsOn(wearer)
    .map((object) => object.model)
    .sort();
/** Safe from the water, and not by a last breath. */
export const isSupplied = (player) => !player.body.canDrown && gaugeOf(player)?.breathSeconds == null;
export const cashOf = (player) => player.world.framework.cashOf(player.inventory);
export const addCash = (player, amount) => player.world.framework.addCash(player.inventory, amount);
export const OWN_LUNGS = { scuba: false, diesInWater: true, diesInSinkingVehicle: true, lungSeconds: 10 };
export const FULL_SET = ['p_d_scuba_mask_s', 'p_s_scuba_tank_s', 'prop_cs_police_torch'];

/** The public server events from now on, as [name, id, details]. */
export function listen(world) {
  const heard = [];
  for (const name of [
    'gearOn',
    'gearOff',
    'diveStarted',
    'diveEnded',
    'oxygenEmpty',
    'tankRefilled',
    'implausibleReport',
    'tankSwapped',
    'shareStarted',
    'shareEnded',
    'loanEnded',
  ]) {
    other(world.server).on(`d4rk_divegear:${name}`, (id, details) => heard.push([name, id, details]));
  }
  return heard;
}

export function named(heard, name) {
  return heard.filter((event) => event[0] === name).map((event) => event[2]);
}

/** The seconds until `done`, or Infinity. */
export function secondsUntil(world, done, limit = 120) {
  const startMs = world.clock.nowMs;
  while (!done()) {
    if (world.clock.nowMs - startMs > limit * 1000) return Infinity;
    world.run(0.02);
  }
  return (world.clock.nowMs - startMs) / 1000;
}

export function expectNear(actual, expected, within) {
  expect(Math.abs(actual - expected), `${actual} should be within ${within} of ${expected}`).toBeLessThanOrEqual(
    within,
  );
}

/** Each viewer has one harmless set on each wearer, and nothing else. */
export function expectProps(viewers, wearers) {
  for (const viewer of viewers) {
    for (const wearer of wearers) expect(modelsOn(viewer, wearer)).toEqual(FULL_SET);
    expect(viewer.game.objects.size).toBe(3 * wearers.length);
    expect([...viewer.game.objects.values()].filter((object) => object.collision || object.soft)).toEqual([]);
  }
}

/** What the tank holds for whoever reads it next. */
export function nextRead(world, tank, from) {
  const finder = arrive(world, { name: `finder${world.clock.nowMs}`, tank: null, at: 'inland' });
  from.move(tank, finder.inventory);
  use(finder, tank);
  return stateOf(finder).oxygen;
}

export function onConsole(world, line) {
  world.server.log.length = 0;
  world.command(line);
  return logOf(world.server);
}

export function asAdmin(player, line, seconds = 1) {
  player.aces.add('command.divegear');
  player.machine.log.length = 0;
  player.command(line);
  player.world.run(seconds);
  return logOf(player.machine);
}

export function restartWith(world, settings) {
  world.saveConfig(typeof settings === 'string' ? settings : JSON.stringify(settings));
  world.restart();
}

export const warningsOf = (machine) => machine.log.filter(({ level }) => level !== 'log').map(({ text }) => text);

/** Up to the surface, and out of the sea on foot. It returns at the first step on land. */
export function walkAshore({ world, body }) {
  body.swimTo(0);
  expect(secondsUntil(world, () => body.depth === 0)).toBeLessThan(120);
  body.moveTo([30, body.position[1], 0]);
  expect(secondsUntil(world, () => !body.inWater)).toBeLessThan(120);
}

/** A few steps, or strokes, from where they are. */
export function stroll({ world, body }, seconds = 5) {
  const [x, y] = body.position;
  body.moveTo([x, y + 1.5 * seconds, 0]);
  world.run(seconds);
}

/** Put on land by a script, from where they walk on. */
export function stepAshore(player) {
  place(player, 'shore');
  stroll(player);
}

export const TEXTS = JSON.parse(folder.files['locales/en.json']);
