import type { Settings } from '../../src-shared/settings';

export type BreathSettings = Pick<Settings, 'maxTimeUnderwater' | 'maxTimeUnderwaterOutOfAir'>;

/** How long a player can stay under water without a supply. */
export interface Breath {
  /** What is left. Below 0, it is how long they have been drowning. */
  seconds: number;
  /** The size of the player's own lungs. Null until it has been read. */
  ownSeconds: number | null;
}

/** What a player is breathing. */
export type BreathSource = 'air' | 'tank' | 'donor' | 'nothing';

/** What the game's lungs should do. Under `supplied` and `holding` the water does no harm. */
export type LungMode = 'own' | 'supplied' | 'holding' | 'drowning';

/** A player's lungs on a stock server. */
export const STOCK_LUNG_SECONDS = 10;
/** The game may cap lungs at this, so a stop of the resource grants no more. */
export const LUNG_CAP_SECONDS = 50;
/** A longer step was a frozen game, in which nobody could swim or swap. */
const LONGEST_STEP_SECONDS = 1.5;
/** Whoever has drowned for this long and is not dead is in a medical script's care. */
const GIVE_UP_SECONDS = 10;

/** The setting is for those who wear gear. A buddy without any keeps their own lungs. */
export function fullBreathSeconds({ ownSeconds }: Breath, woreGear: boolean, settings: BreathSettings): number {
  const { maxTimeUnderwater } = settings;
  const isSet = woreGear && maxTimeUnderwater !== 'own' && maxTimeUnderwater > 0;
  return isSet ? maxTimeUnderwater : (ownSeconds ?? STOCK_LUNG_SECONDS);
}

/** The seconds of breath after `elapsedSeconds` on this source. */
export function breathAfter(
  seconds: number,
  source: BreathSource,
  elapsedSeconds: number,
  fullSeconds: number,
): number {
  switch (source) {
    case 'air':
      return fullSeconds;
    case 'donor':
      // The breath after running dry may be the longer one.
      return Math.max(seconds, fullSeconds);
    case 'tank':
      return Math.min(fullSeconds, Math.max(0, seconds) + elapsedSeconds);
    case 'nothing':
      return seconds - Math.min(elapsedSeconds, LONGEST_STEP_SECONDS);
  }
}

export function lungModeOf({ seconds }: Breath, source: BreathSource): LungMode {
  if (source === 'air') return 'own';
  if (source !== 'nothing') return 'supplied';
  if (seconds > 0) return 'holding';
  return seconds > -GIVE_UP_SECONDS ? 'drowning' : 'own';
}
