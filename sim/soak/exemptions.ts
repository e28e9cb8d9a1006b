import type { Body } from '../body';
import type { Conditions } from '../conditions';

// The four cases in which the first promise does not hold. The books exempt nothing else.

/** 1. The resource is stopped for longer than its grant, which is at most this. */
export const STOP_GRANT_SECONDS = 50;

/** Whether the game shows at one look that this ped's head is under water. */
export function isPlainlyUnder(body: Body, conditions: Conditions): boolean {
  const { signals } = conditions;
  const isHeadSeen = signals.head && findsSurface(body, conditions) && body.depth > 1.5;
  const isSeen = body.swimming || signals.pedLevel || (signals.vehicleLevel && body.vehicle !== null) || isHeadSeen;
  return body.submerged && isSeen;
}

export function findsSurface(body: Body, { probeFailure }: Conditions): boolean {
  return probeFailure === 'none' || (probeFailure === 'deep' && body.depth < 20);
}

/** 2. The game gives no sign of a head under water. The lung timer is a sign only while it runs. */
export function givesNoSign(body: Body, conditions: Conditions): boolean {
  const isTimed = conditions.signals.lungTimer && body.breathLeft > 0 && !body.isTimerLocked;
  return body.submerged && !isPlainlyUnder(body, conditions) && !isTimed;
}

/** 3. Pressure at depth hurts whatever is breathed, so only drowning counts as harm. */
export function isHarmed(body: Body): boolean {
  return body.drowning;
}

/** 4. While the resource is stopped, and without gear after a sharing or a revival, the game's timer counts. */
export function failingTimer({ lungPercentage }: Conditions, isLeftToTimer: boolean): 'wrong' | 'locks' | null {
  return isLeftToTimer && lungPercentage !== 'works' ? lungPercentage : null;
}
