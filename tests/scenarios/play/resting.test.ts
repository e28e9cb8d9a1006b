import { describe, expect, it } from 'vitest';
import { NO_SIGNALS } from '../../../sim/conditions';
import * as h from '../../support/helpers';

const FALLS = [
  ['in last stand', {}, (player) => player.down()],
  ['killed', {}, (player) => Object.assign(player.body, { health: 0 })],
  [
    'killed, in a game that gives no sign of water',
    { signals: NO_SIGNALS },
    (player) => Object.assign(player.body, { health: 0 }),
  ],
];

describe.each(FALLS)('a diver who is %s at 30 m', (_how, conditions, fall) => {
  function downed() {
    const world = h.newWorld(conditions);
    const player = h.diver(world, { depth: 30 });
    const heard = h.listen(world);
    world.run(10);
    fall(player);
    world.run(2);
    return { world, player, heard, oxygen: h.stateOf(player).oxygen };
  }

  it('keeps the gear while the tank rests, also across a restart, and dives on when revived', () => {
    const { world, player, oxygen } = downed();
    const { health } = player.body;
    world.run(200);
    world.restart();
    world.run(100);
    expect(player.body.health).toEqual(health);
    expect(h.serverStateOf(player)).toMatchObject({ worn: true, submerged: false });
    h.expectNear(h.stateOf(player).oxygen, oxygen, 1);
    player.revive();
    world.run(60);
    expect(player.body.health).toBe(200);
    expect(h.serverStateOf(player).submerged).toBe(true);
    h.expectNear(h.stateOf(player).oxygen, oxygen - 120, 3);
  });

  it.each([
    ['brought ashore', (player) => h.place(player, 'shore')],
    ['respawned', (player) => [h.place(player, 'inland'), player.revive(), player.newPed()]],
  ])('loses the gear when %s, and the tank has what it had', (_what, happen) => {
    const { world, player, heard, oxygen } = downed();
    world.run(60);
    happen(player);
    world.run(4);
    expect(h.named(heard, 'gearOff')).toMatchObject([{ reason: 'downed' }]);
    expect(h.named(heard, 'implausibleReport')).toMatchObject([]);
    h.expectNear(player.tank.metadata.oxygen, oxygen, 1);
    expect(player.body).toMatchObject(h.OWN_LUNGS);
    expect(player.page.messages.filter(({ summary }) => summary)).toMatchObject([]);
  });
});

describe('a downed diver', () => {
  it.each([0, 0.3, 0.6, 0.9])(
    'is safe when they stop swimming, whatever the game says of the water (%d)',
    (seconds) => {
      const player = h.diver(h.newWorld({ signals: NO_SIGNALS }), { depth: 30 });
      player.world.run(3 + seconds);
      player.down();
      player.body.carried = true;
      player.world.run(60);
      expect(player.body.health).toBe(200);
      expect(h.stateOf(player).worn).toBe(true);
    },
  );

  it('has the gear again after a relog, and that time makes no dive longer', () => {
    const player = h.diver(h.newWorld(), { depth: 30 });
    const { world } = player;
    const heard = h.listen(world);
    world.run(10);
    player.down();
    world.run(100);
    player.disconnect();
    const again = h.rejoin(player);
    again.down();
    h.place(again, 'inland');
    world.run(10);
    h.place(again, 'sea', 30);
    world.run(60);
    expect(again.body.health).toBe(200);
    expect(h.stateOf(again).oxygen).toEqual(expect.closeTo(280, -0.6));
    h.expectNear(h.named(heard, 'diveEnded')[0].seconds, 10, 1.5);
  });

  it('with an empty tank keeps the gear until they are ashore', () => {
    const player = h.diver(h.newWorld(), { depth: 30, oxygen: 4 });
    player.world.run(4);
    player.down();
    player.world.run(30);
    expect(h.stateOf(player).worn).toBe(true);
    h.stepAshore(player);
    expect(h.stateOf(player).worn).toBe(false);
  });
});

describe.each([
  ['downed', (player) => player.down()],
  ["held by the game's cuffs", (player) => Object.assign(player.body, { cuffed: true })],
])('a diver who is %s', (_how, hinder) => {
  it('can use the HUD key, and no other key or command', () => {
    const player = h.diver(h.newWorld(), { depth: 10 });
    player.world.run(3);
    hinder(player);
    player.world.run(2);
    for (const key of ['J', 'O']) player.press(key);
    player.command('diveoff');
    player.world.run(7);
    h.other(player.machine).emit('qbx_divegear:client:useGear');
    player.world.run(7);
    expect(h.stateOf(player)).toMatchObject({ worn: true, torch: false });
    expect(h.gaugeOf(player)).toBeNull();
  });
});

