import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

function visitor(settings) {
  const config = JSON.stringify({ inventory: 'none', ...settings });
  const world = h.newWorld({ framework: 'standalone', config });
  const player = world.join('visitor');
  h.place(player, 'sea');
  world.run(4);
  const dive = (words = '', seconds = 6) => {
    player.command(`dive ${words}`.trim());
    world.run(seconds);
    return h.stateOf(player);
  };
  return { world, player, dive };
}

function breathe({ world, player }, seconds) {
  h.place(player, 'sea', 30);
  world.run(seconds);
  h.place(player, 'sea');
  world.run(2);
}

describe('without an inventory, or any other resource', () => {
  it("/dive lends gear and takes it off, through the game's own feed", () => {
    const scene = visitor();
    expect(scene.dive()).toMatchObject({ worn: true, tank: h.SMALL, oxygen: 300 });
    breathe(scene, 60);
    h.expectProps([scene.player], [scene.player]);
    expect(scene.dive()).toEqual({ worn: false });
    expect(scene.player.body.health).toBe(200);
    expect(scene.player.notices).toEqual(
      [
        'Putting on diving gear',
        'Diving gear on: Lent tank, 100% full.',
        'Taking off diving gear',
        'Diving gear off.',
      ].map((text) => ({ type: 'feed', text })),
    );
    expect(h.logOf(scene.world.server)).toBe('Ready to dive. Tanks: 4, refill stations: 0, on no inventory.');
  });

  it('the tank is as it was left under water, whichever is asked for, and full out of it', () => {
    const scene = visitor({ maxTimeUnderwater: 50, depthDecay: false });
    const { world, player, dive } = scene;
    dive();
    h.place(player, 'sea', 30);
    world.run(55);
    dive();
    // 60 s until it is off, and the 4.5 s that are left after a swap's bar.
    h.expectNear(dive('XL').oxygen, 235.5, 1.5);
    expect(h.stateOf(player).capacity).toBe(1200);
    h.place(player, 'shore');
    world.run(3);
    expect(h.stateOf(player).oxygen).toBe(1200);
    breathe(scene, 30);
    dive();
    expect(dive().oxygen).toBe(300);
  });

  it('an empty tank stays empty under water', () => {
    const { world, player, dive } = visitor({ tanks: { [h.SMALL]: { capacity: 10 } }, maxTimeUnderwaterOutOfAir: 30 });
    dive();
    h.place(player, 'sea', 30);
    world.run(7);
    dive();
    expect(dive().worn).toBe(false);
    expect(h.lastNotice(player)).toBe('The tank is empty.');
  });

  it.each([false, true])('a diver who drowned gets new gear ashore (removeGearWhenEmpty: %s)', (removes) => {
    const { world, player, dive } = visitor({ tanks: { [h.SMALL]: { capacity: 10 } }, removeGearWhenEmpty: removes });
    dive();
    h.place(player, 'sea', 30);
    world.run(25);
    expect(player.body.alive).toBe(false);
    h.place(player, 'shore');
    player.revive();
    world.run(3);
    expect(h.stateOf(player).worn).toBe(false);
    expect(dive()).toMatchObject({ worn: true, oxygen: 10 });
  });

  it.each([
    ["the game's cuffs", (player) => Object.assign(player.body, { cuffed: true })],
    ["a police script's state bag", (player) => player.world.writeBag(player.id, 'cuffed', true)],
  ])('/dive is refused to a player who is held by %s', (_what, cuff) => {
    const { world, player, dive } = visitor();
    cuff(player);
    world.run(1);
    expect(dive()).toEqual({ worn: false });
    expect(h.lastNotice(player)).toBe('You cannot do that while you are cuffed.');
  });

  it("the gear comes back by the player's licence, after a restart and a relog", () => {
    const scene = visitor();
    const { world, player } = scene;
    scene.dive();
    h.place(player, 'sea', 30);
    world.run(20);
    world.restart();
    world.run(10);
    player.disconnect();
    const again = h.rejoin(player, 'anyone');
    world.run(2);
    h.expectNear(h.stateOf(again).oxygen, 300 - 2 * 32, 3);
  });

  it("a framework's logout takes the gear off for good, since the next character has the same licence", () => {
    const { world, player, dive } = visitor();
    dive();
    h.other(world.server).emit('esx:playerDropped', player.id);
    world.run(2);
    expect(h.stateOf(player).worn).toBe(false);
    player.disconnect();
    const again = h.rejoin(player, 'another');
    world.run(3);
    expect(h.stateOf(again).worn).toBe(false);
  });

  it('the same event at a disconnect lets the gear come back', () => {
    const { world, player, dive } = visitor();
    dive();
    h.other(world.server).emit('esx:playerDropped', player.id);
    player.disconnect();
    world.run(1);
    const again = h.rejoin(player);
    world.run(3);
    expect(h.stateOf(again).worn).toBe(true);
  });

  it('names the tanks for a word that is none, and leaves out those of a job', () => {
    const { player, dive } = visitor({ tanks: { [h.LARGE]: { groups: { police: 0 } }, diving_tank_xl: false } });
    expect(dive('large')).toEqual({ worn: false });
    expect(h.lastNotice(player)).toBe('There is no such tank. You can choose: diving_tank_small, diving_tank_medium');
  });

  it('diveCommandRestricted asks for the ACE, also of the old client event', () => {
    const { world, player, dive } = visitor({ diveCommandRestricted: true });
    h.other(player.machine).emit('qbx_divegear:client:useGear');
    world.run(6);
    expect(dive().worn).toBe(false);
    player.aces.add('command.dive');
    expect(dive().worn).toBe(true);
  });

  it('oxygen can be shared', () => {
    const { world, player, dive } = visitor();
    const buddy = world.join('buddy');
    dive();
    for (const { body } of [player, buddy]) body.teleport([-20, 0, -10]);
    world.run(3);
    player.press('G');
    world.run(30);
    expect(buddy.body.health).toBe(200);
    expect(h.gaugeOf(buddy).sharing).toBe('buddy');
  });

  it('does not fill the tank of a client that claims to be submerged on dry land', () => {
    const { world, player, dive } = visitor({});
    dive();
    player.tamper = (name, [report]) => name === `${h.NET}report` && Object.assign(report, { inWater: false });
    h.place(player, 'sea', 30);
    world.run(100);
    h.expectNear(h.serverStateOf(player).oxygen, 100, 3);
  });
});
