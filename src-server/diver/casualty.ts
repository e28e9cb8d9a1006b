import { distance, round } from '../../src-shared/maths';
import { supplies } from '../../src-shared/oxygen';
import { AFLOAT_METERS, type KnownSurface, RESPAWN_MS } from '../../src-shared/protocol';
import type { CasualtyDetails, DownedEndReason } from '../../types/d4rk_divegear';
import { clock, msSince } from '../bridge/clock';
import { type Ped, readPed } from '../bridge/ped';
import { announce } from '../players/events';
import { isDown } from '../players/health';
import { send } from '../players/net';
import type { Casualty, LastReport, Player } from '../players/record';
import { publicPosition } from '../rules/log';
import { wornDetails } from './details';
import { GONE_METERS, recentLossOf } from './swapping';

// The events `downed` and `downedEnded`. Only scripts are told, because a signal would also guide whoever shot them.

function reportedWater({ inWater, submerged, surfaceZ, position }: LastReport): KnownSurface | null {
  return inWater ? { surfaceZ: submerged ? surfaceZ : position[2], position } : null;
}

/** The water that their ped is in. A player without gear sends no reports, so theirs is the last that was reported. */
function waterAround(player: Player, { position }: Ped): KnownSurface | null {
  const report = player.diver?.report;
  const known = report ? reportedWater(report) : (player.casualty?.water ?? recentLossOf(player));
  if (!known || distance(position, known.position) > GONE_METERS) return null;
  const isOut = !report && position[2] >= known.surfaceZ + AFLOAT_METERS;
  return isOut ? null : { surfaceZ: known.surfaceZ, position };
}

function detailsOfCasualty({ diver, donor }: Player, { water, lastTank }: Casualty): CasualtyDetails {
  const supplied = donor !== null || (diver !== null && supplies(diver.supply));
  const place = { position: publicPosition(water.position), donor: donor?.id, supplied };
  if (diver) return { ...wornDetails(diver), ...place, worn: true };
  const depth = round(Math.max(0, water.surfaceZ - water.position[2]), 1);
  return { ...lastTank, ...place, worn: false, oxygen: 0, submerged: depth > AFLOAT_METERS, depth };
}

export function endCasualty(player: Player, reason: DownedEndReason): void {
  const { casualty } = player;
  if (!casualty) return;
  player.casualty = null;
  const details = { ...detailsOfCasualty(player, casualty), reason };
  // All that is known of them is from when they were last in the water.
  announce(player, 'downedEnded', reason === 'ashore' ? { ...details, submerged: false, depth: 0 } : details);
}

/** At each check. */
export function followCasualty(player: Player, ped: Ped | null, isDowned: boolean): void {
  const { diver, casualty: before } = player;
  if (!ped || !(isDowned || before)) return;
  const water = waterAround(player, ped);
  const lastTank = diver ? wornDetails(diver) : (before?.lastTank ?? player.offUnderWater?.details);
  if (!water || !lastTank) {
    endCasualty(player, 'ashore');
    return;
  }
  const upSinceMs = isDowned ? null : (before?.upSinceMs ?? clock.nowMs);
  player.casualty = { water, lastTank, upSinceMs };
  if (!before) announce(player, 'downed', detailsOfCasualty(player, player.casualty));
  else if (upSinceMs !== null && msSince(upSinceMs) >= RESPAWN_MS) endCasualty(player, 'revived');
}

export function followCasualtyWithoutGear(player: Player): void {
  const isFollowed = player.casualty !== null || recentLossOf(player) !== null;
  if (!isFollowed || player.diver) return;
  const isDowned = isDown(player);
  followCasualty(player, readPed(player.id), isDowned);
  // Revived down there, they have no more air than before.
  if (player.casualty && isDowned && player.offUnderWater)
    player.offUnderWater = { ...player.offUnderWater, atMs: clock.nowMs };
  // Without gear, nothing else tells their client.
  if (isDowned) send(player, 'downed', null);
}
