import { round } from '../../src-shared/maths';
import type { TankKind } from '../../src-shared/settings';
import type { Inventory } from '../bridge/inventory/guard';
import { tankEntries } from '../bridge/storage';
import { idOf, isBehind, toTank, withOxygen } from '../rules/metadata';
import { findItemAgain, type Item, type KnownItem, type TankItem } from '../rules/tank';

// Reading and writing one tank: the item and its KVP entry together.

/** Whose inventory a tank is in. */
export interface Holder {
  id: number;
  server: { inventory: Inventory };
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

/** The same tank as the inventory holds it now. One slot read while it stays put; a search when it has not. */
export function locateTank(holder: Holder, tank: KnownItem): KnownItem | 'gone' | 'no_inventory' {
  const { inventory } = holder.server;
  const inSlot = inventory.getItem(holder.id, tank.slot);
  const found = inSlot && findAmong(holder, [inSlot], tank);
  if (found && !isBehind(found)) return found;
  const items = inventory.getItems(holder.id);
  return items ? (findAmong(holder, items, tank) ?? 'gone') : 'no_inventory';
}

function keepEntry(tank: KnownItem, oxygen: number, stored: number, revision: number): KnownItem {
  const { capacity, includesGear } = tank.kind;
  const entry = { oxygen, stored, capacity, revision, includesGear: includesGear || undefined };
  tankEntries.keep(tank.id, entry);
  return { ...tank, oxygen, entry };
}

/** For a tank that has just been read in its slot. KVP comes first, because the write may never arrive. */
export function writeToItem(holder: Holder, tank: KnownItem, oxygen: number, done?: () => void): KnownItem {
  const { inventory } = holder.server;
  const next = withOxygen(tank, round(oxygen, 2), inventory);
  const written = keepEntry(next, next.oxygen, next.stored, next.revision);
  inventory.setMetadata(holder.id, tank, written.metadata, done);
  return written;
}

/** For a tank that is out of reach. Whoever reads it next gets this oxygen. */
export function writeToKvp(tank: KnownItem, exactOxygen: number): KnownItem {
  const oxygen = round(exactOxygen, 2);
  const revision = Math.max(tank.revision, tank.entry?.revision ?? 0);
  if (oxygen <= tank.stored) return keepEntry(tank, oxygen, tank.stored, revision);
  // Only an item that counts as behind can be raised by its entry.
  return keepEntry(tank, oxygen, oxygen, revision + 1);
}
