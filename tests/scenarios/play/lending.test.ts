import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

const lend = (player, name = h.LARGE) => h.callServer(player.world, 'equipGear', player.id, { lend: name });

/** A player without any item, who has been lent a large tank. */
function borrower(options) {
  const world = h.newWorld(options);
  const player = world.join('borrower');
  h.place(player, 'sea');
  world.run(2);
  expect(lend(player)).toBe(true);
  world.run(2);
  return player;
}

describe('lent gear', () => {
  it('needs no item or job, touches none, and is refused while gear is worn', () => {
    const player = borrower({ settings: { tanks: { [h.LARGE]: { groups: { police: 0 } } } } });
    player.world.framework.onChange = () => expect.unreachable();
    h.place(player, 'sea', 30);
    player.world.run(60);
    h.expectNear(h.stateOf(player).oxygen, 780, 1);
    h.expectProps([player], [player]);
    expect(lend(player, h.SMALL)).toBe(false);
    expect(player.body.health).toBe(200);
    expect(h.snapshot(player)).toEqual([]);
  });

  it('survives a restart and a relog, and keeps its share if its capacity changes', () => {
    const player = borrower();
    const { world } = player;
    h.place(player, 'sea', 30);
    world.run(45);
    h.place(player, 'sea');
    world.run(2);
    h.restartWith(world, { tanks: { [h.LARGE]: { capacity: 100 } } });
    world.run(2);
    player.disconnect();
    const again = h.rejoin(player);
    h.stepAshore(again);
    expect(h.stateOf(again)).toMatchObject({ tank: h.LARGE, capacity: 100, oxygen: expect.closeTo(90, 0) });
  });

  it.each([
    ['taken off', (player) => h.callServer(player.world, 'removeGear', player.id)],
    ['downed ashore', (player) => [h.place(player, 'shore'), player.down(), player.world.run(3), player.revive()]],
    ['swapped for an own tank', (player) => [h.use(player, h.SMALL), h.use(player, 'diving_gear')]],
  ])('is gone for good once %s', (_what, happen) => {
    const player = borrower();
    for (const name of ['diving_gear', h.SMALL]) player.inventory.add(name);
    happen(player);
    player.world.restart();
    player.world.run(3);
    expect(h.stateOf(player).worn).toBe(false);
    expect([...player.world.kvp.keys()].filter((key) => /lent:|worn:/.test(key))).toEqual([]);
    expect(h.callServer(player.world, 'getTanks', player.id).map(({ tank }) => tank)).toEqual([h.SMALL]);
  });

  it('comes back on an own tank after a relog, even if the last write to that tank was lost', () => {
    const player = borrower();
    const { world } = player;
    const [tank] = player.inventory.add(h.SMALL);
    h.place(player, 'sea', 10);
    world.run(3);
    h.use(player, tank);
    const { metadata } = tank;
    world.run(30);
    player.disconnect();
    tank.metadata = metadata;
    const again = h.rejoin(player);
    world.run(3);
    expect(h.stateOf(again)).toMatchObject({ worn: true, tank: h.SMALL });
  });

  it('cannot be swapped for an own tank on land without own gear', () => {
    const player = borrower();
    h.place(player, 'shore');
    player.world.run(2);
    h.use(player, player.inventory.add(h.SMALL)[0]);
    expect(h.lastNotice(player)).toBe('You need diving gear.');
    expect(h.stateOf(player).tank).toEqual(h.LARGE);
  });

  it('serves own spares in the water, also across a restart, and then comes off ashore', () => {
    const player = borrower();
    const { world } = player;
    const heard = h.listen(world);
    h.place(player, 'sea', 30);
    for (const spare of player.inventory.add(h.SMALL, 2)) {
      h.callServer(world, 'setOxygen', player.id, 4);
      world.run(5.5);
      h.use(player, spare, 10);
      expect(h.lastNotice(player)).toBe('You may no longer use this gear. It comes off when you leave the water.');
    }
    world.restart();
    world.run(60);
    h.surface(player);
    expect(player.body.health).toBe(200);
    expect(h.stateOf(player).tank).toEqual(h.SMALL);
    h.stepAshore(player);
    expect(h.named(heard, 'gearOff').map(({ reason }) => reason)).toEqual(['resource_stop', 'forbidden']);
  });

  it.each([1, 4])('that comes off when empty still serves a spare, used %d s after 2 s were left', (seconds) => {
    const player = borrower({ settings: { removeGearWhenEmpty: true } });
    const [spare] = player.inventory.add(h.SMALL);
    h.place(player, 'sea', 30);
    player.world.run(3);
    h.callServer(player.world, 'setOxygen', player.id, 4);
    player.world.run(seconds);
    h.use(player, spare, 40);
    expect(player.body.health).toBe(200);
    expect(h.stateOf(player).tank).toEqual(h.SMALL);
  });

  it('comes off with /diveoff, after its bar', () => {
    const player = borrower();
    const worn = [0, 3, 3].map((seconds, index) => {
      if (index === 0) player.command('diveoff');
      player.world.run(seconds);
      return h.stateOf(player).worn;
    });
    player.command('diveoff');
    player.world.run(1);
    expect(worn).toEqual([true, true, false]);
    expect(h.lastNotice(player)).toBe('You are not wearing diving gear.');
  });

  it('is listed in slot 0, and can be set and refilled', () => {
    const player = borrower();
    const { world, id } = player;
    h.callServer(world, 'setOxygen', id, 100);
    expect(h.callServer(world, 'getTanks', id)).toEqual([
      { slot: 0, tank: h.LARGE, tankId: expect.any(String), lent: true, oxygen: 100, capacity: 900, worn: true },
    ]);
    expect(h.callServer(world, 'refillTank', id, 0)).toBe(true);
    world.run(1);
    expect(h.stateOf(player).oxygen).toBe(900);
  });
});

