import { distance } from '../../src-shared/maths';
import { AFLOAT_METERS } from '../../src-shared/protocol';
import { readPed } from '../bridge/ped';
import type { Diver, OffUnderWater, Player, TankInWater } from '../players/record';

// Whoever has worn gear since their head went under is swapping, even if that gear has come off.

/** Further than anyone swims without gear. They have been moved, perhaps to a room below sea level. */
const GONE_METERS = 200;

function tankOf({ supply: { store } }: Diver): TankInWater {
  const { name, kind } = store.tank;
  return { name, kind, needsNoGearItem: store.gearItem === 'included' || store.gearItem === 'lacking' };
}

export function tankInWater({ diver, offUnderWater }: Player): TankInWater | undefined {
  if (!diver) return offUnderWater?.tank;
  return diver.report?.inWater ? tankOf(diver) : undefined;
}

/** For gear that is coming off. Null unless that is under water. */
export function offUnderWaterOf(diver: Diver): OffUnderWater | null {
  const { report } = diver;
  return report?.submerged ? { tank: tankOf(diver), surfaceZ: report.surfaceZ, position: report.position } : null;
}

/** A player without gear sends no reports, so their ped must show that they have come up. */
export function followOffUnderWater(player: Player): void {
  const { offUnderWater } = player;
  const ped = offUnderWater && readPed(player.id);
  if (!offUnderWater || !ped) return;
  const isUp = ped.position[2] > offUnderWater.surfaceZ - AFLOAT_METERS;
  if (isUp || distance(ped.position, offUnderWater.position) > GONE_METERS) player.offUnderWater = null;
}
