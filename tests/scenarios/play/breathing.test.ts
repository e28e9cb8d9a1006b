import { describe, expect, it } from 'vitest';
import { NO_SIGNALS } from '../../../sim/conditions';
import * as h from '../../support/helpers';

// Between them, these have every pair of possibilities.
const UNKNOWNS = [
  ['works', true, false, false],
  ['works', false, true, true],
  ['wrong', true, true, false],
  ['wrong', false, false, true],
  ['locks', true, true, true],
  ['locks', false, false, false],
].map(([lungPercentage, lungCap, maxFillsLungs, scubaBreathes]) => ({
  lungPercentage,
  lungCap,
  maxFillsLungs,
  scubaBreathes,
}));
const OLD_DEFAULTS = { maxTimeUnderwater: 50, maxTimeUnderwaterOutOfAir: 1 };
const { untilDrowning } = h;
const untilDry = (player) => h.secondsUntil(player.world, () => h.stateOf(player).oxygen === 0, 400);

describe.each(UNKNOWNS)('breathing with %j', (conditions) => {
  function diving(options, settings) {
    const player = h.diver(h.newWorld({ ...conditions, settings }), { tank: 'diving_tank_xl', depth: 2, ...options });
    player.framesPerSecond = 20;
    player.world.run(1);
    return player;
  }

  it('holds through vehicles, new peds, teleports, buckets, lost props and a script that resets the lungs', () => {
    const player = diving();
    const { world, body } = player;
    const troubles = [
      () => body.leaveVehicle(),
      () => player.newPed(),
      () => h.place(player, 'lake', 5),
      () => Object.assign(player, { bucket: 7 }),
      () => player.game.deleteFrom(player),
      () => player.ragdoll(3000),
      () => Object.assign(player, { onFrame: () => Object.assign(body, { lungSeconds: 0.5 }) }),
    ];
    for (const trouble of troubles) {
      world.run(55);
      trouble();
    }
    world.run(55);
    expect(body.health).toBe(200);
    expect(h.stateOf(player).worn).toBe(true);
    h.expectProps([player], [player]);
  });

  it.each([1, 10])('gives %d s after running dry, on a short dive and on a long one', (grace) => {
    for (const oxygen of [20, 200]) {
      const player = diving({ oxygen }, { maxTimeUnderwaterOutOfAir: grace, depthDecay: false });
      player.world.run(oxygen - 4);
      untilDry(player);
      h.expectNear(untilDrowning(player), grace + 0.1, 0.25);
      expect(h.secondsUntil(player.world, () => !player.body.alive)).toBeLessThan(4.5);
    }
  });

  it('drowns a diver with an empty tank beside a script that keeps lengthening the lungs', () => {
    const player = diving({ oxygen: 5 });
    player.onFrame = () => Object.assign(player.body, { lungSeconds: 40 });
    untilDry(player);
    // If the percentage goes wrong as well, that script has the last word: its 40 s follow our 10.
    expect(untilDrowning(player)).toBeLessThan(conditions.lungPercentage === 'wrong' ? 51 : 10.6);
  });

  it('keeps the breath after running dry with the gear off, until the surface', () => {
    const player = diving({ oxygen: 3 }, { maxTimeUnderwater: 50 });
    untilDry(player);
    h.use(player, 'diving_gear');
    expect(h.stateOf(player).worn).toBe(false);
    h.expectNear(untilDrowning(player), 4, 0.4);
    h.surface(player);
    expect(player.body).toMatchObject({ ...h.OWN_LUNGS, lungSeconds: 50 });
    expect(player.runtime.timers.count).toBe(0);
  });

  it('gives the whole breath for running dry, however much was held before', () => {
    const world = h.newWorld(conditions);
    const player = h.arrive(world, { metadata: { oxygen: 4 } });
    player.body.setLungs(40);
    h.place(player, 'sea', 2);
    world.run(15);
    h.use(player, player.tank, 6);
    untilDry(player);
    h.expectNear(untilDrowning(player), 10.1, 0.3);
    h.surface(player);
    // Lungs that were never seen full are known only if filling them works.
    if (conditions.lungPercentage !== 'wrong') expect(player.body.lungSeconds).toBe(40);
  });

  it('gives back a second of breath for each second on the tank, which does not pay for it', () => {
    const player = diving({}, { ...OLD_DEFAULTS, depthDecay: false });
    player.world.run(4);
    h.use(player, 'diving_gear', 5 + 38.5);
    const before = player.tank.metadata.oxygen;
    h.use(player, 'diving_gear', 1.5 + 4);
    h.use(player, 'diving_gear', 5.5);
    expect(h.stateOf(player).worn).toBe(false);
    expect(player.body.health).toBe(200);
    h.expectNear(before - player.tank.metadata.oxygen, 9, 0.6);
    h.expectNear(untilDrowning(player), 50 - 40 + 9, 1);
  });

  it.each(
    [
      ['taking the gear off', (player) => h.use(player, 'diving_gear', 5)],
      ['losing the tank', (player) => player.inventory.remove('diving_tank_xl', 1)],
    ].flatMap((exit) => [
      [...exit, {}, 10],
      [...exit, OLD_DEFAULTS, 50],
    ]),
  )('leaves one breath after %s (%#)', (_what, end, settings, seconds) => {
    const player = diving({}, settings);
    player.world.run(100);
    end(player);
    h.secondsUntil(player.world, () => !h.isSupplied(player));
    h.expectNear(untilDrowning(player), seconds, 0.5);
  });

  it.each([
    [1200, 50],
    [30, 27.5],
    [5, 10],
  ])('at a stop switches drowning on, and leaves a diver with %d s of oxygen %d s', (oxygen, seconds) => {
    const player = diving({ oxygen });
    player.world.stop('d4rk_divegear');
    player.world.run(0.1);
    expect(player.body.canDrown).toBe(true);
    expect(h.lastNotice(player)).toEqual(expect.stringContaining('has been stopped'));
    h.expectNear(player.body.lungSeconds, seconds, 0.5);
    // With the resource stopped, nothing can start a locked timer.
    if (conditions.lungPercentage !== 'locks') h.expectNear(untilDrowning(player), seconds, 0.5);
  });

  it.each([
    ['on land', 'shore'],
    ['afloat', 'sea'],
  ])('gives back the lungs that another script had set, read %s, also across a slow restart', (_where, at) => {
    const world = h.newWorld(conditions);
    const player = h.arrive(world, { at });
    player.body.setLungs(25);
    h.use(player, player.tank, 7);
    h.place(player, 'sea', 5);
    world.run(20);
    world.stop('d4rk_divegear');
    // Where a percentage goes wrong, the grant lacks what the lungs should have been filled with.
    world.run(conditions.lungPercentage === 'wrong' ? 20 : 40);
    world.start('d4rk_divegear');
    world.run(40);
    expect(player.body.health).toBe(200);
    expect(h.isSupplied(player)).toBe(true);
    h.place(player, 'sea');
    world.run(1);
    expect(player.body).toMatchObject({ ...h.OWN_LUNGS, lungSeconds: 25 });
  });

  it('gives the own lungs back at the surface after a stop, even if the gear does not return', () => {
    const player = diving();
    const { world } = player;
    world.stop('d4rk_divegear');
    player.inventory.remove('diving_tank_xl', 1);
    world.run(20);
    world.start('d4rk_divegear');
    world.run(5);
    expect(player.body.health).toBe(200);
    expect(h.lastNotice(player)).toEqual(expect.stringContaining('no longer in your'));
    h.place(player, 'sea');
    world.run(1);
    expect(player.body).toMatchObject(h.OWN_LUNGS);
    expect(player.runtime.timers.count).toBe(0);
  });

  it('counts the breath of a diver who loses the gear in the moment of going under', () => {
    const player = h.diver(h.newWorld({ ...conditions, settings: { maxTimeUnderwater: 30 } }));
    h.place(player, 'sea', 10);
    h.callServer(player.world, 'removeGear', player.id);
    h.expectNear(
      h.secondsUntil(player.world, () => h.gaugeOf(player)?.instruction === 'no_oxygen'),
      2,
      2,
    );
    h.expectNear(untilDrowning(player), 28, 2.5);
  });

  it('keeps the last breath when leaving a vehicle switches drowning on again', () => {
    const player = diving({ oxygen: 3 }, { maxTimeUnderwaterOutOfAir: 30 });
    untilDry(player);
    player.world.run(15);
    player.body.leaveVehicle();
    h.expectNear(untilDrowning(player), 15, 0.5);
  });

  it('keeps the last breath of a diver who is downed during it', () => {
    const player = diving({ oxygen: 3 }, { maxTimeUnderwaterOutOfAir: 30 });
    untilDry(player);
    player.world.run(5);
    player.down();
    h.expectNear(untilDrowning(player), 25, 0.5);
  });

  // A locked timer is no signal.
  const signals = Object.keys(NO_SIGNALS).filter(
    (signal) => signal !== 'lungTimer' || conditions.lungPercentage !== 'locks',
  );
  describe.each(signals)('a head under water, known by %s alone', (signal) => {
    const poses = { 'in a sunken car': { vehicle: 'car' }, carried: { carried: true } };

    it.each(Object.entries(poses).slice(0, signal === 'vehicleLevel' ? 1 : 2))(
      'drains %s, and then drowns',
      (_what, pose) => {
        const world = h.newWorld({ ...conditions, signals: { [signal]: true }, settings: { depthDecay: false } });
        const player = h.diver(world, { oxygen: 55 });
        player.framesPerSecond = 20;
        Object.assign(player.body, pose).swimTo(12);
        h.expectNear(untilDry(player), 55, 1.5);
        expect(player.body.health).toBe(200);
        expect(h.gaugeOf(player).depth).toBe(12);
        h.expectNear(untilDrowning(player), 10, 0.8);
      },
    );
  });

  it('is ordinary drowning in a sunken car if no signal works, and costs no oxygen', () => {
    const player = h.diver(h.newWorld({ ...conditions, signals: NO_SIGNALS }), { oxygen: 90 });
    Object.assign(player.body, { vehicle: 'car' }).swimTo(12);
    h.expectNear(untilDrowning(player), 10.2, 0.3);
    expect(h.stateOf(player).oxygen).toBe(90);
  });
});

