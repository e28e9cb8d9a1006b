import { round } from '../../src-shared/maths';
import type { TankKind } from '../../src-shared/settings';
import type { Inventory } from '../bridge/inventory/guard';
import { lentTanks, tankEntries } from '../bridge/storage';
import { findAgain, type Item, idOf, isBehind, type KnownTank, nextMetadata, type Tank, toTank } from '../rules/tank';

// Reading and writing one tank: the item and its KVP entry together.

/** Whose inventory a tank is in. */
export interface Holder {
  id: number;
  server: { inventory: Inventory };
}

export function readTank({ server }: Holder, item: Item, kind: TankKind): Tank {
  const id = idOf(item);
  return toTank(item, kind, id === null ? null : tankEntries.read(id), server.inventory);
}

/** The same tank as the inventory holds it now. One slot read while it stays put; a search when it has not. */
export function locateTank({ id, server }: Holder, tank: KnownTank): KnownTank | 'gone' | 'no_inventory' {
  if (tank.lentTo) return tank;
  const { inventory } = server;
  const asThisTank = (item: Item | undefined): Tank[] =>
    item?.name === tank.name && item.count === 1 && idOf(item) === tank.id
      ? [toTank(item, tank.kind, tank.entry, inventory)]
      : [];

  let [found] = asThisTank(inventory.getItem(id, tank.slot));
  if (!found || isBehind(found)) {
    const items = inventory.getItems(id);
    if (!items) return 'no_inventory';
    found = findAgain(items.flatMap(asThisTank), tank);
  }
  return found ? { ...found, id: tank.id } : 'gone';
}

/** Whether the slot shows what the tank really holds. */
export function isWritten(tank: Tank): boolean {
  return tank.lentTo !== undefined || (tank.oxygen === tank.stored && !isBehind(tank));
}

function keepEntry(tank: KnownTank, oxygen: number, stored: number, revision: number | null | undefined): KnownTank {
  const { capacity, includesGear } = tank.kind;
  const entry = { oxygen, stored, capacity, revision: revision ?? undefined, includesGear: includesGear || undefined };
  if (tank.lentTo) lentTanks.keep(tank.lentTo, { tank: tank.name, tankId: tank.id, oxygen, capacity });
  else tankEntries.keep(tank.id, entry);
  return { ...tank, oxygen, entry };
}

/** For a tank that has just been read in its slot. KVP comes first, because the write may never arrive. */
export function writeToItem(holder: Holder, tank: KnownTank, exactOxygen: number, done?: () => void): KnownTank {
  const { inventory } = holder.server;
  const oxygen = round(exactOxygen, 2);
  const metadata = nextMetadata(tank, oxygen, inventory);
  const revision = metadata.revision as number;
  const written = { ...keepEntry(tank, oxygen, oxygen, revision), metadata, revision, stored: oxygen };
  if (!tank.lentTo) inventory.setMetadata(holder.id, tank, metadata, done);
  return written;
}

/** For a tank that is out of reach. Whoever reads it next gets this oxygen. */
export function writeToKvp(tank: KnownTank, exactOxygen: number): KnownTank {
  const oxygen = round(exactOxygen, 2);
  const revision = isBehind(tank) ? tank.entry?.revision : tank.revision;
  if (oxygen <= tank.stored) return keepEntry(tank, oxygen, tank.stored, revision);
  // Only an item that counts as behind can be raised by its entry.
  return keepEntry(tank, oxygen, oxygen, (revision ?? 0) + 1);
}
