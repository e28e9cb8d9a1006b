import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chooseBeams } from '../../src-client/rules/beams';
import { newOwnPlayer, stepOwnPlayer } from '../../src-client/rules/own-player';
import { newProfile, withLeg } from '../../src-client/rules/profile';
import { instructionOf, NO_WARNINGS, newWarning, nextWarnings, oxygenToSurface } from '../../src-client/rules/warnings';
import { parseConfig } from '../../src-server/settings/config';
import { drainAt, percentFull } from '../../src-shared/oxygen';
import { fillIn, formatTime } from '../../src-shared/texts';
import { between } from '../support/arbitrary';

fc.configureGlobal({ seed: 1, numRuns: 150 });
const placeAt = (depthMeters) => ({ position: [0, 0, 0], depthMeters });
const { settings } = parseConfig('').config;
const wearing = (oxygen, drainFactor = 1) => ({
  ...newOwnPlayer(),
  worn: { oxygen, capacity: 1200, drainFactor, rests: {}, depthLimit: null },
});
const at = (depthMeters, oxygen) => ({ ...wearing(oxygen), submerged: true, depthMeters });
const situationOf = ({ worn, depthMeters, descentSpeed }) => ({
  ...worn,
  depthMeters,
  descentSpeed,
  isSupplied: worn.oxygen > 0,
});

describe('the drain', () => {
  it.each([
    [0, 1],
    [15, 1.5],
    [30, 2],
    [90, 4],
    [140, 4],
    [-3, 1],
  ])('at %d m is %d', (depth, rate) => {
    expect(drainAt(depth, 1, settings)).toBe(rate);
  });

  it('costs 120 s for a minute at 30 m, however the minute is cut up', () => {
    fc.assert(
      fc.property(fc.array(between(0, 60), { maxLength: 200 }), (cuts) => {
        const times = [0, ...cuts.sort((a, b) => a - b), 60];
        const end = times
          .slice(1)
          .reduce((dive, time, index) => stepOwnPlayer(dive, placeAt(30), time - times[index], settings), at(30, 300));
        expect(end.worn.oxygen).toBeCloseTo(180, 6);
      }),
    );
  });

  it('never raises oxygen or takes it below 0, and is nothing out of the water', () => {
    const steps = fc.array(fc.tuple(fc.option(between(0, 150)), between(0, 20)), { maxLength: 60 });
    fc.assert(
      fc.property(between(0, 400), steps, (oxygen, all) => {
        let dive = wearing(oxygen);
        for (const [depth, seconds] of all) {
          const next = stepOwnPlayer(dive, placeAt(depth), seconds, settings);
          expect(next.worn.oxygen <= dive.worn.oxygen).toBe(true);
          expect(next.worn.oxygen >= 0).toBe(true);
          if (depth === null && !dive.submerged) expect(next.worn.oxygen).toBe(dive.worn.oxygen);
          dive = next;
        }
      }),
    );
  });

  it('smooths depth the same at any frame rate', () => {
    const depthIn = (steps) =>
      Array.from({ length: steps }).reduce(
        (dive) => stepOwnPlayer(dive, placeAt(20), 0.5 / steps, settings),
        at(10, 300),
      ).depthMeters;
    expect(depthIn(1)).toBeCloseTo(depthIn(60), 9);
    expect(depthIn(1) > 15).toBe(true);
    expect(depthIn(1) < 20).toBe(true);
  });
});

describe('warnings', () => {
  const flat = { ...settings, depthDecay: false, ascentSpeed: 10 };

  const withOxygen = (before, oxygen) => nextWarnings(before, situationOf(at(0, oxygen)), flat);

  it('come again only after time left has been above 1.5 times the figure', () => {
    let warnings = NO_WARNINGS;
    const warned = [70, 60, 55, 89, 59, 91, 59].map((oxygen) => {
      const before = warnings;
      warnings = withOxygen(before, oxygen);
      return newWarning(before, warnings) !== null;
    });
    expect(warned).toEqual([false, true, false, false, false, false, true]);
  });

  it('give only the most urgent after a long frame', () => {
    const after = withOxygen(NO_WARNINGS, 5);
    expect(newWarning(NO_WARNINGS, after)).toBe('turn_around');
    expect(after.lowAtSeconds).toEqual([60, 30, 10]);
    expect(newWarning(after, withOxygen(after, 4))).toBeNull();
  });

  it('are shown one at a time, in order', () => {
    const all = { noOxygen: true, tooDeep: true, turnAround: true, lowAtSeconds: [60] };
    const changes = [{}, { noOxygen: false }, { tooDeep: false }, { turnAround: false }, { lowAtSeconds: [] }];
    expect(changes.map((change) => instructionOf(Object.assign(all, change)))).toEqual([
      'no_oxygen',
      'too_deep',
      'turn_around',
      'low_oxygen',
      null,
    ]);
  });
});

