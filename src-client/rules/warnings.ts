import type { Warning } from '../../src-shared/hud';
import { drainAt } from '../../src-shared/oxygen';
import type { DrainSettings, Settings } from '../../src-shared/settings';

export type WarningSettings = DrainSettings & Pick<Settings, 'warnAtSeconds' | 'ascentSpeed' | 'tooDeepDepth'>;

/** The warnings that hold. */
export interface Warnings {
  noOxygen: boolean;
  tooDeep: boolean;
  turnAround: boolean;
  /** Those of `warnAtSeconds` that time left has fallen to. */
  lowAtSeconds: number[];
}

/** What a submerged player's warnings depend on. */
export interface Situation {
  isSupplied: boolean;
  oxygen: number;
  drainFactor: number;
  depthMeters: number;
}

export const NO_WARNINGS: Warnings = { noOxygen: false, tooDeep: false, turnAround: false, lowAtSeconds: [] };

/** A warning ends only well clear of where it began, so that it does not repeat at the edge. */
const CLEAR_FACTOR = 1.5;
const CLEAR_METERS = 5;
/** A diver who is told to turn may go on down for this long, at this speed. */
const REACTION_SECONDS = 6;
const DESCENT_METERS_PER_SECOND = 3;
const SPARE_FACTOR = 1.1;
const SPARE_OXYGEN = 10;
const SLICES = 8;

export function oxygenToSurface(depthMeters: number, drainFactor: number, settings: WarningSettings): number {
  function oxygenToSwim(fromMeters: number, toMeters: number, seconds: number): number {
    let drains = 0;
    for (let slice = 0.5; slice < SLICES; slice++) {
      drains += drainAt(fromMeters + ((toMeters - fromMeters) * slice) / SLICES, drainFactor, settings);
    }
    return (drains / SLICES) * seconds;
  }

  const deepestMeters = depthMeters + REACTION_SECONDS * DESCENT_METERS_PER_SECOND;
  const down = oxygenToSwim(depthMeters, deepestMeters, REACTION_SECONDS);
  const up = oxygenToSwim(deepestMeters, 0, deepestMeters / settings.ascentSpeed);
  return SPARE_FACTOR * (down + up) + SPARE_OXYGEN;
}

export function nextWarnings(before: Warnings, situation: Situation, settings: WarningSettings): Warnings {
  const { isSupplied, oxygen, drainFactor, depthMeters } = situation;
  const timeLeftSeconds = oxygen / drainAt(depthMeters, drainFactor, settings);
  const isAtMost = (value: number, limit: number, held: boolean): boolean => value <= limit * (held ? CLEAR_FACTOR : 1);
  return {
    noOxygen: !isSupplied,
    tooDeep: depthMeters >= settings.tooDeepDepth - (before.tooDeep ? CLEAR_METERS : 0),
    turnAround: isAtMost(oxygen, oxygenToSurface(depthMeters, drainFactor, settings), before.turnAround),
    lowAtSeconds: settings.warnAtSeconds.filter((seconds) =>
      isAtMost(timeLeftSeconds, seconds, before.lowAtSeconds.includes(seconds)),
    ),
  };
}

/** The most urgent one: a diver is told one thing at a time. */
export function instructionOf({ noOxygen, tooDeep, turnAround, lowAtSeconds }: Warnings): Warning | null {
  if (noOxygen) return 'no_oxygen';
  if (tooDeep) return 'too_deep';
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
  });
}
