import { clamp } from '../../src-shared/maths';
import { drainAt } from '../../src-shared/oxygen';
import type { Report } from '../../src-shared/protocol';
import type { DrainSettings } from '../../src-shared/settings';

const LAG_SECONDS = 5;
const FASTEST_MARGIN = 1.25;

/** What the server believes of a worn tank, as of the last report. */
export interface Belief {
  oxygen: number;
  atMs: number;
  submerged: boolean;
  /** What is left of the allowance for lag, towards each bound. Reports spend it; they do not earn it. */
  lateSeconds: number;
  earlySeconds: number;
  /** The drain factor, and the range of those that the client may have been using. */
  factor: number;
  factorAtMs: number;
  leastFactor: number;
  mostFactor: number;
}

export interface Verdict {
  belief: Belief;
  plausible: boolean;
  lowest: number;
  highest: number;
  seconds: number;
}

export function newBelief(oxygen: number, submerged: boolean, factor: number, nowMs: number): Belief {
  return {
    oxygen,
    atMs: nowMs,
    submerged,
    lateSeconds: LAG_SECONDS,
    earlySeconds: LAG_SECONDS,
    factor,
    factorAtMs: nowMs,
    leastFactor: factor,
    mostFactor: factor,
  };
}

export function withFactor(belief: Belief, factor: number, nowMs: number): Belief {
  const leastFactor = Math.min(belief.leastFactor, factor);
  return { ...belief, factor, factorAtMs: nowMs, leastFactor, mostFactor: Math.max(belief.mostFactor, factor) };
}

export function judge(
  before: Belief,
  report: Pick<Report, 'oxygen' | 'submerged' | 'surfaced'>,
  nowMs: number,
  settings: DrainSettings,
): Verdict {
  const seconds = (nowMs - before.atMs) / 1000;
  const slowest = drainAt(0, before.leastFactor, settings);
  const fastest = FASTEST_MARGIN * drainAt(Infinity, before.mostFactor, settings);
  const breathedSeconds = before.submerged ? seconds : 0;

  const highest = Math.max(0, before.oxygen - slowest * Math.max(0, breathedSeconds - before.lateSeconds));
  const lowest = Math.max(0, before.oxygen - fastest * (seconds + before.earlySeconds));
  const oxygen = clamp(report.oxygen, lowest, highest);
  const used = before.oxygen - oxygen;

  // An empty tank cannot fall, so waiting for a spare costs no allowance.
  const late = oxygen > 0 ? before.lateSeconds - breathedSeconds + used / slowest : before.lateSeconds;
  const factorHasArrived = nowMs - before.factorAtMs > LAG_SECONDS * 1000;
  const belief: Belief = {
    ...before,
    oxygen,
    atMs: nowMs,
    submerged: report.submerged,
    lateSeconds: report.surfaced || !report.submerged ? LAG_SECONDS : clamp(late, 0, LAG_SECONDS),
    earlySeconds: clamp(before.earlySeconds + seconds - used / fastest, 0, LAG_SECONDS),
    leastFactor: factorHasArrived ? before.factor : before.leastFactor,
    mostFactor: factorHasArrived ? before.factor : before.mostFactor,
  };
  // A difference in the last digits is arithmetic, not a lie.
  return { belief, plausible: Math.abs(oxygen - report.oxygen) < 0.01, lowest, highest, seconds };
}
