import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

function usedBy(player, dive) {
  const before = h.stateOf(player).oxygen;
  dive();
  h.place(player, 'shore');
  player.world.run(4);
  return before - player.tank.metadata.oxygen;
}

describe('the drain', () => {
  function minuteAt30(arrange) {
    const world = h.newWorld();
    const heard = h.listen(world);
    const player = h.diver(world, { oxygen: 300 });
    const used = usedBy(player, () => {
      player.body.swimTo(30);
      arrange(player);
      world.run(70);
      player.body.swimTo(0);
      world.run(12);
    });
    expect(h.named(heard, 'implausibleReport')).toEqual([]);
    return used;
  }

  it('is 120 s for a minute at 30 m', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 30 });
    world.run(5);
    const before = h.stateOf(player).oxygen;
    world.run(60);
    h.expectNear(before - h.stateOf(player).oxygen, 120, 0.6);
  });

  it.each([
    ['8 frames a second', (player) => Object.assign(player, { framesPerSecond: 8 })],
    ['240 frames a second', (player) => Object.assign(player, { framesPerSecond: 240 })],
    [
      'long hitches',
      (player) =>
        [3, 14, 25, 40, 60].map((at) => player.world.clock.after(at * 1000, () => player.freeze(at * 100 + 1000))),
    ],
  ])('is within 0.5 %% of that at 60 with %s', (_what, arrange) => {
    const usual = minuteAt30(() => {});
    h.expectNear(usual, 150, 0.75);
    h.expectNear(minuteAt30(arrange) / usual, 1, 0.005);
  });

  it("carries on when the game's timer wraps", () => {
    const world = h.newWorld();
    const player = h.arrive(world);
    player.gameTimerOffsetMs = 2 ** 31 - 30_000;
    h.use(player, player.tank);
    h.place(player, 'sea', 30);
    h.expectNear(
      usedBy(player, () => world.run(60)),
      120,
      1,
    );
  });

  it.each([
    ['on land', 0, 'shore', 0, false],
    ['at the surface', 0, 'sea', 0, false],
    ['in a submarine', 0, 'sea', 30, true],
    ['submerged', 66, 'sea', 3, false],
  ])('over a minute %s is %d s', (_where, expected, at, depth, inVehicle) => {
    const player = h.diver(h.newWorld(), { oxygen: 300, at, depth });
    player.body.vehicle = inVehicle ? 'submarine' : null;
    h.expectNear(
      usedBy(player, () => player.world.run(60)),
      expected,
      expected && 0.6,
    );
  });

  it.each([
    [{ depthDecay: false }, 90, 1],
    [{}, 120, 4],
    [{ maxDecayFactor: 2, decayRate: 1.5 }, 60, 3],
  ])('with %j at %d m is %d a second', (settings, depth, rate) => {
    const player = h.diver(h.newWorld({ settings }), { depth });
    h.expectNear(usedBy(player, () => player.world.run(40)) / 40, rate, 0.04);
  });

  it.each([0.3, 1, 3])('at %d a second empties the tank once, and never below 0', (decayRate) => {
    const world = h.newWorld({ settings: { decayRate, depthDecay: false, maxTimeUnderwaterOutOfAir: 50 } });
    const heard = h.listen(world);
    const player = h.diver(world, { oxygen: 100, depth: 2 });
    h.expectNear(
      h.secondsUntil(world, () => h.stateOf(player).oxygen <= 0, 400),
      100 / decayRate,
      0.8,
    );
    world.run(40);
    expect(h.named(heard, 'oxygenEmpty').length).toBe(1);
    expect(h.stateOf(player).oxygen).toBe(0);
    expect(player.tank.metadata.oxygen).toBe(0);
  });

  it.each([30, 333, 3600])('ends a tank of %d s, added by settings alone, on time', (capacity) => {
    const world = h.newWorld({ settings: { tanks: { pony: { capacity } }, maxTimeUnderwaterOutOfAir: 20 } });
    world.framework.definitions.pony = { label: 'Pony', stack: false };
    const player = h.diver(world, { tank: 'pony', depth: 90 });
    player.framesPerSecond = 20;
    world.run(capacity / 4 - 2);
    expect(h.gaugeOf(player)).toMatchObject({ level: 'danger' });
    h.expectNear(
      h.secondsUntil(world, () => h.stateOf(player).oxygen === 0),
      2,
      0.8,
    );
    h.place(player, 'sea');
    player.inventory.add('diving_fill');
    world.run(2);
    h.use(player, 'diving_fill');
    expect(h.soundsOf(player).at(-1)).toBe('no_oxygen');
    expect(h.stateOf(player).oxygen).toEqual(capacity);
  });
});

