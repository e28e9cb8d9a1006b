import { describe, expect, it } from 'vitest';
import { useBridgeExample } from '../../support/community-bridge';
import * as h from '../../support/helpers';

const ADAPTERS = [
  ['ox_inventory', { framework: 'qbox' }],
  ['ox_inventory beside waiting hooks', { framework: 'esx', hookWaitMs: 300 }],
  ['qb-inventory', { framework: 'qb' }],
  ['qb-inventory of 2024', { framework: 'qb2024' }],
  ['a fork of an older qb-inventory', { framework: 'qbFork' }],
  ['the community_bridge example on ESX', { framework: 'esx', own: true }],
  ['the community_bridge example on Qbox', { framework: 'qbox', own: true }],
  ['the community_bridge example on QBCore', { framework: 'qb', own: true }],
  ['the same with writes that wait', { framework: 'qb', own: true, waits: true }],
];

// Some inventories write by taking an item out and putting it back, so these tests know items only by their slot.
describe.each(ADAPTERS)('on %s', (_name, { own, waits, ...conditions }) => {
  /** A player with the gear in slot 1, and a tank with 100 s in slot 2 and in slot 3. */
  async function arrive(more = {}) {
    const settings = { ...more, tanks: { diving_gear: false, ...more.tanks } };
    const world = h.newWorld({ ...conditions, settings });
    if (own) await useBridgeExample(world, settings, waits);
    const player = h.arrive(world, { metadata: { oxygen: 100, note: 'first' } });
    player.inventory.add(h.SMALL, 1, { oxygen: 100, note: 'second' });
    const at = (slot) => player.inventory.slots.get(slot);
    return { world, player, at, wear: (slot) => h.use(player, at(slot), 7) };
  }

  it('a whole dive goes as it should, and only the worn tank is written', async () => {
    const { world, player, at, wear } = await arrive();
    player.inventory.add('diving_fill');
    wear(3);
    expect(h.lastNotice(player)).toBe('Diving gear on: Small Tank, 33% full.');
    h.place(player, 'sea', 30);
    world.run(35);
    h.surface(player);
    expect(at(2).metadata).toEqual({ oxygen: 100, note: 'first' });
    expect(at(3).metadata).toMatchObject({
      oxygen: expect.closeTo(30, -0.3),
      [world.framework.barKey]: expect.closeTo(10, 0),
      note: 'second',
    });
    h.use(player, 'diving_fill', 1);
    player.screen.choose(0);
    world.run(7);
    wear(1);
    expect(at(3).metadata.oxygen).toBe(300);
    expect(player.inventory.items().length).toBe(3);
    expect(h.stateOf(player).worn).toBe(false);
    expect(player.body.health).toBe(200);
    expect(h.warningsOf(world.server)).toEqual([]);
    expect(world.server.log.at(-1).text).toEqual(expect.stringMatching(/^Ready to dive/));
  });

  it('the worn tank is followed through a move, and its loss ends the breathing', async () => {
    const { world, player, at, wear } = await arrive();
    wear(2);
    h.place(player, 'sea', 30);
    player.inventory.move(at(2), player.inventory, 9);
    world.run(20);
    const [tank, stash] = [at(9), world.framework.of('stash')];
    expect(h.isSupplied(player)).toBe(true);
    player.inventory.move(tank, stash);
    expect(h.secondsUntil(world, () => !h.isSupplied(player))).toBeLessThan(2);
    h.expectNear(h.nextRead(world, tank, stash), 59, 1.5);
  });

  it.each(['inventory', 'resource'])('gear and oxygen come back after a relog (%s first)', async (dropOrder) => {
    const { world, player, wear } = await arrive();
    world.conditions.dropOrder = dropOrder;
    wear(3);
    h.place(player, 'sea', 30);
    world.run(12);
    player.disconnect();
    world.run(1);
    const again = h.rejoin(player);
    h.place(again, 'sea');
    world.run(3);
    h.expectNear(h.stateOf(again).oxygen, 76, 1.5);
  });

  it('a logout takes the gear off, and only that character gets it back', async () => {
    const { world, player, wear } = await arrive();
    wear(2);
    const worn = ['other', player.name].map((character) => {
      player.logOut();
      world.run(0.3);
      expect(h.stateOf(player).worn).toBe(false);
      world.run(2);
      player.logIn(character);
      world.run(3);
      return h.stateOf(player).worn;
    });
    expect(worn).toEqual([false, true]);
    expect(h.logOf(world.server)).not.toMatch(/SCRIPT ERROR|failed/);
  });

  it('being downed ashore takes the gear off and refuses more', async () => {
    const { world, player, wear } = await arrive();
    wear(2);
    h.stepAshore(player);
    player.down();
    world.run(2);
    expect(h.stateOf(player).worn).toBe(false);
    expect(h.callServer(world, 'equipGear', player.id)).toBe(false);
  });

  it.each(['isDead', 'dead'])('the state bag key %s counts as downed', async (key) => {
    const { world, player, wear } = await arrive();
    wear(2);
    h.stepAshore(player);
    world.writeBag(player.id, key, true);
    world.run(2);
    expect(h.stateOf(player).worn).toBe(false);
  });

  it('gear that is a tank comes off when it is empty, and stays an item', async () => {
    const { world, player, at, wear } = await arrive({ tanks: { diving_gear: { capacity: 200 } } });
    for (const slot of [2, 3]) player.inventory.slots.delete(slot);
    Object.assign(world.framework.definitions.diving_gear, { delete: true, decay: true });
    wear(1);
    h.callServer(world, 'setOxygen', player.id, 0);
    world.run(2);
    wear(1);
    expect(h.stateOf(player).worn).toBe(false);
    expect(at(1)?.metadata.oxygen).toBe(0);
  });

  it('a job opens a tank from its grade on', async () => {
    const { player, wear } = await arrive({ tanks: { [h.SMALL]: { groups: { police: 2 } } } });
    const worn = [1, 2].map((grade) => {
      player.inventory.groups = { police: grade };
      wear(2);
      return h.stateOf(player).worn;
    });
    expect(worn).toEqual([false, true]);
  });

  it.each([
    [34, 300, 0],
    [33, 100, 33],
  ])('a station takes cash, of $%d', async (cash, oxygen, left) => {
    const { world, player, at } = await arrive({ refillStations: [{ position: [-20, 5, 0], pricePerMinute: 10 }] });
    if (cash) h.addCash(player, cash);
    player.screen.selectZone();
    world.run(1);
    player.screen.choose(0);
    world.run(7);
    expect(at(2).metadata.oxygen).toEqual(oxygen);
    expect(h.cashOf(player)).toEqual(left);
  });

  it('a stack stays as it is, and the player is told to take one off it', async () => {
    const { world, player, at, wear } = await arrive({ tanks: { diving_gear: { capacity: 200 } } });
    for (const slot of [2, 3]) player.inventory.slots.delete(slot);
    at(1).count = 3;
    world.framework.onChange = () => expect.unreachable();
    wear(1);
    expect(h.lastNotice(player)).toBe('Take one off the stack first: each tank has its own oxygen.');
    expect(h.callServer(world, 'equipGear', player.id)).toBe(false);
    expect(h.snapshot(player)).toEqual([[1, { name: 'diving_gear', count: 3, metadata: {} }]]);
  });

  it('lent gear touches no item, and its oxygen can be shared', async () => {
    const { world, player } = await arrive();
    const [before, buddy] = [h.snapshot(player), h.arrive(world, { tank: null })];
    expect(h.callServer(world, 'equipGear', player.id, { lend: h.LARGE })).toBe(true);
    for (const { body } of [player, buddy]) body.teleport([-20, 0, -10]);
    world.run(3);
    player.press('G');
    world.run(30);
    expect(h.snapshot(player)).toEqual(before);
    expect(buddy.body.health).toBe(200);
    expect(h.gaugeOf(buddy).sharing).toBe('buddy');
  });

  it('a dive goes on while the inventory is missing, and the tank is written afterwards', async () => {
    const { world, player, at, wear } = await arrive();
    wear(2);
    world.framework.locked = true;
    h.place(player, 'sea', 30);
    world.run(20);
    h.place(player, 'sea');
    world.run(3);
    world.framework.locked = false;
    world.run(5);
    expect(h.stateOf(player).worn).toBe(true);
    h.expectNear(at(2).metadata.oxygen, 60, 1);
  });
});
