import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

const enhanced = (options = {}) => h.newWorld({ edition: 'enhanced', ...options });

describe('on FiveM Enhanced', () => {
  it('a dive drains the tank, shows on the gauge, and goes on through a restart', () => {
    const world = enhanced();
    const player = h.diver(world, { depth: 30 });
    world.run(20);
    world.restart();
    world.run(20);
    h.expectNear(h.stateOf(player).oxygen, 220, 5);
    expect(h.gaugeOf(player) !== null).toBe(true);
    expect(h.isSupplied(player)).toBe(true);
    expect(player.body.health).toBe(200);
  });

  it.each([0, 300, 5000])('a diver who comes into scope has props, with a ped that takes %d ms', (pedDelayMs) => {
    const world = enhanced({ pedDelayMs });
    const wearer = h.diver(world);
    const viewer = h.arrive(world);
    world.run(pedDelayMs / 1000);
    h.expectProps([viewer], [wearer]);
    // The watchdog's. The one that waits for peds has stopped.
    expect(viewer.runtime.timers.count).toBe(1);
  });

  it('the bag of a diver who is not in scope puts no props on whoever has the index 0', () => {
    const world = enhanced();
    const viewer = h.arrive(world);
    const bystander = h.arrive(world);
    const wearer = h.diver(world);
    expect(viewer.game.indexOf(bystander.id)).toBe(0);
    // The game has lost the player, and the event that says so is still to come.
    viewer.game.removePlayer(wearer);
    world.run(3);
    expect(h.modelsOn(viewer, bystander)).toEqual([]);
  });

  it("a newcomer who gets a diver's server id gets nothing else of theirs", () => {
    const world = enhanced();
    const viewer = h.arrive(world);
    const leaver = h.diver(world, { depth: 10 });
    h.callServer(world, 'setDrainModifier', leaver.id, 'cold', 4);
    leaver.disconnect();
    const newcomer = h.arrive(world, { name: 'newcomer' });
    expect(newcomer.id).toEqual(leaver.id);
    expect(h.serverStateOf(newcomer).worn).toBe(false);
    expect(viewer.game.objects.size).toBe(0);
    h.use(newcomer, newcomer.tank);
    h.place(newcomer, 'sea', 30);
    world.run(10);
    h.expectNear(h.stateOf(newcomer).oxygen, 280, 3);
    h.expectProps([viewer], [newcomer]);
  });

  it('the two minutes between a crash and the drop cost no oxygen', () => {
    const world = enhanced();
    const player = h.diver(world, { depth: 30 });
    world.run(20);
    player.crash();
    world.run(119);
    expect(world.players.size).toBe(1);
    world.run(2);
    expect(world.players.size).toBe(0);
    h.expectNear(player.tank.metadata.oxygen, 260, 5);
  });
});
