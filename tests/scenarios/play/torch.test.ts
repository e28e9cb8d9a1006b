import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

function litDivers(world, count) {
  const divers = Array.from({ length: count }, () => h.arrive(world));
  for (const player of divers) player.use(player.tank);
  world.run(6);
  for (const player of divers) player.press('J');
  world.run(2);
  return divers;
}

describe('the torch', () => {
  it('lights at once for the diver, and through the server for others', () => {
    const world = h.newWorld();
    const [wearer, watcher] = [h.diver(world, { depth: 5 }), h.arrive(world)];
    wearer.latencyMs = 400;
    for (const lights of [1, 0]) {
      wearer.press('J');
      world.run(0.04);
      expect(wearer.game.lights.length).toEqual(lights);
      expect(watcher.game.lights.length).toEqual(1 - lights);
      world.run(2);
      expect(watcher.game.lights.length).toEqual(lights);
      expect(h.gaugeOf(wearer).torch).toEqual(lights === 1);
    }
  });

  it('does nothing without gear', () => {
    const player = h.arrive(h.newWorld());
    player.press('J');
    player.world.run(1);
    expect(player.game.lights).toEqual([]);
    expect(player.runtime.timers.count).toBe(0);
  });

  it('ends in the right state for others after the key is hammered or an event is lost', () => {
    const world = h.newWorld();
    const [wearer, watcher] = [h.diver(world), h.arrive(world)];
    for (let press = 0; press < 41; press++) {
      wearer.press('J');
      world.run(0.05);
    }
    world.run(2);
    expect(watcher.game.lights.length).toBe(1);
    wearer.tamper = () => false;
    wearer.press('J');
    world.run(1);
    wearer.tamper = () => true;
    world.run(3);
    expect(watcher.game.lights.length).toBe(0);
  });

  it('goes out with the oxygen and comes back with a spare tank', () => {
    const world = h.newWorld({ settings: { maxTimeUnderwaterOutOfAir: 30 } });
    const [watcher, wearer] = [h.arrive(world), h.diver(world, { oxygen: 5, depth: 3 })];
    wearer.press('J');
    world.run(7);
    expect(wearer.game.lights.length).toBe(0);
    expect(watcher.game.lights.length).toBe(0);
    h.use(wearer, wearer.inventory.add(h.LARGE)[0], 3);
    expect(wearer.game.lights.length).toBe(1);
    expect(watcher.game.lights.length).toBe(1);
  });

  it('takes its key, colour, reach and angle from the settings', () => {
    const settings = { torchKey: 'k', torchColor: '#ff8001', torchReach: 12, torchAngle: 40, torchBrightness: 3 };
    const player = h.diver(h.newWorld({ settings }));
    player.press('K');
    player.world.run(0.1);
    expect(player.game.lights).toMatchObject([{ color: [255, 128, 1], reach: 12, angle: 40, brightness: 3 }]);
  });

  it('can sit in the hand, and still points where the diver looks', () => {
    const world = h.newWorld({ settings: { torchMount: 'hand' } });
    const player = h.diver(world);
    player.game.firstPerson = true;
    player.press('J');
    player.body.swimTo(40);
    world.run(3);
    const [light] = player.game.lights;
    expect(player.game.objectsOn(player)).toContainEqual(
      expect.objectContaining({ model: 'prop_cs_police_torch_02', bone: 28422 }),
    );
    h.expectNear(light.position[1] - player.body.position[1], 0.3, 0.05);
    h.expectNear(light.direction[2], -1, 0.01);
  });

  it('draws its own beam and the nearest others, within the draw distance', () => {
    const world = h.newWorld({ settings: { torchMaxLights: 3, torchDrawDistance: 20 } });
    const [viewer, ...others] = litDivers(world, 5);
    const drawn = () => [viewer, ...others].map((player) => viewer.game.lightsOf(player).length);
    expect(drawn()).toEqual([1, 1, 1, 0, 0]);
    for (const player of others.slice(0, 3)) player.body.position[1] += 30;
    others[3].body.position[1] = 15;
    world.run(2);
    expect(drawn()).toEqual([1, 0, 0, 0, 1]);
  });

  it('does not flicker or change shadow as divers trade places', () => {
    const world = h.newWorld({ settings: { torchMaxLights: 3 } });
    const [viewer, ...others] = litDivers(world, 4);
    const pictures = new Set();
    viewer.onFrame = () => {
      const seconds = world.clock.nowMs / 1000;
      pictures.add(JSON.stringify(others.map((player) => viewer.game.lightsOf(player).map((light) => light.shadowId))));
      for (const [index, player] of others.entries()) {
        const meters = 20 + 2 * Math.sin(seconds + 2 * index);
        player.body.teleport([-20 + meters * Math.cos(index + 2), 5 + meters * Math.sin(index + 2), 0]);
      }
    };
    world.run(60);
    expect([...pictures]).toEqual(['[[1],[2],[]]']);
  });
});
