import type { Rules, TankRules } from './draw';

// As the docs give them. They are written a second time here, so that a slip in the product shows.

const METERS_PER_SURFACE_RATE = 30;
const MOST_BY_DEPTH = 4;
export const SHARING_FACTOR = 2;

/** A tank's own keys, over the general ones, over the defaults. */
export function tankRulesOf({ decayRate, depthDecay, tanks }: Rules, tank: string): TankRules {
  return {
    decayRate,
    depthDecay,
    tooDeepDepth: 120,
    tooDeepDecayFactor: 1,
    putOnSuitTimeMs: 5000,
    takeOffSuitTimeMs: 5000,
    sharing: true,
    torch: true,
    refill: 'any',
    ...tanks[tank],
  };
}

/** Oxygen a second. `leakMeters` is the depth that decides whether the tank leaks. */
export function drainAt(depthMeters: number, leakMeters: number, factor: number, rules: TankRules): number {
  const byDepth = Math.min(MOST_BY_DEPTH, 1 + depthMeters / METERS_PER_SURFACE_RATE);
  const byLeak = leakMeters > rules.tooDeepDepth ? rules.tooDeepDecayFactor : 1;
  return rules.decayRate * factor * (rules.depthDecay ? byDepth : 1) * byLeak;
}
