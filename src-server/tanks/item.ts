import { round } from '../../src-shared/maths';
import type { Settings, TankKind } from '../../src-shared/settings';
import type { Inventory, Written } from '../bridge/inventory/guard';
import { tankEntries } from '../bridge/storage';
import { idOf, toTank, withOxygen } from '../rules/metadata';
import { findItemAgain, type Item, type KnownItem, type TankItem } from '../rules/tank';

// Reading and writing one tank: the item and its KVP entry together.

/** Whose inventory a tank is in. */
export interface Holder {
  id: number;
  server: { inventory: Inventory; settings: Settings };
}

export function readTank({ server }: Holder, item: Item, kind: TankKind): TankItem {
  const id = idOf(item);
  return toTank(item, kind, id === null ? null : tankEntries.read(id), server.inventory);
}

/** The same tank among these items. A stack is never a tank that we follow. */
export function findAmong({ server }: Holder, items: Item[], tank: KnownItem): KnownItem | undefined {
  const copies = items
    .filter((item) => item.name === tank.name && item.count === 1 && idOf(item) === tank.id)
    .map((item) => toTank(item, tank.kind, tank.entry, server.inventory));
  const found = findItemAgain(copies, tank);
  return found && { ...found, id: tank.id };
}

/** The same tank as the inventory holds it now. Undefined if it is gone, or the inventory is. */
export function locateTank(holder: Holder, tank: KnownItem): KnownItem | undefined {
  return findAmong(holder, holder.server.inventory.getItems(holder.id) ?? [], tank);
}

function keepEntry(tank: KnownItem, oxygen: number, stored: number, revision: number): KnownItem {
  const entry = { oxygen, stored, capacity: tank.kind.capacity, revision };
  tankEntries.keep(tank.id, entry);
  return { ...tank, oxygen, entry };
}

/** For a tank that has just been read in its slot. KVP comes first, because the write may never arrive. */
export function startWrite(holder: Holder, tank: KnownItem, oxygen: number): { tank: KnownItem; written: Written } {
  const { inventory } = holder.server;
  const next = withOxygen(tank, round(oxygen, 2), inventory);
  const kept = keepEntry(next, next.oxygen, next.stored, next.revision);
  return { tank: kept, written: inventory.setMetadata(holder.id, tank, kept.metadata) };
}

/** Returns the tank as the write makes it, without waiting for the inventory's answer. */
export function writeToItem(holder: Holder, tank: KnownItem, oxygen: number): KnownItem {
  return startWrite(holder, tank, oxygen).tank;
}

/** For a tank that is out of reach. Whoever reads it next gets this oxygen. */
export function writeToKvp(tank: KnownItem, exactOxygen: number): KnownItem {
  const oxygen = round(exactOxygen, 2);
  const revision = Math.max(tank.revision, tank.entry?.revision ?? 0);
  if (oxygen <= tank.stored) return keepEntry(tank, oxygen, tank.stored, revision);
  // Only an item that counts as behind can be raised by its entry.
  return keepEntry(tank, oxygen, oxygen, revision + 1);
}
