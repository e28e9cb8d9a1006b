import { clock, msSince } from '../bridge/clock';
import { wornDetails } from '../diver/details';
import { canReach } from '../diver/hose';
import { canShare, connectBuddy } from '../diver/share';
import { changeSupply, endSharing } from '../diver/supply';
import { updateDiver } from '../diver/update';
import { ask } from '../players/events';
import { isDown } from '../players/health';
import { notify } from '../players/net';
import type { Diver, Player } from '../players/record';

/** Within this, a second press of the key belongs to the first. */
const DOUBLE_TAP_MS = 1000;

function isDoubleTap({ shareKeyAtMs }: Diver): boolean {
  return msSince(shareKeyAtMs) < DOUBLE_TAP_MS;
}

function needsOxygen({ donor, diver }: Player): boolean {
  return !donor && !diver?.supply.oxygen;
}

function isReady(donor: Player, diver: Diver): boolean {
  const isFree = !diver.supply.buddy && !isDoubleTap(diver);
  return donor.diver === diver && diver.report?.submerged === true && isFree && canShare(donor, diver);
}

export function startSharing(donor: Player, buddy: Player | undefined): void {
  updateDiver(donor);
  const { diver } = donor;
  if (!diver || !isReady(donor, diver)) return;
  if (!buddy || !needsOxygen(buddy) || !canReach(donor, buddy)) {
    notify(donor, 'share_nobody');
    return;
  }
  const answer = ask(donor, 'beforeShare', { ...wornDetails(diver), buddy: buddy.id });
  if (answer === 'refused') notify(donor, 'share_refused');
  if (answer !== 'allowed' || !isReady(donor, diver) || !needsOxygen(buddy)) return;
  diver.shareKeyAtMs = clock.nowMs;
  changeSupply(donor, diver, () => connectBuddy(donor, diver, buddy));
}

/** For the donor or the buddy. A downed player's key does nothing: the same key may call for help. */
export function stopSharing(player: Player, byKey: boolean): void {
  const donor = player.donor ?? player;
  const { diver } = donor;
  if (!diver?.supply.buddy) return;
  if (byKey && (isDoubleTap(diver) || isDown(player))) return;
  if (byKey) diver.shareKeyAtMs = clock.nowMs;
  endSharing(donor);
}
