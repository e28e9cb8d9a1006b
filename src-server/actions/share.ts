import { msSince } from '../bridge/clock';
import { checkDiver } from '../diver/check';
import { canReach } from '../diver/hose';
import { connectBuddy } from '../diver/share';
import { changeSupply, endSharing } from '../diver/supply';
import { checkDowned } from '../players/downed';
import { notify } from '../players/net';
import type { Player } from '../players/record';

/** Within this, a second press of the key belongs to the first. */
const DOUBLE_TAP_MS = 1000;

function needsOxygen({ donor, diver }: Player): boolean {
  return !donor && !diver?.supply.oxygen;
}

export function startSharing(donor: Player, buddy: Player | undefined): void {
  checkDiver(donor);
  const { diver, server } = donor;
  if (!server.settings.sharing || !diver?.report?.submerged) return;
  const { share, rest, oxygen } = diver.supply;
  if (share || rest || oxygen === 0) return;
  if (buddy && needsOxygen(buddy) && canReach(donor, buddy)) {
    changeSupply(donor, diver, () => connectBuddy(donor, diver, buddy));
  } else {
    notify(donor, 'share_nobody');
  }
}

/** For the donor or the buddy. A downed player's key does nothing: the same key may call for help. */
export function stopSharing(player: Player, byKey: boolean): void {
  const donor = player.donor ?? player;
  const share = donor.diver?.supply.share;
  if (!share) return;
  const isIgnored = byKey && (msSince(share.startedAtMs) < DOUBLE_TAP_MS || checkDowned(player, undefined));
  if (!isIgnored) endSharing(donor);
}
