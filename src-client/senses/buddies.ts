import { distance, type Vector } from '../../src-shared/maths';
import { SHARE_REACH_METERS } from '../../src-shared/protocol';
import { otherPlayers, positionOf } from '../bridge/players';
import { vehicleOf } from '../bridge/vehicle';
import type { Nearby } from './nearby';

/** A swimmer's position lies up to about this far under the surface while their head is out. */
const AFLOAT_METERS = 1;

/** The server id of the nearest submerged player within reach who has no supply. Only the diver pays for the look. */
export function findBuddy(here: Vector, surfaceZ: number, nearby: Nearby): number | null {
  const near = otherPlayers()
    .flatMap((player) => {
      const ped = player.ped();
      const position = ped ? positionOf(ped) : null;
      const meters = position && position[2] < surfaceZ - AFLOAT_METERS ? distance(here, position) : Infinity;
      return meters <= SHARE_REACH_METERS ? [{ ped, meters, id: player.serverId() }] : [];
    })
    .sort((a, b) => a.meters - b.meters);
  return near.find(({ id, ped }) => !nearby.hasSupply(id) && !vehicleOf(ped)?.isSealed)?.id ?? null;
}
