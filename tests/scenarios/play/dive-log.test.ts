import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

const DAY_MS = 24 * 3600 * 1000;
const logOf = ({ world, id }) => h.callServer(world, 'getDiveLog', id);
const storedLogs = (world) => [...world.kvp.keys()].filter((key) => key.includes(':log:'));

function dive(player, seconds = 16, depth = 3) {
  h.place(player, 'sea', depth);
  player.world.run(seconds);
  h.surface(player);
}

function listenToLog(world) {
  const logged = [];
  h.other(world.server).on('d4rk_divegear:diveLogged', (_id, entry) => logged.push(entry));
  return logged;
}

describe('the dive log', () => {
  it('and the loan of a deleted ESX character do not pass to a new one with the same identifier', () => {
    const world = h.newWorld({ framework: 'esx' });
    const player = h.arrive(world);
    const heard = h.listen(world);
    h.callServer(world, 'equipGear', player.id, { lend: h.SMALL });
    dive(player);
    expect(logOf(player).length).toBe(1);
    player.logOut();
    world.run(2);
    world.framework.newCharacters.add(player.name);
    player.logIn(player.name);
    world.run(3);
    expect(h.stateOf(player).worn).toBe(false);
    expect(logOf(player)).toEqual([]);
    expect(h.named(heard, 'loanEnded')).toMatchObject([{ reason: 'logout' }]);
  });

  it('is swept a few entries a tick, and a stop leaves no search open', () => {
    const world = h.newWorld();
    for (let index = 0; index < 5000; index++) world.kvp.set(`d4rk_divegear:log:${index}`, '{"at":0}');
    world.restart();
    const calls = () => Object.values(world.runtime.meter.calls).reduce((sum, count) => sum + count, 0);
    expect(calls()).toBeLessThan(250);
    world.run(1);
    expect(world.kvpSearches.size).toBe(1);
    world.stop(world.resourceName);
    expect(world.kvpSearches.size).toBe(0);
    world.start(world.resourceName);
    world.run(15);
    expect(storedLogs(world)).toEqual([]);
  });

  it('keeps a dive as the export, the event and the docs give it, and no dip', () => {
    const world = h.newWorld();
    const logged = [];
    h.other(world.server).on('d4rk_divegear:diveLogged', (id, entry) => logged.push([id, entry]));
    const player = h.diver(world);
    dive(player, 12);
    const at = world.dateMs / 1000;
    dive(player, 40, 30);
    const [x, y] = player.body.position;
    expect(logOf(player)).toEqual([
      {
        ...{ character: 'player1', at: expect.closeTo(at, -0.5), seconds: expect.closeTo(40, -0.3), maxDepth: 30 },
        ...{ position: { x, y, z: -30 }, tank: h.SMALL, endedBy: 'surfaced' },
        events: [
          expect.objectContaining({ event: 'diveStarted', depth: 30, submerged: true }),
          expect.objectContaining({ event: 'diveEnded', seconds: expect.closeTo(42, -0.5), submerged: false }),
        ],
      },
    ]);
    expect(logged).toEqual([[player.id, logOf(player)[0]]]);
    player.disconnect();
    expect(h.callServer(world, 'getDiveLog', { character: 'player1' })).toEqual([logged[0][1]]);
    expect(h.callServer(world, 'getDiveLog', { character: 7 })).toEqual([]);
  });

  it('tells apart, after a reconnect and a restart, four divers who died', () => {
    const world = h.newWorld();
    const divers = Array.from({ length: 4 }, () => h.diver(world, { tank: h.LARGE }));
    const [dry, shot, robbed, punished] = divers;
    const admin = h.arrive(world, { name: 'admin' });
    h.callServer(world, 'setOxygen', dry.id, 20);
    for (const player of divers) h.place(player, 'sea', 30);
    world.run(20);
    shot.body.health = 0;
    h.other(world.server, 'salvage_job').call(world.resourceName, 'removeGear', robbed.id);
    h.asAdmin(admin, `divegear remove ${punished.id}`);
    world.run(20);
    expect(divers.map(({ body }) => body.alive)).toEqual(Array(4).fill(false));
    for (const player of divers) player.disconnect();
    world.restartServer();
    const ids = divers.map((player) => world.join(player.name).id);
    world.run(3);

    const stories = ids.map((id) => h.onConsole(world, `divegear log ${id}`).replace(/\d+/g, 'N').split('\n').slice(1));
    const heading = (end) => `N-N-N N:N UTC: N:N on diving_tank_large, down to N m at -N, N, -N; ${end}.`;
    const line = (what) => `  N:N ${what} (N m deep, N s of oxygen)`;
    const drowned = line('drowned: was downed without oxygen');
    const left = line('was still down when the log ends');
    expect(stories).toEqual([
      [heading('they drowned'), line('the tank ran dry'), drowned, left, line('they disconnected')],
      [heading('they were downed'), line('was downed, but not for lack of oxygen'), left, line('they disconnected')],
      [heading('they drowned'), line('a script took the gear off, by salvage_job'), drowned, left],
      [heading('they drowned'), line('an admin took the gear off, by "admin" (id N)'), drowned, left],
    ]);
  });

  it('names the script that emptied a tank, and keeps a downing under any number of later events', () => {
    const player = h.diver(h.newWorld(), { depth: 10 });
    const { world, id } = player;
    world.run(5);
    player.down();
    world.run(3);
    player.revive();
    world.run(5);
    for (let count = 0; count < 20; count++) for (const oxygen of [0, 99]) h.callServer(world, 'setOxygen', id, oxygen);
    h.surface(player);
    const [{ events }] = logOf(player);
    expect(events.map(({ event }) => event)).toEqual([
      'downed',
      'downedEnded',
      ...Array(9).fill('oxygenEmpty'),
      'diveEnded',
    ]);
    expect(events[2].caller).toBe('other');
  });

  it('does not blame the oxygen for a buddy who is downed on a donor', () => {
    const world = h.newWorld();
    const [donor, buddy] = [300, 5].map((oxygen) => h.diver(world, { oxygen }));
    h.place(donor, 'sea', 10);
    buddy.body.teleport(donor.body.position);
    world.run(6);
    donor.press('G');
    world.run(15);
    buddy.down();
    world.run(2);
    h.stepAshore(buddy);
    expect(h.onConsole(world, `divegear log ${buddy.id}`)).toContain('was downed, but not for lack of oxygen');
  });

  it('has the running dive without an end, and one entry for it across a restart', () => {
    const player = h.diver(h.newWorld(), { depth: 40 });
    const { world } = player;
    const logged = listenToLog(world);
    world.run(10);
    const [x, y] = player.body.position;
    player.body.swimTo(10);
    player.body.moveTo([x - 80, y, 0], 4);
    world.run(25);
    expect(logOf(player)).toMatchObject([{ maxDepth: 40, seconds: expect.closeTo(35, -0.5) }]);
    world.restart();
    for (let look = 0; look < 20; look++) {
      expect(h.callServer(world, 'getDiveLog', { character: 'player1' }).map(({ endedBy }) => endedBy)).toEqual([
        undefined,
      ]);
      world.run(0.25);
    }
    player.body.swimTo(0);
    world.run(8);
    const position = { x: expect.closeTo(x, -1), y, z: -40 };
    expect(logOf(player)).toMatchObject([
      { endedBy: 'surfaced', maxDepth: 40, position, seconds: expect.closeTo(43, -0.7) },
    ]);
    expect(logged).toEqual(logOf(player));
  });

  it.each([
    ['surfaced meanwhile', (player) => h.place(player, 'sea')],
    ['lost the tank meanwhile, and surfaced', (player) => [player.inventory.slots.clear(), h.place(player, 'sea')]],
    ['came back the next day', (player) => Object.assign(player.world, { skippedMs: DAY_MS })],
  ])('ends the dive with the stop, once, for a diver who has %s', (_what, happen) => {
    const player = h.diver(h.newWorld(), { depth: 10 });
    const { world } = player;
    const logged = listenToLog(world);
    world.run(20);
    world.stop(world.resourceName);
    happen(player);
    world.start(world.resourceName);
    world.run(5);
    expect(logged).toMatchObject([{ endedBy: 'resource_stop', seconds: expect.closeTo(20, -0.5) }]);
    expect(logOf(player)[0]).toEqual(logged[0]);
  });

  it('has the last 20 dives, oldest first, of the last 7 days', () => {
    const player = h.diver(h.newWorld(), { tank: 'diving_tank_xl' });
    player.framesPerSecond = 5;
    for (let depth = 2; depth < 24; depth++) {
      if (depth === 21) player.world.skippedMs += 6 * DAY_MS;
      dive(player, 16, depth);
    }
    expect(logOf(player).map(({ maxDepth }) => maxDepth)).toEqual(Array.from({ length: 20 }, (_, index) => index + 4));
    player.world.skippedMs += 1.5 * DAY_MS;
    expect(logOf(player).map(({ maxDepth }) => maxDepth)).toEqual([21, 22, 23]);
  });

  it('leaves KVP on a server that is never restarted, with no timer left', () => {
    const world = h.newWorld();
    const player = h.diver(world);
    dive(player);
    player.disconnect();
    const [key] = storedLogs(world);
    for (let copy = 0; copy < 300; copy++) world.kvp.set(`${key}-${copy}`, world.kvp.get(key));
    const counts = [6, 2].map((days) => {
      world.skippedMs += days * DAY_MS;
      h.arrive(world, { name: `after${days}` });
      return storedLogs(world).length;
    });
    expect(counts).toEqual([301, 0]);
    expect(world.runtime.timers.count).toBe(0);
  });

  it('begins anew if what is stored is nonsense', () => {
    const world = h.newWorld();
    world.kvp.set('d4rk_divegear:log:player1', JSON.stringify({ dives: [{ at: 'noon' }], at: world.dateMs }));
    const player = h.diver(world);
    expect(h.onConsole(world, 'divegear log 1')).toMatch(/^No dive of character "player1" is logged/);
    dive(player);
    expect(logOf(player).length).toBe(1);
  });
});

