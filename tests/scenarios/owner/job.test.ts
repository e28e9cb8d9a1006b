import { describe, expect, it } from 'vitest';
import { setCuffs } from '../../../sim/neighbours/police';
import * as h from '../../support/helpers';
import { joinJob, startJob } from '../../support/job';

const SHOP = [-1686.9, -1072.5, 13.2];
const BUYER = [-1683.7, -1068.7, 13.2];
const WRECK = [-1843.1, -1260.7, -20];
const PAID = 'The buyer pays you $150.';
const NOTHING = 'You have no salvage to sell.';
const CLOSED = 'The dive shop is closed for a moment.';
const NEIGHBOURS = { qbox: ['ox_inventory', 'qbx_core'], esx: ['ox_inventory', 'es_extended'], qb: ['qb-core'] };

async function customer(options, { cash = 1000, edit } = {}) {
  const world = h.newWorld(options);
  await startJob(world, edit);
  const player = world.join('player');
  h.addCash(player, cash);
  return joinJob(player, edit);
}

/** They have $900 left, and are at the wreck. */
async function renter(options, more) {
  const player = await customer(options, more);
  expect(player.pressAt(SHOP)).toMatch(/^The gear is yours for 30 minutes/);
  player.body.teleport(WRECK);
  player.world.run(5);
  expect(h.cashOf(player)).toBe(900);
  expect(h.stateOf(player).tank).toEqual(h.LARGE);
  return player;
}

async function finder(options, more) {
  const player = await renter(options, more);
  expect(player.pressAt(WRECK)).toMatch(/^You have found salvage worth \$150\./);
  return player;
}

function expectPaidOnce(player) {
  expect(player.pressAt(BUYER)).toBe(PAID);
  expect(player.pressAt(BUYER)).toBe(NOTHING);
  expect(h.cashOf(player)).toBe(1050);
}

describe.each(Object.keys(NEIGHBOURS))('the example job on %s', (framework) => {
  it('can be found, and each prompt does one thing', async () => {
    const player = await renter({ framework });
    const { seen, world } = player;
    expect(seen.blips.map(({ name }) => name)).toEqual(['Dive shop', 'Salvage', 'Salvage', 'Salvage']);
    expect(seen.help).toBe('~INPUT_PICKUP~ Search for salvage');
    expect(seen.markers).toBeGreaterThan(0);
    player.body.teleport(WRECK, -8);
    world.run(0.2);
    expect(seen.help).toBeNull();
    player.pressAt(WRECK);
    expect(player.pressAt(WRECK)).toBe('Nothing is left here. Try again later.');
    expect(player.pressAt(SHOP)).toBe('You are wearing diving gear already.');
    expect(seen.help).toBe('~INPUT_PICKUP~ Rent diving gear for $100');
    expectPaidOnce(player);
    expect(h.stateOf(player).worn).toBe(true);
  });

  it('keeps the salvage and the empty site through a restart of the job, of us, and of the server', async () => {
    const first = await finder({ framework });
    const { world } = first;
    await startJob(world);
    world.restart();
    world.run(3);
    world.server.stop('divegear_job');
    world.restartServer();
    await startJob(world);
    const player = await joinJob(h.rejoin(first));
    world.run(5);
    expect(player.pressAt(WRECK)).toBe('Nothing is left here. Try again later.');
    expectPaidOnce(player);
    world.skippedMs += 20 * 60_000;
    expect(player.pressAt(WRECK)).toMatch(/^You have found/);
  });

  it.each([...NEIGHBOURS[framework], 'd4rk_divegear'])(
    'is closed, and loses nothing, while %s is stopped',
    async (name) => {
      const player = await finder({ framework });
      player.world.stop(name);
      for (const place of [BUYER, BUYER, BUYER, SHOP]) expect(player.pressAt(place)).toBe(CLOSED);
      expect(h.cashOf(player)).toBe(900);
      player.world.start(name);
      player.load();
      expectPaidOnce(player);
    },
  );

  it.each([
    ['downed', (player) => player.down()],
    ['cuffed', (player) => setCuffs(player, true)],
  ])('serves nobody who is %s', async (_what, happen) => {
    const player = await renter({ framework });
    happen(player);
    player.pressAt(WRECK);
    h.callServer(player.world, 'removeGear', player.id);
    for (const place of [SHOP, BUYER]) player.pressAt(place);
    expect(player.seen.feed.filter((text) => text !== 'Your rental is over.').length).toBe(1);
    expect(h.cashOf(player)).toBe(900);
  });
});

