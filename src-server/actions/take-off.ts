import { updateDiver } from '../diver/update';
import { takeOff } from '../diver/wear';
import { confirm, notify } from '../players/net';
import { beginBar, isBusy } from '../players/prompts';
import type { Player } from '../players/record';

/** It needs no inventory, so that gear can always come off. */
export function beginTakingOff(player: Player): void {
  updateDiver(player);
  const { diver } = player;

  function complete(): void {
    updateDiver(player);
    if (player.diver !== diver || diver?.supply.rests.downed) return;
    confirm(player, 'gear_off');
    takeOff(player, 'used');
  }

  if (!diver) notify(player, 'gear_not_worn');
  else if (diver.supply.rests.downed) notify(player, 'downed');
  else if (isBusy(player)) notify(player, 'busy');
  else beginBar(player, 'take_off', diver.supply.store.tank, complete);
}