describe('breathing', () => {
  it('ends the dive of someone who walks about in a dry room under the sea, but not of one who is towed', () => {
    const [walker, towed] = [false, true].map((attached) => {
      const player = h.diver(h.newWorld({ signals: {} }), { depth: 40 });
      player.world.run(3);
      Object.assign(player.body, { attached, indoors: !attached });
      h.stroll(player);
      return h.stateOf(player);
    });
    expect(walker).toMatchObject({ submerged: false, depth: 0 });
    expect(towed).toMatchObject({ submerged: true, depth: 40 });
  });

  it('does not go on for a diver who has left a mountain lake for the shore while the resource was stopped', () => {
    const world = h.newWorld();
    const player = h.diver(world, { at: 'lake', depth: 5 });
    world.run(3);
    world.stop(world.resourceName);
    h.place(player, 'shore');
    world.start(world.resourceName);
    world.run(5);
    expect(h.stateOf(player)).toMatchObject({ worn: true, submerged: false });
  });

  it('keeps the breath through a stop, even if the lungs were reset since the gear came off', () => {
    const world = h.newWorld({ settings: { maxTimeUnderwater: 40 } });
    const player = h.diver(world, { depth: 5 });
    world.run(3);
    h.callServer(world, 'removeGear', player.id);
    world.run(5);
    player.body.leaveVehicle();
    world.stop(world.resourceName);
    h.expectNear(untilDrowning(player), 40, 0.5);
  });

  it.each([
    ['a submarine', { vehicle: 'submarine' }, 30],
    ['a Stromberg', { vehicle: 'stromberg' }, 30],
    ['a dry room below sea level', { indoors: true }, 99],
    ['a car in a tunnel', { indoors: true, vehicle: 'car' }, 20],
    ['a boat', { vehicle: 'boat' }, 1.5],
  ])('costs nothing and protects nobody in %s', (_where, pose, depth) => {
    const player = h.diver(h.newWorld(), { oxygen: 100 });
    Object.assign(player.body, pose);
    h.place(player, 'sea', depth);
    player.world.run(60);
    expect(h.stateOf(player)).toMatchObject({ oxygen: 100, submerged: false });
    expect(player.body).toMatchObject(h.OWN_LUNGS);
  });

  it.each(Object.keys(NO_SIGNALS))('lets a player dress in a sunken car, known by %s alone', (signal) => {
    const player = h.arrive(h.newWorld({ signals: { ...NO_SIGNALS, [signal]: true } }));
    Object.assign(player.body, { vehicle: 'car' }).swimTo(10);
    player.world.run(3);
    h.use(player, player.tank, 60);
    expect(player.body.health).toBe(200);
    expect(h.stateOf(player).submerged).toBe(true);
    h.expectNear(h.stateOf(player).oxygen, 228, 2);
    player.body.vehicle = null;
    h.place(player, 'shore');
    player.world.run(2);
    expect(player.body).toMatchObject(h.OWN_LUNGS);
  });

  it('does not take the depth at which a seated player is noticed for the surface', () => {
    const player = h.arrive(h.newWorld({ signals: { ...NO_SIGNALS, lungTimer: true }, probeFailure: 'deep' }));
    player.body.vehicle = 'car';
    h.place(player, 'sea', 30);
    h.use(player, player.tank, 10);
    h.expectNear(h.stateOf(player).depth, 30, 1);
  });

  it('leaves their own lungs to a player who dresses under water', () => {
    const player = h.arrive(h.newWorld());
    player.body.lungSeconds = 30;
    h.place(player, 'sea', 10);
    h.use(player, player.tank, 20);
    h.place(player, 'sea');
    player.world.run(2);
    expect(player.body.lungSeconds).toBe(30);
  });

  it('gives no second breath to a diver who is slow to drown', () => {
    const player = h.diver(h.newWorld(), { depth: 10, oxygen: 2 });
    untilDrowning(player);
    let sparedFrames = 0;
    player.onFrame = () => {
      player.body.health = 200;
      sparedFrames += Number(!player.body.drowning);
    };
    player.world.run(30);
    expect(sparedFrames).toBeLessThan(3);
  });

  it('accuses no diver whose game freezes between surfacing and saying so', () => {
    const player = h.diver(h.newWorld());
    const heard = h.listen(player.world);
    for (const depth of [2, 0]) {
      h.place(player, 'sea', depth);
      h.secondsUntil(player.world, () => h.stateOf(player).submerged === depth > 0);
    }
    player.freeze(40_000);
    player.world.run(45);
    expect(heard).toEqual([]);
    expect(h.stateOf(player).oxygen > 299).toBe(true);
  });

  it.each([
    ['setOxygen', 10, [200]],
    ['equipGear', 10, [{ tank: h.LARGE }]],
    ['setDrainModifier', 300, ['cold', 2]],
  ])('accuses no diver after %s while their game is frozen', (name, oxygen, values) => {
    const player = h.diver(h.newWorld(), { depth: 5, oxygen });
    const { world } = player;
    player.inventory.add(h.LARGE, 1);
    world.run(2);
    const heard = h.listen(world);
    player.freeze(50_000);
    world.run(20);
    expect(h.callServer(world, name, player.id, ...values)).toBe(true);
    world.run(60);
    expect(h.stateOf(player).oxygen).toBeGreaterThan(100);
    expect(h.named(heard, 'implausibleReport')).toEqual([]);
  });

  it('accuses no diver whose last report before a freeze crossed the news of a modifier', () => {
    const player = h.diver(h.newWorld(), { depth: 5 });
    const { world } = player;
    world.run(2);
    const heard = h.listen(world);
    player.latencyMs = 1000;
    player.press('J');
    player.freeze(50_000);
    h.callServer(world, 'setDrainModifier', player.id, 'cold', 2);
    world.run(55);
    expect(h.serverStateOf(player).torch).toBe(true);
    expect(h.named(heard, 'implausibleReport')).toEqual([]);
  });

  it.each([true, false])('leaves the pressure to the game (hurts with drowning off: %s)', (pressureAlwaysHurts) => {
    const player = h.diver(h.newWorld({ pressureAlwaysHurts }), { depth: 160 });
    player.world.run(10);
    expect(player.body.alive).toBe(!pressureAlwaysHurts);
  });

  it('never touches a player who wore no gear', () => {
    const world = h.newWorld();
    const bystander = h.arrive(world);
    h.diver(world, { depth: 5 });
    h.place(bystander, 'sea', 2);
    world.run(5);
    world.restart();
    world.run(1);
    expect(bystander.body.lungSeconds).toBe(10);
    h.expectNear(bystander.body.breathLeft, 4, 0.1);
  });

  it.each([
    [{}, 25],
    [{ maxTimeUnderwater: 50 }, 50],
    [{ maxTimeUnderwater: -1 }, 10],
  ])('with %j leaves lungs of %d s to someone who only wore the gear on land', (settings, seconds) => {
    const player = h.diver(h.newWorld({ settings }), { at: 'shore' });
    player.body.setLungs(25);
    h.use(player, 'diving_gear');
    expect(player.body.lungSeconds).toBe(seconds);
  });

  it('with removeGearWhenEmpty, gives the breath for running dry, and takes the gear off only ashore', () => {
    const settings = { removeGearWhenEmpty: true, maxTimeUnderwaterOutOfAir: 4, maxTimeUnderwater: 50 };
    const player = h.diver(h.newWorld({ settings }), { oxygen: 6, depth: 30 });
    player.world.run(5);
    h.expectNear(untilDrowning(player), 2.3, 0.5);
    h.surface(player);
    expect(h.stateOf(player).worn).toBe(true);
    h.stepAshore(player);
    expect(h.stateOf(player).worn).toBe(false);
    expect(player.game.objects.size).toBe(0);
    expect(h.lastNotice(player)).toContain('the tank is empty');
  });

  it('leaves the lungs alone once a downed player has been drowning for long', () => {
    const player = h.diver(h.newWorld({ settings: { keepGearWhenDowned: false } }), { depth: 10 });
    player.down();
    player.onFrame = () => Object.assign(player.body, { health: 200 });
    player.world.run(25);
    player.revive();
    player.world.run(0.1);
    h.expectNear(untilDrowning(player), 10, 0.2);
  });
});
