import { describe, expect, it } from 'vitest';
import { isInTeam } from '../../src-server/rules/team';
import { parseConfig, parseLeniently } from '../../src-server/settings/config';

function errorsOf(text) {
  const { config, errors } = parseConfig(text);
  expect(config).toBeNull();
  return errors;
}

const many = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join();
const inTank = (keys) => `{\n  "tanks": {\n\n    // ours\n    "pony": { ${keys} }\n  }\n}`;
const inStation = (keys) => `{\n  "refillStations": [\n    { ${keys} }\n  ]\n}`;

describe('a syntax error', () => {
  it("shows the owner's line, the line of code before it, and a mark", () => {
    expect(errorsOf(inTank('"capacity": 1,800'))).toEqual([
      'config.jsonc: line 5, column 29: it cannot be read any further. A number has no comma: write a thousand as ' +
        '1000, and one and a half as 1.5.',
      '     2 |   "tanks": {',
      '     5 |     "pony": { "capacity": 1,800 }',
      '       |                             ^',
    ]);
  });

  // The ¦ is where the mark must be.
  it.each([
    ['a missing colon', inStation('"position" ¦[1, 2, 3]')],
    ['an unclosed quote', '{\n"torchKey": "K,¦\n"hudScale": 1 }'],
    ['{} for a list', inStation('"position": {¦1, 2, 3}')],
    ['{} for the stations', '{ "refillStations": {\n¦{ "position": [1, 2, 3] } } }'],
    ['a missing [', inStation('"position": 1, ¦2, 3]')],
    ['a position without brackets', inStation('"position": 1, ¦2, 3')],
    ['a colour without quotes', '{ "torchColor": ¦#ffe9c4 }'],
    ['a unit', inTank('"capacity": 1800¦s')],
    ['a misspelt true', '{ "wetsuit": ¦ture }'],
    ['a currency', inStation('"pricePerMinute": ¦$10')],
    ['a closing ”', '{ "torchKey": "K”,¦\r\n"hudScale": 1 }'],
    ['a missing comma', '{\r"decayRate": 2\r\r¦"hudScale": 1\r}'],
    ['a very long line', `{ "hudScale": 1,${' '.repeat(5000)}¦= }`],
  ])('marks %s, and gives no advice', (_what, marked) => {
    const [first, ...excerpt] = errorsOf(marked.replace('¦', ''));
    const before = marked.slice(0, marked.indexOf('¦')).split(/\r\n?|\n/);
    const after = marked.slice(marked.indexOf('¦') + 1).split(/[\r\n]/)[0];
    expect(first).toBe(
      `config.jsonc: line ${before.length}, column ${before.at(-1).length + 1}: it cannot be read any further. ` +
        'The mistake is at the mark, or before it.',
    );
    expect(excerpt.at(-2).slice(excerpt.at(-1).indexOf('^'))).toBe(after);
    expect(excerpt.at(-2).length).toBeLessThan(220);
  });

  it.each([
    ['{ "hudScale": 1 }\n\n{ "wetsuit": true }', 'line 3, column 1', "the rest belongs inside the file's { }"],
    ['"decayRate": 2', 'line 1, column 12', 'All settings belong between one { and its }.'],
    [
      '{\n"tanks": {\n"a": false\n\n',
      'line 3, column 11',
      'The file ends while a bracket, a quote or a comment is still open.',
    ],
    ['{\n/* mine\n"hudScale": 1 }', 'line 3, column 16', 'The file ends while'],
    [Buffer.from('\uFEFF{}', 'utf16le').toString(), 'line 1, column 1', 'must be saved as UTF-8.'],
  ])('adds what is certain of %j', (text, place, says) => {
    const [first] = errorsOf(text);
    expect(first).toContain(place);
    expect(first).toContain(says);
  });
});

