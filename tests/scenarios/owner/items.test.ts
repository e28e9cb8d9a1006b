import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

describe('gearItem and cartridgeItem', () => {
  it("name the server's own items, and the usual ones then do nothing", () => {
    const world = h.newWorld({ settings: { gearItem: 'scuba_mask', cartridgeItem: 'air_can' } });
    const { definitions } = world.framework;
    Object.assign(definitions, { scuba_mask: definitions.diving_gear, air_can: definitions.diving_fill });
    const player = h.arrive(world, { metadata: { oxygen: 100 } });
    h.use(player, player.tank);
    expect(h.lastNotice(player)).toBe('You need diving gear.');

    for (const name of ['scuba_mask', 'diving_fill']) h.use(player, player.inventory.add(name)[0]);
    expect(h.stateOf(player).oxygen).toBe(100);
    h.use(player, player.inventory.add('air_can')[0]);
    expect(h.stateOf(player).oxygen).toBe(300);
    expect(player.inventory.count('air_can')).toBe(0);
  });

  it('can be mistyped at a restart: a diver breathes on without an alarm, and the gear comes off ashore', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 30 });
    world.run(5);
    h.restartWith(world, { gearItem: 'diving_gaer' });
    world.run(70);
    expect(player.body.health).toBe(200);
    expect(h.isSupplied(player)).toBe(true);
    expect([...h.soundsOf(player), ...player.notices.map(({ text }) => text)].join()).not.toMatch(/no.oxygen/i);
    expect(h.logOf(world.server)).toMatch(/\['diving_gaer'\] = \{\s*label = 'Diving Gear'/);
    h.stepAshore(player);
    expect(h.stateOf(player).worn).toBe(false);
  });

  it('can be false: a tank is then all that a diver needs, and nothing asks for more', () => {
    const world = h.newWorld({ settings: { gearItem: false, cartridgeItem: false } });
    for (const name of ['diving_gear', 'diving_fill']) delete world.framework.definitions[name];
    const player = world.join('player');
    world.run(4);
    h.other(player.machine).emit('qbx_divegear:client:useGear');
    world.run(1);
    expect(h.lastNotice(player)).toBe('You need a tank.');
    h.use(player, player.inventory.add(h.SMALL)[0], 10);
    expect(h.stateOf(player).worn).toBe(true);
    expect(h.logOf(world.server)).toEqual(expect.stringMatching(/^Ready.*$/));
  });
});

describe('the note that the gear can be a tank', () => {
  it.each([
    [undefined, 1],
    [{ tanks: { diving_gear: false } }, 0],
  ])('with %j comes %d times, and not before a player is refused', (settings, count) => {
    const world = h.newWorld({ settings });
    const player = h.arrive(world, { tank: null });
    world.run(4);
    expect(h.logOf(world.server)).toMatch(/^Ready.*$/);
    h.use(player, 'diving_gear');
    h.use(player, 'diving_gear');
    expect(world.server.log.filter(({ text }) => text.includes('own only diving_gear')).length).toBe(count);
  });
});
