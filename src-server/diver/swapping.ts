import { distance } from '../../src-shared/maths';
import { AFLOAT_METERS } from '../../src-shared/protocol';
import { tankKind } from '../../src-shared/settings';
import { clock, msSince } from '../bridge/clock';
import { readPed } from '../bridge/ped';
import { swapNotes } from '../bridge/storage';
import { remember } from '../players/events';
import { isDown } from '../players/health';
import type { Diver, OffUnderWater, Player, TankInWater } from '../players/record';
import { wornDetails } from './details';

// Whoever has worn gear since their head went under is swapping, even if that gear has come off.

/** Further than anyone swims without gear. They have been moved, perhaps to a room below sea level. */
export const GONE_METERS = 200;
/** A death any later than this has another cause than the loss of the gear. */
const RECENT_MS = 60_000;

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
  if (!report?.submerged) return null;
  const { surfaceZ, position } = report;
  return { atMs: clock.nowMs, tank: tankOf(diver), details: wornDetails(diver), surfaceZ, position };
}

export function recentLossOf({ offUnderWater }: Player): OffUnderWater | null {
  return offUnderWater && msSince(offUnderWater.atMs) < RECENT_MS ? offUnderWater : null;
}

/** A player without gear sends no reports, so their ped must show that they have come up. */
export function followOffUnderWater(player: Player): void {
  const { offUnderWater } = player;
  const ped = offUnderWater && readPed(player.id);
  if (!offUnderWater || !ped) return;
  const isUp = ped.position[2] > offUnderWater.surfaceZ - AFLOAT_METERS;
  const isGone = distance(ped.position, offUnderWater.position) > GONE_METERS;
  if (isUp || isGone) player.offUnderWater = null;
  if (isUp && !isGone && !isDown(player)) {
    remember(player, 'surfaced', { ...offUnderWater.details, oxygen: 0, submerged: false, depth: 0 });
  }
}

/** For the resource's stop, so that their next tank still goes on quickly. */
export function noteSwapping({ id, offUnderWater }: Player): void {
  if (!offUnderWater) return;
  const { tank, details, surfaceZ, position } = offUnderWater;
  swapNotes.keep(String(id), { details, needsNoGearItem: tank.needsNoGearItem, surfaceZ, position });
}

export function resumeSwapping(player: Player, character: string): void {
  const note = swapNotes.read(String(player.id));
  const kind = tankKind(player.server.settings, note?.details.tank);
  if (note?.details.character !== character || !kind) return;
  swapNotes.forget(String(player.id));
  const { details, needsNoGearItem, surfaceZ, position } = note;
  const tank = { name: details.tank, kind, needsNoGearItem };
  player.offUnderWater = { atMs: clock.nowMs, tank, details, surfaceZ, position };
}