describe('equipGear with a kind of tank', () => {
  it('wears the fullest of that kind, and swaps to it', () => {
    const world = h.newWorld();
    const heard = h.listen(world);
    const player = h.arrive(world, { metadata: { oxygen: 50 } });
    player.inventory.add(h.SMALL, 1, { oxygen: 70 });
    player.inventory.add(h.LARGE);
    const equip = (tank) => [h.callServer(world, 'equipGear', player.id, { tank }), h.serverStateOf(player).oxygen];
    expect([h.SMALL, h.SMALL, 'diving_tank_xl', h.LARGE].map(equip)).toEqual([
      [true, 70],
      [true, 70],
      [false, 70],
      [true, 900],
    ]);
    expect(heard.map(([name, , { tank }]) => [name, tank])).toEqual([
      ['gearOn', h.SMALL],
      ['tankSwapped', h.LARGE],
    ]);
  });

  it.each([
    ['equipGear', { lend: 'pony' }, 'passed "pony" as lend; it must be one of diving_tank_small'],
    ['equipGear', { tank: h.SMALL, lend: h.SMALL }, 'as options; it must be { tank = name }, { lend = name }, '],
    ['equipGear', { loan: h.SMALL }, 'as options'],
    ['equipGear', h.SMALL, 'as options'],
    ['refillTank', '2', 'passed "2" as slot'],
  ])('%s refuses %j', (name, argument, message) => {
    const player = h.arrive(h.newWorld());
    expect(() => h.callServer(player.world, name, player.id, argument)).toThrow();
    expect(h.logOf(player.world.server)).toEqual(expect.stringContaining(message));
    expect(h.serverStateOf(player).worn).toBe(false);
  });
});

describe('getTanks and refillTank', () => {
  it('list each tank as it is now without changing any, and fill one by its slot', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 30 });
    const [spare] = player.inventory.add(h.LARGE, 1, { oxygen: 12 });
    world.run(10);
    const [before, heard] = [h.snapshot(player), h.listen(world)];
    expect(h.callServer(world, 'getTanks', player.id)).toEqual([
      {
        slot: 2,
        tank: h.SMALL,
        tankId: player.tank.metadata.tankId,
        lent: false,
        oxygen: expect.closeTo(280.5, -0.3),
        capacity: 300,
        worn: true,
      },
      { slot: 3, tank: h.LARGE, lent: false, oxygen: 12, capacity: 900, worn: false },
    ]);
    expect(h.snapshot(player)).toEqual(before);
    expect([3, 3, 1, 9].map((slot) => h.callServer(world, 'refillTank', player.id, slot))).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect(spare.metadata.oxygen).toBe(900);
    expect(h.named(heard, 'tankRefilled')).toMatchObject([{ by: 'export', price: 0 }]);
    expect(h.callServer(world, 'getTanks', 77)).toEqual([]);
  });
});

describe('beforeGearOn', () => {
  function vetoing(world) {
    const asked = [];
    const licence = { isValid: false };
    h.other(world.server, 'licences').on('d4rk_divegear:beforeGearOn', (id, details) => {
      asked.push([id, details]);
      world.server.cancelling ||= !licence.isValid;
    });
    return { asked, licence };
  }

  it('refuses each way of dressing, and nothing changes', () => {
    const world = h.newWorld();
    const player = h.arrive(world);
    const [{ asked }, before] = [vetoing(world), h.snapshot(player)];
    h.use(player, 'diving_gear');
    expect(h.callServer(world, 'equipGear', player.id)).toBe(false);
    expect(lend(player)).toBe(false);
    expect(h.lastNotice(player)).toBe('You may not use diving gear right now.');
    expect(h.snapshot(player)).toEqual(before);
    expect(h.stateOf(player).worn).toBe(false);
    expect(asked.map(([, { reason, lent }]) => [reason, lent])).toEqual([
      ['used', false],
      ['export', false],
      ['export', true],
    ]);
  });

  it('is asked once before a swap, and not before a restore', () => {
    const world = h.newWorld();
    const player = h.diver(world);
    const { asked, licence } = vetoing(world);
    const [spare] = player.inventory.add(h.LARGE);
    world.restart();
    world.run(2);
    h.use(player, spare);
    expect(h.stateOf(player).tank).toBe(h.SMALL);
    licence.isValid = true;
    h.use(player, spare);
    expect(h.stateOf(player).tank).toBe(h.LARGE);
    expect(asked).toEqual(
      Array(2).fill([
        player.id,
        {
          character: 'player1',
          tank: h.LARGE,
          slot: 3,
          lent: false,
          oxygen: 900,
          capacity: 900,
          submerged: false,
          depth: 0,
          reason: 'used',
          swap: true,
        },
      ]),
    );
  });

  it.each([
    ['dresses the player itself', (world, id) => h.callServer(world, 'equipGear', id), true],
    ['takes the tank', (world, id) => world.players.get(id).inventory.remove(h.SMALL, 1), false],
  ])('copes with a listener that %s', (_what, meddle, isWorn) => {
    const world = h.newWorld();
    const player = h.arrive(world);
    h.other(world.server, 'meddler').on('d4rk_divegear:beforeGearOn', (id) => meddle(world, id));
    h.use(player, 'diving_gear');
    expect(h.stateOf(player).worn).toBe(isWorn);
  });
});
