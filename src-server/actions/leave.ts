import { asChange } from '../bridge/change';
import { clock } from '../bridge/clock';
import { licenceOf } from '../bridge/ped';
import { diveLogs, forgetWornTankId, openEntries, stopNotes, sweeper } from '../bridge/storage';
import { endCasualty } from '../diver/casualty';
import { closeEntry, storeEntry } from '../diver/dive-log';
import { dropStoredLoan } from '../diver/loan';
import { endSharing } from '../diver/supply';
import { noteSwapping } from '../diver/swapping';
import { takeOff } from '../diver/wear';
import { cancelBar } from '../players/prompts';
import type { Diver, Player, Server } from '../players/record';

/** Ends all that belongs to the character who was being played. */
function leave(player: Player, reason: 'logout' | 'disconnect' | 'resource_stop'): void {
  if (player.donor) endSharing(player.donor);
  takeOff(player, reason);
  endCasualty(player, 'left');
  if (reason === 'resource_stop') storeEntry(player);
  else closeEntry(player);
  player.prompt = null;
  player.awaitsGear = false;
  player.modifiers = [];
  player.depthLimits = [];
  player.offUnderWater = null;
}

export function logOut(player: Player): void {
  player.loggedOutAtMs = clock.nowMs;
  stopNotes.forget(String(player.id));
  if (player.prompt) cancelBar(player);
  leave(player, 'logout');
  if (!player.server.inventory.hasItems) forgetGearIfStaying(player);
}

/**
 * A licence cannot tell a player's characters apart, so without an inventory gear must not come back after a logout.
 * A disconnect sends the same event, and only the next tick shows which of the two it was.
 */
function forgetGearIfStaying(player: Player): void {
  function forget(): void {
    const licence = !player.isGone && licenceOf(player.id);
    if (!licence) return;
    dropStoredLoan(player, licence, 'logout');
    forgetWornTankId(licence);
  }
  setTimeout(asChange(forget), 0);
}

/** A new character must not inherit from a deleted one that had the same id. */
export function forgetCharacter(player: Player, character: string): void {
  dropStoredLoan(player, character, 'logout');
  forgetWornTankId(character);
  diveLogs.forget(character);
  openEntries.forget(character);
}

/** The one end of a player record. */
export function drop(player: Player): void {
  player.isGone = true;
  leave(player, 'disconnect');
  // The player exists until every resource has heard of the drop, and an export would make a new record for them.
  setTimeout(() => player.server.players.delete(player.id), 0);
}

/** Only the inventory can say who a player is, and it may not answer at the next start. */
function noteStop({ id }: Player, { character, supply }: Diver): void {
  stopNotes.keep(String(id), { licence: licenceOf(id), character, tank: supply.store.tank.name });
}

export function stopDiving(server: Server): void {
  server.isOff = true;
  sweeper.stop();
  for (const player of server.players.values()) {
    if (player.diver) noteStop(player, player.diver);
    noteSwapping(player);
    leave(player, 'resource_stop');
  }
}
