import { describe, expect, it } from 'vitest';
import { exampleConfig } from '../../scripts/example-config';
import { parseConfig } from '../../src-server/settings/config';

// The example file with every setting switched on. One tank is larger than by default, and there is a station.
const LINES = exampleConfig()
  .replace(/^ {2}\/\/ (?="\w+":)/gm, '  ')
  .replace(
    '"diving_tank_small": { "capacity": 300 }, "diving_tank_medium"',
    '"diving_tank_small": { "capacity": 900 }, "diving_tank_medium"',
  )
  .replace('"refillStations": []', '"refillStations": [ { "position": [ 10, 0, 1 ], "pricePerMinute": 10 } ]')
  .split('\n');
const SETTINGS = LINES.flatMap((line, index) => (/^ {2}"\w/.test(line) ? [[line.match(/\w+/)[0], index]] : []));
const WRONG_TYPES = [
  [/(?<=[:[,] )-?[\d.]+/g, (number) => `"${number}"`],
  [/(?<=: )(true|false)/g, (flag) => `"${flag}"`],
  [/(?<=: )"[^"]*"/g, () => '7e9'],
  [/(?<=: )[[{].*[\]}]/g, () => '7'],
];

/** Each way to make one slip in a line. */
function slipsOf(line, isLast) {
  const each = (pattern, change) =>
    [...line.matchAll(pattern)].map(
      ({ 0: found, index }) => line.slice(0, index) + change(found) + line.slice(index + found.length),
    );
  return [
    ...each(/(?<=")\w+(?=":)/g, (key) => key.slice(0, key.length >> 1) + key.slice((key.length >> 1) + 1)),
    // The last comma of all may be left out.
    ...each(isLast ? /[,:"{}[\]](?!$)/g : /[,:"{}[\]]/g, () => ''),
    ...each(/[,:"{}[\]]/g, (mark) => mark + mark),
    ...WRONG_TYPES.flatMap(([pattern, change]) => each(pattern, change)),
  ];
}

describe('one slip in the example file', () => {
  it.each(SETTINGS)('in %s is refused, with its place', (_key, index) => {
    const slips = slipsOf(LINES[index], index === SETTINGS.at(-1)[1]);
    expect(slips.length).toBeGreaterThan(1);
    for (const slip of slips) {
      const lines = LINES.with(index, slip);
      const { errors } = parseConfig(lines.join('\n'));
      const misspeltTank = slip.match(/"diving_\w+":/g)?.find((name) => !LINES[index].includes(name));
      // A tank of a new name is valid. The start-up check then misses its item.
      if (misspeltTank) continue;
      // brackets.test.ts has these.
      if (/is missing[.,]|too many/.test(errors[0])) continue;
      const line = Number(errors[0]?.match(/^config.jsonc: line (\d+)/)?.[1]);
      // A parser notices a missing bracket or comma only further down, and then shows the line where it stopped.
      if (errors[0]?.includes(', column ')) {
        expect(line, slip).toBeGreaterThanOrEqual(index + 1);
        expect(`${line} | ${lines[line - 1]}`, slip).toContain(errors.at(-2).split(' | ')[1]);
      } else expect(line, slip).toBe(index + 1);
    }
  });
});
