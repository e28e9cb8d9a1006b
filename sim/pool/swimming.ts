import type { Body, Vector } from '../body';

/** Each from -1 to 1. */
export interface Stroke {
  right: number;
  up: number;
}

export const STILL: Stroke = { right: 0, up: 0 };
/** Deep enough to reach the depth that kills. */
export const SEABED_METERS = 160;
/** Where the position of a ped on the quay is. */
export const QUAY_Z = 2;

const METERS_PER_SECOND = 2.5;
const WEST_X = -2000;
const EAST_X = 8;
/** How near a diver comes to the wall under the quay. */
const WALL_X = -1.5;
const TURN_PER_SECOND = 6;
const SINKING_METERS_PER_SECOND = 1.5;
/** Far enough from the wall for a car, or for a diver on either side. */
const OPEN_WATER_X = -6;

/** Where a follower keeps, in metres from the leader. */
export interface Spacing {
  aside: number;
  above: number;
}

export const APART: Spacing = { aside: 5, above: 1.5 };
/** Within the 3 m that sharing needs. */
export const CLOSE: Spacing = { aside: 2.2, above: 0.6 };

function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(highest, Math.max(lowest, value));
}

/** The nearest spot in open water that is at least this deep. */
export function openWater({ position: [x, y], depth }: Body, leastDepth: number): Vector {
  return [Math.min(x, OPEN_WATER_X), y, -Math.max(depth, leastDepth)];
}

export function sink(body: Body, seconds: number): void {
  const [x, y, z] = body.position;
  body.position = [x, y, Math.max(-SEABED_METERS, z - SINKING_METERS_PER_SECOND * seconds)];
  body.pitch = 0;
}

export function swim(body: Body, { right, up }: Stroke, seconds: number): void {
  if (!body.alive || body.frozen) return;
  const [fromX, y, fromZ] = body.position;
  const meters = (METERS_PER_SECOND * seconds) / Math.max(1, Math.hypot(right, up));
  const x = clamp(fromX + right * meters, WEST_X, fromZ < 0 ? Math.max(WALL_X, fromX) : EAST_X);
  const z = x >= 0 ? QUAY_Z : clamp(Math.min(0, fromZ) + up * meters, -SEABED_METERS, 0);
  body.position = [x, y, z];
  if (Math.abs(right) > 0.2) body.heading = right > 0 ? 0 : Math.PI;
  const pitch = body.submerged ? Math.atan2(up, Math.abs(right) + 0.3) : 0;
  body.pitch += (pitch - body.pitch) * Math.min(1, TURN_PER_SECOND * seconds);
}

/** Head to head, once they are near each other. */
export function face(body: Body, { position: [otherX, , otherZ] }: Body): void {
  const [x, , z] = body.position;
  if (Math.hypot(otherX - x, otherZ - z) < APART.aside) body.heading = x < otherX ? 0 : Math.PI;
}

/** Keeps beside the leader: at their depth if it `dives`, and else at the surface. */
export function follow(body: Body, [leaderX, , leaderZ]: Vector, { aside, above }: Spacing, dives: boolean): Stroke {
  const [x, , z] = body.position;
  const side = x < leaderX || leaderX + aside > WALL_X ? -1 : 1;
  const goalZ = dives ? Math.min(0, leaderZ + above) : 0;
  return {
    right: clamp(Math.min(WALL_X, leaderX + side * aside) - x, -1, 1),
    up: goalZ === 0 && z < 0 ? 1 : clamp(goalZ - z, -1, 1),
  };
}
