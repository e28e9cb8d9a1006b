import { clock, msSince } from '../bridge/clock';
import { checkDiver } from '../diver/check';
import { canReach } from '../diver/hose';
import { canShare, connectBuddy } from '../diver/share';
import { changeSupply, endSharing } from '../diver/supply';
import { checkDowned } from '../players/downed';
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

export function startSharing(donor: Player, buddy: Player | undefined): void {
  checkDiver(donor);
  const { diver } = donor;
  if (!diver?.report?.submerged || !canShare(donor, diver)) return;
  if (diver.supply.buddy || isDoubleTap(diver)) return;
  if (buddy && needsOxygen(buddy) && canReach(donor, buddy)) {
    diver.shareKeyAtMs = clock.nowMs;
    changeSupply(donor, diver, () => connectBuddy(donor, diver, buddy));
  } else {
    notify(donor, 'share_nobody');
  }
}

/** For the donor or the buddy. A downed player's key does nothing: the same key may call for help. */
export function stopSharing(player: Player, byKey: boolean): void {
  const donor = player.donor ?? player;
  const { diver } = donor;
  if (!diver?.supply.buddy) return;
  if (byKey && (isDoubleTap(diver) || checkDowned(player, undefined))) return;
  if (byKey) diver.shareKeyAtMs = clock.nowMs;
  endSharing(donor);
}