describe('the example job', () => {
  const editing = (from, to) => ({ edit: (script) => script.replace(from, to) });

  it.each([
    ['worth = 150', 'worth = 150.0'],
    ['worth = 150', 'worth = 299 / 2'],
    ['fee = 100', 'fee = 1000 / 10'],
  ])('reads "%s" written as "%s" as whole dollars', async (from, to) => {
    expectPaidOnce(await finder({}, editing(from, to)));
  });

  it.each(["'150'", '-5', '0 / 0', '1e12'])('names a worth of %s, and does no business', async (worth) => {
    const player = await customer({}, editing('worth = 150', `worth = ${worth}`));
    expect(player.world.errors.splice(0)[0]).toMatch(/^config.lua: the worth of site 1 is .*; it must be a number/);
    player.body.teleport(SHOP);
    player.world.run(2);
    player.emitNet('divegear_job:press', 'rent');
    player.world.run(1);
    expect(player.seen.feed).toEqual([CLOSED]);
  });

  it.each([
    [500, 'The buyer pays you $500.'],
    [1_140_457_472, NOTHING],
  ])('pays a deposit of %d that 2.0 stored at most once', async (deposit, answer) => {
    const player = await customer();
    player.world.kvp.set('divegear_job:deposit:player', deposit);
    expect(player.pressAt(BUYER)).toBe(answer);
    expect(player.pressAt(BUYER)).toBe(NOTHING);
  });

  it('takes nothing from someone who is short of cash, or whom another script refuses', async () => {
    const player = await customer({}, { cash: 99 });
    expect(player.pressAt(SHOP)).toBe('You need $100 in cash.');
    h.addCash(player, 1);
    h.other(player.world.server).on('d4rk_divegear:beforeGearOn', () => {
      h.callServer(player.world, 'refuse', 'No licence.');
    });
    player.pressAt(SHOP);
    expect(h.lastNotice(player)).toBe('No licence.');
    expect(h.cashOf(player)).toBe(100);
    expect(h.stateOf(player).worn).toBe(false);
  });

  it('lends nothing for a payment that fails', async () => {
    const player = await customer();
    player.world.framework.removalFailure = [false, 'not_enough_items'];
    expect(player.pressAt(SHOP)).toBe('The payment did not work.');
    player.world.run(2);
    expect(h.stateOf(player).worn).toBe(false);
  });

  it.each([
    ['nothing', () => {}],
    ['a disconnect', (player) => player.disconnect()],
    ['a stop of the job', ({ world }) => world.server.stop('divegear_job')],
    ['a stop of the core', ({ world }) => world.stop('qbx_core')],
    ['a stop of the inventory', ({ world }) => world.stop('ox_inventory')],
    ['a restart of ours', ({ world }) => world.restart()],
  ])('pays a hammered key at most once while the inventory waits, with %s in between', async (what, interrupt) => {
    const first = await finder({ hookWaitMs: 3000 });
    const { world } = first;
    first.pressAt(BUYER);
    interrupt(first);
    for (let press = 0; press < 50 && first.connected; press++) {
      first.emitNet('divegear_job:press', 'sell');
      world.run(0.1);
    }
    first.disconnect();
    world.run(5);
    for (const name of NEIGHBOURS.qbox) world.start(name);
    await startJob(world);
    const player = await joinJob(h.rejoin(first));
    expect(player.pressAt(BUYER)).toBe(NOTHING);
    expect(what === 'nothing' ? [1050] : [900, 1050]).toContain(h.cashOf(player));
  });

  it('makes no money for someone who drags their cash under a hook that waits', async () => {
    const player = await customer({ hookWaitMs: 300 });
    const { world, inventory } = player;
    for (let round = 0; round < 3; round++) {
      player.body.teleport(SHOP);
      world.run(3);
      player.drag(inventory.items('money')[0], inventory);
      world.run(0.1);
      player.emitNet('divegear_job:press', 'rent');
      world.run(1);
      player.pressAt(BUYER);
      h.callServer(world, 'removeGear', player.id);
    }
    expect(h.cashOf(player)).toBeLessThanOrEqual(1000);
  });

  it('keeps salvage that there is no room for', async () => {
    const player = await finder();
    h.addCash(player, -900);
    while (player.inventory.emptySlot()) player.inventory.add(h.SMALL);
    expect(player.pressAt(BUYER)).toBe('Make room for the cash, and ask again.');
    player.inventory.remove(h.SMALL, 1);
    expect(player.pressAt(BUYER)).toBe(PAID);
  });

  it('gives nothing for what a client says: not ashore, not without gear', async () => {
    const player = await renter();
    const { world } = player;
    const claim = (...args) => {
      world.run(3);
      player.emitNet('divegear_job:press', ...args);
      world.run(1);
    };
    claim('search', 2);
    claim('search', { worth: 1e6 });
    claim();
    h.place(player, 'inland');
    player.tamper = (_name, [data]) => void (data?.token && Object.assign(data, { submerged: true, surfaceZ: 500 }));
    claim('search', 1);
    h.callServer(world, 'removeGear', player.id);
    claim('rent');
    player.body.teleport(WRECK);
    claim('search', 1);
    expect([...world.kvp.keys()].filter((key) => key.includes('salvage'))).toEqual([]);
    expect(h.cashOf(player)).toBe(900);
  });
});

describe("the example job's arrow", () => {
  const targetOf = (player) => (h.stateOf(player).guide?.to === 'target' ? h.stateOf(player).guide : null);

  it('leads a renter to the nearest site that is not empty, until they hold a find', async () => {
    const first = await renter();
    const { world } = first;
    const second = await joinJob(world.join('second'));
    h.addCash(second, 1000);
    second.pressAt(SHOP);
    second.body.teleport([WRECK[0] + 20, WRECK[1], -10]);
    world.run(4);
    expect(targetOf(second)).toMatchObject({ label: 'Salvage', distance: expect.closeTo(20) });
    first.pressAt(WRECK);
    world.run(3);
    expect(targetOf(first)).toBeNull();
    expect(targetOf(second).distance).toBeGreaterThan(100);
  });

  it('is back after a restart, and is not for a diver in own gear', async () => {
    const player = await renter();
    const { world } = player;
    world.restart();
    world.run(5);
    expect(targetOf(player).label).toBe('Salvage');
    player.inventory.add('diving_gear');
    h.use(player, player.inventory.add(h.SMALL)[0]);
    expect(targetOf(player)).toBeNull();
  });
});
