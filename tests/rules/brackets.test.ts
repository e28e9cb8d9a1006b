import { readdirSync } from 'node:fs';
import { evaluate, parse, tokenize } from '@humanwhocodes/momoa';
import { describe, expect, it } from 'vitest';
import { exampleConfig } from '../../scripts/example-config';
import { NEW_TANKS, OLD_RESOURCES } from '../../setup/presets';
import { parseConfig } from '../../src-server/settings/config';
import { readDoc } from '../support/docs';

const PAGES = [...readdirSync('docs').filter((page) => page.endsWith('.md')), '../README.md', '../CHANGELOG.md'];
const SNIPPETS = PAGES.flatMap((page) => [...readDoc(page).matchAll(/```jsonc\n([^`]*)```/g)].map(([, text]) => text));
const valueIn = (text) => evaluate(parse(text, { mode: 'json5' }));
const PRESETS = [
  ...Object.values(OLD_RESOURCES).map(({ settings }) => settings),
  ...Object.values(NEW_TANKS).map(({ settings }) => ({ tanks: { own: settings('leo') } })),
];
const FILES = [
  exampleConfig(),
  exampleConfig().replace(/^ {2}\/\/ (?="\w+":)/gm, '  '),
  ...SNIPPETS,
  // As an editor's formatter leaves them.
  ...[...SNIPPETS.map(valueIn), ...PRESETS].map((value) => JSON.stringify(value, null, '\t')),
];

function slipsIn(text) {
  const closing = tokenize(text, { mode: 'json5' }).filter(({ type }) => /^RBrac/.test(type));
  return closing.flatMap(({ loc: { start } }) =>
    ['', text[start.offset].repeat(2)].map((typed) => ({
      line: start.line,
      slipped: text.slice(0, start.offset) + typed + text.slice(start.offset + 1),
    })),
  );
}

/** Does as the console says. */
function follow(text, [advice, ...excerpt]) {
  const [number, shown] = excerpt.at(-2).split(/ \| (.*)/);
  const marked = excerpt.at(-1).indexOf('^') - '       | '.length;
  const lines = text.split('\n');
  const line = lines[number - 1];
  const column = line.replaceAll('\t', ' ').lastIndexOf(shown) + marked;
  const added = advice.match(/Put a (.)/)?.[1];
  const mended = line.slice(0, column) + (added ?? '') + line.slice(column + (added ? 0 : 1));
  return lines.with(number - 1, mended).join('\n');
}

describe('a closing bracket too few or too many', () => {
  it('is never put down to a correct line, and following the advice gives the file that was meant', () => {
    const slips = FILES.flatMap((text) => slipsIn(text).map((slip) => ({ ...slip, text })));
    const advised = slips.filter(({ text, slipped, line }) => {
      const { config, errors } = parseConfig(slipped);
      const [, from, to = from] = errors[0].match(/^config.jsonc: lines? (\d+)(?: to (\d+))?: /) ?? [];
      expect(config).toBeNull();
      expect(Number(from), slipped).toBeLessThanOrEqual(line);
      // The very last bracket has no line after it.
      if (line < text.trimEnd().split('\n').length) expect(Number(to), slipped).toBeGreaterThanOrEqual(line);
      if (errors[0].includes('cannot be told')) return false;
      expect(valueIn(follow(slipped, errors)), slipped).toEqual(valueIn(text));
      return true;
    });
    expect(slips.length).toBeGreaterThan(150);
    expect(advised.length / slips.length).toBeGreaterThan(0.9);
  });

  const withSmall = (ending) =>
    `{\n"tanks": {\n\n"diving_tank_small": { "capacity": 240${ending}\n"pony": { "capacity": 60 }\n},\n"refillStations": []\n}`;

  it.each([
    [',', 'line 4: a } is missing. Put a } at the mark.'],
    ['', 'lines 4 to 5: a } is missing. Put a } and a comma at the mark.'],
    [' }},', 'line 4: there is a } too many. Delete the } at the mark.'],
    [' }, },', 'line 4: there is a } too many. Delete the } at the mark.'],
  ])('in a tank that ends in "%s" is named', (ending, says) => {
    expect(parseConfig(withSmall(ending)).errors[0]).toBe(`config.jsonc: ${says}`);
  });

  it('marks the bracket that is left over from a tank that was commented out', () => {
    const text = '{ "tanks": {\n  "a": { "capacity": 60 },\n  // "b": {\n  },\n  "c": { "capacity": 60 }\n} }';
    expect(parseConfig(text).errors.at(-2)).toBe('     4 |   },');
  });

  it('does not blame a closing bracket for a missing opening one', () => {
    expect(parseConfig('{\n"warnAtSeconds": 60],\n"hudScale": 1 }').errors).toEqual([
      expect.stringMatching(/or the slip is in a \[. It cannot be told where, only that it is not after line 2/),
    ]);
  });

  it.each([
    ['two repairs that differ', '{ "texts": {\n"en": { "gear_off": "Off",\n"de": { "gear_off": "Ab" } } }'],
    ['a second mistake', withSmall(',').replace('60', '"60"')],
    [
      'a file too long to try',
      `{ "tanks": {${Array.from({ length: 199 }, (_, n) => `"t${n}": { "capacity": 60 },\n`).join('')} }`,
    ],
  ])('is not guessed at with %s', (_what, text) => {
    expect(parseConfig(text).errors).toEqual([expect.stringMatching(/a \} is missing, .*cannot be told/)]);
  });
});