describe('staff', () => {
  function type(player, line) {
    player.machine.log.length = 0;
    player.command(line);
    player.world.run(1);
    return h.logOf(player.machine);
  }

  it('with divegear.view can look, and do nothing else; others can do neither', () => {
    const world = h.newWorld();
    const player = h.diver(world, { oxygen: 100 });
    const moderator = h.arrive(world);
    dive(player);
    expect(type(moderator, 'divegear list')).toMatch(/is for staff/);
    moderator.aces.add('divegear.view');
    expect(type(moderator, 'divegear list')).toMatch(/^"player1" \(id 1\) wears diving_tank_small[^\n]*$/);
    expect(type(moderator, 'divegear show 1')).toContain('went under on diving_tank_small');
    expect(type(moderator, 'divegear log player1')).toContain('they surfaced');
    for (const verb of ['refill', 'remove', 'config', 'tune', 'check']) {
      expect(type(moderator, `divegear ${verb} 1`)).toMatch(/^You may use these/);
    }
    expect(h.serverStateOf(player).oxygen).toBeLessThan(100);
  });

  it('can ask for a numbered character, even if that is also the id of a player', () => {
    const world = h.newWorld({ framework: 'ox' });
    world.join('first', 5);
    world.run(2);
    const answers = ['log 1', 'log character 1', 'log 5', 'log', 'list'].map((words) =>
      h.onConsole(world, `divegear ${words}`).replace(/ is logged.*/, ''),
    );
    expect(answers).toEqual([
      'No dive of character "5"',
      'No dive of character "1"',
      'Nobody who is online has the id 5, and no character of that number has a dive logged.',
      'Say whose: divegear log <id or character>',
      'Nobody wears gear.',
    ]);
  });
});
