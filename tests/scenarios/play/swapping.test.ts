import { describe, expect, it } from 'vitest';
import { NO_SIGNALS } from '../../../sim/conditions';
import { setCuffs } from '../../../sim/neighbours/police';
import * as h from '../../support/helpers';

const SLOW = { tanks: { [h.SMALL]: { putOnSuitTimeMs: 12_000 } } };

describe('whoever has worn gear since their head went under', () => {
  it.each([
    ['took it off', (player) => h.use(player, 'diving_gear', 7.5)],
    ['had it removed', (player) => h.callServer(player.world, 'removeGear', player.id)],
  ])("and %s puts it on again at a swap's speed", (_how, lose) => {
    const player = h.diver(h.newWorld(), { depth: 20 });
    h.restartWith(player.world, SLOW);
    player.world.run(5);
    lose(player);
    player.world.run(2);
    h.use(player, player.tank, 2.5);
    expect(h.stateOf(player).worn).toBe(true);
    expect(player.body.health).toBe(200);
  });

  it('is still swapping after a restart', () => {
    const player = h.diver(h.newWorld(), { depth: 20 });
    player.world.run(2);
    h.callServer(player.world, 'removeGear', player.id);
    h.restartWith(player.world, SLOW);
    player.world.run(2);
    h.use(player, player.tank, 2.5);
    expect(h.stateOf(player).worn).toBe(true);
  });

  it.each(['surface', 'never'])('picks a spare from the menu, though "dressInWater" is "%s"', (dressInWater) => {
    const world = h.newWorld({ settings: { dressInWater } });
    const player = h.diver(world, { at: 'shore' });
    player.inventory.add(h.LARGE, 2);
    h.place(player, 'sea', 20);
    world.run(3);
    player.inventory.move(player.tank, world.framework.of('ground'));
    world.run(2);
    h.use(player, 'diving_gear', 1);
    player.screen.choose(0);
    world.run(2.5);
    expect(h.stateOf(player).tank).toBe(h.LARGE);
  });

  it('gets their spare by using a gear item that is an empty tank', () => {
    const world = h.newWorld({ settings: { tanks: { diving_gear: { capacity: 200 }, [h.SMALL]: { capacity: 20 } } } });
    const player = world.join('borrower');
    player.inventory.add('diving_gear', 1, { oxygen: 0 });
    player.inventory.add(h.LARGE);
    world.run(2);
    h.callServer(world, 'equipGear', player.id, { lend: h.SMALL });
    h.place(player, 'sea', 20);
    world.run(2);
    h.secondsUntil(world, () => h.stateOf(player).oxygen === 0);
    world.run(2);
    h.use(player, 'diving_gear', 3);
    expect(h.stateOf(player).tank).toBe(h.LARGE);
  });

  it('swaps in cuffs while being carried, though the game gives no sign of water', () => {
    const world = h.newWorld({
      framework: 'qb',
      signals: NO_SIGNALS,
      settings: { tanks: { [h.LARGE]: { refill: 'surface' } } },
    });
    const player = h.diver(world, { depth: 20 });
    const [spare] = player.inventory.add(h.LARGE, 1, { oxygen: 100, tankId: 'spare' });
    world.run(2);
    player.body.attached = true;
    setCuffs(player, true, 'qb');
    world.run(2);
    h.use(player, spare, 3);
    expect(h.stateOf(player).tank).toBe(h.LARGE);
    expect(h.stateOf(player).oxygen).toBeLessThanOrEqual(100);
  });

  it('is no longer swapping once they have come up', () => {
    const player = h.diver(h.newWorld(), { depth: 20 });
    player.world.run(2);
    h.callServer(player.world, 'removeGear', player.id);
    h.surface(player);
    expect(player.world.runtime.timers.count).toBe(0);
    h.use(player, player.tank, 0.5);
    expect(player.screen.bar).toMatchObject({ duration: 5000 });
  });
});

describe.each([
  ['has left the settings', ({ world }) => h.restartWith(world, { tanks: { [h.SMALL]: false } })],
  ['needs a job that they lack', ({ world }) => h.restartWith(world, { tanks: { [h.SMALL]: { groups: { ems: 0 } } } })],
])('a spare of the worn kind, which %s,', (_why, bar) => {
  function ranDry() {
    const player = h.diver(h.newWorld(), { depth: 20, oxygen: 20 });
    const [spare] = player.inventory.add(h.SMALL);
    bar(player);
    player.world.run(2);
    h.secondsUntil(player.world, () => h.stateOf(player).oxygen === 0);
    player.world.run(2);
    return { player, spare };
  }

  it.each([
    ['itself', ({ spare }) => spare],
    ['the gear', () => 'diving_gear'],
  ])('goes on in the water by a use of %s', (_what, used) => {
    const scene = ranDry();
    h.use(scene.player, used(scene), 20);
    expect(h.stateOf(scene.player).oxygen).toBeGreaterThan(250);
    expect(scene.player.body.health).toBe(200);
  });

  it('goes on after the empty tank has been thrown away', () => {
    const { player, spare } = ranDry();
    player.inventory.move(player.tank, player.world.framework.of('ground'));
    player.world.run(2);
    h.use(player, spare, 20);
    expect(h.stateOf(player).worn).toBe(true);
    expect(player.body.health).toBe(200);
  });

  it('cannot be refilled in a submarine once the gear is off', () => {
    const { player } = ranDry();
    h.callServer(player.world, 'removeGear', player.id);
    player.body.vehicle = 'submarine';
    player.inventory.add('diving_fill');
    player.world.run(2);
    h.use(player, 'diving_fill', 1);
    expect(h.lastNotice(player)).toBe(h.TEXTS.gear_ending);
  });

  it('cannot be refilled afloat, and does not go on ashore', () => {
    const { player, spare } = ranDry();
    h.use(player, spare, 3);
    h.surface(player);
    player.inventory.add('diving_fill');
    h.use(player, 'diving_fill');
    expect(player.inventory.count('diving_fill')).toBe(1);
    h.stepAshore(player);
    player.use(spare);
    player.world.run(7);
    expect(h.stateOf(player).worn).toBe(false);
  });
});

it.each([
  ['boat', 0, true],
  ['submarine', 40, true],
  ['car', 0, false],
])('in the seat of a %s at %d m, gear goes on: %s', (vehicle, depth, goesOn) => {
  const player = h.arrive(h.newWorld());
  player.body.vehicle = vehicle;
  h.place(player, vehicle === 'car' ? 'shore' : 'sea', depth);
  h.use(player, 'diving_gear', 7);
  expect(h.stateOf(player).worn).toBe(goesOn);
});

it('a diver who is revived at depth and swims on keeps the gear ashore', () => {
  const player = h.diver(h.newWorld(), { depth: 10 });
  player.world.run(2);
  player.down();
  player.world.run(5);
  player.revive();
  h.walkAshore(player);
  player.world.run(5);
  expect(h.stateOf(player).worn).toBe(true);
});
