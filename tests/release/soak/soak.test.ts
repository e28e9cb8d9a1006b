import { describe, expect, it } from 'vitest';
import { run } from '../../../sim/soak/run';
import { describeFailure, shrink } from '../../../sim/soak/shrink';
import { folder } from '../../support/helpers';

function planted(side, pattern, replacement) {
  const path = `dist/${side}.js`;
  const code = folder.files[path].replace(pattern, replacement);
  expect(code).not.toBe(folder.files[path]);
  return { ...folder, files: { ...folder.files, [path]: code } };
}

/** The body of a function in a bundle is replaced by an early return. */
const returning = (side, name, value) =>
  planted(side, new RegExp(`function ${name}\\([^)]*\\)\\s*\\{`), `$&return ${value};`);

describe('random dives', () => {
  it.each([
    ['ox_inventory', 2],
    ['qb-inventory', 2],
  ])('keep every promise on %s with seed %d', (inventory, seed) => {
    const { violation, seconds } = run({ folder, inventory, seed });
    expect(violation).toBeNull();
    expect(Math.min(...Object.values(seconds))).toBeGreaterThan(10);
  });

  it.each([
    ['the minimum drain is removed', 'oxygen is never free', () => returning('server', 'leastFactorAt', '0'), 1],
    [
      'a sunken car goes unnoticed',
      'nobody is hurt while their tank holds oxygen',
      () => returning('client', 'isHeadUnder', 'false'),
      2,
    ],
    ['the breath never runs out', 'nobody breathes for free', () => returning('client', 'hold', 'breath'), 2],
    [
      'any supply renews the breath at once',
      'oxygen is never free',
      () => returning('client', 'recover', 'fullBreath(breath.ownSeconds)'),
      1,
    ],
    ['a buddy is not charged for', 'oxygen is never free', () => returning('server', 'chargeForBuddy', ''), 1],
    ['clothes are misread', 'clothes match the gear', () => returning('client', 'readPiece', '[0,0,0]'), 2],
  ])('notice when %s', (_fault, rule, plant, seed) => {
    expect(run({ folder: plant(), inventory: 'ox_inventory', seed }).violation?.rule).toBe(rule);
  });

  it('shrink a fault to a few steps, and replay it exactly', () => {
    const setup = {
      folder: planted('client', /DeleteEntity\(/g, 'DoesEntityExist('),
      inventory: 'ox_inventory',
      seed: 1,
    };
    const kept = shrink(setup);
    expect(kept.length).toBeLessThanOrEqual(4);
    expect(run(setup, kept)).toEqual(run(setup, kept));
    expect(describeFailure(setup, kept)).toMatch(
      /^Seed 1 broke "(no prop floats|props match wearers)"[\s\S]*--inventory ox_inventory --seed 1 --only \d/,
    );
    expect(run({ ...setup, folder }, kept).violation).toBeNull();
  });
});
