import type { Warning } from '../../src-shared/hud';
import { clamp } from '../../src-shared/maths';
import { canLeak, drainAt, withDepthLimit } from '../../src-shared/oxygen';
import type { Terms } from '../../src-shared/protocol';
import type { DrainRules, Rules } from '../../src-shared/settings';

export type WarningRules = DrainRules & Pick<Rules, 'warnAtSeconds' | 'ascentSpeed'>;

/** The warnings that hold. */
export interface Warnings {
  noOxygen: boolean;
  tooDeep: boolean;
  turnAround: boolean;
  /** Those of `warnAtSeconds` that time left has fallen to. */
  lowAtSeconds: number[];
  /** Below a script's depth limit. */
  pastLimit: boolean;
}

/** What a submerged player's warnings depend on. */
export interface Situation extends Omit<Terms, 'labels'> {
  isSupplied: boolean;
  oxygen: number;
  depthMeters: number;
  descentSpeed: number;
}

export const NO_WARNINGS: Warnings = {
  noOxygen: false,
  tooDeep: false,
  turnAround: false,
  lowAtSeconds: [],
  pastLimit: false,
};

/** A warning ends only well clear of where it began, so that it does not repeat at the edge. */
const CLEAR_FACTOR = 1.5;
const CLEAR_METERS = 5;
/** A diver is meant to go right down to a leak, or to a script's limit. */
const LIMIT_CLEAR_METERS = 1;
/** Time to notice the warning and to stop sinking, before the tank leaks. */
const LEAK_WARNING_SECONDS = 4.5;
/** A diver who is told to turn may go on down for this long, at this speed. */
const REACTION_SECONDS = 6;
const DESCENT_METERS_PER_SECOND = 3;
const SPARE_FACTOR = 1.1;
const SPARE_OXYGEN = 10;
const SLICES = 8;

export function oxygenToSurface(depthMeters: number, drainFactor: number, rules: WarningRules): number {
  function oxygenOnStretch(topMeters: number, bottomMeters: number, metersPerSecond: number): number {
    const sliceMeters = (bottomMeters - topMeters) / SLICES;
    let drains = 0;
    for (let slice = 0.5; slice < SLICES; slice++)
      drains += drainAt(topMeters + slice * sliceMeters, drainFactor, rules);
    return (drains * sliceMeters) / metersPerSecond;
  }

  /** The drain jumps where a leak begins, so no slice may lie across that depth. */
  function oxygenToSwim(topMeters: number, bottomMeters: number, speed: number): number {
    const limitMeters = clamp(rules.tooDeepDepth, topMeters, bottomMeters);
    return oxygenOnStretch(topMeters, limitMeters, speed) + oxygenOnStretch(limitMeters, bottomMeters, speed);
  }

  const deepestMeters = depthMeters + REACTION_SECONDS * DESCENT_METERS_PER_SECOND;
  const down = oxygenToSwim(depthMeters, deepestMeters, DESCENT_METERS_PER_SECOND);
  const up = oxygenToSwim(0, deepestMeters, rules.ascentSpeed);
  return SPARE_FACTOR * (down + up) + SPARE_OXYGEN;
}

/** A leak begins at once, so its warning goes by where a descending diver is about to be. */
function isPastLimit({ depthMeters, descentSpeed }: Situation, held: boolean, rules: WarningRules): boolean {
  const aheadMeters = canLeak(rules) ? Math.max(0, descentSpeed) * LEAK_WARNING_SECONDS : 0;
  const marginMeters = held ? CLEAR_FACTOR * aheadMeters + LIMIT_CLEAR_METERS : aheadMeters;
  return depthMeters + marginMeters >= rules.tooDeepDepth;
}

function isTooDeep(situation: Situation, held: boolean, rules: WarningRules): boolean {
  if (canLeak(rules)) return isPastLimit(situation, held, rules);
  return situation.depthMeters >= rules.tooDeepDepth - (held ? CLEAR_METERS : 0);
}

type OxygenWarnings = Pick<Warnings, 'turnAround' | 'lowAtSeconds'>;

/** In a bell none holds, so that whichever is due begins on leaving it. */
function oxygenWarnings(before: Warnings, situation: Situation, rules: WarningRules): OxygenWarnings {
  const { oxygen, drainFactor, depthMeters, rests } = situation;
  if (rests.bell) return { turnAround: false, lowAtSeconds: [] };
  const timeLeftSeconds = oxygen / drainAt(depthMeters, drainFactor, rules);
  const isAtMost = (value: number, limit: number, held: boolean): boolean => value <= limit * (held ? CLEAR_FACTOR : 1);
  return {
    turnAround: isAtMost(oxygen, oxygenToSurface(depthMeters, drainFactor, rules), before.turnAround),
    lowAtSeconds: rules.warnAtSeconds.filter((seconds) =>
      isAtMost(timeLeftSeconds, seconds, before.lowAtSeconds.includes(seconds)),
    ),
  };
}

export function nextWarnings(before: Warnings, situation: Situation, tankRules: WarningRules): Warnings {
  const rules = withDepthLimit(tankRules, situation.depthLimit);
  const { turnAround, lowAtSeconds } = oxygenWarnings(before, situation, rules);
  // A diver may choose to put up with a leak or to break a limit, and must then still see when to turn.
  const yieldsToTurning = turnAround && canLeak(rules);
  const showsLimit = rules.tooDeepDepth < tankRules.tooDeepDepth && !turnAround && lowAtSeconds.length === 0;
  return {
    noOxygen: !situation.isSupplied,
    tooDeep: !yieldsToTurning && isTooDeep(situation, before.tooDeep, tankRules),
    turnAround,
    lowAtSeconds,
    pastLimit: showsLimit && isPastLimit(situation, before.pastLimit, rules),
  };
}

/** The most urgent one: a diver is told one thing at a time. */
export function instructionOf({ noOxygen, tooDeep, turnAround, lowAtSeconds, pastLimit }: Warnings): Warning | null {
  if (noOxygen) return 'no_oxygen';
  if (tooDeep || pastLimit) return 'too_deep';
  if (turnAround) return 'turn_around';
  return lowAtSeconds.length > 0 ? 'low_oxygen' : null;
}

/** The most urgent of those that began between two moments. */
export function newWarning(before: Warnings, after: Warnings): Warning | null {
  if (before.noOxygen && after.noOxygen) return null;
  return instructionOf({
    noOxygen: after.noOxygen,
    tooDeep: after.tooDeep && !before.tooDeep,
    turnAround: after.turnAround && !before.turnAround,
    lowAtSeconds: after.lowAtSeconds.filter((seconds) => !before.lowAtSeconds.includes(seconds)),
    pastLimit: after.pastLimit && !before.pastLimit,
  });
}
