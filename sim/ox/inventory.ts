import type { Framework } from '../framework';
import type { ItemDefinition } from '../host';
import { type Inventory, type Item, type Metadata, toMetadata } from '../inventory';
import { Yielded } from '../machine';
import type { Realm } from '../realm';
import { IntegerKeys } from '../wire';

/** What the exports need of the framework around them. */
export interface OxServer extends Framework {
  /** Another resource's `createItem` hook. What it returns replaces the metadata. */
  createItemHook: (metadata: Metadata) => Metadata;
  /** While set, RemoveItem removes nothing and answers this: the real one has both ways to fail. */
  removalFailure: false | [false, string] | null;
  characterOf(id: number): string | number | null | undefined;
  /** Throws, after the change, where the core is stopped or has dropped the player before ox_inventory has. */
  syncWithCore(id: number): void;
}

export function withDefaults(definition: ItemDefinition | undefined): ItemDefinition | undefined {
  if (!definition) return undefined;
  const { client, server } = definition;
  const consumes = client?.export || client?.usetime || client?.status || server?.export;
  return { ...definition, stack: definition.stack ?? true, consume: definition.consume ?? (consumes ? 1 : undefined) };
}

/** ox_inventory's server exports. Several results are written as the array that they arrive as. */
export function inventoryExports(ox: OxServer, world: Realm): Record<string, (...args: never[]) => unknown> {
  const definitionOf = (name: string): ItemDefinition | undefined => withDefaults(ox.definitions[name]);

  function describe(item: Item, slot: number | undefined): object {
    const { label, weight = 0, stack } = definitionOf(item.name) ?? { label: item.name };
    return { ...item, slot, label, weight: weight * item.count, stack, close: true };
  }

  function describeAll({ slots }: Inventory): IntegerKeys {
    return new IntegerKeys([...slots].map(([slot, item]) => [slot, describe(item, slot)]));
  }

  function changed(kind: 'write' | 'add' | 'remove', player: number, item: Item): void {
    world.emitNet('ox_inventory:updateSlots', player, [item.name]);
    ox.onChange({ kind, player, item });
    ox.syncWithCore(player);
  }

  function afterHooks(rest: () => unknown): unknown {
    const { hookWaitMs } = world.conditions;
    return hookWaitMs === 0 ? rest() : Yielded.after((run) => world.onServer(hookWaitMs, run), rest);
  }

  function AddItem(
    id: number,
    name: string,
    count: number,
    given?: unknown,
    slot?: number,
    callback?: (...result: unknown[]) => unknown,
  ): unknown {
    const inventory = ox.find(id);
    if (!inventory || !ox.definitions[name]) return [false, inventory ? 'invalid_item' : 'invalid_inventory'];
    const character = ox.characterOf(id);
    const wasFree = slot !== undefined && !inventory.slots.has(slot);
    return afterHooks(() => {
      // The player has left, and the item goes into a table that is never saved.
      if (ox.characterOf(id) !== character) throw new Error('attempt to index a nil value (local player)');
      const metadata = ox.createItemHook(toMetadata(given));
      // The slot was checked before the hooks, and whatever has arrived since is taken over.
      const taken = wasFree ? inventory.slots.get(slot as number) : undefined;
      if (taken) Object.assign(taken, { name, count: taken.count + count, metadata });
      const item = taken ?? inventory.add(name, count, metadata, slot)[0];
      if (!item) return [false, 'inventory_full'];
      changed('add', id, item);
      const added = describe(item, inventory.slotOf(item));
      const response = definitionOf(name)?.stack || wasFree ? added : [added];
      return callback ? callback(true, response) : [true, response];
    });
  }

  return {
    AddItem,
    Items: (name: string) => definitionOf(name) && { ...definitionOf(name), name, client: undefined },
    Search: (id: number, what: string, name: string) => {
      if (what !== 'count') throw new Error('Only a count is modelled.');
      return ox.find(id)?.count(name) ?? false;
    },
    GetEmptySlot: (id: number) => ox.find(id)?.emptySlot(),
    GetInventoryItems: (id: number) => {
      const inventory = ox.find(id);
      return inventory ? describeAll(inventory) : false;
    },
    GetInventory: (id: number) => {
      const inventory = ox.find(id);
      if (!inventory) return false;
      return { id, owner: ox.characterOf(id), items: describeAll(inventory), player: { groups: inventory.groups } };
    },
    GetSlot: (id: number, slot: number) => {
      const inventory = ox.find(id);
      const item = inventory?.slots.get(slot);
      if (!item) return undefined;
      // Above 100 it is an expiry time, long past.
      if (Number(item.metadata.durability) > 100) item.metadata.durability = 0;
      if (item.metadata.durability !== 0 || !definitionOf(item.name)?.decay) return describe(item, slot);
      inventory?.slots.delete(slot);
      return undefined;
    },
    SetMetadata: (id: number, slot: number, metadata: unknown) => {
      const item = ox.find(id)?.slots.get(slot);
      if (!item) return;
      item.metadata = toMetadata(metadata);
      changed('write', id, item);
    },
    RemoveItem: (id: number, name: string, count: number, _metadata?: unknown, slot?: number) => {
      if (ox.removalFailure !== null) return ox.removalFailure;
      const inventory = ox.find(id);
      const failure = inventory ? inventory.remove(name, count, slot) : 'invalid_inventory';
      if (failure) return [false, failure];
      changed('remove', id, { name, count, metadata: {} });
      return true;
    },
  };
}
