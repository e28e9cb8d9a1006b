import { distance } from '../../src-shared/maths';
import { SHARE_REACH_METERS } from '../../src-shared/protocol';
import { bucketOf, type Ped, readPed } from '../bridge/ped';
import type { Player } from '../players/record';

const HOSE_METERS = 6;
/** Both swim on while the key press travels. */
const SYNC_METERS = 1;

/** Infinite unless the buddy is under the donor's water. Null while either ped is being replaced. */
function metersBetween(donor: Player, donorPed: Ped | null, buddy: Player): number | null {
  const buddyPed = readPed(buddy.id);
  if (!donorPed || !buddyPed) return null;
  const isUnder = buddyPed.position[2] < (donor.diver?.report?.surfaceZ ?? 0);
  const isTogether = isUnder && bucketOf(donor.id) === bucketOf(buddy.id);
  return isTogether ? distance(donorPed.position, buddyPed.position) : Infinity;
}

export function canReach(donor: Player, buddy: Player): boolean {
  const meters = metersBetween(donor, readPed(donor.id), buddy);
  return meters !== null && meters <= SHARE_REACH_METERS + SYNC_METERS;
}

export function hasDriftedApart(donor: Player, donorPed: Ped | null, buddy: Player): boolean {
  const meters = metersBetween(donor, donorPed, buddy);
  return meters !== null && meters > HOSE_METERS;
}