describe('a file that can be read', () => {
  it.each([
    ['a byte order mark', '\uFEFF{"decayRate": 2}'],
    ['comments and CRLF', '// größer\r\n{\r\n"decayRate": 2, /* é */\r\n}\r\n'],
    ['a comment that is not UTF-8', '{ "decayRate": 2 } // gr\uFFFDer'],
    ['trailing commas, bare keys and single quotes', "{ decayRate: 2.0, torchKey: 'J', }"],
    ['no-break spaces from a web page', '{\u00A0"decayRate":\u00A02}'],
    ['a $schema, even twice', '{ "$schema": "./config.schema.json", "$schema": "", "decayRate": 2 }'],
  ])('is applied with %s', (_what, text) => {
    expect(parseConfig(text)).toMatchObject({ config: { settings: { decayRate: 2 } }, warnings: [] });
  });

  it.each([
    ['{ putOnSuitTime: 1 }', 'line 1: putOnSuitTime is not known. Did you mean putOnSuitTimeMs?'],
    ['{ HUDSCALE: 1 }', 'Did you mean hudScale?'],
    ['{ hudSacle: 1 }', 'Did you mean hudScale?'],
    ['{ tank: {} }', 'Did you mean tanks?'],
    ['{ stations: [] }', 'Did you mean refillStations?'],
    ['{ banana: 1 }', /banana is not known.$/],
    ['{ "__proto__": { "hudScale": 2 } }', '__proto__ is not known.'],
    [inTank('capacity: 60, group: {}'), 'line 5: tanks.pony.group is not known. Did you mean groups?'],
    [inTank('capacity: 60, job: "police"'), 'tanks.pony.job is not known. The keys here are capacity, groups,'],
    [inTank('capacity: 60, prop: { modle: "a" }'), 'tanks.pony.prop.modle is not known. Did you mean model?'],
    [inStation('position: [0, 0, 0], price: 5'), 'line 3: station 1 price is not known. Did you mean pricePerMinute?'],

    ['{ pricePerMinute: 5 }', "pricePerMinute is in the wrong place. It belongs inside a station's { }."],
    ['{ groups: { police: 0 } }', "It belongs inside a tank's { }, or inside a station's { }."],
    [
      '{ tanks: { pony: { capacity: 60 },\ngroups: { police: 0 } } }',
      /line 2: tanks.groups is in the .* a tank's \{ \}.$/,
    ],
    ['{ tanks: { pony: { capacity: 60 }, wetsuit: false } }', 'tanks.wetsuit is in the wrong place.'],
    [
      '{ tanks: { hudScale: 2 } }',
      "tanks.hudScale is in the wrong place. It belongs directly inside the file's own { }.",
    ],
    [inTank('capacity: 60, model: "a"'), 'It belongs inside the { } of "prop", or'],
    [inStation('position: [0, 0, 0], freeFor: { police: 0, pricePerMinute: 10 }'), "belongs inside a station's { }."],
    ['{ tanks: { diving_tank_xl: { groups: { police: 0, capacity: 900 } } } }', "It belongs inside a tank's { }."],
    ['{\n"tanks": {},\n"hudScale": 1,\n"tanks": {} }', 'line 4: tanks is given twice, first on line 2.'],

    ['{ diving_tank_small: { capacity: 240 } }', 'It belongs directly inside the { } of "tanks".'],
    ['{ diving_tank_xl: false }', 'is a tank in the wrong place.'],
    [inTank('capacity: 60, spare: { capacity: 30 }'), 'tanks.pony.spare is a tank in the wrong place.'],
    ['{ pier: { position: [1, 2, 3] } }', 'It belongs inside the [ ] of "refillStations"'],
    ['{ language: "de" }', 'The language comes from "setr ox:locale de"'],
    [inTank('capacity: 1.8'), 'tanks.pony.capacity is 1.8; it must be a number of seconds from 10 to 86400.'],
    [inTank('capacity: "60"'), 'tanks.pony.capacity is "60"; it must be a number of seconds'],
    [inTank(''), 'line 5: tanks.pony has no "capacity"'],
    ['{ tanks: { diving_tank_smal: { groups: { police: 0 } } } }', 'Or did you mean diving_tank_small?'],
    ['{ tanks: { pony: 60 } }', 'tanks.pony is 60; it must be like { "capacity": 300 }, or false to remove the tank.'],
    ['{ tanks: { Police_Tank: { capacity: 60 } } }', 'is not a valid name; it must be an item name in lower case'],
    [inTank('capacity: 60, groups: ["police"]'), 'groups is ["police"]; it must be jobs with their lowest grade'],
    [inTank('capacity: 60, groups: { "k\uFFFDstenwache": 0 }'), 'The file must be saved as UTF-8.'],
    ['{ texts: { de: { gear_off: "Ausr\uFFFDstung" } } }', 'The file must be saved as UTF-8.'],
    [
      '{ refillStations: [\n{ position: [0, 0, 0] },\n{ position: [0, 0, 0], radius: 99 }] }',
      'line 3: station 2 radius is 99',
    ],
    [inStation('pricePerMinute: 1'), 'line 3: station 1 position is missing; it must be three numbers'],
    ['{ depthDecay: "false" }', 'depthDecay is "false"; it must be true or false, without quotes.'],
    ['{ decayRate: NaN }', 'decayRate is NaN; it must be a number from 0.01 to 100.'],
    ['{ dressInWater: "yes" }', 'it must be one of "anywhere", "surface", "never".'],
    ['{ torchDirection: [0, 0, 0] }', 'it must be a direction, so not all zeros.'],
    ['{ maxTimeUnderwater: 0 }', 'maxTimeUnderwater is 0; it must be "own", -1, or a number of seconds'],
    ['{ hudColors: { panel: "red; x" } }', 'hudColors.panel is "red; x"; it must be a colour like "#7fdbff".'],
    ['{ tanks: { diving_fill: { capacity: 60 } } }', 'line 1: tanks.diving_fill is also the cartridgeItem.'],
    ['{ texts: { en: { gear_off: "a", tanks: {} } } }', 'texts.en.tanks is in the wrong place.'],
    [inTank('capacity: 60, groups: { police: 0, decayRate: 2 }'), 'groups.decayRate is in the wrong place.'],
    ['{ cartridgeItem: "diving_gear" }', 'which is also the gearItem.'],
    ['[]', 'the file is []; it must be an object'],
  ])('is refused with one line: %j', (text, says) => {
    expect(errorsOf(text)).toEqual([
      typeof says === 'string' ? expect.stringContaining(says) : expect.stringMatching(says),
    ]);
  });

  it.each([
    ['{ tanks: { diving_tank_small: { onDuty: true } } }', 'onDuty does nothing, because no job is named'],
    ['{ refillStations: [{ position: [0, 0, 0], onDuty: true }] }', 'onDuty does nothing, because no job is named'],
    ['{ tanks: { diving_tank_small: { groups: {} } } }', 'groups names no job, so it lets nobody in.'],
    [
      inStation('position: [0, 0, 0], pricePerMinute: 1.500'),
      'is typed as 1.500, which is read as 1.5. If you mean 1500,',
    ],
    ['{ putOnSuitTimeMs: 5.000 }', 'line 1: putOnSuitTimeMs is typed as 5.000, which is read as 5.'],
    [inTank('capacity: 12.000'), 'If you mean 12000, write it without the point.'],
    ['{ torchKey: "banana" }', 'torchKey is "banana", which is no key.'],
    ['{ torchKey: "g" }', 'torchKey is "G", and so is shareKey.'],
    ['{ tanks: { diving_tank_xxl: false } }', 'no such tank to remove. Or did you mean diving_tank_xl?'],
    ['{ texts: { de: { gear_of: "Ab" } } }', 'texts.de.gear_of is not known and is ignored. Did you mean gear_off?'],
    ['{ texts: { de: { gear_on: "{Flasche}" } } }', 'texts.de.gear_on has {Flasche}, which'],
  ])('is applied with a warning: %s', (text, says) => {
    expect(parseConfig(text)).toMatchObject({
      config: { hasSettings: true },
      warnings: [expect.stringContaining(says)],
    });
  });

  it('says how a refused 1.800 is read, and nothing of a number that cannot mean thousands', () => {
    expect(errorsOf(inTank('capacity: 1.800'))[1]).toContain('If you mean 1800');
    expect(parseConfig('{ swimSpeed: 1.250, refillStations: [{ position: [1.500, 2.125, 3] }] }').warnings).toEqual([]);
  });

  it('names the line of an inventory that is not installed', () => {
    const { errors } = parseConfig('{\n\n"inventory": "ox_inventroy" }', { canServe: () => false, isEsx: false });
    expect(errors).toEqual([expect.stringMatching(/line 3: inventory is "ox_inventroy", but no such inventory/)]);
  });

  it('adds, changes and removes tanks, also one that has the name of a setting', () => {
    const { tanks } = parseConfig(
      '{ tanks: { wetsuit: { capacity: 60 }, diving_tank_xl: false, diving_tank_small: { groups: { police: 0 } } } }',
    ).config.settings;
    expect(Object.keys(tanks)).toEqual(['diving_tank_small', 'diving_tank_medium', 'diving_tank_large', 'wetsuit']);
    expect(tanks.diving_tank_small).toMatchObject({ capacity: 300, groups: { police: 0 } });
  });

  it('takes languages and jobs whatever their case', () => {
    const { texts } = parseConfig('{ texts: { DE: { gear_off: "Ab" }, pt_BR: { gear_off: "Fora" } } }').config;
    expect(texts).toEqual({ de: { gear_off: 'Ab' }, 'pt-br': { gear_off: 'Fora' } });
    expect(isInTeam({ groups: { police: 2 } }, { groups: { ' Police ': 2 } })).toBe(true);
    expect(isInTeam({ groups: { Police: 1 } }, { groups: { police: 2 } })).toBe(false);
  });

  it.each([
    ['bottom-center', [0, 32]],
    ['middle-left', [32, 0]],
    ['top-left', [32, 32]],
  ])('puts a HUD at %s on its axis', (hudAnchor, offset) => {
    expect(parseConfig(JSON.stringify({ hudAnchor })).config.settings.hudOffset).toEqual(offset);
  });
});

