import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

function scene(conditions, options = { depth: 25 }) {
  const world = h.newWorld(conditions);
  const heard = [];
  for (const name of ['downed', 'downedEnded']) {
    h.other(world.server).on(`d4rk_divegear:${name}`, (_id, details) => heard.push({ name, ...details }));
  }
  const player = h.diver(world, options);
  world.run(16);
  const told = () => heard.map(({ name, reason }) => reason ?? name);
  return { world, player, heard, told };
}

function shoot({ body, world }, seconds = 15) {
  body.health = 0;
  world.run(seconds);
}

function drop({ inventory, world }, item) {
  inventory.move(inventory.items(item)[0], world.framework.of('ground'));
}

function tow({ body, world }) {
  Object.assign(body, { attached: true, frozen: false, invincible: true });
  h.walkAshore({ body, world });
  world.run(3);
}

const storyOf = ({ world, id }) => h.onConsole(world, `divegear log ${id}`).split('\n').slice(1);

const SERVERS = [
  { framework: 'qbox', medical: 'qbx' },
  { framework: 'qb', medical: 'qb' },
  { framework: 'esx', medical: 'esx' },
];
const ENDS = [
  ['revived', (player) => player.revive()],
  ['ashore', tow],
  ['ashore', (player) => player.medical.respawn()],
  ['left', (player) => player.disconnect()],
  ['left', (player) => player.logOut()],
  ['left', ({ world }) => world.stop(world.resourceName)],
];

describe.each(SERVERS)('a casualty on $framework', (server) => {
  describe.each([
    ['in gear', () => {}, true],
    ['who has just lost the tank', (player) => drop(player, h.SMALL), false],
  ])('%s', (_what, before, worn) => {
    it.each(ENDS)('is told of once, and ends once as %s (%#)', (reason, end) => {
      const { world, player, heard, told } = scene(server);
      before(player);
      world.run(2);
      shoot(player);
      const [x, y] = player.body.position;
      const z = expect.closeTo(-25, -0.3);
      expect(heard).toMatchObject([{ worn, submerged: true, depth: expect.closeTo(25, -0.3), position: { x, y, z } }]);
      const state = h.serverStateOf(player);
      expect(state).toMatchObject({ worn, downed: true, depth: expect.closeTo(25, -0.3) });
      expect(state.submerged).toBeFalsy();
      end(player);
      world.run(5);
      expect(told()).toEqual(['downed', reason]);
    });
  });
});

describe('the event downed', () => {
  it.each(['sinks', 'floats', 'swims'])('fires once for a body that %s, and the state has its depth', (downedPed) => {
    const { player, told } = scene({ medical: 'qbx', downedPed });
    shoot(player, 90);
    expect(told()).toEqual(['downed']);
    h.expectNear(h.serverStateOf(player).depth, player.body.depth, 0.6);
  });

  it('has the true depth in a lake, also without gear', () => {
    const { world, player, heard } = scene({}, { at: 'lake', depth: 12 });
    drop(player, 'diving_gear');
    world.run(30);
    expect(heard).toMatchObject([{ worn: false, depth: 12, oxygen: 0, position: { z: 18 } }]);
  });

  it('goes on when the gear comes off the casualty', () => {
    const { world, player, told } = scene({ settings: { keepGearWhenDowned: false } });
    player.down();
    world.run(120);
    expect(h.serverStateOf(player)).toEqual({ worn: false, downed: true, depth: 25 });
    expect(told()).toEqual(['downed']);
  });

  it.each([
    ['in gear', () => {}],
    ['without', (player) => drop(player, h.SMALL)],
  ])('fires again after a restart, for a casualty %s', (_what, before) => {
    const { world, player, told } = scene({ medical: 'qbx' });
    before(player);
    world.run(2);
    shoot(player, 120);
    world.restart();
    world.run(5);
    expect(told()).toEqual(['downed', 'left', 'downed']);
    expect(h.callServer(world, 'getDiveLog', player.id).length).toBe(1);
  });

  it.each([
    ['on land', (player) => h.stepAshore(player)],
    ['who has swum up without gear', (player) => [drop(player, h.SMALL), player.world.run(2), h.surface(player)]],
    [
      'over a minute after losing the gear',
      (player) => [drop(player, h.SMALL), Object.assign(player.body, { invincible: true }), player.world.run(63)],
    ],
  ])('does not fire for a player %s, who is still downed in the state', (_what, before) => {
    const { world, player, told } = scene();
    before(player);
    player.down();
    world.run(5);
    expect(told()).toEqual([]);
    expect(h.serverStateOf(player).downed).toBe(true);
  });

  it('does not follow a flag that flaps', () => {
    const { world, player, told } = scene();
    for (let turn = 0; turn < 40; turn++) {
      world.framework.setDowned(player, turn % 2 === 0);
      world.run(1);
    }
    expect(told()).toEqual(['downed']);
  });
});