describe('a progress bar, which also makes the inventory busy,', () => {
  it('does not stop the torch key', () => {
    const player = h.diver(h.newWorld());
    h.other(player.machine)
      .call('ox_lib', 'progressBar', { label: 'Digging', duration: 9000, allowSwimming: true })
      .start(() => {});
    player.press('J');
    expect(player.bags.get(player.id, 'invBusy')).toBe(true);
    expect(h.stateOf(player).torch).toBe(true);
  });
});

describe('in the last minute before a scheduled restart', () => {
  it('each warning renews the rest', () => {
    const player = h.diver(h.newWorld(), { depth: 30 });
    const { world } = player;
    world.warnOfRestart();
    world.run(30);
    world.warnOfRestart();
    const { oxygen } = h.stateOf(player);
    world.run(59);
    expect(h.stateOf(player).oxygen).toBe(oxygen);
    world.run(11);
    h.expectNear(h.stateOf(player).oxygen, oxygen - 20, 2.5);
  });

  it('a clock that is set back afterwards brings no rest', () => {
    const world = h.newWorld();
    world.warnOfRestart();
    world.run(60);
    world.skippedMs -= 2 * 3_600_000;
    world.restartServer();
    const player = h.diver(world, { depth: 30 });
    world.run(10);
    h.expectNear(h.stateOf(player).oxygen, 280, 2.5);
  });

  it.each([45, 4])('a diver with %d s of oxygen is told, and comes to no harm', (oxygen) => {
    const player = h.diver(h.newWorld(), { depth: 15, oxygen });
    const { world } = player;
    world.run(5);
    world.warnOfRestart();
    world.run(1);
    const before = h.stateOf(player).oxygen;
    world.run(58.5);
    expect(player.body.health).toBe(200);
    expect(h.stateOf(player).oxygen).toEqual(before);
    expect(h.lastNotice(player)).toBe('The server restarts in a minute. Until then, your tank does not drain.');
  });

  it('the rest lasts 60 s, whatever restarts follow', () => {
    const player = h.diver(h.newWorld(), { depth: 30 });
    const { world } = player;
    world.warnOfRestart();
    for (let restart = 0; restart < 2; restart++) {
      world.run(30);
      world.restart();
    }
    world.run(30);
    h.expectNear(h.stateOf(player).oxygen, 240, 4);
  });

  it('leaves a full breath to a diver whose tank was empty all along', () => {
    const player = h.diver(h.newWorld({ settings: { maxTimeUnderwater: 40 } }), { oxygen: 1, depth: 10 });
    player.world.run(3);
    player.world.warnOfRestart();
    player.world.run(60);
    h.expectNear(h.untilDrowning(player), 40, 2);
  });

  it('no client can make the tanks rest', () => {
    const player = h.diver(h.newWorld(), { depth: 30 });
    player.emitNet('txAdmin:events:scheduledRestart', { secondsRemaining: 60 });
    player.world.run(30);
    h.expectNear(h.stateOf(player).oxygen, 240, 2);
  });
});

describe('a medical script that sets a state bag', () => {
  it('is noticed within a second, also if its write makes another resource ask for the diver', () => {
    const world = h.newWorld({ settings: { keepGearWhenDowned: false } });
    const player = h.diver(world, { depth: 10 });
    world.run(5);
    // A handler runs before the value is stored, so this export still finds the diver on their feet.
    const asker = { running: true, count() {}, wake: () => h.callServer(world, 'setOxygen', player.id, 200) };
    const [, addHandler] = world.bags.natives(asker, () => {}).AddStateBagChangeHandler;
    addHandler('isDead', null, () => {});
    world.writeBag(player.id, 'isDead', true);
    expect(h.secondsUntil(world, () => !h.serverStateOf(player).worn)).toBeLessThan(1.1);
  });
});

describe('a diver who has just logged in under water', () => {
  it('loses the gear as soon as any other, when downed and brought ashore', () => {
    const first = h.diver(h.newWorld(), { depth: 10 });
    const { world } = first;
    world.run(3);
    first.disconnect();
    const player = h.rejoin(first);
    h.stroll(player);
    player.down();
    world.run(3);
    expect(h.stateOf(player).worn).toBe(true);
    h.place(player, 'shore');
    world.run(3);
    expect(h.stateOf(player).worn).toBe(false);
  });
});

it('a diver who drowns and is revived before the server has noticed has one new breath', () => {
  const world = h.newWorld({ settings: { maxTimeUnderwater: 5 } });
  const player = h.diver(world, { oxygen: 4, depth: 20 });
  world.run(5);
  world.stall(60_000);
  world.run(30);
  expect(player.body.alive).toBe(false);
  player.revive();
  player.body.lungSeconds = 80;
  h.expectNear(h.untilDrowning(player), 5, 1.5);
});
