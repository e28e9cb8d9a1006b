import type { Rules } from './draw';

const METERS_PER_SURFACE_RATE = 30;
const MOST_BY_DEPTH = 4;
export const SHARING_FACTOR = 2;

/** Oxygen a second, as the docs give it. It is written a second time here, so that a slip in the product shows. */
export function drainAt(depthMeters: number, factor: number, { decayRate, depthDecay }: Rules): number {
  const byDepth = Math.min(MOST_BY_DEPTH, 1 + depthMeters / METERS_PER_SURFACE_RATE);
  return decayRate * factor * (depthDecay ? byDepth : 1);
}
