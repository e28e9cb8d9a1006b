import { describe, expect, it } from 'vitest';
import * as h from '../support/helpers';

// The example file with every setting switched on. One tank is larger than by default, and there is a station.
const LINES = h.folder.files['config.example.jsonc']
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
    ...each(isLast ? /[,{}[\]](?!$)/g : /[,{}[\]]/g, () => ''),
    ...WRONG_TYPES.flatMap(([pattern, change]) => each(pattern, change)),
  ];
}

describe('one slip in the example file, and a restart with a diver under water', () => {
  it.each(SETTINGS)('in %s is named, and costs neither the dive nor oxygen', (_key, index) => {
    const good = LINES.join('\n');
    const world = h.newWorld({ config: good });
    const player = h.diver(world, { depth: 30 });
    const [spare] = player.inventory.add(h.SMALL, 1, { oxygen: 450, capacity: 900, durability: 50, tankId: 'spare' });
    player.framesPerSecond = 10;
    const slips = slipsOf(LINES[index], index === SETTINGS.at(-1)[1]);
    expect(slips.length).toBeGreaterThan(1);

    for (const slip of slips) {
      h.callServer(world, 'setOxygen', player.id, 800);
      world.server.log.length = 0;
      h.restartWith(world, LINES.with(index, slip).join('\n'));
      world.run(5);
      const misspeltTank = slip.match(/"(diving_\w+)"/g)?.find((name) => !LINES[index].includes(name));
      expect(h.logOf(world.server), slip).toContain(
        misspeltTank ? JSON.parse(misspeltTank) : `config.jsonc: line ${index + 1}:`,
      );
      const { worn, capacity } = h.stateOf(player);
      expect([worn, player.body.health, h.isProtected(player)], slip).toEqual([true, 200, true]);

      h.restartWith(world, good);
      world.run(1);
      // 5 s at 30 m at the size that the tank then had, and a second at its own.
      const breathed = 2 * ((5 * 900) / capacity + 1);
      expect(800 - h.stateOf(player).oxygen, slip).toBeLessThanOrEqual(breathed + 1);
      expect(h.callServer(world, 'getTanks', player.id).at(-1), slip).toMatchObject({ oxygen: 450, capacity: 900 });
    }
    expect(spare.metadata.oxygen).toBe(450);
  });
});
