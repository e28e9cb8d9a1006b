import { tokenize } from '@humanwhocodes/momoa';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { typedIn, withChange } from '../../setup/file/changes';
import { read, STATION_FIELDS, TANK_FIELDS, TOPICS } from '../../setup/form/fields';
import { parseConfig } from '../../src-server/settings/config';
import { settingsSchema } from '../../src-shared/schema/settings';

/** With all that the form does not show. */
const OWNERS = {
  $schema: './config.schema.json',
  texts: { de: { gear_off: 'Ab // "so" /* } */ \\ ü' } },
  wetsuit: { male: { top: [243, 0] } },
  tankProp: { offset: [0, 0.5, 0] },
  hudScale: 1.5,
  hudColors: { normal: '#111111' },
  tanks: {
    diving_tank_xl: false,
    pony: { capacity: 60, prop: false, groups: { police: 1 } },
    diving_tank_small: { torch: false },
  },
  refillStations: [
    { position: [1, 2, 3], blip: {} },
    { position: [4, 5, 6], pricePerMinute: 5 },
  ],
};

const CHANGES = [
  ...[0.8, undefined].map((value) => [['hudScale'], value]),
  ...[[8, 9], undefined].map((value) => [['hudOffset'], value]),
  ...['#222222', undefined].map((value) => [['hudColors', 'normal'], value]),
  ...[{ capacity: 99, groups: { "o'neil": 2 } }, undefined].map((value) => [['tanks', 'pony'], value]),
  ...[false, undefined].map((value) => [['tanks', 'diving_tank_small'], value]),
  ...[240, undefined].map((value) => [['tanks', 'diving_tank_small', 'capacity'], value]),
  [['tanks', 'diving_tank_small', 'torch']],
  [['tanks', 'diving_tank_xl', 'groups'], { leo: 0 }],
  [['refillStations', 0], { position: [7, 8, 9] }],
  [['refillStations', 'next'], { position: [-1, -2.5, 0], blip: {} }],
  [['refillStations', 0]],
  [['refillStations', 1]],
];

