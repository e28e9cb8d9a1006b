import { describe, expect, it } from 'vitest';
import { newLua } from '../../sim/node/lua';
import * as h from './helpers';

function logAfter(arrange, options) {
  const world = h.newWorld(options);
  arrange(world, world.framework.definitions);
  world.run(4);
  return world.server.log.map((line) => line.text);
}

describe('the start-up check', () => {
  it('prints one line when all is well', () => {
    expect(logAfter(() => {})).toEqual(['Ready to dive. Tanks: 4, refill stations: 0.']);
  });

  it.each([
    ['diving_gear', h.folder.items.diving_gear],
    ['diving_tank_xl', h.folder.items.diving_tank_xl],
    ['pony', { ...h.folder.items.diving_tank_medium, label: 'pony' }],
  ])('prints a definition of a missing %s that can be pasted', async (name, definition) => {
    const settings = name === 'pony' ? { tanks: { pony: { capacity: 60 } } } : {};
    const [problem, ...rest] = logAfter((_world, definitions) => delete definitions[name], { settings });
    const [first, ...pasted] = problem.split('\n');
    expect([first.startsWith(`The item ${name} is missing. Paste this`), rest]).toEqual([true, []]);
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
      expect.stringContaining('ox_target is not running'),
    ]);
  });

  it('says when ox_lib is missing and when it is back, and players are told too', () => {
    const world = h.newWorld();
    const player = h.arrive(world);
    const before = h.snapshot(player);
    world.stop('ox_lib');
    world.run(4);
    h.other(player.machine).emit('qbx_divegear:client:useGear');
    world.run(1);
    expect(h.logOf(world.server)).toMatch(
      /ox_inventory stopped.*\nox_lib stopped.*\nox_lib is not running.*\nox_inventory is not running/,
    );
    expect([player.notices, h.snapshot(player)]).toMatchObject([
      [{ type: 'feed', text: 'Your inventory is not available right now.' }],
      before,
    ]);
    for (const name of ['ox_lib', 'ox_inventory']) world.start(name);
    world.run(4);
    expect(world.server.log.at(-1).text).toContain('Ready to dive');
  });

  it("refuses to dress a player whose own ox_lib has stopped, in the game's own feed", () => {
    const player = h.arrive(h.newWorld(), { metadata: { tankId: 'a' } });
    const before = h.snapshot(player);
    player.stopResource('ox_lib');
    h.use(player, 'diving_gear');
    expect([h.lastNotice(player), h.snapshot(player)]).toEqual([
      expect.stringContaining('Diving needs ox_lib'),
      before,
    ]);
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
    expect([h.gaugeOf(player).depth, h.named(heard, 'gearOn').length, world.server.log.at(-1).level]).toEqual([
      5,
      2,
      'log',
    ]);
  });
});
