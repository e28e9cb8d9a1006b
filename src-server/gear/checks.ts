import { clock } from '../bridge/clock';
import { type Ped, readPed } from '../bridge/ped';
import { checkDowned, sightingOf } from '../players/body';
import type { Diver, Player } from '../players/record';
import { isGear } from '../tanks/holdings';
import { noteDepth } from './dives';
import { checkSharing } from './sharing';
import { actOnSupply, type Exit, takeOff } from './wearing';

/** Once a second, and before any action: charges the diver, and takes the gear off if it may not stay on. */
export function checkDiver(player: Player): void {
  const { diver } = player;
  if (!diver) return;
  const { supply } = diver;
  const ped = readPed(player.id);
  const told = supply.account;
  supply.count(sightingOf(player, diver, ped));
  noteDepth(diver);

  const exit = findExit(player, diver, ped);
  if (exit) return void takeOff(player, exit);
  checkSharing(player, diver, ped);
  supply.tend();
  const { oxygen, usedUpTo } = supply.account;
  if (oxygen !== told.oxygen || usedUpTo !== told.usedUpTo || diver.hasOxygen !== oxygen > 0) actOnSupply(player);
}

/** The reason why the gear must come off now. Doubt is no reason: a silent client or a missing inventory keeps it on. */
function findExit(player: Player, diver: Diver, ped: Ped | null): Exit | null {
  const { settings, inventory } = player.server;
  const { supply, allowedUntilMs } = diver;
  const breathesOn =
    settings.keepGearWhenDowned && diver.hasOxygen && (supply.meter.submerged || diver.inWater === null);
  if (!breathesOn && checkDowned(player, diver.character, ped)) return 'downed';
  if (allowedUntilMs !== null && clock.nowMs >= allowedUntilMs && diver.inWater === false) return 'forbidden';

  if (supply.find() !== 'gone' && followGear(player, diver)) return null;
  const character = inventory.getCharacter(player.id);
  if (!character) return null;
  return character.id === diver.character.id ? 'item_gone' : 'logout';
}

/** Notes where the gear item is now. False only if the inventory is there and has none. */
function followGear({ id, server: { inventory, settings } }: Player, diver: Diver): boolean {
  if (diver.supply.tank.kind.includesGear || isGear(inventory.getItem(id, diver.gearSlot), settings)) return true;
  const items = inventory.getItems(id);
  const gear = items?.find((item) => isGear(item, settings));
  if (gear) diver.gearSlot = gear.slot;
  return !items || gear !== undefined;
}
