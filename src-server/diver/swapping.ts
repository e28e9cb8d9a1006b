import { distance } from '../../src-shared/maths';
import { AFLOAT_METERS } from '../../src-shared/protocol';
import { tankKind } from '../../src-shared/settings';
import { readPed } from '../bridge/ped';
import { swapNotes } from '../bridge/storage';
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

/** For the resource's stop, so that their next tank still goes on quickly. */
export function noteSwapping({ id, lastCharacter, offUnderWater }: Player): void {
  if (!offUnderWater || !lastCharacter) return;
  const { tank, surfaceZ, position } = offUnderWater;
  const { name, needsNoGearItem } = tank;
  swapNotes.keep(String(id), { character: lastCharacter, tank: name, needsNoGearItem, surfaceZ, position });
}

export function resumeSwapping(player: Player, character: string): void {
  const note = swapNotes.read(String(player.id));
  const kind = tankKind(player.server.settings, note?.tank);
  if (note?.character !== character || !kind) return;
  swapNotes.forget(String(player.id));
  const { tank: name, needsNoGearItem, surfaceZ, position } = note;
  player.offUnderWater = { tank: { name, kind, needsNoGearItem }, surfaceZ, position };
}
