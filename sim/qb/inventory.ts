import type { Framework } from '../framework';
import { Inventory, type Item, toMetadata } from '../inventory';
import { IntegerKeys } from '../wire';

export const MAX_WEIGHT = 120_000;

export function describe({ definitions }: Framework, { name, count, metadata }: Item, slot: number): object {
  const { label = name, weight = 0, stack, description = '' } = definitions[name] ?? {};
  // An item saved without info comes back with '', and one with an empty table has [].
  const info = Object.keys(metadata).length === 0 && slot % 2 === 1 ? '' : metadata;
  return { name, label, description, weight, amount: count, slot, info, unique: stack === false };
}

export function describeAll(qb: Framework, { slots }: Inventory): IntegerKeys {
  return new IntegerKeys([...slots].map(([slot, item]) => [slot, describe(qb, item, slot)]));
}

/** qb-inventory's server exports. `find` throws where the real one would reach into a restarted core. */
export function inventoryExports(
  qb: Framework,
  find: (id: number) => Inventory | undefined,
  isOld: boolean,
  withTextKeys: WeakSet<Inventory>,
): Record<string, (...args: never[]) => unknown> {
  const weightOf = (name: string, count: number): number => (qb.definitions[name]?.weight ?? 0) * count;
  const isTooHeavy = (inventory: Inventory, name: string, count: number): boolean =>
    inventory.items().reduce((sum, item) => sum + weightOf(item.name, item.count), weightOf(name, count)) > MAX_WEIGHT;

  /** For the exports that look a slot up by its number. */
  const findSlots = (id: number): Inventory | undefined => {
    const inventory = find(id);
    return inventory && withTextKeys.has(inventory) ? new Inventory(qb.definitions) : inventory;
  };

  return {
    /** Only for writing back what was read. Items with gaps come as an object, whose keys go back as text. */
    SetInventory: (id: number, items: unknown) => {
      const inventory = find(id);
      if (inventory && !Array.isArray(items)) withTextKeys.add(inventory);
    },
    GetItemBySlot: (id: number, slot: number) => {
      const item = findSlots(id)?.slots.get(slot);
      return item && describe(qb, item, slot);
    },
    GetItemByName: (id: number, name: string) => {
      const [item] = findSlots(id)?.items(name) ?? [];
      return item && describe(qb, item, find(id)?.slotOf(item) as number);
    },
    GetSlots: (id: number) => {
      const inventory = find(id);
      return inventory ? [inventory.slots.size, inventory.size - inventory.slots.size] : 0;
    },
    CanAddItem: (id: number, name: string, count: number) => {
      const inventory = find(id);
      if (!inventory || !qb.definitions[name]) return false;
      if (isTooHeavy(inventory, name, count)) return [false, 'weight'];
      return inventory.emptySlot() ? true : [false, 'slots'];
    },
    SetItemData: (id: number, name: string, key: string, value: unknown, slot?: number) => {
      const inventory = findSlots(id);
      if (!inventory) return undefined;
      const item = slot && !isOld ? inventory.slots.get(slot) : inventory.items(name)[0];
      if (item?.name !== name) return false;
      if (key === 'name') item.name = String(value);
      if (key !== 'info') return true;
      item.metadata = toMetadata(value);
      qb.onChange({ kind: 'write', player: id, item });
      return true;
    },
    AddItem: (id: number, name: string, count: number, given?: number, info?: unknown) => {
      const inventory = find(id);
      if (!inventory || !qb.definitions[name] || isTooHeavy(inventory, name, count)) return false;
      const stacks = qb.definitions[name].stack !== false;
      const namesake = stacks ? inventory.items(name)[0] : undefined;
      const slot = given || (namesake && inventory.slotOf(namesake)) || inventory.emptySlot();
      if (!slot) return false;
      // Whatever the slot holds is counted up or overwritten.
      const item = (stacks && inventory.slots.get(slot)) || { name, count: 0, metadata: toMetadata(info) };
      item.count += count;
      inventory.slots.set(slot, item);
      qb.onChange({ kind: 'add', player: id, item });
      return true;
    },
    RemoveItem: (id: number, name: string, count: number, given?: number) => {
      const inventory = findSlots(id);
      const item = given ? inventory?.slots.get(given) : inventory?.items(name)[0];
      if (!inventory || item?.name !== name || item.count < count) return false;
      inventory.remove(name, count, inventory.slotOf(item));
      qb.onChange({ kind: 'remove', player: id, item: { name, count, metadata: {} } });
      return true;
    },
  };
}
