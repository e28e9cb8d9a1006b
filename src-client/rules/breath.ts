import { clamp } from '../../src-shared/maths';
import { STOCK_LUNG_SECONDS } from '../../src-shared/oxygen';
import type { Settings } from '../../src-shared/settings';

export type BreathSettings = Pick<Settings, 'maxTimeUnderwater' | 'maxTimeUnderwaterOutOfAir'>;

/** The one breath of a descent. Only surfacing renews it for free. */
export interface Breath {
  /** The player's lungs without us. Null until they have been read. */
  ownSeconds: number | null;
  /** Time under water without a supply that no tank has made up for. */
  heldSeconds: number;
  /** The supply ended by running dry. */
  ranDry: boolean;
  /** What is left of the time that a stop of the resource granted. */
  graceSeconds: number;
  /** How long the breath has been over. */
  drowningSeconds: number;
}

/** What the game's lungs should be. `drowning` follows `holding`. */
export type LungMode = 'own' | 'supplied' | 'holding' | 'drowning';

/** The game may cap lungs at this, and a stop of the resource grants no more. */
export const LUNG_CAP_SECONDS = 50;
/** A longer step was a frozen game, in which nobody could swim or swap. */
const LONGEST_STEP_SECONDS = 1.5;
/** Whoever has drowned for this long and is not dead is in a medical script's care. */
const GIVE_UP_SECONDS = 10;

export function fullBreath(ownSeconds: number | null): Breath {
  return { ownSeconds, heldSeconds: 0, ranDry: false, graceSeconds: 0, drowningSeconds: 0 };
}

export function breathSize({ ranDry, ownSeconds }: Breath, settings: BreathSettings): number {
  const { maxTimeUnderwater: size, maxTimeUnderwaterOutOfAir } = settings;
  if (ranDry) return maxTimeUnderwaterOutOfAir;
  return size === 'own' || size < 0 ? (ownSeconds ?? STOCK_LUNG_SECONDS) : size;
}

export function breathLeft(breath: Breath, settings: BreathSettings): number {
  return Math.max(breath.graceSeconds, breathSize(breath, settings) - breath.heldSeconds, 0);
}

/** We notice a descent late, or only at dressing. `lungSeconds` is the game's own count of what is left by then. */
export function goUnder({ ownSeconds }: Breath, lungSeconds: number, mostHeldSeconds: number): Breath {
  const size = Math.min(ownSeconds ?? STOCK_LUNG_SECONDS, LUNG_CAP_SECONDS);
  return { ...fullBreath(ownSeconds), heldSeconds: clamp(size - lungSeconds, 0, mostHeldSeconds) };
}

/** After a restart. The game has counted down `lungSeconds` meanwhile. */
export function resume(breath: Breath, lungSeconds: number, settings: BreathSettings): Breath {
  const heldSeconds = Math.max(breath.heldSeconds, breathSize(breath, settings) - lungSeconds);
  return { ...breath, heldSeconds, graceSeconds: lungSeconds, drowningSeconds: 0 };
}

export function hold(breath: Breath, elapsedSeconds: number, settings: BreathSettings): Breath {
  const seconds = Math.min(elapsedSeconds, LONGEST_STEP_SECONDS);
  const size = breathSize(breath, settings);
  return {
    ...breath,
    heldSeconds: Math.max(breath.heldSeconds, Math.min(size, breath.heldSeconds + seconds)),
    graceSeconds: Math.max(0, breath.graceSeconds - seconds),
    drowningSeconds: breathLeft(breath, settings) > 0 ? 0 : breath.drowningSeconds + seconds,
  };
}

/** On a supply. `paidSeconds` is the held breath that its tank has just made up for. */
export function recover(breath: Breath, paidSeconds: number): Breath {
  return { ...fullBreath(breath.ownSeconds), heldSeconds: Math.max(0, breath.heldSeconds - paidSeconds) };
}

export function lungModeOf(
  breath: Breath,
  submerged: boolean,
  isSupplied: boolean,
  settings: BreathSettings,
): LungMode {
  if (!submerged) return 'own';
  if (isSupplied) return 'supplied';
  if (breathLeft(breath, settings) > 0) return 'holding';
  return breath.drowningSeconds < GIVE_UP_SECONDS ? 'drowning' : 'own';
}