describe('past a limit', () => {
  it.each([
    ['nested more than 64 deep.', `{ a: ${'['.repeat(70)}${']'.repeat(70)} }`],
    ['nested more than 64 deep.', '['.repeat(200_000)],
    ['it must be at most 200 tanks.', `{ tanks: { ${many(201, (n) => `t${n}:{capacity:60}`)} } }`],
    ['it has more than 50000 values.', `{ warnAtSeconds: [${many(50_001, () => 0)}] }`],
    [
      'has 600 unknown texts; the limit is 500.',
      `{ texts: { ${['de', 'fr'].map((code) => `${code}: {${many(300, (n) => `k${n}:"a"`)}}`)} } }`,
    ],
    ['it is longer than 250000 characters.', `{${' '.repeat(300_000)}}`],
  ])('a file is refused: %s', (says, text) => {
    expect(errorsOf(text)).toEqual([expect.stringContaining(says)]);
  });

  it('only the first 20 mistakes are listed', () => {
    const errors = errorsOf(`{ ${many(30, (n) => `banana${n}: 1`)} }`);
    expect(errors.length).toBe(21);
    expect(errors.at(-1)).toBe('config.jsonc: and 10 more.');
  });
});

describe('the last good text of an older release', () => {
  it('loses an unknown key and a bad value, and keeps the rest', () => {
    const { settings } = parseLeniently(
      '{ banana: 1, decayRate: 3, decayRate: 2, hudColors: { txt: "#000000", normal: "#111111" }, warnAtSeconds: [9, 0] }',
    );
    expect(settings).toMatchObject({ decayRate: 2, hudColors: { normal: '#111111' }, warnAtSeconds: [60, 30, 10] });
  });

  it('loses each tank and station that holds a mistake', () => {
    const { settings } = parseLeniently(`{
      tanks: {
        diving_tank_small: { group: { police: 0 } },
        diving_tank_medium: { groups: { police: 0 } }, diving_tank_medium: {},
        diving_tank_large: { groups: { police: 0 }, groups: { medic: 0 } },
        tiny: { capacity: 5 },
        diving_fill: { capacity: 60 },
        pony: { capacity: 60 },
      },
      refillStations: [{ position: [1, 0, 0], price: 5 }, { position: [2, 0, 0] }, { position: [3, 0, 0], blip: { a: 1 } }],
    }`);
    expect(Object.keys(settings.tanks)).toEqual(['diving_tank_xl', 'pony']);
    expect(settings.refillStations.map(({ position }) => position[0])).toEqual([2]);
  });
});