describe('a tank that leaks below 40 m', () => {
  const rated = { ...settings, tooDeepDepth: 40, tooDeepDecayFactor: 3 };

  /** Swims at each speed for its seconds, and returns the depths at which "Too deep" began and ended. */
  function tooDeepAt(legs, rules = rated) {
    const changes = [];
    let dive = at(5, 1200);
    let warnings = NO_WARNINGS;
    let depth = 5;
    for (const [speed, seconds] of legs) {
      for (let step = 0; step < 4 * seconds; step++) {
        depth += speed / 4;
        dive = stepOwnPlayer(dive, placeAt(depth), 0.25, rules);
        const before = warnings;
        warnings = nextWarnings(before, situationOf(dive), rules);
        if (warnings.tooDeep !== before.tooDeep) changes.push(depth);
      }
    }
    return changes;
  }

  it('drains as usual down to there, and three times as fast below', () => {
    expect([30, 40, 60].map((depth) => drainAt(depth, 1, rated))).toEqual([2, 1 + 40 / 30, 9]);
  });

  it.each([0.5, 1.5, 3])('warns a diver who descends at %d m/s from 3.5 to 5 s before', (speed) => {
    const [depth] = tooDeepAt([[speed, 100]]);
    expect((40 - depth) / speed).toBeGreaterThanOrEqual(3.5);
    expect((40 - depth) / speed).toBeLessThanOrEqual(5);
  });

  it('warns once through uneven strokes, and stops when the diver levels off above the limit', () => {
    const strokes = Array.from({ length: 22 }, (_, index) => [index % 2 ? 0.5 : 2.5, 1]);
    expect(tooDeepAt([...strokes, [0, 10]])).toEqual([expect.any(Number), 38]);
  });

  it('is the only kind that warns early', () => {
    expect(tooDeepAt([[2, 30]], { ...rated, tooDeepDecayFactor: 1 })[0]).toBeGreaterThanOrEqual(40);
  });
});

describe('turning around', () => {
  it('at 30 m needs 88.5 s', () => {
    // 6 s at a mean 39 m is 13.8; 32 s at a mean 24 m is 57.6.
    expect(oxygenToSurface(30, 1, settings)).toBeCloseTo(1.1 * (13.8 + 57.6) + 10, 6);
  });

  it('within 5 s of the warning always leaves oxygen at the surface', () => {
    const dives = fc.record({
      oxygen: between(150, 1200),
      factor: between(0.5, 3),
      ascentSpeed: between(0.8, 3),
      maxDecayFactor: between(1, 8),
      tooDeepDepth: between(10, 140),
      tooDeepDecayFactor: fc.oneof(fc.constant(1), between(1, 10)),
      stepSeconds: between(0.25, 0.5),
      reactionSeconds: fc.oneof(fc.constant(5), between(0, 5)),
      speeds: fc.array(fc.oneof(fc.constant(3), between(-3, 3)), { minLength: 1, maxLength: 8 }),
    });
    fc.assert(
      fc.property(dives, ({ oxygen, factor, stepSeconds, reactionSeconds, speeds, ...own }) => {
        const rules = { ...settings, ...own };
        fc.pre(oxygen > oxygenToSurface(1, factor, rules));
        let [dive, depth] = [wearing(oxygen, factor), 1];
        const swim = (speed, seconds = stepSeconds) => {
          depth += speed * seconds;
          dive = stepOwnPlayer(dive, placeAt(Math.max(0, depth)), seconds, rules);
        };
        for (let count = 0; !nextWarnings(NO_WARNINGS, situationOf(dive), rules).turnAround; count++)
          swim(Math.max(speeds[Math.floor(count / 40) % speeds.length], (1 - depth) / stepSeconds));
        // The worst reaction: on down at full speed.
        for (let left = reactionSeconds; left > 0; left -= stepSeconds) swim(3, Math.min(left, stepSeconds));
        while (depth > 0) swim(-own.ascentSpeed);
        expect(dive.worn.oxygen).toBeGreaterThan(0);
      }),
      { numRuns: 120 },
    );
  });
});

describe("a dive's profile", () => {
  it('stays within 64 points and keeps the deepest, however long the dive', () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(between(0, 5000), between(0, 150)), { minLength: 1, maxLength: 80 }), (steps) => {
        const profile = steps.reduce(
          (soFar, [seconds, depth]) => withLeg(soFar, { seconds, depthMeters: depth, oxygenUsed: 0, capacity: 300 }),
          newProfile(true),
        );
        expect(profile.depthsMeters.length).toBeLessThanOrEqual(64);
        expect(Math.max(...profile.depthsMeters)).toBe(Math.max(...steps.map(([, depth]) => depth)));
      }),
    );
  });
});

describe('the choice of beams', () => {
  it('has the own beam, no more than allowed, none out of range, and keeps each in its slot', () => {
    const rounds = fc.array(fc.array(between(0, 80), { minLength: 8, maxLength: 8 }), { maxLength: 10 });
    fc.assert(
      fc.property(rounds, fc.integer({ min: 1, max: 6 }), (all, most) => {
        let slots = [];
        for (const distances of all) {
          const candidates = [
            ...distances.map((distanceMeters, index) => ({ id: index + 1, distanceMeters })),
            { id: 0, distanceMeters: null },
          ];
          const next = chooseBeams(candidates, slots, most, 50);
          const drawn = next.filter((id) => id !== null);
          expect(next.length).toEqual(most);
          expect(drawn.includes(0)).toBe(true);
          expect(new Set(drawn).size).toEqual(drawn.length);
          expect(
            drawn.filter(
              (id) => distances[id - 1] > 50 || (slots.includes(id) && slots.indexOf(id) !== next.indexOf(id)),
            ),
          ).toEqual([]);
          expect(drawn.length).toBeGreaterThanOrEqual(
            Math.min(most, 1 + distances.filter((meters) => meters <= 47).length),
          );
          slots = next;
        }
      }),
    );
  });
});

describe('figures as text', () => {
  it('reads 0 only when empty and 100 only when full', () => {
    expect([0, 0.1, 299.9, 300].map((oxygen) => percentFull(oxygen, 300))).toEqual([0, 1, 99, 100]);
  });

  it('formats times and fills placeholders once', () => {
    expect([0, 59.9, 3725, -1].map(formatTime)).toEqual(['00:00', '00:59', '62:05', '00:00']);
    expect(fillIn('{a} {b} {constructor}', { a: '{b} $&', b: 2 })).toBe('{b} $& 2 {constructor}');
  });
});
