import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';
import { joinJob, startJob } from '../../support/job';

const SHOP = [-1686.9, -1072.5, 13.2];
const WRECK = [-2000, -1114, -18];
const RETURNED = 'Here is your deposit of $500.';

async function customer(options, cash = 1000) {
  const world = h.newWorld(options);
  await startJob(world);
  const player = world.join('player');
  h.addCash(player, cash);
  return joinJob(player);
}

/** They have paid $600, and are at 18 m. */
async function renter(options) {
  const player = await customer(options);
  expect(player.pressAt(SHOP)).toMatch(/^The gear is yours for 30 minutes/);
  player.body.teleport(WRECK);
  player.world.run(5);
  expect(h.cashOf(player)).toBe(400);
  expect(h.stateOf(player).tank).toEqual(h.LARGE);
  return player;
}

/** The deposit is paid once: the next press is a new rental, or is refused. */
function expectDepositOnce(player) {
  expect(player.pressAt(SHOP)).toEqual(RETURNED);
  expect(h.cashOf(player)).toBe(900);
  h.stroll(player);
  expect(h.callServer(player.world, 'getTanks', player.id).filter(({ lent }) => lent)).toEqual([]);
  player.pressAt(SHOP);
  expect(h.cashOf(player)).toBe(h.serverStateOf(player).tank === h.LARGE ? 300 : 900);
}

describe.each(['qbox', 'esx', 'qb'])('the example job on %s', (framework) => {
  it('can be found, and carries a whole rental', async () => {
    const player = await renter({ framework });
    const { seen } = player;
    expect(seen.blips.map(({ name }) => name)).toEqual(['Dive shop', 'Salvage', 'Salvage', 'Salvage']);
    player.pressAt([-2000, -1114, -5]);
    expect(seen.help).toBe('The salvage lies 15 m deep.');
    expect(seen.markers > 0).toBe(true);
    expect(player.pressAt(WRECK)).toMatch(/^You have found salvage worth \$150/);
    expect(seen.help).toBe('~INPUT_PICKUP~ Search for salvage');
    expect(player.pressAt(WRECK)).toBe('Nothing is left here. Try again later.');
    expect(player.pressAt(SHOP)).toBe('The shop pays $150 for your salvage.');
    expect(player.pressAt(SHOP)).toEqual(RETURNED);
    expect(h.cashOf(player)).toBe(1050);
    expect(h.stateOf(player).worn).toBe(false);
  });

  it('leaves own gear on after a swap', async () => {
    const player = await renter({ framework });
    player.inventory.add('diving_gear');
    h.use(player, player.inventory.add(h.SMALL)[0]);
    expect(player.seen.feed.at(-1)).toMatch(/^Your rental is over/);
    expectDepositOnce(player);
    expect(player.seen.feed.at(-1)).toBe('Take your diving gear off first.');
    expect(h.stateOf(player).tank).toEqual(h.SMALL);
  });

  it('keeps the deposit through a death', async () => {
    const player = await renter({ framework });
    player.body.health = 0;
    player.world.run(5);
    h.place(player, 'inland');
    player.world.run(2);
    player.revive();
    expect(h.stateOf(player).worn).toBe(false);
    expectDepositOnce(player);
  });

  it.each([
    ['a disconnect', 60, 'shore'],
    ['expiry while away, after leaving ashore', 3600, 'shore'],
    ['expiry while away, after leaving under water', 3600, 'sea'],
  ])('keeps the deposit through %s', async (_what, seconds, leftAt) => {
    const first = await renter({ framework });
    const { world } = first;
    h.place(first, leftAt, leftAt === 'sea' ? 20 : 0);
    world.run(3);
    first.disconnect();
    world.skippedMs += 1000 * seconds;
    const player = await joinJob(h.rejoin(first));
    world.run(35);
    expect(h.stateOf(player).worn).toBe(true);
    expect(player.body.health).toBe(200);
    expectDepositOnce(player);
  });

  it('keeps the deposit and the salvage through a restart of the job, of us, and of the server', async () => {
    const first = await renter({ framework });
    const { world } = first;
    first.pressAt(WRECK);
    await startJob(world);
    world.restart();
    world.run(3);
    world.server.stop('divegear_job');
    world.restartServer();
    await startJob(world);
    const player = await joinJob(h.rejoin(first));
    world.run(35);
    expect(h.stateOf(player).worn).toBe(true);
    expect(player.pressAt(SHOP)).toBe('The shop pays $150 for your salvage.');
    h.addCash(player, -150);
    expectDepositOnce(player);
  });

  it('keeps the deposit if the loan ends while the job is stopped, and waits while we are', async () => {
    const player = await renter({ framework });
    const { world } = player;
    world.server.stop('divegear_job');
    player.command('diveoff');
    world.run(7);
    await startJob(world);
    world.stop(world.resourceName);
    expect(player.pressAt(SHOP)).toBe('The dive shop is closed for a moment.');
    expect(h.cashOf(player)).toBe(400);
    world.start(world.resourceName);
    expectDepositOnce(player);
  });
});

