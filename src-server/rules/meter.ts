import { clamp } from '../../src-shared/maths';
import { drainAt } from '../../src-shared/oxygen';
import type { Report } from '../../src-shared/protocol';
import type { DrainSettings } from '../../src-shared/settings';

export const LAG_SECONDS = 5;
/** Twice the deepest drain, for a tank that is also making up held breath, and a quarter to spare. */
const FASTEST_MARGIN = 2.5;

/** What the server believes that a diver has breathed. Amounts are oxygen, and count from the last report. */
export interface Meter {
  /** The last report's running total, arrival and claims. */
  used: number;
  reportedAtMs: number;
  submerged: boolean;
  heldSeconds: number;

  /** The moment and depth up to which the two amounts below are counted. */
  atMs: number;
  depthMeters: number;
  /** The likely use, by the ped's depth. It is charged when no report comes. */
  estimate: number;
  /** The use at the surface rate. No report gets away with less. */
  least: number;

  /** What is left of the allowance for lag, towards each bound. Only paying more than the bound earns it back. */
  lateSeconds: number;
  earlySeconds: number;
  /** How far this dive's claims have fallen short of `least`. */
  shortSeconds: number;

  /** The drain factor, and the range of those that the client may still be using. */
  factor: number;
  factorAtMs: number;
  leastFactor: number;
  mostFactor: number;
}

export interface Verdict {
  meter: Meter;
  claimed: number;
  charged: number;
  /** The bounds that the claim was held to. */
  least: number;
  most: number;
  seconds: number;
  /** False if lag cannot explain the difference between claim and charge. */
  plausible: boolean;
}

export function newMeter(factor: number, nowMs: number): Meter {
  return {
    ...{ used: 0, reportedAtMs: nowMs, submerged: false, heldSeconds: 0 },
    ...{ atMs: nowMs, depthMeters: 0, estimate: 0, least: 0 },
    ...{ lateSeconds: LAG_SECONDS, earlySeconds: LAG_SECONDS, shortSeconds: 0 },
    ...{ factor, factorAtMs: nowMs, leastFactor: factor, mostFactor: factor },
  };
}

function factorHasArrived(meter: Meter, nowMs: number): boolean {
  return nowMs - meter.factorAtMs > LAG_SECONDS * 1000;
}

function leastFactorAt(meter: Meter, nowMs: number): number {
  return factorHasArrived(meter, nowMs) ? meter.factor : meter.leastFactor;
}

export function withFactor(meter: Meter, factor: number, nowMs: number): Meter {
  const leastFactor = Math.min(leastFactorAt(meter, nowMs), factor);
  return { ...meter, factor, factorAtMs: nowMs, leastFactor, mostFactor: Math.max(meter.mostFactor, factor) };
}

/** Counts on to `untilMs`. `available` is the oxygen that is left: time on an empty tank costs nothing. */
export function advance(
  meter: Meter,
  untilMs: number,
  depthMeters: number,
  available: number,
  settings: DrainSettings,
): Meter {
  if (!meter.submerged) return meter;
  const seconds = Math.max(0, untilMs - meter.atMs) / 1000;
  const repaidSeconds = Math.min(meter.heldSeconds, seconds);
  const wanted = drainAt((meter.depthMeters + depthMeters) / 2, meter.factor, settings) * (seconds + repaidSeconds);
  const share = wanted > available ? available / wanted : 1;
  return {
    ...meter,
    atMs: Math.max(meter.atMs, untilMs),
    depthMeters,
    heldSeconds: meter.heldSeconds - share * repaidSeconds,
    estimate: meter.estimate + share * wanted,
    least: meter.least + share * seconds * drainAt(0, leastFactorAt(meter, meter.atMs), settings),
  };
}

/** `stallSeconds` is set for the reports that arrive in a bunch after the server has stood still. */
export function judge(
  before: Meter,
  report: Pick<Report, 'used' | 'submerged' | 'heldSeconds'>,
  nowMs: number,
  stallSeconds: number,
  settings: DrainSettings,
): Verdict {
  const seconds = (nowMs - before.reportedAtMs) / 1000;
  const surfaceRate = drainAt(0, before.factor, settings);
  const fastest = FASTEST_MARGIN * drainAt(Infinity, before.mostFactor, settings);
  const least = Math.max(0, before.least - before.lateSeconds * surfaceRate);
  const most = Math.max(least, fastest * (seconds + before.earlySeconds));
  const claimed = report.used - before.used;
  const charged = clamp(claimed, least, most);

  const shortSeconds = Math.max(0, before.shortSeconds + (before.least - claimed) / surfaceRate);
  // A difference in the last digits is arithmetic, and a small shortfall is charged without a word.
  const plausible =
    Math.abs(charged - claimed) < 0.01 || (claimed >= 0 && claimed < least && shortSeconds <= LAG_SECONDS);
  const meter: Meter = {
    ...before,
    ...{ used: report.used, reportedAtMs: nowMs, submerged: report.submerged, heldSeconds: report.heldSeconds },
    ...{ atMs: nowMs, depthMeters: report.submerged ? before.depthMeters : 0, estimate: 0, least: 0 },
    lateSeconds: clamp(before.lateSeconds + (charged - before.least) / surfaceRate, 0, LAG_SECONDS),
    earlySeconds: clamp(before.earlySeconds + seconds - charged / fastest, 0, LAG_SECONDS + stallSeconds),
    shortSeconds: plausible && report.submerged ? shortSeconds : 0,
    mostFactor: factorHasArrived(before, nowMs - stallSeconds * 1000) ? before.factor : before.mostFactor,
  };
  return { meter, claimed, charged, least, most, seconds, plausible };
}
