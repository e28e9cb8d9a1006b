import { describe, expect, it } from 'vitest';
import { PLACES } from '../../../sim/body';
import * as h from '../../support/helpers';

const BOTH = ['cash', 'bank'];
const CORES = { qbox: 'qbx_core', qb: 'qb-core', esx: 'es_extended' };

/** Their refill costs $35. */
function customer(options, { payFrom = BOTH, cash = 0, bank = 100 } = {}) {
  const refillStations = [{ position: PLACES.shore, radius: 20, pricePerMinute: 10 }];
  const world = h.newWorld({ ...options, settings: { payFrom, refillStations } });
  const player = h.arrive(world, { at: 'shore', metadata: { oxygen: 90, tankId: 'a' } });
  if (cash) h.addCash(player, cash);
  player.inventory.bank = bank;
  return Object.assign(player, { heard: h.listen(world) });
}

/** Up to just after the end of the bar. */
function refill(player) {
  player.screen.selectZone();
  player.world.run(1);
  player.screen.choose(0);
  player.world.run(5.6);
}

const refillsOf = (player) => h.named(player.heard, 'tankRefilled');

describe.each(Object.keys(CORES))('paying at a station on %s', (framework) => {
  it.each([
    [BOTH, 35, 100, { cash: 0, bank: 100 }, 'cash', 'Small Tank is full again. You paid $35.'],
    [BOTH, 34, 35, { cash: 34, bank: 0 }, 'bank', 'Small Tank is full again. You paid $35 from the bank.'],
    [['bank', 'cash'], 50, 50, { cash: 50, bank: 15 }, 'bank', 'Small Tank is full again. You paid $35 from the bank.'],
    [BOTH, 34, 34, { cash: 34, bank: 34 }, null, 'You need $35, in cash or in the bank.'],
    [['bank'], 50, -10, { cash: 50, bank: -10 }, null, 'You need $35 in the bank.'],
    [['cash'], 0, 100, { cash: 0, bank: 100 }, null, 'You need $35 in cash.'],
  ])('from %j, with $%d in cash and $%d in the bank, leaves %j', (payFrom, cash, bank, left, account, notice) => {
    const player = customer({ framework }, { payFrom, cash, bank });
    refill(player);
    expect({ cash: h.cashOf(player), bank: player.inventory.bank }).toEqual(left);
    expect(h.lastNotice(player)).toBe(notice);
    expect(refillsOf(player)).toMatchObject(account ? [{ account, price: 35, added: 210 }] : []);
    expect(h.warningsOf(player.world.server)).toEqual([]);
  });

  it.each([
    ['the money is spent', ({ inventory }) => Object.assign(inventory, { bank: 34 }), 34],
    ['the core stops', ({ world }) => world.stop(CORES[framework]), 100],
    ['the resource restarts', ({ world }) => world.restart(), 100],
    ['the player leaves', (player) => player.disconnect(), 100],
  ])('takes nothing and fills nothing if %s during the bar', (_what, happen, bank) => {
    const player = customer({ framework });
    const { inventory, world } = player;
    world.clock.after(3000, () => happen(player));
    refill(player);
    world.run(5);
    expect({ bank: inventory.bank, oxygen: player.tank.metadata.oxygen }).toEqual({ bank, oxygen: 90 });
  });
});

describe("under a hook on Qbox's bank that waits", () => {
  const waiting = () => customer({ framework: 'qbox', hookWaitMs: 2000 });

  it('a second try pays nothing more', () => {
    const player = waiting();
    refill(player);
    refill(player);
    player.world.run(5);
    expect({ bank: player.inventory.bank, refills: refillsOf(player).length }).toEqual({ bank: 65, refills: 1 });
  });

  it.each([
    ['it refuses', ({ world }) => Object.assign(world.framework, { moneyHook: () => false }), 100],
    ['the money is spent', ({ inventory }) => Object.assign(inventory, { bank: 10 }), 10],
    ['the player leaves', (player) => player.disconnect(), 100],
    ['the player logs out', (player) => player.logOut(), 100],
    ['the core stops, which costs that one payment', ({ world }) => world.stop('qbx_core'), 65],
    ['the resource restarts, which costs that one payment', ({ world }) => world.restart(), 65],
  ])('nothing is filled if %s', (_what, happen, bank) => {
    const player = waiting();
    const { inventory, world } = player;
    refill(player);
    happen(player);
    world.run(10);
    expect({ bank: inventory.bank, refills: refillsOf(player) }).toEqual({ bank, refills: [] });
    expect(player.tank.metadata.oxygen).toBe(90);
  });
});

it.each(['ox', 'nd'])('on %s the start-up check says that there is no bank, and cash still pays', (framework) => {
  const player = customer({ framework }, { payFrom: ['bank', 'cash'], cash: 50 });
  refill(player);
  expect(h.warningsOf(player.world.server)[0]).toContain('needs Qbox, QBCore or ESX');
  expect({ cash: h.cashOf(player), bank: player.inventory.bank }).toEqual({ cash: 15, bank: 100 });
});
