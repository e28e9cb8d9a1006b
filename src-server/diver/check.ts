import { type Settings, tankKind } from '../../src-shared/settings';
import { clock, msSince } from '../bridge/clock';
import { readPed } from '../bridge/ped';
import { checkDowned } from '../players/downed';
import { inform } from '../players/net';
import type { Diver, Player, Supply } from '../players/record';
import { hasDriftedApart } from './hose';
import { followLoan } from './loan';
import { restOf, staysOnDowned } from './rest';
import { review, takeOffIfForbidden } from './review';
import { disconnectBuddy } from './share';
import { changeSupply, resize } from './supply';
import { takeOff, takeOffIfEmpty } from './wear';

/** What queued up in a stall has been heard by then. */
const QUEUE_MS = 200;

/**
 * Once a second, and before any action: counts the diver's oxygen, and takes the gear off if it may not stay on.
 * Doubt is no reason for that: a silent client or a missing inventory keeps it on.
 */
export function checkDiver(player: Player): void {
  const { diver, server } = player;
  if (!diver) return;
  if (diver.reviewAtMs !== null && clock.nowMs >= diver.reviewAtMs) review(player, diver);
  if (!player.diver) return;
  followLoan(player, diver);

  const wasDowned = diver.supply.rest === 'downed';
  const { isDowned, hasGear } = server.inventory.withOneRead(player.id, () => lookAndCount(player, diver, wasDowned));

  // A respawn ends being downed and moves the ped, both between two checks.
  const hasFallen = isDowned || wasDowned;
  const mayYetSpawnUnderWater = wasDowned && clock.nowMs < diver.spawnsUntilMs;
  if (hasFallen && !staysOnDowned(server, diver) && !mayYetSpawnUnderWater) takeOff(player, 'downed');
  else if (diver.supply.store.whereabouts === 'gone' || !hasGear) takeOffForLoss(player, diver);
  else takeOffIfForbidden(player, diver);
  takeOffIfEmpty(player);
}

/** It reads the ped and the inventory before it writes, so that one copy of the player serves all of it. */
function lookAndCount(player: Player, diver: Diver, wasDowned: boolean): { isDowned: boolean; hasGear: boolean } {
  const { server } = player;
  const ped = readPed(player.id);
  const isDowned = checkDowned(player, diver.character, ped) ?? wasDowned;
  const hasGear = followGear(player, diver);
  const rest = restOf(server, isDowned);
  if (rest === 'restart' && diver.supply.rest !== rest) inform(player, 'tank_resting');
  changeSupply(
    player,
    diver,
    (supply) => {
      supply.rest = rest;
      if (diver.report?.inWater === false) takeCapacityFromSettings(supply, server.settings);
      if (supply.buddy && hasDriftedApart(player, ped, supply.buddy)) disconnectBuddy(player, diver);
    },
    ped,
  );
  return { isDowned, hasGear };
}

/** Gear that came back after a restart has the capacity that was stored with it. */
function takeCapacityFromSettings(supply: Supply, settings: Settings): void {
  const { tank, whereabouts } = supply.store;
  const kind = tankKind(settings, tank.name);
  if (kind && kind.capacity !== tank.kind.capacity && whereabouts === 'here') resize(supply, kind.capacity);
}

/** Notes where the gear item is now. False only if the inventory is there and has none. */
function followGear({ id, server: { inventory, settings } }: Player, diver: Diver): boolean {
  if (diver.supply.store.tank.kind.includesGear) return true;
  if (inventory.getItem(id, diver.gearSlot)?.name === settings.gearItem) return true;
  const items = inventory.getItems(id);
  const gear = items?.find(({ name }) => name === settings.gearItem);
  if (gear) diver.gearSlot = gear.slot;
  return !items || gear !== undefined;
}

function takeOffForLoss(player: Player, diver: Diver): void {
  // The reports that queued up come first, or the stall would go unpaid.
  if (msSince(diver.stalledAtMs) < QUEUE_MS) return;
  const character = player.server.inventory.getCharacter(player.id);
  if (character) takeOff(player, character.id === diver.character.id ? 'item_gone' : 'logout');
}
