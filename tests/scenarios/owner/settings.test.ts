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

  it.each([
    ['a byte order mark', '\uFEFF{"decayRate": 2, "texts": {"en": {"hud_depth": "Tiefé ñ"}}}'],
    [
      'comments and CRLF',
      '// größer\r\n{\r\n"decayRate": 2, /* é */\r\n"texts": {"en": {"hud_depth": "Tiefé ñ"}} // end\r\n}\r\n',
    ],
    ['trailing commas, bare keys and single quotes', "{ decayRate: 2.0, texts: { en: { hud_depth: 'Tiefé ñ', }, }, }"],
    ['no-break spaces from a web page', '{\u00A0"decayRate":\u00A02,\t"texts": {"en": {"hud_depth": "Tiefé ñ"}}}'],
  ])('is read with %s', (_what, config) => {
    expect(started(config)).toMatchObject({ settings: { decayRate: 2 }, texts: { hud_depth: 'Tiefé ñ' }, log: '' });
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

  it('adds, changes and removes tanks', () => {
    const { tanks } = started(
      '{ tanks: { pony: { capacity: 60 }, diving_tank_xl: false, diving_tank_small: { groups: { police: 0 } } } }',
    ).settings;
    expect(Object.keys(tanks).sort()).toEqual(['diving_tank_large', 'diving_tank_medium', 'diving_tank_small', 'pony']);
    expect(tanks).toMatchObject({
      pony: { capacity: 60 },
      diving_tank_small: { capacity: 300, groups: { police: 0 } },
    });
  });

  it.each([
    ['{ putOnSuitTime: 1 }', 'putOnSuitTime is not known and is ignored. Did you mean putOnSuitTimeMs?'],
    ['{ HUDSCALE: 1 }', 'Did you mean hudScale?'],
    [
      '{ tanks: { diving_tank_small: { group: {} } } }',
      'tanks.diving_tank_small.group is not known and is ignored. Did you mean groups?',
    ],
    [
      '{ refillStations: [{ position: [0, 0, 0], blips: {} }] }',
      'station 1 blips is not known and is ignored. Did you mean blip?',
    ],
    [
      '{\n"tanks": {},\n"hudScale": 1,\n"tanks": {} }',
      'line 2: tanks is given again further down, so this one is ignored.',
    ],
    ['{ refillStations: [{ position: [0, 0, 0], price: 5 }] }', 'Did you mean pricePerMinute?'],
    ['{ refillStations: [{ position: [0, 0, 0], coords: 5 }] }', 'Did you mean position?'],
    ['{ tanks: { diving_tank_small: { job: "police" } } }', 'Did you mean groups?'],
    ['{ stations: [] }', 'Did you mean refillStations?'],
    ['{ hudPosition: "top" }', 'Did you mean hudAnchor?'],
    ['{ hudSacle: 1 }', 'Did you mean hudScale?'],
    ['{ startingOxygenLevel: 100 }', 'Set a tank\'s "capacity" instead'],
    ['{ language: "de" }', 'The language comes from "setr ox:locale de"'],
    ['{ tanks: { diving_tank_small: { groups: {} } } }', 'groups names no job, so it lets nobody in.'],
    ['{ torchKey: "banana" }', 'torchKey is "banana", which is no key.'],
    ['{ torchKey: "g" }', 'torchKey is "G", and so is shareKey.'],
    ['{ tanks: { diving_tank_xxl: false } }', 'no such tank to remove. Or did you mean diving_tank_xl?'],
    ['{ hudOffset: [2500, 32] }', 'puts the HUD off a 1920 by 1080 screen.'],
    ['{ texts: { de: { gear_of: "Ab" } } }', 'texts.de.gear_of is not known and is ignored. Did you mean gear_off?'],
    ['{ texts: { de: { gear_on: "{Flasche}" } } }', 'texts.de.gear_on has {Flasche}, which'],
  ])('warns of %s and keeps diving on', (config, message) => {
    expect(started(config)).toMatchObject({
      settings: { putOnSuitTimeMs: 5000 },
      log: expect.stringContaining(message),
    });
  });

  it.each([
    [
      '{ tanks: { pony: { capacity: -5 } } }',
      'tanks.pony.capacity is -5; it must be a number of seconds from 1 to 86400.',
    ],
    [
      '{ tanks: { pony: { capacity: "60" } } }',
      'tanks.pony.capacity is "60"; it must be a number of seconds from 1 to 86400.',
    ],
    ['{ tanks: { pony: {} } }', 'tanks.pony.capacity is missing'],
    ['{ tanks: { pony: 60 } }', 'tanks.pony is 60; it must be like { "capacity": 300 }, or false to remove the tank.'],
    ['{ tanks: { "my tank": { capacity: 60 } } }', 'tanks.my tank is not a valid name'],
    ['{ tanks: { Police_Tank: { capacity: 60 } } }', 'is not a valid name; it must be an item name in lower case'],
    ['{ tanks: { diving_tank_smal: { groups: { police: 0 } } } }', 'Or did you mean diving_tank_small?'],
    [
      '{ refillStations: [\n{ position: [0, 0, 0] },\n{ position: [0, 0, 0], radius: 99 }] }',
      'line 3: station 2 radius is 99',
    ],
    [
      '{ tanks: { pony: { capacity: 60, groups: ["police"] } } }',
      'tanks.pony.groups is ["police"]; it must be jobs with their lowest grade',
    ],
    ['{ depthDecay: "false" }', 'depthDecay is "false"; it must be true or false, without quotes.'],
    ['{ decayRate: NaN }', 'decayRate is NaN; it must be a number from 0.01 to 100.'],
    ['{ dressInWater: "yes" }', 'it must be one of "anywhere", "surface", "never".'],
    ['{ torchDirection: [0, 0, 0] }', 'it must be a direction, so not all zeros.'],
    ['{ maxTimeUnderwater: 0 }', 'maxTimeUnderwater is 0; it must be "own", -1, or a number of seconds'],
    ['{ hudColors: { panel: "red; x" } }', 'hudColors.panel is "red; x"; it must be a colour like "#7fdbff".'],
    ['{ refillStations: [{ pricePerMinute: 1 }] }', 'station 1 position is missing; it must be three numbers'],
    ['{ texts: { de: { gear_off: "Ausr\uFFFDstung" } } }', 'in a file saved as UTF-8.'],
    ['[]', 'the file is []; it must be an object'],
    ['{\n"decayRate": 2\n\n// note\n"hudScale": 1\n}', 'line 2: a comma is missing after the value.'],
    ['{\r"hudScale": 1,\r"decayRate": 1,5\r}', 'line 3: write decimals with a point'],
    ['{ “decayRate”: 2 }', 'line 1: use straight quotes'],
    ['{\n"depthDecay": False }', 'line 2: write true and false in lower case.'],
    ['{ refillStations: [{ position: vec3(1, 2, 3) }] }', 'write a position as [x, y, z]'],
    ['{ decayRate = 2 }', 'write : instead of =.'],
    ['{ "decayRate" 2 }', 'a : is missing after the key.'],
    ['{ "hudUnits": metric }', 'metric is not understood. A text needs quotes'],
    ['{\n-- mine\n}', 'line 2: a comment starts with //.'],
    ['{\n"torchKey": "K,\n"hudScale": 1 }', 'line 2: a text in quotes is not closed'],
    ['{\n/* mine\n"hudScale": 1 }', 'line 2: a comment or a text in quotes is never closed'],
    ['"decayRate": 2', 'line 1: the file must start with {'],
    [
      '{\n  "tanks": {\n    "pony": {\n      "capacity": 60\n  },\n  "hudScale": 1\n}',
      'line 3: the { on this line is never closed.',
    ],
    [`{ a: ${'['.repeat(5000)}${']'.repeat(5000)} }`, 'nested more than 64 deep.'],
    [
      `{ tanks: { ${Array.from({ length: 9000 }, (_, n) => `t${n}:{capacity:9}`)} } }`,
      'it has 9000 tanks; the limit is 200.',
    ],
    [
      `{ ${Array.from({ length: 3000 }, (_, n) => `k${n}:1`)} }`,
      'it has 3000 unknown or repeated keys; the limit is 500.',
    ],
    [Buffer.from('\uFEFF{}', 'utf16le').toString(), 'saved as UTF-8.'],
    [`{${' '.repeat(300_000)}}`, 'it is longer than 250000 characters.'],
  ])('refuses bad file %#', (config, message) => {
    const { settings, log } = started(config);
    expect([settings, log.startsWith('config.jsonc: ')]).toEqual([undefined, true]);
    expect(log).toContain(message);
    expect(log.split('\n').length).toBeLessThan(4);
  });

  it('suggests nothing that is not close, and lists only the first 20 warnings', () => {
    const { log } = started(`{ ${Array.from({ length: 30 }, (_, n) => `banana${n}: 1`)} }`);
    expect([log.includes('Did you mean'), log.split('\n').length, log.endsWith('and 10 more.')]).toEqual([
      false,
      21,
      true,
    ]);
  });

  it('with a text that the resource no longer has is used, with a warning', () => {
    const { log } = started('{ texts: { en: { gear_silent: "a" } } }');
    expect([log.includes('texts.en.gear_silent is not known'), log.includes('NOT IN USE')]).toEqual([true, false]);
  });

  it.each([
    ['bottom-center', [0, 32]],
    ['middle-left', [32, 0]],
    ['top-left', [32, 32]],
  ])('puts a HUD at %s on its axis', (hudAnchor, offset) => {
    expect(started(JSON.stringify({ hudAnchor })).settings.hudOffset).toEqual(offset);
  });

  it.each([
    '{ tanks: { diving_tank_small: { group: { police: 0 } } } }',
    '{ tanks: { diving_tank_small: { job: "police" } } }',
    '{ tanks: { diving_tank_small: { grups: { police: 0 } } } }',
    '{ tank: { diving_tank_small: { groups: { police: 0 } } } }',
    '{ tanks: { diving_tank_small: { groups: { police: 0 } } }, tanks: {} }',
    '{ tanks: { diving_tank_small: { groups: { police: 0 } }, diving_tank_small: { capacity: 60 } } }',
  ])('closes the tank in %s, and says so', (config) => {
    const world = h.newWorld({ config });
    const player = h.arrive(world);
    h.use(player, player.tank);
    expect(h.lastNotice(player)).toContain('This is closed');
    expect(h.logOf(world.server)).toMatch(/tanks.diving_tank_small is closed to everyone[\s\S]*with 2 warnings/);
    h.use(player, player.inventory.add(h.LARGE)[0]);
    expect(h.stateOf(player).tank).toBe(h.LARGE);
  });

  it.each([
    ['price', 'This is closed'],
    ['pricePerMinut', 'This is closed'],
    ['blips', 'The tank is already full'],
  ])('answers at a station with the unknown key %s: %s', (key, notice) => {
    const world = h.newWorld({ settings: { refillStations: [{ position: [10, 5, 1], [key]: 5 }] } });
    const player = h.arrive(world, { at: 'shore' });
    player.screen.selectZone();
    world.run(1);
    expect(h.lastNotice(player)).toContain(notice);
  });

  it.each(['{ "hudScale": 9 }', '{ "hudScale": 1 "decayRate": 2 }', '{ "inventory": "ox_inventroy" }'])(
    'with the error %s runs on the last good settings, loudly, and a dive goes on',
    (config) => {
      const world = h.newWorld({ settings: { tanks: { [h.SMALL]: { capacity: 1000 } } } });
      const player = h.diver(world, { depth: 90 });
      world.run(10);
      for (let restart = 0; restart < 2; restart++) {
        h.restartWith(world, config);
        world.run(60);
      }
      expect([player.body.health, h.stateOf(player).capacity]).toEqual([200, 1000]);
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
    expect(player.notices.slice(2).map(({ text }) => text.slice(0, 13))).toEqual(Array(3).fill('Diving is off'));
    expect([h.snapshot(player), h.stateOf(player), h.serverStateOf(player)]).toEqual([
      before,
      { worn: false },
      { worn: false },
    ]);
    expect(h.callServer(world, 'equipGear', player.id)).toBe(false);

    world.saveConfig(null);
    world.restart();
    world.run(2);
    expect(h.stateOf(player)).toMatchObject({ worn: true, oxygen: 100 });
  });
});