/** Writes the value in one of the ways that the server accepts. `pick` chooses from a list. */
function spell(value, pick) {
  const newline = pick(['\n', '\r\n', '\r']);
  let count = 0;
  const gap = () =>
    pick([
      () => '',
      () => ' ',
      () => '\u00A0',
      () => `${newline}\t`,
      () => `/* ${count++}, } */`,
      () => ` // ${count++} ] "é${newline}`,
    ])();
  const text = (words) => (/^[\w#./]+$/.test(words) ? pick([`'${words}'`, `"${words}"`]) : JSON.stringify(words));
  const key = (name) => pick([name, text(name), `"\\u00${name.charCodeAt(0).toString(16)}${name.slice(1)}"`]);
  const list = (open, entries, close) =>
    `${open}${entries.join(',')}${entries.length > 0 ? pick(['', ',']) : ''}${gap()}${close}`;
  function write(inner) {
    if (typeof inner === 'string') return text(inner);
    if (typeof inner === 'number') return pick([`${inner}`, `+${inner}`, `${inner}e0`]);
    if (typeof inner !== 'object') return String(inner);
    if (Array.isArray(inner))
      return list(
        '[',
        inner.map((entry) => gap() + write(entry) + gap()),
        ']',
      );
    return list(
      '{',
      Object.entries(inner).map(([name, entry]) => `${gap()}${key(name)}${gap()}:${gap()}${write(entry)}${gap()}`),
      '}',
    );
  }
  const isBlank = Object.keys(value).length === 0 && pick([true, false]);
  return pick(['', '\uFEFF']) + gap() + (isBlank ? '' : write(value)) + pick(['', gap(), '// the end']);
}

function applyTo(value, [path, changed]) {
  let outer = value;
  for (const [index, step] of path.slice(0, -1).entries()) {
    if (!outer[step] && changed === undefined) return;
    outer[step] ||= typeof path[index + 1] === 'number' ? [] : {};
    outer = outer[step];
  }
  if (changed !== undefined) outer[path.at(-1)] = structuredClone(changed);
  else if (Array.isArray(outer)) outer.splice(path.at(-1), 1);
  else delete outer[path.at(-1)];
}

const commentsOf = (text) =>
  tokenize(text, { mode: 'json5' })
    .filter(({ type }) => type.endsWith('Comment'))
    .map(({ loc }) => text.slice(loc.start.offset, loc.end.offset));

describe("the form's edits", () => {
  it('give the intended settings in any spelling, and keep every comment and all that the form does not show', () => {
    const edits = fc.array(fc.constantFrom(...CHANGES), { minLength: 1, maxLength: 8 });
    const property = fc.property(fc.subarray(Object.entries(OWNERS)), edits, fc.gen(), (entries, changes, gen) => {
      const value = structuredClone(Object.fromEntries(entries));
      const original = spell(value, (choices) => choices[gen(fc.nat, 1000) % choices.length]);
      let text = original;
      for (const [path, changed] of changes) {
        const change = [path.map((step) => (step === 'next' ? (value.refillStations?.length ?? 0) : step)), changed];
        applyTo(value, change);
        text = withChange(text, change);
        expect(parseConfig(text).errors, text).toEqual([]);
        expect(parseConfig(text).config.settings, text).toEqual(parseConfig(JSON.stringify(value)).config.settings);
      }
      expect(typedIn(text).texts).toEqual(value.texts);
      expect(text.includes('config.schema.json')).toBe('$schema' in value);
      expect(commentsOf(text)).toEqual(commentsOf(original));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("follow the file's own layout, and leave nothing behind", () => {
    const before = '{\r\n\t"hudScale": 2 // big\r\n}\r\n';
    const added = withChange(before, [['tanks', 'diving_tank_xl', 'capacity'], 99]);
    expect(added).toBe(
      '{\r\n\t"hudScale": 2, // big\r\n\t"tanks": {\r\n\t  "diving_tank_xl": { "capacity": 99 }\r\n\t}\r\n}\r\n',
    );
    expect(withChange(added, [['tanks', 'diving_tank_xl', 'capacity']])).toBe(before);
  });
});

describe('the form', () => {
  const [position, price] = STATION_FIELDS;

  it('has every setting but those that stay in the text', () => {
    const shown = TOPICS.flatMap(({ fields }) => fields.map(({ path }) => path[0]));
    expect(Object.keys(settingsSchema.shape).filter((key) => !shown.includes(key) && !key.endsWith('Prop'))).toEqual([
      'tanks',
      'refillStations',
      'inventory',
      'ui',
      'texts',
      'torchDirection',
    ]);
    expect(TANK_FIELDS.slice(0, 3).map(({ path }) => path[0])).toEqual(['capacity', 'groups', 'onDuty']);
  });

  it.each([
    'vec4(-794.5, -1510.8, 1.6, 90.0)',
    'vector3(-794.5,-1510.8,1.6),',
    'coords = vec4(-794.5, -1510.8, 1.6, 9e-05)',
    '-794.5000, -1510.8000, 1.6000, 271.1',
    ' −794.5\t−1510.8 1.6\r\n',
    '[-794.5, -1510.8, 1.6]',
    '–794.5, –1510.8, 1.6',
    '-794.5,-1510.8, 1.6',
    '{ x = -794.5, y = -1510.8, z = 1.6, h = 90 }',
    "{ ['x'] = -794.5, ['y'] = -1510.8, ['z'] = 1.6 }",
    '{"z":1.6,"y":-1510.8,"x":-794.5,"heading":3}',
    'X: -794.5 Y: -1510.8 Z: 1.6',
    'new Vector3(-794.5f, -1510.8f, 1.6f)',
  ])('reads the position %j', (typed) => {
    expect(read(position, typed)).toEqual([-794.5, -1510.8, 1.6]);
  });

  it.each([
    '',
    'the pier',
    'vec2(1, 2)',
    'vec3(1, 2)',
    '-794,5 -1510,8 1,6',
    '1,5; 2; 3',
    '-794.5, -1,510.8, 1.6',
    'x = 1,5 y = 2,5 z = 3,5',
    'x = 1, y = 2, h = 3',
    '1 2 3 4 5',
  ])('refuses the position %j', (typed) => expect(() => read(position, typed)).toThrow('three or four numbers'));

  it('reads oxygen in minutes too', () => {
    expect(['25:30', '25 min', '25', '25:99'].map((typed) => read(TANK_FIELDS[0], typed))).toEqual([
      1530,
      1500,
      25,
      '25:99',
    ]);
  });

  it('reads a decimal comma, but guesses at no thousands', () => {
    expect(['12,5', ' 12.50 ', '1500', '$5', ''].map((typed) => read(price, typed))).toEqual([
      12.5,
      12.5,
      1500,
      5,
      undefined,
    ]);
    for (const typed of ['1.500', '1,200']) expect(() => read(price, typed)).toThrow('can be read in two ways');
  });
});
