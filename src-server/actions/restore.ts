import { type TankKind, tankKind } from '../../src-shared/settings';
import { isStarted } from '../bridge/platform';
import { forgetWornTankId, readWornTankId, stopNotes, tankEntries } from '../bridge/storage';
import { reopenEntry } from '../diver/dive-log';
import type { Holdings } from '../diver/holdings';
import { resumeSwapping } from '../diver/swapping';
import { putOn, takeOff } from '../diver/wear';
import { characterOf, readStopNote } from '../players/character';
import { observeHealth } from '../players/health';
import { notify } from '../players/net';
import { isWaiting } from '../players/prompts';
import type { Player, Server } from '../players/record';
import { idOf, measuredCapacity } from '../rules/metadata';
import { findItemAgain, type Item, type KnownTank, type TankItem } from '../rules/tank';
import { readTank } from '../tanks/item';
import { readLoan } from '../tanks/loan';
import { refreshHoldings } from './attempt';
import { claim } from './claim';

// After a relog or a restart, gear comes back if its tank still exists, whatever its state. diver/ashore.ts then decides.

export interface Comeback {
  /** A character has just loaded. */
  loaded: boolean;
  /** Their client says that the resource stopped while they wore gear. */
  woreGear: boolean;
}

/** Puts the gear back on: now, or as soon as that is possible. */
export function restoreGear(player: Player, { loaded, woreGear }: Comeback): void {
  const { inventory, isOff } = player.server;
  if (isOff) {
    warnOfNoGear(player);
    return;
  }
  const hasInventory = inventory.getItems(player.id) !== undefined;
  if (!hasInventory && woreGear && !loaded && !player.diver) restoreFromNote(player);
  // No event tells when a locked inventory opens. Anyone else without one is choosing a character, whose load is heard.
  player.awaitsGear ||= hasInventory || loaded || woreGear || !inventory.resources.every(isStarted);
  tryRestore(player);
}

/** While diving is off no gear comes back, and they may be deep down. */
function warnOfNoGear(player: Player): void {
  const character = characterOf(player);
  if (character && readWornTankId(character) !== null) notify(player, 'diving_off_go_up');
}

export function tryRestore(player: Player): void {
  const holdings = player.awaitsGear ? refreshHoldings(player) : undefined;
  if (!holdings) return;
  const tankId = player.diver ? null : readWornTankId(holdings.character.id);
  if (tankId !== null && observeHealth(player) === 'unknown') return;
  player.awaitsGear = false;
  if (tankId !== null) restoreTank(player, holdings, tankId);
  if (player.diver || isWaiting(player)) return;
  resumeSwapping(player, holdings.character.id);
  reopenEntry(player, holdings.character.id);
}

function restoreTank(player: Player, holdings: Holdings, tankId: string): void {
  const character = holdings.character.id;
  stopNotes.forget(String(player.id));
  // After a crash, the same character can be back before their old connection is dropped.
  const former = player.server.wearers.get(tankId);
  if (former?.diver?.character === character) takeOff(former, 'disconnect');

  const loan = readLoan(player, character);
  const tank = loan?.id === tankId ? loan : findWornItem(player, holdings, tankId);
  if (!tank) {
    forgetWornTankId(character);
    notify(player, 'gear_lost');
    return;
  }
  const claimed = claim(player, holdings, tank, (known) => bringBack(player, character, known));
  if (typeof claimed !== 'string') bringBack(player, character, claimed);
}

function bringBack(player: Player, character: string, tank: KnownTank): void {
  const { settings, inventory } = player.server;
  if (player.diver) return;
  // Its spares must be usable, even if their kind has left the settings.
  if (!tankKind(settings, tank.name)) inventory.registerItems(tank.name);
  putOn(player, character, tank, 'restored');
}

/** A tank serves on as it was stored until the diver is out of the water, so that no change of settings strands them. */
function kindAsStored({ settings }: Server, name: string, capacity: number): TankKind {
  return { includesGear: false, ...tankKind(settings, name), capacity };
}

/** The tank is looked for under any name, because the settings may have changed while it was off. */
function findWornItem(player: Player, { items }: Holdings, tankId: string): KnownTank | undefined {
  const { server } = player;
  function read(item: Item): TankItem {
    const presumed = tankKind(server.settings, item.name)?.capacity ?? 1;
    const capacity = measuredCapacity(item.metadata, presumed, server.inventory);
    return readTank(player, item, kindAsStored(server, item.name, capacity));
  }
  const copies = items.filter((item) => idOf(item) === tankId).map(read);
  const tank = copies[0] && findItemAgain(copies, copies[0]);
  return tank && { ...tank, id: tankId };
}

/** The note says who the player was and what they wore at the stop. The item is looked for once the inventory is back. */
function restoreFromNote(player: Player): void {
  const note = readStopNote(player);
  stopNotes.forget(String(player.id));
  const tankId = note ? readWornTankId(note.character) : null;
  if (!note || tankId === null || player.server.wearers.has(tankId)) return;
  const loan = readLoan(player, note.character);
  const tank = loan?.id === tankId ? loan : tankFromEntry(player, note.tank, tankId);
  if (tank) bringBack(player, note.character, tank);
}

function tankFromEntry(player: Player, name: string, tankId: string): KnownTank | undefined {
  const entry = tankEntries.read(tankId);
  if (!entry?.capacity) return undefined;
  const item = { name, label: '', count: 1, slot: 1, metadata: { tankId } };
  const { stored, revision = 0 } = entry;
  return { ...readTank(player, item, kindAsStored(player.server, name, entry.capacity)), id: tankId, stored, revision };
}
