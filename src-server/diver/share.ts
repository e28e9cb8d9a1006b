import { supplies } from '../../src-shared/oxygen';
import { announce } from '../players/events';
import { confirm, inform, send } from '../players/net';
import type { Diver, Player } from '../players/record';
import { wornDetails } from './details';
import { wornRules } from './drain';
import { publishBag } from './publish';

export function canShare(donor: Player, { supply, dive }: Diver): boolean {
  return dive !== null && supplies(supply) && !supply.rests.downed && wornRules(donor).sharing;
}

// The next two change the donor's drain, so they are called inside `changeSupply`.

export function connectBuddy(donor: Player, diver: Diver, buddy: Player): void {
  diver.supply.buddy = buddy;
  buddy.donor = donor;
  publishBag(buddy);
  confirm(donor, 'share_given');
  confirm(buddy, 'share_received');
  announce(donor, 'shareStarted', { ...wornDetails(diver), buddy: buddy.id });
}

export function disconnectBuddy(donor: Player, diver: Diver): void {
  const buddy = diver.supply.buddy;
  if (!buddy) return;
  diver.supply.buddy = null;
  buddy.donor = null;
  publishBag(buddy);
  send(buddy, 'shared', null);
  inform(donor, 'share_ended');
  inform(buddy, 'share_ended');
  announce(donor, 'shareEnded', { ...wornDetails(diver), buddy: buddy.id });
}
