import { describe, expect, it } from 'vitest';
import { INVENTORIES } from '../../sim/soak/draw';
import { run } from '../../sim/soak/run';
import { folder } from '../support/helpers';

/** A whole seed has 400 steps. */
const FIRST_STEPS = [...Array(160).keys()];

describe('random dives', () => {
  it.each(INVENTORIES)('keep every promise with the inventory %s', (inventory) => {
    const { violation, seconds } = run({ folder, inventory, seed: 2 }, FIRST_STEPS);
    expect(violation).toBeNull();
    expect(Math.min(...Object.values(seconds))).toBeGreaterThan(10);
  });
});
