import { describe, expect, it } from 'vitest';
import * as h from './helpers';

const UNKNOWNS = [false, true].flatMap((lungCap) =>
  [false, true].flatMap((maxFillsLungs) =>
    [false, true].map((scubaBreathes) => ({ lungCap, maxFillsLungs, scubaBreathes })),
  ),
);
const OWN_LUNGS = { scuba: false, diesInWater: true, lungSeconds: 50 };

describe.each(UNKNOWNS)('breathing with %j', (conditions) => {
  function diving(options, settings) {
    const player = h.diver(h.newWorld({ ...conditions, settings }), { tank: 'diving_tank_xl', depth: 2, ...options });
    player.framesPerSecond = 20;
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
      world.run(65);
      trouble();
    }
    world.run(120);
    expect([body.health, h.stateOf(player).worn]).toEqual([200, true]);
    h.expectProps([player], [player]);
  });

  it.each([1, 8])('gives %d s of grace after a short dive and after a long one', (grace) => {
    for (const oxygen of [20, 1200]) {
      const player = diving({ oxygen }, { maxTimeUnderwaterOutOfAir: grace, depthDecay: false });
      player.world.run(oxygen - 2);
      h.secondsUntil(player.world, () => h.stateOf(player).oxygen === 0);
      h.expectNear(
        h.secondsUntil(player.world, () => player.body.drowning),
        grace + 0.2,
        0.25,
      );
      expect(h.secondsUntil(player.world, () => !player.body.alive)).toBeLessThan(4.5);
    }
  });

  it('drowns a diver with an empty tank beside a script that keeps lengthening the lungs', () => {
    const player = diving({ oxygen: 5 });
    player.onFrame = () => Object.assign(player.body, { lungSeconds: 10 });
    player.world.run(6);
    expect(h.secondsUntil(player.world, () => player.body.drowning, 30)).toBeLessThan(2);
  });

  it('keeps the short lungs with the gear off, until the surface', () => {
    const player = diving({ oxygen: 3 }, { maxTimeUnderwaterOutOfAir: 10 });
    player.world.run(4);
    h.use(player, 'diving_gear');
    expect(h.stateOf(player).worn).toBe(false);
    expect(h.secondsUntil(player.world, () => player.body.drowning)).toBeLessThan(4);
    h.place(player, 'sea');
    player.world.run(3);
    expect([player.body, player.body.breathLeft, player.runtime.timers.count]).toEqual([
      expect.objectContaining(OWN_LUNGS),
      50,
      0,
    ]);
  });

  it('lets a spare tank save a diver who has run dry', () => {
    const player = diving({ oxygen: 5 });
    const [spare] = player.inventory.add(h.SMALL);
    h.secondsUntil(player.world, () => h.stateOf(player).oxygen === 0);
    h.expectProps([player], [player]);
    h.use(player, spare, 90);
    expect([player.body.health > 150, h.stateOf(player).tank]).toEqual([true, h.SMALL]);
  });

  it('gives no second full breath to a diver who takes the gear off and on under water', () => {
    const player = diving();
    const { world, body } = player;
    world.run(5);
    h.use(player, 'diving_gear', 5 + 35);
    h.use(player, 'diving_gear', 6);
    h.use(player, 'diving_gear', 5.5);
    expect([h.stateOf(player).worn, body.health, body.diesInWater]).toEqual([false, 200, true]);
    // 40 s held, and 6 s made up for on the tank.
    h.expectNear(
      h.secondsUntil(world, () => body.drowning),
      16,
      1,
    );
    h.place(player, 'sea');
    world.run(3);
    expect([body, player.runtime.timers.count]).toEqual([expect.objectContaining(OWN_LUNGS), 0]);
  });

  it.each([
    ['a minute on the tank', (player) => player.world.run(60)],
    ['a visit to the surface', (player) => [0, 2].map((depth) => [h.place(player, 'sea', depth), player.world.run(1)])],
  ])('gives a full breath again after %s', (_what, recover) => {
    const player = diving();
    h.use(player, 'diving_gear', 5 + 35);
    h.use(player, 'diving_gear', 6);
    recover(player);
    h.use(player, 'diving_gear', 5.5);
    h.expectNear(
      h.secondsUntil(player.world, () => player.body.drowning),
      50,
      0.5,
    );
  });

  it.each([
    ['taking the gear off', (player) => h.use(player, 'diving_gear', 5.3)],
    ['a resource stop', (player) => player.world.stop('d4rk_divegear')],
    ['losing the tank', (player) => player.inventory.remove('diving_tank_xl', 1)],
  ])('leaves full lungs of 50 s after %s on a long dive', (_what, end) => {
    const player = diving();
    player.world.run(100);
    end(player);
    h.secondsUntil(player.world, () => !player.body.scuba);
    expect(player.body).toMatchObject(OWN_LUNGS);
    h.expectNear(
      h.secondsUntil(player.world, () => player.body.drowning),
      50,
      0.5,
    );
  });
});

describe('breathing', () => {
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

  it("restores the game's own lungs with maxTimeUnderwater -1", () => {
    const player = h.diver(h.newWorld({ settings: { maxTimeUnderwater: -1 } }));
    h.use(player, 'diving_gear');
    expect(player.body.lungSeconds).toBe(10);
  });

  it('takes the gear off with removeGearWhenEmpty, and still gives only the short lungs', () => {
    const world = h.newWorld({ settings: { removeGearWhenEmpty: true, maxTimeUnderwaterOutOfAir: 4 } });
    const player = h.diver(world, { oxygen: 6, depth: 30 });
    world.run(5);
    expect([h.stateOf(player).worn, player.game.objects.size]).toEqual([false, 0]);
    expect(h.secondsUntil(world, () => player.body.drowning)).toBeLessThan(3);
  });
});
