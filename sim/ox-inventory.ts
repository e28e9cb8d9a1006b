import type { ItemDefinition } from './host';
import { Inventory, type Item, toMetadata } from './inventory';
import { type Resource, Yielded } from './machine';
import type { Player } from './player';
import type { World } from './world';

const RELOAD_MS = 1500;
const USE_LOCK_MS = 500;
const HOOK_MS = 100;

/** The server's ox_inventory. The resource registers no hook, and can observe another's only by having to wait. */
export class OxInventory {
  readonly definitions: Record<string, ItemDefinition>;
  /** As in the minute before a scheduled restart: every inventory looks missing. */
  locked = false;
  /** Items whose use goes to a framework callback that a stopped resource left behind. */
  readonly deadCallbacks = new Set<string>();
  /** Called after each change that another resource makes, inside its call. */
  onChange: (change: { export: string; player: number; item: Item }) => void = () => {};
  private readonly saved = new Map<string | number, Inventory>();
  private readonly loaded = new Set<number>();
  private readonly usedAtMs = new WeakMap<Player, number>();
  private resource: Resource | null = null;

  constructor(private readonly world: World) {
    this.definitions = {
      money: { label: 'Money' },
      water: { label: 'Water' },
      ...JSON.parse(JSON.stringify(world.folder.items)),
    };
  }

  /** A character's inventory, or a stash, whether it is loaded or not. */
  of(owner: string | number): Inventory {
    if (!this.saved.has(owner)) this.saved.set(owner, new Inventory(this.definitions));
    return this.saved.get(owner) as Inventory;
  }

  isAvailable(id: number): boolean {
    return this.loaded.has(id) && !this.locked;
  }

  load(player: Player): void {
    if (!this.resource || player.owner === null || this.world.players.get(player.id) !== player) return;
    this.loaded.add(player.id);
    this.world.emitNet('ox_inventory:setPlayerInventory', player.id, [], [], 0, {});
  }

  unload(id: number): void {
    this.loaded.delete(id);
  }

  start(resource: Resource): void {
    this.resource = resource;
    resource.on('playerDropped', () => this.unload(resource.source as number));
    for (const [name, run] of Object.entries(this.exported())) resource.exports.set(name, run as () => unknown);
    this.world.clock.after(RELOAD_MS, () => {
      for (const player of this.world.players.values())
        if (resource.running && !this.loaded.has(player.id)) this.load(player);
    });
  }

  stop(): void {
    this.resource = null;
    this.loaded.clear();
  }

  /** The player uses an item. Returns false where the game would ignore the click. */
  use(player: Player, item: Item | undefined): boolean {
    const { body, world } = player;
    const slot = item && player.inventory.slotOf(item);
    const definition = item && this.definition(item.name);
    const isBusy =
      player.oxLib.bar !== null || world.clock.nowMs - (this.usedAtMs.get(player) ?? -Infinity) < USE_LOCK_MS;
    if (!item || !slot || !definition || !this.loaded.has(player.id) || isBusy) return false;
    if (!body.alive || body.ragdoll || player.bags.get(player.id, 'dead')) return false;
    if (item.metadata.durability === 0 && definition.consume !== undefined) return false;
    if (definition.client?.export) return true;
    if (definition.client?.event) {
      player.machine.resources
        .get('ox_inventory')
        ?.emit(definition.client.event, definition, { name: item.name, slot });
      return true;
    }
    if (player.armed) return false;
    this.usedAtMs.set(player, world.clock.nowMs);
    player.toServer(() => {
      if (this.find(player.id)?.slots.get(slot) !== item || this.deadCallbacks.has(item.name)) return;
      if ((definition.consume ?? 0) >= 1) player.inventory.remove(item.name, definition.consume ?? 1, slot);
      // The event waits for the client's acknowledgement, and the item can move meanwhile.
      world.clock.after(2 * player.latencyMs, () => {
        if (this.loaded.has(player.id))
          this.resource?.emit('ox_inventory:usedItem', player.id, item.name, slot, item.metadata);
      });
    });
    return true;
  }

  private definition(name: string): ItemDefinition | undefined {
    const definition = this.definitions[name];
    if (!definition) return undefined;
    const { client, server } = definition;
    const consumes = client?.export || client?.usetime || client?.status || server?.export;
    return {
      ...definition,
      stack: definition.stack ?? true,
      consume: definition.consume ?? (consumes ? 1 : undefined),
    };
  }

  /** An id given as a string counts as a missing inventory. */
  private find(id: unknown): Inventory | undefined {
    return this.isAvailable(id as number) ? this.world.players.get(id as number)?.inventory : undefined;
  }

  private describe(item: Item, slot: number): object {
    const { label, weight = 0, stack } = this.definition(item.name) ?? { label: item.name };
    return { ...item, slot, label, weight: weight * item.count, stack, close: true };
  }

  private describeAll(inventory: Inventory): object {
    return Object.fromEntries([...inventory.slots].map(([slot, item]) => [slot, this.describe(item, slot)]));
  }

  private changed(name: string, player: number, item: Item): void {
    this.world.emitNet('ox_inventory:updateSlots', player, [item.name]);
    this.onChange({ export: name, player, item });
  }

  private afterHooks(rest: () => unknown): unknown {
    if (!this.world.conditions.hooksWait) return rest();
    return new Yielded((resolve) => this.world.clock.after(HOOK_MS, () => resolve(rest())));
  }

  /** Several results are written as the array that they arrive as. */
  private exported(): Record<string, (...args: never[]) => unknown> {
    return {
      Items: (name: string) => this.definition(name) && { ...this.definition(name), name, client: undefined },
      GetEmptySlot: (id: number) => this.find(id)?.emptySlot(),
      GetInventoryItems: (id: number) => {
        const inventory = this.find(id);
        return inventory ? this.describeAll(inventory) : false;
      },
      GetInventory: (id: number) => {
        const inventory = this.find(id);
        if (!inventory) return false;
        const owner = this.world.players.get(id)?.owner;
        return { id, owner, items: this.describeAll(inventory), player: { groups: inventory.groups } };
      },
      GetSlot: (id: number, slot: number) => {
        const inventory = this.find(id);
        const item = inventory?.slots.get(slot);
        if (!item) return undefined;
        // Above 100 it is an expiry time, long past.
        if (Number(item.metadata.durability) > 100) item.metadata.durability = 0;
        if (item.metadata.durability !== 0 || !this.definition(item.name)?.decay) return this.describe(item, slot);
        return void inventory?.slots.delete(slot);
      },
      SetMetadata: (id: number, slot: number, metadata: unknown) => {
        const item = this.find(id)?.slots.get(slot);
        if (!item) return;
        item.metadata = toMetadata(metadata);
        this.changed('SetMetadata', id, item);
      },
      AddItem: (id: number, name: string, count: number, metadata?: unknown, slot?: number) => {
        const inventory = this.find(id);
        if (!inventory || !this.definitions[name]) return [false, inventory ? 'invalid_item' : 'invalid_inventory'];
        return this.afterHooks(() => {
          const [item] = inventory.add(name, count, metadata, slot);
          if (item) this.changed('AddItem', id, item);
          return item ? [true, item] : [false, 'inventory_full'];
        });
      },
      RemoveItem: (id: number, name: string, count: number, _metadata?: unknown, slot?: number) => {
        const inventory = this.find(id);
        const failure = inventory ? inventory.remove(name, count, slot) : 'invalid_inventory';
        if (!failure) this.changed('RemoveItem', id, { name, count, metadata: {} });
        return failure ? [false, failure] : this.afterHooks(() => true);
      },
    };
  }
}
