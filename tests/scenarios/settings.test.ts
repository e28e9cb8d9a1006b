import { describe, expect, it } from 'vitest';
import * as h from './helpers';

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
  it('is optional, and the defaults are the released ones', () => {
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
      maxTimeUnderwater: 50,
      maxTimeUnderwaterOutOfAir: 1,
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
    const example = h.folder.files['config.example.jsonc'];
    const switchedOn = example.replace(/^ {2}\/\/ (?="\w+":)/gm, '');
    for (const config of ['', '\uFEFF\r\n', example, switchedOn]) expect(started(config)).toEqual(started(null));
    const { $schema, ...properties } = JSON.parse(h.folder.files['config.schema.json']).properties;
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
      'refillStations.0.blips is not known and is ignored. Did you mean blip?',
    ],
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
    ['{ tanks: { "my tank": { capacity: 60 } } }', '"tanks.my tank" is not a valid name'],
    ['{ tanks: { Pony: { capacity: 60 } } }', '"tanks.Pony" is not a valid name'],
    [
      '{ tanks: { pony: { capacity: 60, groups: ["police"] } } }',
      'tanks.pony.groups is ["police"]; it must be jobs with their lowest grade',
    ],
    ['{ depthDecay: "false" }', 'depthDecay is "false"; it must be true or false, without quotes.'],
    ['{ decayRate: NaN }', 'decayRate is NaN; it must be a number from 0.01 to 100.'],
    ['{ dressInWater: "yes" }', 'it must be one of "anywhere", "surface", "never".'],
    ['{ torchDirection: [0, 0, 0] }', 'it must be a direction, so not all zeros.'],
    ['{ maxTimeUnderwater: 0 }', 'maxTimeUnderwater is 0; it must be -1, or a number of seconds'],
    ['{ hudColors: { panel: "red; x" } }', 'hudColors.panel is "red; x"; it must be a colour like "#7fdbff".'],
    ['{ refillStations: [{ pricePerMinute: 1 }] }', 'refillStations.0.position is missing; it must be three numbers'],
    ['{ texts: { de: { gear_off: "Ausr\uFFFDstung" } } }', 'in a file saved as UTF-8.'],
    ['[]', 'the file is []; it must be an object'],
    ['{\n"decayRate": 2\n"hudScale": 1\n}', 'line 3: invalid character'],
    ['{\n"decayRate": 0,5\n}', 'line 2: invalid character'],
    ['{ “decayRate”: 2 }', 'line 1: invalid character'],
    [Buffer.from('\uFEFF{}', 'utf16le').toString(), 'saved as UTF-8.'],
    [`{${' '.repeat(300_000)}}`, 'it is longer than 250000 characters.'],
  ])('refuses bad file %#', (config, message) => {
    const { settings, log } = started(config);
    expect([settings, log.startsWith('config.jsonc: ')]).toEqual([undefined, true]);
    expect(log).toContain(message);
  });

  it('with an error switches diving off, tells players, touches no item, and loses nothing once mended', () => {
    const world = h.newWorld();
    const player = h.diver(world, { oxygen: 100 });
    player.inventory.add('diving_fill');
    const before = h.snapshot(player);
    world.saveConfig('{ decayRate: -1 }');
    world.restart();
    world.run(2);
    for (const item of player.inventory.items()) h.use(player, item);
    expect(player.notices.slice(1).map(({ text }) => text.slice(0, 13))).toEqual(Array(3).fill('Diving is off'));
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
