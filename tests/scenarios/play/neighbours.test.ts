import { describe, expect, it } from 'vitest';
import { FRAMEWORKS } from '../../../setup/servers';
import { setCuffs } from '../../../sim/neighbours/police';
import * as h from '../../support/helpers';

const { TEXTS } = h;

describe.each([
  ['qbx', 'qbox'],
  ['qb', 'qb'],
  ['qb', 'qb2024'],
  ['esx', 'esx'],
  ['ox', 'ox'],
  ['wasabi', 'qb'],
])('the cuffs of %s on %s', (kind, framework) => {
  const torchKeyOf = (player) => player.game.bindings.get('divelight').key;

  it.each([
    ['on land', 'shore', 0],
    ['under water', 'sea', 10],
  ])('stop the torch, /diveoff and the items %s, and say so', (_where, at, depth) => {
    const player = h.diver(h.newWorld({ framework }), { at, depth });
    player.world.run(4);
    setCuffs(player, true, kind);
    for (const act of [() => player.press(torchKeyOf(player)), () => player.command('diveoff')]) {
      player.notices.length = 0;
      act();
      player.world.run(7);
      expect(h.lastNotice(player)).toBe(TEXTS.cuffed);
    }
    player.use('diving_gear');
    player.world.run(7);
    expect(h.stateOf(player)).toMatchObject({ worn: true, torch: false });
  });

  it('end a running bar, and hold after it and after a revival', () => {
    const player = h.arrive(h.newWorld({ framework }), { at: 'shore' });
    h.use(player, 'diving_gear', 2);
    setCuffs(player, true, kind);
    player.world.run(1);
    expect(player.screen.bar).toBeNull();
    expect(h.lastNotice(player)).toBe(TEXTS.cuffed);
    player.revive();
    player.use('diving_gear');
    player.world.run(7);
    expect(h.stateOf(player).worn).toBe(false);
  });

  it('do not stop a swap under water, where the inventory allows the use', () => {
    const player = h.diver(h.newWorld({ framework }), { depth: 10, oxygen: 5 });
    const [spare] = player.inventory.add(h.SMALL);
    player.world.run(6);
    h.use(player, spare, 0.5);
    setCuffs(player, true, kind);
    player.world.run(3);
    expect(h.stateOf(player).oxygen).toBeGreaterThan(290);
  });
});

it('an inventory that is only busy is no cuffs', () => {
  const player = h.diver(h.newWorld(), { depth: 10 });
  player.bags.set(player.id, 'invBusy', true, false);
  player.press('J');
  expect(h.stateOf(player).torch).toBe(true);
});

describe.each([
  ['qbox', 'qbx'],
  ['qb', 'qb'],
  ['esx', 'esx'],
  ['qbox', 'wasabi'],
])('on %s with the medical script of %s', (framework, medical) => {
  it.each(['swims', 'lies', 'sinks', 'floats'])(
    'a diver who is shot at 20 m and then %s does not drown',
    (downedPed) => {
      const player = h.diver(h.newWorld({ framework, medical, downedPed }), { depth: 20 });
      const { world, body } = player;
      world.run(3);
      body.health = 0;
      world.run(13);
      const { oxygen } = h.serverStateOf(player);
      expect(h.untilDrowning(player, 60)).toBe(Infinity);
      expect(h.serverStateOf(player)).toMatchObject({ worn: true, oxygen });
    },
  );

  it('a respawn in a hospital below sea level ends the gear, also a lent one', () => {
    const world = h.newWorld({ framework, medical });
    const player = h.arrive(world);
    const heard = h.listen(world);
    h.callServer(world, 'equipGear', player.id, { lend: h.SMALL });
    h.place(player, 'sea', 20);
    world.run(3);
    player.body.health = 0;
    world.run(20);
    player.medical.respawn([-900, 0, -60]);
    world.run(4);
    expect(h.named(heard, 'gearOff')).toMatchObject([{ reason: 'downed' }]);
  });
});

it.each([
  [true, true],
  [false, false],
])('on ox_core, an officer with an active group (%s) may use a tank for those on duty: %s', (onDuty, worn) => {
  const settings = { tanks: { [h.SMALL]: { groups: { police: 0 }, onDuty: true } } };
  const player = h.arrive(h.newWorld({ framework: 'ox', settings }));
  Object.assign(player.inventory, { groups: { police: 1 }, onDuty });
  h.use(player, player.tank);
  expect(h.stateOf(player).worn).toBe(worn);
});