describe('staff', () => {
  it('see a diver who lies at depth in the list, in show and in the log', () => {
    const { world, player } = scene({ medical: 'qbx' });
    shoot(player, 60);
    const lies =
      /^"player1" \(id 1\) lies downed in the water, 2[45] m deep at -20, 5, -2[45], and wears diving_tank_small/;
    expect(h.onConsole(world, 'divegear list')).toMatch(lies);
    expect(h.onConsole(world, 'divegear show 1')).toMatch(/was downed, but not for lack of oxygen \(25 m deep/);
    const [heading, event, now] = storyOf(player);
    expect(heading).toMatch(/01:1[5-7] on diving_tank_small.*; they were downed, and are still lying there\.$/);
    expect(event).toMatch(/^ {2}00:1[67] was downed, but not for lack of oxygen/);
    expect(now.replace('Now: ', '')).toMatch(lies);
  });

  it.each([
    ['they drowned', 'the tank ran dry', (player) => h.callServer(player.world, 'setOxygen', player.id, 3), 'respawn'],
    ['they drowned', 'diving_tank_small left their inventory', (player) => drop(player, h.SMALL), 'respawn'],
    [
      'they swam up without gear',
      'diving_gear left their inventory',
      (player) => [drop(player, 'diving_gear'), player.body.swimTo(0)],
      null,
    ],
    [
      'they were downed and revived, and then they surfaced',
      'was downed, but not',
      (player) => shoot(player),
      'revive',
    ],
  ])('read that %s, after "%s"', (fate, first, happen, help) => {
    const { world, player } = scene({ medical: 'qbx' });
    happen(player);
    world.run(40);
    if (help) player.medical[help]();
    world.run(5);
    player.body.swimTo(0);
    world.run(15);
    const [heading, event, ...rest] = storyOf(player);
    expect(heading.split('; ')[1]).toBe(`${fate}.`);
    expect(event).toContain(first);
    expect(rest.filter((line) => !line.startsWith('  '))).toEqual([]);
    expect(h.callServer(world, 'getDiveLog', player.id)[0].endedBy).toBeDefined();
  });

  it('read one dive whose times fit, after a downing, a restart and a disconnect', () => {
    const { world, player } = scene({ medical: 'qbx' });
    shoot(player, 60);
    world.restart();
    world.run(20);
    player.disconnect();
    expect(h.onConsole(world, 'divegear log player1').split('\n').slice(1)).toEqual([
      expect.stringMatching(/UTC: 01:3[5-7] on diving_tank_small.*; they were downed\.$/),
      expect.stringMatching(/^ {2}00:1[67] was downed, but not/),
      expect.stringMatching(/^ {2}01:1[5-7] the resource stopped \(2[45] m deep/),
      expect.stringMatching(/^ {2}01:3[5-7] was still down/),
      expect.stringMatching(/^ {2}01:3[5-7] they disconnected/),
    ]);
  });
});

describe('a casualty without gear who is revived at depth after minutes', () => {
  function revivedLate() {
    const story = scene({ medical: 'qbx' });
    drop(story.player, h.SMALL);
    story.world.run(120);
    story.player.revive();
    return story;
  }

  it('is told of again when they drown again', () => {
    const { world, told } = revivedLate();
    world.run(30);
    expect(told()).toEqual(['downed', 'revived', 'downed']);
  });

  it('has a headline in the true order', () => {
    const { world, player } = revivedLate();
    player.body.invincible = true;
    world.run(70);
    expect(storyOf(player)[0]).toMatch(/left their inventory, and then they drowned and were revived/);
  });
});
