import { distance, type Vector } from '../../src-shared/maths';
import { SHARE_REACH_METERS } from '../../src-shared/protocol';
import { isVisible, otherPlayers, pedAt, positionOf, serverIdAt } from '../bridge/players';
import { vehicleOf } from '../bridge/vehicle';
import { AFLOAT_METERS } from '../rules/submerged';
import type { Nearby } from './nearby';

/** The server id of the nearest submerged player within reach who has no supply. Only the diver pays for the look. */
export function findBuddy(here: Vector, surfaceZ: number, nearby: Nearby): number | null {
  const inReach: { id: number; ped: number; meters: number }[] = [];
  for (const index of otherPlayers()) {
    const ped = pedAt(index);
    if (!ped) continue;
    const position = positionOf(ped);
    const meters = distance(here, position);
    const isUnder = position[2] < surfaceZ - AFLOAT_METERS;
    if (isUnder && meters <= SHARE_REACH_METERS) inReach.push({ id: serverIdAt(index), ped, meters });
  }
  inReach.sort((a, b) => a.meters - b.meters);
  // An invisible player is an admin, whom a hint would give away.
  const buddy = inReach.find(({ id, ped }) => !nearby.hasSupply(id) && isVisible(ped) && !vehicleOf(ped)?.isSealed);
  return buddy?.id ?? null;
}
