/** The signs of a head under water for a ped that is not swimming. Which of them the game gives is not known. */
export interface Signals {
  /** The game says that the ped, or its vehicle, is in water. */
  isWet: boolean;
  /** From 0 to 1, like `vehicleLevel`. */
  pedLevel: number;
  vehicleLevel: number;
  /** Null unless the ped or its vehicle is in water: tunnels and interiors lie below the surface and are dry. */
  headDepthMeters: number | null;
  isLungTimerFalling: boolean;
  /** In a submarine, or a car that turns into one. */
  isSealedIn: boolean;
}

const WHOLLY_UNDER = 0.99;
/** Deeper than a wave's trough. */
const HEAD_METERS = 0.5;

/** If no signal works, the player is not protected and drowns as they would without gear. */
export function isHeadUnder(signals: Signals): boolean {
  const { pedLevel, vehicleLevel, headDepthMeters, isLungTimerFalling, isSealedIn } = signals;
  const isInside = Math.max(pedLevel, vehicleLevel) >= WHOLLY_UNDER || (headDepthMeters ?? 0) > HEAD_METERS;
  return isLungTimerFalling || (isInside && !isSealedIn);
}

export function isTouchingWater({ isWet, pedLevel, vehicleLevel, isSealedIn }: Signals, isOnBoat: boolean): boolean {
  return !isOnBoat && (isWet || isSealedIn || pedLevel > 0 || vehicleLevel > 0);
}

/** Null if the two readings cannot tell: too close together, at zero, or set by a script in between. */
export function isTimerFalling(before: number, now: number, elapsedSeconds: number): boolean | null {
  const fall = before - now;
  if (elapsedSeconds < 0.1 || fall > 1.5 * elapsedSeconds + 0.2) return null;
  return fall > 0.01 || (now > 0 ? false : null);
}
