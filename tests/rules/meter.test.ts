import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { advance, judge, newMeter } from '../../src-server/rules/meter';
import { drainAt } from '../../src-shared/oxygen';

fc.configureGlobal({ seed: 1, numRuns: 500 });
const between = (min, max) =>
  fc.integer({ min: Math.round(min * 100), max: Math.round(max * 100) }).map((value) => value / 100);
const drains = fc.record({ decayRate: between(0.1, 5), depthDecay: fc.boolean(), maxDecayFactor: between(1, 8) });

function hear(meter, seconds, used, submerged, settings) {
  const counted = advance(meter, seconds * 1000, 0, Infinity, settings);
  return judge(counted, { used, submerged, heldSeconds: 0 }, seconds * 1000, 0, settings);
}

describe('the meter', () => {
  it('charges an honest diver exactly within one dive, and never accuses one whose lag stays under 5 s', () => {
    const legs = fc.array(
      fc.record({
        seconds: between(1, 15),
        depth: fc.option(between(0, 150)),
        lag: between(0, 4.9),
        owed: between(0, 1),
      }),
      { maxLength: 60 },
    );
    fc.assert(
      fc.property(drains, between(0.1, 5), legs, (settings, factor, all) => {
        let [meter, used, sentAt, arrivedAt, dives] = [newMeter(factor, 0), 0, 0, 0, 0];
        for (const { seconds, depth, lag, owed } of all) {
          arrivedAt = Math.max(arrivedAt, sentAt + lag);
          const verdict = hear(meter, arrivedAt, used, depth !== null, settings);
          expect(verdict.plausible).toBe(true);
          if (dives <= 1) expect(verdict.charged).toBeCloseTo(verdict.claimed, 6);
          dives += Number(depth !== null && !meter.submerged);
          meter = verdict.meter;
          sentAt += seconds;
          if (depth !== null) used += seconds * (1 + owed) * drainAt(depth, factor, settings);
        }
      }),
    );
  });

  it('charges the surface rate for all time that was called submerged, whatever else is claimed', () => {
    const claims = fc.array(fc.tuple(between(0, 20), between(-200, 500), fc.boolean()), { maxLength: 80 });
    fc.assert(
      fc.property(drains, claims, (settings, all) => {
        let [meter, seconds, under, paid] = [newMeter(1, 0), 0, 0, 0];
        for (const [gap, change, submerged] of all) {
          seconds += gap;
          under += meter.submerged ? gap : 0;
          const verdict = hear(meter, seconds, meter.used + change, submerged, settings);
          [meter, paid] = [verdict.meter, paid + verdict.charged];
          expect(verdict.charged).toBeGreaterThanOrEqual(0);
          expect(paid).toBeGreaterThanOrEqual((under - 5) * settings.decayRate - 1e-6);
          expect(paid).toBeLessThanOrEqual((seconds + 5) * 2.5 * drainAt(1e6, 1, settings) + 1e-6);
        }
      }),
    );
  });

  it('lets nobody bank a deep leg for free breathing later', () => {
    const settings = { decayRate: 1, depthDecay: true, maxDecayFactor: 4 };
    const deep = hear(hear(newMeter(1, 0), 0, 0, true, settings).meter, 60, 240, true, settings).meter;
    expect(hear(deep, 120, 240, true, settings)).toMatchObject({ plausible: false, charged: 55 });
  });
});
