import { describe, expect, it } from 'vitest';
import { configSchema, exampleConfig } from '../../../scripts/example-config';
import * as h from '../../support/helpers';

/** The settings that a client is sent, and what the console says. */
function started(config) {
  const world = h.newWorld({ config });
  const player = world.join('player');
  let welcome = {};
  h.other(player.machine).on(
    `${h.NET}welcome`,
    (sent) => {
      welcome = sent;
    },
    true,
  );
  world.run(1);
  return { ...welcome, log: h.logOf(world.server) };
}

describe('config.jsonc', () => {
  it('with a mistake and no last good settings, as after an update from 1.0, tells a diver to go up', () => {
    const world = h.newWorld();
    const [player, bystander] = [h.diver(world, { depth: 30 }), h.arrive(world)];
    world.kvp.delete('d4rk_divegear:config');
    h.restartWith(world, { unknownKey: 1 });
    world.run(1);
    expect(h.lastNotice(player)).toBe(h.TEXTS.diving_off_go_up);
    expect(bystander.notices).toEqual([]);
  });

  it('is optional, and these are the defaults', () => {
    const { settings, log } = started(null);
    expect(log).toBe('');
    expect(
      Object.entries(settings.tanks)
        .map(([name, { capacity }]) => [name, capacity])
        .sort(),
    ).toEqual([
      ['diving_tank_large', 900],
      ['diving_tank_medium', 600],
      ['diving_tank_small', 300],
      ['diving_tank_xl', 1200],
    ]);
    expect(settings).toMatchObject({
      putOnSuitTimeMs: 5000,
      takeOffSuitTimeMs: 5000,
      refillTankTimeMs: 5000,
      swapTankTimeMs: 1500,
      torchKey: 'J',
      hudKey: 'O',
      decayRate: 1,
      depthDecay: true,
      maxDecayFactor: 4,
      warnAtSeconds: [60, 30, 10],
      maxTimeUnderwater: 'own',
      maxTimeUnderwaterOutOfAir: 10,
      inventory: 'auto',
      ui: 'auto',
      diveCommandRestricted: false,
      keepGearWhenDowned: true,
      sharing: true,
      shareKey: 'G',
      wetsuit: false,
      swimSpeed: 1,
      gearWatchdogIntervalMs: 1000,
      dressInWater: 'anywhere',
      removeGearWhenEmpty: false,
      hudEnabled: true,
      hudUpdateIntervalMs: 250,
      hudFollowGameHud: true,
      deepWarningDepth: 40,
      reservePressure: 50,
      torchMaxLights: 4,
      torchDrawDistance: 50,
      torchDirection: [0, 1, 0],
    });
  });

  it('may be empty, the example as it is, or the example with every line switched on', () => {
    const example = exampleConfig();
    const switchedOn = example.replace(/^ {2}\/\/ (?="\w+":)/gm, '');
    for (const config of ['', '\uFEFF\r\n', '// nothing yet\n/* at all */', example, switchedOn])
      expect(started(config)).toEqual(started(null));
    const { $schema, ...properties } = configSchema().properties;
    expect([...switchedOn.matchAll(/^"(\w+)":/gm)].map((match) => match[1])).toEqual(Object.keys(properties));
    expect(Object.values(properties).filter(({ description }) => !description)).toEqual([]);
  });

  it.each([
    ['saved as config.jsonc.txt', { 'config.jsonc.txt': '{}' }, /is missing, but there is a config.jsonc.txt. Rename/],
    ['saved as config.json', { 'config.json': '{}' }, /is missing, but there is a config.json. Rename/],
    ['emptied', { 'config.jsonc': '' }, /config.jsonc is empty, but it had settings/],
    ['gone', {}, /config.jsonc is missing, but it had settings/],
  ])('that is %s leaves the last good settings in force, until {} asks for the defaults', (_what, files, says) => {
    const world = h.newWorld({ settings: { tanks: { [h.SMALL]: { groups: { police: 0 } } } } });
    const player = h.arrive(world);
    world.saveConfig(null);
    Object.assign(world.folder.files, files);
    for (let restart = 0; restart < 2; restart++) world.restart();
    world.run(4);
    h.use(player, player.tank);
    expect(h.logOf(world.server)).toMatch(says);
    expect(h.stateOf(player).worn).toBe(false);
    expect(world.server.log.at(-1).level).toBe('error');

    h.restartWith(world, '{}');
    world.run(2);
    h.use(player, player.tank);
    expect(h.stateOf(player).worn).toBe(true);
  });

  it('is used beside a config.jsonc.txt, with a warning', () => {
    const world = h.newWorld({ config: '{}' });
    world.folder.files['config.jsonc.txt'] = '{ "decayRate": 2 }';
    expect(h.onConsole(world, 'divegear config')).toMatch(/^config.jsonc.txt is not read.*\n.*with 1 warning/);
  });

  it('with an unknown key still starts after an update, without the tank that holds the key', () => {
    const config = '{ "hudPosition": 1, "tanks": { "diving_tank_small": { "group": { "police": 0 } } } }';
    const world = h.newWorld({ config });
    world.kvp.set('d4rk_divegear:config', config);
    world.restart();
    const player = h.arrive(world);
    h.use(player, player.tank);
    expect(h.stateOf(player).worn).toBe(false);
    h.use(player, player.inventory.add(h.LARGE)[0]);
    expect(h.stateOf(player).tank).toBe(h.LARGE);
  });

  it.each(['{ "tank": {} }', '{ "hudScale": 1 "decayRate": 2 }', '{ "inventory": "ox_inventroy" }'])(
    'with the error %s runs on the last good settings, loudly, and a dive goes on',
    (config) => {
      const world = h.newWorld({ settings: { tanks: { [h.SMALL]: { capacity: 1000 } } } });
      const player = h.diver(world, { depth: 90 });
      world.run(10);
      for (let restart = 0; restart < 2; restart++) {
        h.restartWith(world, config);
        world.run(60);
      }
      expect(player.body.health).toBe(200);
      expect(h.stateOf(player).capacity).toBe(1000);
      expect(world.server.log.at(-1)).toMatchObject({
        level: 'error',
        text: expect.stringContaining('Running on the last good settings'),
      });
    },
  );

  it('with an error and no last good text switches diving off, tells players, touches no item, and loses nothing once mended', () => {
    const world = h.newWorld();
    const player = h.diver(world, { oxygen: 100 });
    player.inventory.add('diving_fill');
    const before = h.snapshot(player);
    world.kvp.delete('d4rk_divegear:config');
    world.saveConfig('{ decayRate: -1 }');
    world.restart();
    world.run(2);
    for (const item of player.inventory.items()) h.use(player, item);
    expect(player.notices.slice(2).map(({ text }) => text.slice(0, 13))).toEqual(Array(4).fill('Diving is off'));
    expect(h.snapshot(player)).toEqual(before);
    expect(h.stateOf(player)).toEqual({ worn: false });
    expect(h.serverStateOf(player)).toEqual({ worn: false, downed: false });
    expect(h.callServer(world, 'equipGear', player.id)).toBe(false);

    world.saveConfig(null);
    world.restart();
    world.run(2);
    expect(h.stateOf(player)).toMatchObject({ worn: true, oxygen: 100 });
  });
});