describe('depth', () => {
  it.each(['sea', 'lake'].flatMap((at) => ['none', 'deep', 'river', 'height', 'all'].map((failure) => [at, failure])))(
    'is right in the %s, in waves, with probe failure "%s"',
    (at, probeFailure) => {
      const world = h.newWorld({ probeFailure, waveMeters: 0.4 });
      const player = h.diver(world, { at });
      player.body.swimTo(45, 1.5);
      world.run(34);
      h.expectNear(h.gaugeOf(player).depth, 45, probeFailure === 'all' ? 1.5 : 0);
      h.expectNear(h.serverStateOf(player).depth, 45, probeFailure === 'all' ? 1.5 : 0);
    },
  );

  it.each(['floating', 'the edge'])('is right in an indoor pool below sea level, entered from %s', (from) => {
    const world = h.newWorld();
    const player = h.diver(world, { at: 'pool' });
    if (from === 'the edge') h.place(player, 'pool', -1);
    world.run(2);
    player.body.swimTo(2);
    world.run(4);
    h.expectNear(h.gaugeOf(player).depth, 2, 1);
    world.restart();
    world.run(3);
    h.expectNear(h.serverStateOf(player).depth, 2, 1);
  });

  it('keeps the last good surface when the probe starts to fail', () => {
    const world = h.newWorld();
    const player = h.diver(world, { at: 'lake', depth: 5 });
    world.run(2);
    world.conditions.probeFailure = 'all';
    player.body.swimTo(50);
    world.run(20);
    expect(h.gaugeOf(player).depth).toBe(50);
  });

  it.each(['none', 'all'])('forgets the lake after a teleport into the sea (probe failure "%s")', (probeFailure) => {
    const world = h.newWorld();
    const player = h.diver(world, { at: 'lake', depth: 10 });
    world.run(3);
    world.conditions.probeFailure = probeFailure;
    h.place(player, 'sea', 10);
    world.run(2);
    expect(h.gaugeOf(player).depth).toBe(10);
    expect(h.serverStateOf(player).depth).toBe(10);
  });
});

describe("the tank's metadata", () => {
  it.each([
    [{}, 300],
    [{ [h.BAR]: 40 }, 120],
    [{ oxygen: 90, durability: 100 }, 90],
    [{ oxygen: '150' }, 150],
    [{ oxygen: 9999 }, 300],
    [{ oxygen: Infinity, tankId: 7 }, 300],
  ])('%j holds %d s', (metadata, oxygen) => {
    expect(h.stateOf(h.diver(h.newWorld(), { metadata })).oxygen).toBe(oxygen);
  });

  it.each([-5, 'plenty', { a: 1 }, true])(
    'with oxygen %j counts as empty, is reported, and is left as it is',
    (oxygen) => {
      const world = h.newWorld();
      const player = h.arrive(world, { metadata: { oxygen, note: 'mine' } });
      const before = h.snapshot(player);
      h.use(player, 'diving_gear');
      expect(h.lastNotice(player)).toBe('The tank is empty.');
      expect(h.snapshot(player)).toEqual(before);
      expect(h.logOf(world.server)).toContain(
        `${h.SMALL} in slot 2 whose oxygen is ${JSON.stringify(oxygen)}; it must be a number from 0 to 300`,
      );
    },
  );

  it('is never more than one report behind, keeps other keys, and is not written on land', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 30, metadata: { note: 'mine', parts: [1, 2] } });
    for (let second = 0; second < 60; second++) {
      world.run(1);
      expect(player.tank.metadata.oxygen - h.stateOf(player).oxygen).toBeLessThan(2 * 15.5);
    }
    h.place(player, 'shore');
    world.run(4);
    const writes = [];
    world.framework.onChange = (change) => writes.push(change);
    world.run(60);
    expect(writes).toEqual([]);
    expect(player.tank.metadata).toEqual(expect.objectContaining({ note: 'mine', parts: [1, 2] }));
  });

  it('stays empty through taking off and putting on', () => {
    const world = h.newWorld({ settings: { maxTimeUnderwaterOutOfAir: 30 } });
    const player = h.diver(world, { oxygen: 10, depth: 1 });
    world.run(15);
    h.use(player, 'diving_gear');
    h.use(player, 'diving_gear');
    expect(h.stateOf(player).worn).toBe(false);
    expect(player.tank.metadata.oxygen).toBe(0);
    expect(player.body.scuba).toBe(false);
  });
});

it('a tank that is stashed in a stall pays for it, also if a use was queued before the reports', () => {
  const world = h.newWorld({ afterStall: 'events' });
  const player = h.diver(world);
  const stash = world.framework.of('stash');
  world.stall(50_000);
  h.other(player.machine).emit('qbx_divegear:client:useGear');
  world.run(1);
  h.place(player, 'sea', 30);
  player.inventory.move(player.tank, stash);
  world.run(53);
  expect(h.serverStateOf(player).worn).toBe(false);
  expect(h.nextRead(world, player.tank, stash)).toBeLessThan(220);
});
