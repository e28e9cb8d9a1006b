import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

function borrower({ at = 'shore', depth = 0, seconds, ...options } = {}) {
  const world = h.newWorld(options);
  const heard = h.listen(world);
  const player = world.join('borrower');
  h.place(player, at);
  world.run(2);
  expect(h.callServer(world, 'equipGear', player.id, { lend: h.LARGE, seconds })).toBe(true);
  h.place(player, at, depth);
  world.run(3);
  const reasonsOf = (name) => h.named(heard, name).map(({ reason }) => reason);
  return { world, player, heard, ends: () => reasonsOf('loanEnded'), offs: () => reasonsOf('gearOff') };
}

const endLoan = ({ world, id }, ...more) => h.callServer(world, 'endLoan', id, ...more);
const UNDER = { at: 'sea', depth: 30 };

function comeBack(player, seconds = 3) {
  const again = h.rejoin(player);
  player.world.run(seconds);
  return again;
}

describe('endLoan', () => {
  it('takes the gear off at once ashore, and says who did it', () => {
    const { world, player, heard, offs } = borrower();
    expect(endLoan(player, 'another-tank')).toBe(false);
    expect(endLoan(player)).toBe(true);
    expect(endLoan(player)).toBe(false);
    world.run(1);
    expect(offs()).toEqual(['loan_ended']);
    expect(h.lastNotice(player)).toBe('Your lent diving gear has been returned.');
    expect(h.named(heard, 'loanEnded')).toEqual([
      {
        ...{ character: 'borrower', tank: h.LARGE, tankId: expect.any(String), slot: 0, lent: true },
        ...{ oxygen: 900, capacity: 900, submerged: false, depth: 0, caller: 'other', reason: 'ended' },
      },
    ]);
    expect([...world.kvp.keys()].filter((key) => /lent:|worn:/.test(key))).toEqual([]);
  });

  it('leaves a diver breathing until they are ashore, also through a restart and a relog', () => {
    const { world, player, ends, offs } = borrower(UNDER);
    expect(endLoan(player)).toBe(true);
    world.run(1);
    expect(h.lastNotice(player)).toMatch(/comes off when you leave the water/);
    world.restart();
    world.run(20);
    player.disconnect();
    const again = comeBack(player, 40);
    expect(again.body.health).toBe(200);
    expect(endLoan(again)).toBe(false);
    h.stepAshore(again);
    expect(ends()).toEqual(['ended']);
    expect(offs()).toEqual(['resource_stop', 'disconnect', 'loan_ended']);
  });

  it('never touches own gear', () => {
    const { world, player, ends } = borrower(UNDER);
    player.inventory.add('diving_gear');
    h.use(player, player.inventory.add(h.SMALL)[0]);
    expect(endLoan(player)).toBe(false);
    h.place(player, 'shore');
    world.run(15);
    expect(ends()).toEqual(['swapped']);
    expect(h.stateOf(player).tank).toEqual(h.SMALL);
  });

  it.each([
    ['inventory', false],
    ['resource', false],
    ['inventory', true],
  ])('works in playerDropped, when the %s hears it first (the job hears it before us: %s)', (dropOrder, isJobFirst) => {
    const { world, player, ends } = borrower({ dropOrder });
    const answers = [];
    const job = h.other(world.server, 'job');
    job.on('playerDropped', () => answers.push(job.call(world.resourceName, 'endLoan', job.source)));
    if (isJobFirst) {
      world.restart();
      world.run(3);
    }
    player.disconnect();
    const again = comeBack(player);
    h.stroll(again);
    expect(answers).toEqual([true]);
    expect(h.stateOf(again).worn).toBe(false);
    expect(ends()).toEqual(['ended']);
  });

  it("leaves the loan of the player's earlier character alone", () => {
    const { world, player, ends } = borrower();
    player.logOut();
    world.run(3);
    player.logIn('another');
    world.run(3);
    world.framework.locked = true;
    expect(endLoan(player)).toBe(false);
    expect(ends()).toEqual([]);
  });

  it.each([false, true])('works just after our restart (inventory locked: %s)', (locked) => {
    const { world, player, ends } = borrower();
    world.restart();
    world.framework.locked = locked;
    expect(endLoan(player)).toBe(true);
    h.stroll(player);
    expect(h.stateOf(player).worn).toBe(false);
    expect(ends()).toEqual(['ended']);
  });
});

describe('a loan with an end', () => {
  it('warns a minute before, ends on time through a restart, and comes off ashore', () => {
    const { world, player, ends, offs } = borrower({ ...UNDER, seconds: 100 });
    h.expectNear(
      h.secondsUntil(world, () => /due back/.test(h.lastNotice(player))),
      37,
      1.2,
    );
    expect(h.lastNotice(player)).toMatch(/^Your lent gear is due back in (01:00|00:59)\.$/);
    world.restart();
    h.expectNear(
      h.secondsUntil(world, () => ends().length > 0),
      60,
      1.2,
    );
    world.run(30);
    expect(player.body.health).toBe(200);
    h.stepAshore(player);
    expect(ends()).toEqual(['expired']);
    expect(offs()).toEqual(['resource_stop', 'loan_ended']);
  });

  it('runs on while the player is away, and ends when that character loads, however much later', () => {
    const { world, player, ends } = borrower({ seconds: 600 });
    player.disconnect();
    world.skippedMs += 90 * 24 * 3600 * 1000;
    world.restart();
    const another = h.rejoin(player, 'another');
    world.run(3);
    expect(ends()).toEqual([]);
    another.disconnect();
    const again = comeBack(player);
    h.stroll(again);
    expect(ends()).toEqual(['expired']);
    expect(h.stateOf(again).worn).toBe(false);
    expect(h.lastNotice(again)).toBe('Your lent diving gear has been returned.');
  });
});

describe('loanEnded fires once', () => {
  const lendAgain = ({ world, id }) => h.callServer(world, 'equipGear', id, { lend: h.SMALL });

  it.each([
    ['used', {}, (player) => player.command('diveoff')],
    ['downed', {}, (player) => player.down()],
    ['command', {}, ({ world }) => world.command('divegear remove 1')],
    ['empty', { removeGearWhenEmpty: true }, ({ world }) => h.callServer(world, 'setOxygen', 1, 0)],
    ['forbidden', {}, ({ world }) => h.restartWith(world, { tanks: { [h.LARGE]: false } })],
    ['logout', { inventory: 'none' }, (player) => player.logOut()],
    ['swapped', {}, (player) => [player.world.restart(), lendAgain(player)]],
    ['downed', { keepGearWhenDowned: false }, (player) => [player.world.restart(), player.down()]],
  ])('with "%s" under %j', (reason, settings, happen) => {
    const { world, player, ends } = borrower({ settings });
    happen(player);
    h.stroll(player, 8);
    world.restart();
    world.run(3);
    expect(ends()).toEqual([reason]);
  });
});
