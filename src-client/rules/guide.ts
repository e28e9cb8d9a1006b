import { sidewaysDistance, type Vector } from '../../src-shared/maths';
import type { Guide } from '../../types/d4rk_divegear';

/** What a script has asked the gauge to point at. */
export interface Target {
  position: Vector;
  label: string | null;
}

/** All that the arrow could point at. The first that exists wins. */
export interface Destinations {
  target: Target | null;
  waypoint: Vector | null;
  boat: Vector | null;
  entry: Vector | null;
}

/** A waypoint that is further off was set for a drive, not for this dive. */
const WAYPOINT_METERS = 1000;

function pickDestination(
  { target, waypoint, boat, entry }: Destinations,
  from: Vector,
): { to: Guide['to']; position: Vector } | null {
  if (target) return { to: 'target', position: target.position };
  if (waypoint && sidewaysDistance(from, waypoint) <= WAYPOINT_METERS) return { to: 'waypoint', position: waypoint };
  if (boat) return { to: 'boat', position: boat };
  return entry && { to: 'entry', position: entry };
}

/** Clockwise from ahead, from -180 to 180. The game's yaw turns the other way, and is 0 for north, which is +y. */
function angleTo(position: Vector, from: Vector, yawDegrees: number): number {
  const bearingDegrees = (Math.atan2(position[0] - from[0], position[1] - from[1]) * 180) / Math.PI;
  const degrees = bearingDegrees + yawDegrees;
  return degrees - 360 * Math.round(degrees / 360);
}

export function guideOf(destinations: Destinations, from: Vector, yawDegrees: number): Guide | null {
  const destination = pickDestination(destinations, from);
  if (!destination) return null;
  const { to, position } = destination;
  const guide = { to, distance: sidewaysDistance(from, position), angle: angleTo(position, from, yawDegrees) };
  const { target } = destinations;
  return target ? { ...guide, label: target.label, height: position[2] - from[2] } : guide;
}
