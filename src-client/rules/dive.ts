import type { Warning } from '../../src-shared/hud';
import { drainAt } from '../../src-shared/oxygen';
import type { DrainSettings, Settings } from '../../src-shared/settings';

export type DiveSettings = DrainSettings & Pick<Settings, 'warnAtSeconds' | 'ascentSpeed' | 'tooDeepDepth'>;

export interface Dive {
  oxygen: number;
  drainFactor: number;
  /** 2 while the tank is shared. */
  breathers: number;
  submerged: boolean;
  depthMeters: number;
  /** Those of `warnAtSeconds` that have warned and are not yet armed again. */
  sounded: number[];
  turnAround: boolean;
  tooDeep: boolean;
}

const SMOOTHING_SECONDS = 0.3;
/** A warning is armed again only well clear of its figure, so that it does not repeat at the edge. */
const REARM_FACTOR = 1.5;
const REARM_METERS = 5;

export function newDive(oxygen: number, drainFactor: number): Dive {
  return afresh({ oxygen, drainFactor, breathers: 1, submerged: false, depthMeters: 0, tooDeep: false });
}

/** With the warnings about oxygen armed again, for a tank that has just been swapped or filled. */
export function afresh(dive: Omit<Dive, 'sounded' | 'turnAround'>): Dive {
  return { ...dive, sounded: [], turnAround: false };
}

export function totalFactor({ drainFactor, breathers }: Dive): number {
  return drainFactor * breathers;
}

export function timeLeftSeconds(dive: Dive, settings: DrainSettings): number {
  return dive.oxygen / drainAt(dive.depthMeters, totalFactor(dive), settings);
}

/** Covers a diver who goes on down for 6 s at 3 m/s before turning, with a tenth and 10 s to spare. */
export function oxygenToSurface(depthMeters: number, drainFactor: number, settings: DiveSettings): number {
  const swim = (fromMeters: number, toMeters: number, seconds: number): number => {
    const slices = 8;
    let used = 0;
    for (let slice = 0.5; slice < slices; slice++) {
      used += drainAt(fromMeters + ((toMeters - fromMeters) * slice) / slices, drainFactor, settings);
    }
    return (used * seconds) / slices;
  };
  const deepest = depthMeters + 6 * 3;
  return 1.1 * (swim(depthMeters, deepest, 6) + swim(deepest, 0, deepest / settings.ascentSpeed)) + 10;
}

/**
 * `measuredMeters` is null unless the diver is submerged. `owedSeconds` of held breath are paid for on top, and
 * `paidShare` says how much of all that the tank could pay.
 */
export function stepDive(
  before: Dive,
  measuredMeters: number | null,
  seconds: number,
  settings: DiveSettings,
  owedSeconds = 0,
): { dive: Dive; paidShare: number } {
  const submerged = measuredMeters !== null;
  const kept = before.submerged && submerged ? Math.exp(-seconds / SMOOTHING_SECONDS) : 0;
  const depthMeters = kept * before.depthMeters + (1 - kept) * (measuredMeters ?? 0);

  const drain = (meters: number): number => drainAt(meters, before.drainFactor, settings);
  const breathedSeconds = before.submerged ? seconds * before.breathers + owedSeconds : 0;
  const wanted = (breathedSeconds * (drain(before.depthMeters) + drain(depthMeters))) / 2;
  const oxygen = Math.max(0, before.oxygen - wanted);

  const timeLeft = oxygen / drain(depthMeters) / before.breathers;
  const sounded = settings.warnAtSeconds.filter((figure) =>
    before.sounded.includes(figure) ? timeLeft <= REARM_FACTOR * figure : submerged && timeLeft <= figure,
  );
  const needed = submerged ? oxygenToSurface(depthMeters, totalFactor(before), settings) : 0;
  const dive = {
    ...before,
    oxygen,
    submerged,
    depthMeters,
    sounded,
    turnAround: submerged && oxygen <= needed * (before.turnAround ? REARM_FACTOR : 1),
    tooDeep: depthMeters >= settings.tooDeepDepth - (before.tooDeep ? REARM_METERS : 0) && submerged,
  };
  return { dive, paidShare: wanted > before.oxygen ? before.oxygen / wanted : 1 };
}

/** The one thing that the diver is told now. */
export function instructionOf(dive: Dive): Warning | null {
  if (dive.oxygen === 0) return 'no_oxygen';
  if (dive.tooDeep) return 'too_deep';
  if (dive.turnAround) return 'turn_around';
  return dive.sounded.length > 0 ? 'low_oxygen' : null;
}

/** The most urgent warning that began between two moments. */
export function newWarning(before: Dive, after: Dive): Warning | null {
  if (after.oxygen === 0) return before.oxygen > 0 || (after.submerged && !before.submerged) ? 'no_oxygen' : null;
  if (after.tooDeep && !before.tooDeep) return 'too_deep';
  if (after.turnAround && !before.turnAround) return 'turn_around';
  return after.sounded.some((figure) => !before.sounded.includes(figure)) ? 'low_oxygen' : null;
}
