import type { DrainSettings } from './settings';

/** Game balance: real water adds the surface rate every 10 m. */
const METERS_PER_SURFACE_RATE = 30;

/** Oxygen used in one second. `drainFactor` is the product of the diver's drain modifiers. */
export function drainAt(depthMeters: number, drainFactor: number, settings: DrainSettings): number {
  const byDepth = Math.min(settings.maxDecayFactor, 1 + Math.max(0, depthMeters) / METERS_PER_SURFACE_RATE);
  return settings.decayRate * drainFactor * (settings.depthDecay ? byDepth : 1);
}

/** Only a full tank reads 100 and only an empty one 0. */
export function percentFull(oxygen: number, capacity: number): number {
  return oxygen > 0 ? Math.max(1, Math.floor((100 * oxygen) / capacity)) : 0;
}
