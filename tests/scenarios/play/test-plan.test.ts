import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

describe('the test plan', () => {
  it.each([
    ['on land', 'shore', 0, 'clothingshirt/try_shirt_positive_d'],
    ['in shallow water', 'sea', 0.2, null],
    ['under water', 'sea', 8, null],
  ])('puts the gear on and takes it off %s', (_where, at, depth, animation) => {
    const world = h.newWorld();
    const player = h.arrive(world, { at });
    h.place(player, at, depth);
    h.use(player, 'diving_gear', 2);
    expect(player.screen.bar).toMatchObject({ label: 'Putting on diving gear', duration: 5000 });
    expect(player.body.animation).toEqual(animation);
    expect(h.stateOf(player)).toEqual({ worn: false });
    world.run(4);
    expect(h.stateOf(player)).toMatchObject({ worn: true, tank: h.SMALL, submerged: depth > 1 });
    h.expectProps([player], [player]);

    world.run(3);
    h.use(player, 'diving_gear');
    expect(h.stateOf(player).worn).toBe(false);
    expect(player.game.objects.size).toBe(0);
    expect(player.body).toMatchObject({
      scuba: false,
      diesInWater: depth < 1,
      lungSeconds: expect.closeTo(10, -0.5),
      health: 200,
      animation: null,
    });
  });

  it.each([
    ['an emote', (player) => player.game.deleteFrom(player)],
    ['a ragdoll', (player) => player.ragdoll(1500)],
    ['a skin change', (player) => player.newPed()],
  ])('has the props on after %s', (_what, happen) => {
    const world = h.newWorld();
    const player = h.diver(world, { at: 'shore' });
    happen(player);
    world.run(2);
    h.expectProps([player], [player]);
  });

  it('keeps half a tank across a relog', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 30 });
    world.run(75);
    const { oxygen } = h.stateOf(player);
    h.expectNear(oxygen, 150, 1);
    player.disconnect();
    const again = h.rejoin(player);
    h.place(again, 'shore');
    world.run(3);
    h.expectNear(h.stateOf(again).oxygen, oxygen, 1);
    h.expectNear(player.tank.metadata.oxygen, oxygen, 1);
  });

  it('brings the gear back when the resource restarts during a dive', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 30 });
    world.run(70);
    const { oxygen } = h.stateOf(player);
    world.restart();
    world.run(2);
    h.expectNear(h.gaugeOf(player).timeLeftSeconds, oxygen / 2 - 2, 2);
    h.expectProps([player], [player]);
    world.run(60);
    expect(player.body.health).toBe(200);
  });

  it("shows each of two divers the other's light", () => {
    const world = h.newWorld();
    const [one, two] = [h.diver(world, { depth: 10 }), h.diver(world, { depth: 10 })];
    for (const player of [one, two]) player.press('J');
    world.run(2);
    expect(one.game.lightsOf(two).length).toBe(1);
    expect(two.game.lightsOf(one).length).toBe(1);
    expect(one.game.lights.length).toBe(2);
  });

  it('points the beam down when the diver swims straight down', () => {
    const world = h.newWorld();
    const [one, two] = [h.diver(world), h.diver(world)];
    one.press('J');
    world.run(2);
    h.expectNear(two.game.lightsOf(one)[0].direction[0], 1, 0.01);
    one.body.swimTo(30);
    world.run(3);
    for (const viewer of [one, two]) h.expectNear(viewer.game.lightsOf(one)[0].direction[2], -1, 0.01);
  });

  it('switches scuba off and lets the diver drown when the tank runs dry', () => {
    const world = h.newWorld();
    const player = h.diver(world, { oxygen: 20, depth: 30 });
    world.run(1);
    h.expectNear(
      h.secondsUntil(world, () => !player.body.scuba),
      9,
      0.6,
    );
    expect(player.body.health).toBe(200);
    h.expectNear(
      h.secondsUntil(world, () => player.body.drowning),
      10,
      0.3,
    );
    expect(h.gaugeOf(player)).toMatchObject({ instruction: 'no_oxygen', timeLeftSeconds: 0, pressure: 0 });
    world.run(7);
    expect(player.body.alive).toBe(false);
    expect(player.tank.metadata.oxygen).toBe(0);
  });

  it("offers several tanks in a menu with each one's fill", () => {
    const world = h.newWorld();
    const player = h.arrive(world, { metadata: { oxygen: 75 } });
    player.inventory.add(h.LARGE);
    player.inventory.add(h.LARGE, 1, { oxygen: 0 });
    h.use(player, 'diving_gear', 1);
    expect(player.screen.menu.options.map(({ title, description }) => [title, description])).toEqual([
      ['Large Tank', '100% full, 15:00 at the surface'],
      ['Small Tank', '25% full, 01:15 at the surface'],
    ]);
    player.screen.choose(1);
    world.run(6);
    expect(h.stateOf(player)).toMatchObject({ tank: h.SMALL, oxygen: 75 });
  });

  it('refuses to fill a full tank and keeps the cartridge', () => {
    const player = h.arrive(h.newWorld());
    player.inventory.add('diving_fill');
    const before = h.snapshot(player);
    h.use(player, 'diving_fill');
    expect(h.lastNotice(player)).toBe('The tank is already full.');
    expect(h.snapshot(player)).toEqual(before);
  });

  it("shows the fill in the item's bar", () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 30 });
    world.run(60);
    h.surface(player);
    h.expectNear(player.tank.metadata[h.BAR], 60, 0.3);
  });
});
