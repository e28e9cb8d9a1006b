import { sidewaysDistance, type Vector } from '../../src-shared/maths';

// Spawn menus park and teleport the ped for as long as the player likes. None moves it at a walking pace.

/** The last look at the ped, and how many strides in a row have led there. */
export interface Moving {
  position: Vector | null;
  secondsSince: number;
  strides: number;
}

export const NOT_MOVED: Moving = { position: null, secondsSince: 0, strides: 0 };

/** The looks are a second apart. Timers drift, so a little less will do. */
const LOOK_SECONDS = 0.9;
const LEAST_STRIDE_METERS = 0.5;
const MOST_STRIDE_METERS = 10;
const STRIDES = 2;

export function hasMoved({ strides }: Moving): boolean {
  return strides >= STRIDES;
}

export function stepMoving(before: Moving, position: Vector, seconds: number): Moving {
  if (hasMoved(before)) return before;
  const secondsSince = before.secondsSince + seconds;
  if (before.position && secondsSince < LOOK_SECONDS) return { ...before, secondsSince };
  const meters = sidewaysDistance(before.position ?? position, position);
  const isStride = meters >= LEAST_STRIDE_METERS && meters <= MOST_STRIDE_METERS;
  return { position, secondsSince: 0, strides: isStride ? before.strides + 1 : 0 };
}
