import type { Choice } from '../../src-shared/hud';
import { LEAST_SCALE, MOST_SCALE } from '../../src-shared/hud-scale';

function isBetween(value: unknown, lowest: number, highest: number): boolean {
  return typeof value === 'number' && value >= lowest && value <= highest;
}

// By hand, because a schema library would be most of the client's bundle.
const CHECKS: Record<keyof Choice, (value: unknown) => boolean> = {
  hudPlace: (place) => Array.isArray(place) && place.length === 2 && place.every((share) => isBetween(share, 0, 1)),
  hudScale: (scale) => isBetween(scale, LEAST_SCALE, MOST_SCALE),
  hudUnits: (units) => units === 'metric' || units === 'imperial',
  hudVolume: (volume) => isBetween(volume, 0, 1),
};

/** Null for anything that the panel cannot have made. */
export function parseChoice(value: unknown): Choice | null {
  if (typeof value !== 'object' || value === null) return null;
  const entries = Object.entries(value);
  const isValid = entries.every(([key, part]) => Object.hasOwn(CHECKS, key) && CHECKS[key as keyof Choice](part));
  return isValid ? Object.fromEntries(entries) : null;
}