describe('the example job', () => {
  it('takes nothing from someone who is short of cash, or whom another script refuses', async () => {
    const player = await customer({}, 599);
    expect(player.pressAt(SHOP)).toBe('You need $600 in cash.');
    h.addCash(player, 1);
    h.other(player.world.server).on('d4rk_divegear:beforeGearOn', () => {
      h.callServer(player.world, 'refuse', 'No licence.');
    });
    player.pressAt(SHOP);
    expect(h.lastNotice(player)).toBe('No licence.');
    expect(h.cashOf(player)).toBe(600);
    expect(h.stateOf(player).worn).toBe(false);
  });

  it("does not end another script's loan", async () => {
    const player = await renter();
    h.callServer(player.world, 'removeGear', player.id);
    h.callServer(player.world, 'equipGear', player.id, { lend: h.SMALL });
    expect(player.pressAt(SHOP)).toEqual(RETURNED);
    expect(h.stateOf(player).tank).toEqual(h.SMALL);
  });

  it('pays once for a hammered key while the inventory waits, and later if the player has left by then', async () => {
    const first = await renter({ hookWaitMs: 3000 });
    const { world } = first;
    first.pressAt(SHOP);
    first.disconnect();
    world.run(5);
    const player = await joinJob(h.rejoin(first));
    world.run(3);
    for (let press = 0; press < 25; press++) {
      player.emitNet('divegear_job:press');
      world.run(0.1);
    }
    world.run(5);
    expect(h.cashOf(player)).toBe(900);
  });

  it('keeps a deposit that there is no room for', async () => {
    const player = await renter();
    h.addCash(player, -400);
    while (player.inventory.emptySlot()) player.inventory.add(h.SMALL);
    expect(player.pressAt(SHOP)).toBe('Make room for the cash, and ask again.');
    player.inventory.remove(h.SMALL, 1);
    expect(player.pressAt(SHOP)).toEqual(RETURNED);
    expect(h.cashOf(player)).toBe(500);
  });

  it('gives nothing for what a client says: not ashore, not without gear, not while downed', async () => {
    const player = await renter();
    const { world } = player;
    const claim = (...args) => {
      world.run(3);
      player.emitNet('divegear_job:press', ...args);
      player.emitNet('d4rk_divegear:loanEnded', player.id, { character: 'player', reason: 'expired' });
      world.run(1);
    };
    player.down();
    claim();
    player.revive();
    h.place(player, 'inland');
    player.tamper = (_name, [data]) => Boolean(Object.assign(data ?? {}, { submerged: true, surfaceZ: 500 }));
    claim({ site: 1, worth: 1e6, at: WRECK });
    h.callServer(world, 'removeGear', player.id);
    player.body.teleport(WRECK);
    claim(1);
    expect([...world.kvp.keys()].filter((key) => key.includes('salvage'))).toEqual([]);
    expect(h.cashOf(player)).toBe(400);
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
    expect(targetOf(second)).toMatchObject({ label: 'Salvage', distance: 20 });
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
