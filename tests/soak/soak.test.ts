import { describe, expect, it } from 'vitest';
import { describeFailure, run, shrink } from '../../sim/soak/run';
import { folder } from '../support/helpers';

describe('random dives', () => {
  it.each([1, 2, 3, 4])('keep every promise with seed %d', (seed) => {
    const { violation, submergedSeconds } = run(folder, seed);
    expect(violation && describeFailure(folder, seed, shrink(folder, seed, violation.rule))).toBeNull();
    expect(submergedSeconds).toBeGreaterThan(300);
  });

  it('find a planted fault, shrink it to a few steps, and replay it exactly', () => {
    const client = folder.files['dist/client.js'].replaceAll('DeleteEntity(', 'DoesEntityExist(');
    const broken = { ...folder, files: { ...folder.files, 'dist/client.js': client } };
    const { rule } = run(broken, 1).violation;
    const kept = shrink(broken, 1, rule);
    expect(kept.length).toBeLessThanOrEqual(4);
    expect(run(broken, 1, kept)).toEqual(run(broken, 1, kept));
    expect(describeFailure(broken, 1, kept)).toMatch(
      /^Seed 1 broke "(no prop floats|props match wearers)"[\s\S]*suitUp[\s\S]*--seed 1 --only \d/,
    );
    expect(run(folder, 1, kept).violation).toBeNull();
  });
});
