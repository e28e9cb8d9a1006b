import { describe, expect, it } from 'vitest';
import { meaningOfUse } from '../../src-server/rules/use';

const tank = (name, oxygen, kind = {}, count = 1) => ({
  name,
  oxygen,
  count,
  slot: 1,
  kind: { includesGear: false, ...kind },
});
const TANKS = {
  emptyPolice: tank('police', 0, { groups: { police: 0 } }),
  half: tank('half', 150),
  full: tank('full', 300),
  empty: tank('empty', 0),
  stack: tank('stack', 300, {}, 3),
  leaky: tank('leaky', 400),
  police: tank('police', 900, { groups: { police: 0 } }),
  set: tank('set', 200, { includesGear: true }),
  otherSet: tank('otherSet', 100, { includesGear: true }),
};

/** `held` names the tanks, the first of which is worn unless `where` begins with 'bare'. */
function meaning(held, used, where) {
  const tanks = held.split(' ').map((name) => TANKS[name]);
  const worn = where.startsWith('bare') ? undefined : tanks[0];
  const result = meaningOfUse(TANKS[used], {
    tanks,
    worn,
    membership: { groups: {} },
    gearItem: 'set',
    drainOf: ({ name }) => (name === 'leaky' ? 3 : 1),
    submerged: where.endsWith('under water'),
    mayWearSeparateTank: true,
    wornInWater: where === 'under water' ? worn.name : undefined,
    mayFill: () => false,
  });
  return typeof result === 'string' ? result : result.map(({ name }) => name).join(' ');
}

describe('using gear or a tank', () => {
  it.each([
    ['half full empty police', 'gear', 'bare', 'full half'],
    ['half full', 'half', 'bare', 'half'],
    ['half full', 'gear', 'bare under water', 'full half'],
    ['empty', 'gear', 'bare', 'tank_empty'],
    ['police', 'gear', 'bare', 'tank_forbidden'],
    ['stack', 'gear', 'bare', 'tank_stacked'],
    ['stack half', 'stack', 'bare', 'tank_stacked'],
    ['set otherSet', 'otherSet', 'bare', 'otherSet'],
    ['set full', 'set', 'bare', 'full set'],
    ['otherSet full', 'gear', 'bare', 'full'],
    ['otherSet empty', 'gear', 'bare', 'tank_empty'],
    ['otherSet empty', 'gear', 'bare under water', 'otherSet'],
    ['otherSet', 'gear', 'bare', 'otherSet'],
    ['otherSet full', 'otherSet', 'bare', 'otherSet'],

    ['half full', 'gear', 'under water', 'take_off'],
    ['half full', 'half', 'under water', 'take_off'],
    ['half full', 'full', 'under water', 'full'],
    ['half set', 'set', 'under water', 'take_off'],
    ['half otherSet', 'otherSet', 'under water', 'otherSet'],
    ['set otherSet', 'otherSet', 'under water', 'otherSet'],

    ['empty half full police', 'gear', 'under water', 'full'],
    ['empty half full', 'empty', 'under water', 'full'],
    ['empty full set', 'set', 'under water', 'set'],
    ['empty leaky half', 'gear', 'under water', 'half'],
    ['otherSet full', 'gear', 'under water', 'full'],
    ['otherSet full', 'otherSet', 'under water', 'take_off'],
    ['otherSet empty', 'gear', 'under water', 'take_off'],
    ['empty stack', 'gear', 'under water', 'tank_stacked'],
    ['empty police', 'gear', 'under water', 'take_off'],
    ['emptyPolice police', 'gear', 'under water', 'police'],
    ['emptyPolice police', 'police', 'on land', 'tank_forbidden'],
    ['empty full', 'gear', 'on land', 'take_off'],
  ])('holding "%s", a use of "%s" %s means "%s"', (held, used, where, expected) => {
    expect(meaning(held, used, where)).toBe(expected);
  });
});
