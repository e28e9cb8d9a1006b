import { describe, expect, it } from 'vitest';
import { newLua } from '../../../sim/node/lua';
import * as h from '../../support/helpers';

/** What the console says at a start, but for the closing line that counts it. */
function logAfter(arrange, options = {}) {
  const world = h.newWorld(options);
  arrange(world, world.framework.definitions);
  world.run(4);
  const lines = world.server.log.map((line) => line.text);
  if (lines.length > 1)
    expect(lines.pop()).toMatch(new RegExp(`^Started on \\S+ with ${lines.length} warnings?, named above`));
  return lines;
}

describe('the start-up check', () => {
  it('prints one line when all is well', () => {
    expect(logAfter(() => {})).toEqual(['Ready to dive. Tanks: 4, refill stations: 0, on ox_inventory.']);
  });

  it.each([
    ['diving_gear', h.folder.items.diving_gear],
    ['diving_tank_xl', h.folder.items.diving_tank_xl],
    ['pony', { ...h.folder.items.diving_tank_medium, label: 'pony' }],
  ])('prints a definition of a missing %s that can be pasted', async (name, definition) => {
    const settings = name === 'pony' ? { tanks: { pony: { capacity: 60 } } } : {};
    const [problem, ...rest] = logAfter((_world, definitions) => delete definitions[name], { settings });
    const [first, ...pasted] = problem.split('\n');
    expect(new RegExp(`^The item ${name} is missing.* paste this into ox_inventory/data/items.lua:$`).test(first)).toBe(
      true,
    );
    expect(rest).toEqual([]);
    expect((await newLua()).doStringSync(`return {${pasted.join('\n')}}`)).toEqual({ [name]: definition });
  });

  it.each([
    [{ stack: undefined }, 'stacks, but each tank has its own oxygen. Set stack = false'],
    [{ consume: 0 }, 'has consume or an export'],
    [{ client: { export: 'a.b' } }, 'has consume or an export'],
    [{ server: { export: 'a.b' } }, 'has consume or an export'],
    [{ decay: true }, 'has decay or degrade'],
  ])('names a tank defined with %j, and the fix', (change, message) => {
    expect(logAfter((_world, definitions) => Object.assign(definitions[h.SMALL], change))).toEqual([
      expect.stringContaining(`The item ${h.SMALL} ${message}`),
    ]);
  });

  it('names the items that cannot be used with a weapon in hand', () => {
    const disarm = (_world, items) =>
      ['diving_gear', 'diving_fill', h.LARGE].map((name) => delete items[name].allowArmed);
    expect(logAfter(disarm)).toEqual([
      expect.stringMatching(/cannot use diving_gear, diving_tank_large,.*Add allowArmed = true/),
    ]);
  });

  it('suggests the tank that a missing one is a slip of', () => {
    expect(logAfter(() => {}, { settings: { tanks: { diving_tank_smal: { capacity: 60 } } } })).toEqual([
      'The item diving_tank_smal is missing. In config.jsonc, did you mean diving_tank_small?',
    ]);
  });

  it.each([
    [
      { [h.SMALL]: { stack: true } },
      `The item ${h.SMALL} stacks, but each tank has its own oxygen. Set unique = true in qb-core/shared/items.lua.`,
    ],
    [
      { diving_fill: { useable: false } },
      'The item diving_fill cannot be used. Set useable = true in qb-core/shared/items.lua.',
    ],
  ])("gives QBCore's own fix for %j", (changes, line) => {
    const change = (_world, items) => Object.entries(changes).map(([name, keys]) => Object.assign(items[name], keys));
    expect(logAfter(change, { framework: 'qb' })).toEqual([line]);
  });

  it('names stacking gear that is a tank on QBCore, where a second one would join the worn one', () => {
    const options = { framework: 'qb', settings: { tanks: { diving_gear: { capacity: 300 } } } };
    expect(
      logAfter((_world, items) => Object.assign(items.diving_gear, { stack: true, unique: false }), options),
    ).toEqual([expect.stringMatching(/^The item diving_gear stacks.*Set unique = true/)]);
  });

  it.each(['qbox', 'qb', 'esx'])('on %s names each job that the framework does not have', (framework) => {
    const settings = {
      tanks: { diving_tank_xl: { groups: { Police: 0, grade: 2 } } },
      refillStations: [{ position: [0, 0, 0], freeFor: { ambulanse: 0, leo: 0 } }],
    };
    expect(logAfter(() => {}, { framework, settings }).filter((line) => line.includes('job'))).toEqual([
      expect.stringMatching(/names the job "grade", which the framework does not have. Write each job with/),
      expect.stringMatching(/names the job "ambulanse", .* Did you mean ambulance\?/),
    ]);
  });

  it('tells a server without an inventory and without a file what to do', () => {
    const log = h.logOf(h.newWorld({ framework: 'standalone', config: null }).server);
    expect(log).toMatch(/Open setup.html .*\nDiving is off until config.jsonc is there/);
    expect(log).not.toContain('mended');
  });

  it('prints a QBCore definition that can be pasted', async () => {
    const [problem] = logAfter(() => {}, { framework: 'qb2024', settings: { tanks: { pony: { capacity: 60 } } } });
    const [first, ...pasted] = problem.split('\n');
    expect(first).toContain('paste this into qb-core/shared/items.lua and restart the server');
    expect((await newLua()).doStringSync(`return {${pasted.join('\n')}}`)).toEqual({
      pony: { ...h.folder.qbItems.diving_tank_medium, name: 'pony', label: 'pony' },
    });
  });

  it.each([
    ['standalone', 'auto'],
    ['qbox', 'ox_inventroy'],
  ])('on a %s server with "inventory": "%s" names the choices, and never lends by itself', (framework, inventory) => {
    const world = h.newWorld({ framework, settings: { inventory } });
    expect(h.logOf(world.server)).toMatch(/no such inventory is installed.*"none" gives \/dive.*\nDiving is off/);
    expect(world.server.commands.has('dive')).toBe(false);
  });

  it('foretells that a restart switches diving off once the inventory of the last good settings has gone', () => {
    const world = h.newWorld();
    world.stop('ox_inventory');
    world.installed.delete('ox_inventory');
    expect(h.onConsole(world, 'divegear config')).toContain('A restart now would switch diving off.');
    world.restart();
    expect(h.logOf(world.server)).toContain('Diving is off');
  });

  it('says that qb-inventory is wrong on Qbox, which only provides the name qb-core', () => {
    const world = h.newWorld();
    world.start('qb-inventory');
    h.restartWith(world, { inventory: 'qb-inventory' });
    world.run(4);
    expect(h.logOf(world.server)).toContain('This is a Qbox server');
  });

  it.each(['started', 'stopped'])('names a qbx_divegear that is %s', (state) => {
    const install = (world) => [
      world.installed.add('qbx_divegear'),
      state === 'started' && world.start('qbx_divegear'),
    ];
    expect(logAfter(install)).toEqual([
      expect.stringMatching(/^qbx_divegear is still installed. Remove its folder and restart the whole server/),
    ]);
  });

  it('names ox_target only where there are stations', () => {
    const settings = { refillStations: [{ position: [0, 0, 0] }] };
    expect(logAfter((world) => world.stop('ox_target'))).toEqual([expect.stringContaining('Ready')]);
    expect(logAfter((world) => world.stop('ox_target'), { settings })).toEqual([
      expect.stringContaining('Refill stations need ox_target or qb-target'),
    ]);
  });

  it('says when ox_lib is missing and when it is back, and players are told too', () => {
    const world = h.newWorld({ framework: 'esx' });
    const player = h.arrive(world);
    const before = h.snapshot(player);
    world.stop('ox_lib');
    world.run(4);
    h.other(player.machine).emit('qbx_divegear:client:useGear');
    world.run(1);
    expect(h.logOf(world.server)).toMatch(
      /ox_inventory stopped.*\nox_lib stopped.*\nox_lib is not running.*\nox_inventory is not running/,
    );
    expect(player.notices).toMatchObject([{ type: 'feed', text: 'Your inventory is not available right now.' }]);
    expect(h.snapshot(player)).toEqual(before);
    for (const name of ['ox_lib', 'ox_inventory']) world.start(name);
    world.run(4);
    expect(world.server.log.at(-1).text).toContain('Ready to dive');
  });

  it('says that an unbuilt checkout is one', () => {
    const files = Object.fromEntries(Object.entries(h.folder.files).filter(([path]) => !path.startsWith('dist/')));
    expect(h.logOf(h.newWorld({}, { ...h.folder, files }).server)).toContain('has not been built');
  });

  it.each(['scuba', 'qbx_divegear'])('works in a folder named %s, under the same event names', (resourceName) => {
    const world = h.newWorld({ resourceName });
    const heard = h.listen(world);
    const player = h.diver(world, { depth: 5 });
    world.restart();
    world.run(4);
    expect(h.gaugeOf(player).depth).toBe(5);
    expect(h.named(heard, 'gearOn').length).toBe(2);
    expect(world.server.log.at(-1).level).toBe('log');
  });
});

describe('the sweep of old KVP entries', () => {
  it('gives back the search handles, which all resources share', () => {
    const world = h.newWorld();
    world.kvp.set('d4rk_divegear:tank:old', '{"at":0}');
    world.restart();
    expect(world.kvp.has('d4rk_divegear:tank:old')).toBe(false);
    expect(world.kvpSearches.size).toBe(0);
  });
});
