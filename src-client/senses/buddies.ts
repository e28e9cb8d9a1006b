import { distance, type Vector } from '../../src-shared/maths';
import { SHARE_REACH_METERS } from '../../src-shared/protocol';
import { isVisible, otherPlayers, pedAt, pedOf, positionOf, serverIdAt } from '../bridge/players';
import { vehicleOf } from '../bridge/vehicle';
import { AFLOAT_METERS } from '../rules/submerged';
import type { Nearby } from './nearby';

/** Infinite for a ped that is not under water. */
function metersTo(ped: number, here: Vector, surfaceZ: number): number {
  const position = positionOf(ped);
  return position[2] < surfaceZ - AFLOAT_METERS ? distance(here, position) : Infinity;
}

/** An invisible player is an admin, whom a hint would give away. */
function needsOxygen(id: number, ped: number, nearby: Nearby): boolean {
  return !nearby.hasSupply(id) && isVisible(ped) && !vehicleOf(ped)?.isSealed;
}

/** Whether a player whom `findBuddy` found would still do. It costs the same in any crowd. */
export function isStillBuddy(id: number, here: Vector, surfaceZ: number, nearby: Nearby): boolean {
  const ped = pedOf(id);
  if (!ped) return false;
  return metersTo(ped, here, surfaceZ) <= SHARE_REACH_METERS && needsOxygen(id, ped, nearby);
}

/** The server id of the nearest submerged player within reach who has no supply. Only the diver pays for the look. */
export function findBuddy(here: Vector, surfaceZ: number, nearby: Nearby): number | null {
  const inReach: { id: number; ped: number; meters: number }[] = [];
  for (const index of otherPlayers()) {
    const ped = pedAt(index);
    if (!ped) continue;
    const meters = metersTo(ped, here, surfaceZ);
    if (meters <= SHARE_REACH_METERS) inReach.push({ id: serverIdAt(index), ped, meters });
  }
  inReach.sort((a, b) => a.meters - b.meters);
  return inReach.find(({ id, ped }) => needsOxygen(id, ped, nearby))?.id ?? null;
}
