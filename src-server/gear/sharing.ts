import { distance } from '../../src-shared/maths';
import { drainAt } from '../../src-shared/oxygen';
import { SHARE_REACH_METERS } from '../../src-shared/protocol';
import type { TextKey } from '../../src-shared/texts';
import { announce, wornDetails } from '../api/events';
import { clock } from '../bridge/clock';
import { bucketOf, type Ped, readPed } from '../bridge/ped';
import { newId } from '../ids';
import { confirm, notify, send } from '../net';
import type { Diver, Player } from '../players/record';
import { buddyBreathSeconds, publish, publishBag } from './publish';

// The server charges a buddy's breathing itself, so neither client's word can change it or get the donor accused.

const HOSE_METERS = 6;
/** Both swim on while the key press travels. */
const SYNC_METERS = 1;

function drainOf({ server }: Player, { supply: { meter } }: Diver): number {
  return drainAt(meter.depthMeters, meter.factor, server.settings);
}

function isWithin(meters: number, donor: Player, buddy: Player, donorPed: Ped | null = readPed(donor.id)): boolean {
  const buddyPed = readPed(buddy.id);
  // A ped that is being replaced is given the benefit of the doubt, for the second that this takes.
  if (!donorPed || !buddyPed) return meters === HOSE_METERS;
  const isUnder = buddyPed.position[2] < (donor.diver?.surfaceZ ?? 0);
  return (
    isUnder && distance(donorPed.position, buddyPed.position) <= meters && bucketOf(donor.id) === bucketOf(buddy.id)
  );
}

/** Returns the reason if it cannot begin. The donor must have been checked just now. */
export function startSharing(donor: Player, buddy: Player | undefined): TextKey | undefined {
  const { diver, server } = donor;
  if (!server.settings.sharing || !diver?.supply.meter.submerged || diver.share) return 'share_nobody';
  if (!buddy || buddy === donor || buddy.donor || buddy.diver?.hasOxygen) return 'share_nobody';
  if (!isWithin(SHARE_REACH_METERS + SYNC_METERS, donor, buddy)) return 'share_nobody';

  // Paid at the start, or tapping the key would hand out free breaths.
  const breath = buddyBreathSeconds(server.settings) * drainOf(donor, diver);
  if (diver.supply.oxygen() <= breath) return 'share_low';
  diver.supply.take(breath);
  diver.share = { buddy, token: newId(), chargedAtMs: clock.nowMs };
  buddy.donor = donor;
  publish(donor);
  publishBag(buddy);
  confirm(donor, 'share_given');
  confirm(buddy, 'share_received');
  announce(donor, 'shareStarted', { ...wornDetails(diver), buddy: buddy.id });
  return undefined;
}

function chargeForBuddy(donor: Player, diver: Diver): void {
  // Right after a stall, the reports that tell whether the sharing lasted through it may still be waiting.
  if (!diver.share || clock.stallMs > 0) return;
  diver.supply.take((drainOf(donor, diver) * (clock.nowMs - diver.share.chargedAtMs)) / 1000);
  diver.share.chargedAtMs = clock.nowMs;
}

/** Once a second. */
export function checkSharing(donor: Player, diver: Diver, ped: Ped | null): void {
  chargeForBuddy(donor, diver);
  if (diver.share && !isWithin(HOSE_METERS, donor, diver.share.buddy, ped)) endSharing(donor);
}

export function endSharing(donor: Player): void {
  const { diver } = donor;
  if (!diver?.share) return;
  const { buddy } = diver.share;
  chargeForBuddy(donor, diver);
  [diver.share, buddy.donor] = [null, null];
  publish(donor);
  publishBag(buddy);
  send(buddy, 'shared', null);
  for (const player of [donor, buddy]) notify(player, 'share_ended');
  announce(donor, 'shareEnded', { ...wornDetails(diver), buddy: buddy.id });
}
