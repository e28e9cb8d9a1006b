import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { judge, newBelief } from '../../src-server/rules/plausibility';
import { drainAt } from '../../src-shared/oxygen';

fc.configureGlobal({ seed: 1, numRuns: 500 });
const between = (min, max) =>
  fc.integer({ min: Math.round(min * 100), max: Math.round(max * 100) }).map((value) => value / 100);
const drains = fc.record({ decayRate: between(0.1, 5), depthDecay: fc.boolean(), maxDecayFactor: between(1, 8) });
const START = 50_000;

describe('plausibility', () => {
  it('never corrects an honest diver whose lag stays under 5 s', () => {
    const legs = fc.array(
      fc.record({ seconds: between(1, 15), depth: fc.option(between(0, 150)), lag: between(0, 4.9) }),
      { maxLength: 60 },
    );
    fc.assert(
      fc.property(drains, between(0.1, 5), legs, (settings, factor, all) => {
        let [belief, oxygen, sentAt, arrivedAt] = [newBelief(START, false, factor, 0), START, 0, 0];
        for (const { seconds, depth, lag } of all) {
          arrivedAt = Math.max(arrivedAt, sentAt + lag);
          const verdict = judge(
            belief,
            { oxygen, submerged: depth !== null, surfaced: false },
            arrivedAt * 1000,
            settings,
          );
          expect(verdict.plausible).toBe(true);
          belief = verdict.belief;
          sentAt += seconds;
          if (depth !== null) oxygen -= seconds * drainAt(depth, factor, settings);
        }
      }),
    );
  });

  it('holds any run of claims under water between the two bounds, however many there are', () => {
    const claims = fc.array(fc.tuple(between(0, 20), between(-200, 50)), { maxLength: 80 });
    fc.assert(
      fc.property(drains, claims, (settings, all) => {
        let [belief, seconds] = [newBelief(START, true, 1, 0), 0];
        for (const [gap, change] of all) {
          seconds += gap;
          const next = judge(
            belief,
            { oxygen: belief.oxygen + change, submerged: true, surfaced: false },
            seconds * 1000,
            settings,
          ).belief;
          expect(next.oxygen).toBeLessThanOrEqual(belief.oxygen);
          expect(START - next.oxygen).toBeGreaterThanOrEqual((seconds - 5) * settings.decayRate - 1e-6);
          expect(START - next.oxygen).toBeLessThanOrEqual((seconds + 5) * 1.25 * drainAt(1e6, 1, settings) + 1e-6);
          belief = next;
        }
      }),
    );
  });

  it('lets nobody bank a deep leg for free breathing later', () => {
    const settings = { decayRate: 1, depthDecay: true, maxDecayFactor: 4 };
    const under = { submerged: true, surfaced: false };
    const deep = judge(newBelief(900, true, 1, 0), { ...under, oxygen: 660 }, 60_000, settings).belief;
    expect(judge(deep, { ...under, oxygen: 660 }, 120_000, settings)).toMatchObject({
      plausible: false,
      lowest: 335,
      highest: 605,
    });
  });
});