it.each([
  ['qbox', 'J'],
  ['qb', 'J'],
  ['esx', 'Y'],
])('on %s no key of ours opens a stock menu, and the torch is on %s', (framework, torchKey) => {
  const player = h.diver(h.newWorld({ framework }), { depth: 10 });
  player.world.run(3);
  expect(player.game.bindings.get('divelight').key).toBe(torchKey);
  for (const { key } of player.game.bindings.values()) player.press(key);
  expect(player.screen.menu).toBeNull();
  expect(h.stateOf(player).torch).toBe(true);
});

describe.each([
  ['qbox', ['group.admin'], 'group.mod'],
  ['qb', ['qbcore.god', 'qbcore.admin'], 'qbcore.mod'],
  ['esx', ['group.owner', 'group.admin'], null],
])("with the setup page's lines for %s", (framework, admins, moderator) => {
  function answerTo(group, line) {
    const world = h.newWorld({ framework });
    world.staff.execute(FRAMEWORKS[framework].staffLines.join('\n'));
    const player = Object.assign(h.arrive(world), { group });
    player.command(line);
    world.run(1);
    return h.logOf(player.machine);
  }

  it('admins may act, moderators only look, and players neither', () => {
    for (const group of admins) expect(answerTo(group, 'divegear remove')).toContain('wears no gear');
    expect(answerTo('group.user', 'divegear list')).toContain('is for staff');
    if (!moderator) return;
    expect(answerTo(moderator, 'divegear list')).toContain('Nobody wears gear');
    expect(answerTo(moderator, 'divegear remove')).toContain('You may use these');
  });
});

describe('a key that does nothing says why:', () => {
  it.each([
    ['J', 'torch_missing', { torch: false }, () => {}],
    ['J', 'torch_empty', {}, (player) => h.callServer(player.world, 'setOxygen', player.id, 0)],
    ['J', 'downed', {}, (player) => player.down()],
    ['G', 'share_unable', { sharing: false }, () => {}],
    ['G', 'tank_empty', {}, (player) => h.callServer(player.world, 'setOxygen', player.id, 0)],
    ['G', 'share_afloat', {}, ({ body }) => body.teleport([-20, 0, 0])],
  ])('%s gives %s', (key, reason, rules, arrange) => {
    const world = h.newWorld({ settings: { tanks: { [h.SMALL]: rules } } });
    const [player, drowning] = [h.diver(world), h.arrive(world)];
    for (const { body } of [player, drowning]) body.teleport([-20, 0, -2]);
    arrange(player);
    world.run(3);
    player.press(key);
    expect(h.lastNotice(player)).toBe(TEXTS[reason]);
  });

  it('but not G at the surface with nobody in need, which may be meant for another resource', () => {
    const player = h.diver(h.newWorld());
    player.notices.length = 0;
    player.press('G');
    expect(player.notices).toEqual([]);
  });
});

it('each dive with a hidden gauge begins with a reminder that names the key', () => {
  const first = h.diver(h.newWorld(), { depth: 10 });
  const { world } = first;
  world.run(3);
  first.press('O');
  h.surface(first);
  first.disconnect();
  const player = h.rejoin(first);
  world.run(3);
  player.game.bindings.get('divehud').key = 'P';
  for (const _dive of [1, 2]) {
    player.body.swimTo(10);
    world.run(10);
    h.surface(player);
  }
  const reminder = 'Your dive gauge is hidden. P shows it.';
  expect(player.notices.map(({ text }) => text)).toEqual([reminder, reminder]);
});

describe.each(['qbox', 'qb'])('on %s a menu of tanks', (framework) => {
  function choosing(depth) {
    const player = h.arrive(h.newWorld({ framework }));
    player.inventory.add(h.LARGE);
    h.place(player, 'sea', depth);
    h.use(player, 'diving_gear', 2);
    expect(player.screen.menu).not.toBeNull();
    return player;
  }

  it('closes when the player goes under, and gives the keys back', () => {
    const player = choosing(0);
    player.body.swimTo(3);
    player.world.run(1.5);
    expect(player.screen.menu).toBeNull();
    expect(player.runtime.timers.count).toBe(0);
  });

  it('stays for one who opened it under water', () => {
    const player = choosing(3);
    player.world.run(3);
    expect(player.screen.menu).not.toBeNull();
  });

  it('leaves no timer when the player closes it', () => {
    const player = choosing(0);
    player.screen.closeMenu();
    player.world.run(1);
    expect(player.runtime.timers.count).toBe(0);
  });
});

it("a warning reaches the game's feed on Qbox while ox_lib is stopped", () => {
  const player = h.diver(h.newWorld({ framework: 'qbox', settings: { hudEnabled: false } }), { oxygen: 20, depth: 5 });
  player.world.stop('ox_lib');
  player.world.run(20);
  expect(player.notices.at(-1)).toEqual({ type: 'feed', text: h.TEXTS.hud_no_oxygen });
});
