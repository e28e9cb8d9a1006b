import type { Rests } from './protocol';
import type { DrainRules } from './settings';

/** Game balance: real water adds the surface rate every 10 m. */
const METERS_PER_SURFACE_RATE = 30;

/** Oxygen used in one second. `drainFactor` is the product of the diver's drain modifiers. */
export function drainAt(depthMeters: number, drainFactor: number, rules: DrainRules): number {
  const byDepth = Math.min(rules.maxDecayFactor, 1 + Math.max(0, depthMeters) / METERS_PER_SURFACE_RATE);
  const byLeak = depthMeters > rules.tooDeepDepth ? rules.tooDeepDecayFactor : 1;
  return rules.decayRate * drainFactor * (rules.depthDecay ? byDepth : 1) * byLeak;
}

export function canLeak({ tooDeepDecayFactor }: DrainRules): boolean {
  return tooDeepDecayFactor > 1;
}

/** Only a full tank reads 100 and only an empty one 0. */
export function percentFull(oxygen: number, capacity: number): number {
  return oxygen > 0 ? Math.max(1, Math.floor((100 * oxygen) / capacity)) : 0;
}

export function isResting({ downed, restart, bell }: Rests): boolean {
  return downed || restart || bell;
}

/** Whether a tank lets its wearer and their buddy breathe. Before a restart, and in a bell, even an empty one does. */
export function supplies({ oxygen, rests }: { oxygen: number; rests: Rests }): boolean {
  return oxygen > 0 || rests.restart || rests.bell;
}

/** A script's limit takes the place of the rated depth, if it is lower. */
export function withDepthLimit<T extends DrainRules>(rules: T, depthLimit: number | null): T {
  return depthLimit !== null && depthLimit < rules.tooDeepDepth ? { ...rules, tooDeepDepth: depthLimit } : rules;
}
