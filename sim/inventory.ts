import type { ItemDefinition } from './host';
import { asLua, copy } from './wire';

export type Metadata = Record<string, unknown>;

export interface Item {
  name: string;
  count: number;
  metadata: Metadata;
}

/** As Lua keeps it. */
export function toMetadata(metadata: unknown): Metadata {
  return { ...(asLua(copy(metadata)) as Metadata) };
}

/** A player's pockets, a stash or a drop. An item stays the same object wherever it goes. */
export class Inventory {
  readonly slots = new Map<number, Item>();
  size = 50;
  /** Grades by job. Only Qbox has several jobs: on QBCore the second is a gang. */
  groups: Record<string, number> = {};
  /** Which of them is active on Qbox, if not the first. */
  activeJob: string | null = null;
  /** No event tells of a change, as when a script writes the core's player data. */
  onDuty = true;
  /** The character's metadata on Qbox and QBCore. */
  isHandcuffed = false;
  /** Only where cash is not an item. */
  cash = 0;
  /** The character's account with the core. */
  bank = 0;

  constructor(private readonly definitions: Record<string, ItemDefinition>) {}

  items(name?: string): Item[] {
    return [...this.slots].sort(([a], [b]) => a - b).flatMap(([, item]) => (!name || item.name === name ? [item] : []));
  }

  count(name: string): number {
    return this.items(name).reduce((sum, { count }) => sum + count, 0);
  }

  slotOf(item: Item): number | undefined {
    return [...this.slots].find(([, other]) => other === item)?.[0];
  }

  emptySlot(): number | undefined {
    for (let slot = 1; slot <= this.size; slot++) if (!this.slots.has(slot)) return slot;
    return undefined;
  }

  /** Unstackable items take a slot each, all with the same metadata, and as many as fit. Returns those added to. */
  add(name: string, count = 1, metadata: unknown = {}, wantedSlot?: number): Item[] {
    const stacks = this.definitions[name]?.stack !== false;
    const chosen = wantedSlot && !this.slots.has(wantedSlot) ? wantedSlot : undefined;
    const same = JSON.stringify(toMetadata(metadata));
    const stack =
      stacks && !chosen ? this.items(name).find((item) => JSON.stringify(item.metadata) === same) : undefined;
    if (stack) stack.count += count;
    const added = stack ? [stack] : [];
    while (added.length < (stacks || chosen ? 1 : count)) {
      const slot = chosen ?? this.emptySlot();
      if (!slot) break;
      const item = { name, count: stacks ? count : 1, metadata: toMetadata(metadata) };
      this.slots.set(slot, item);
      added.push(item);
    }
    return added;
  }

  /** If the slot holds another item, the named one is taken from elsewhere. Returns the reason for a failure. */
  remove(name: string, count: number, slot?: number): string | null {
    const inSlot = slot ? this.slots.get(slot) : undefined;
    if (slot && !inSlot) return 'no_item_in_slot';
    if (inSlot && count > inSlot.count) return 'not_enough_items_in_slot';
    if (count > this.count(name)) return 'not_enough_items';
    let left = count;
    for (const item of inSlot?.name === name ? [inSlot] : this.items(name)) {
      const taken = Math.min(left, item.count);
      item.count -= taken;
      left -= taken;
      if (item.count === 0) this.slots.delete(this.slotOf(item) as number);
    }
    return null;
  }

  /** At once, without hooks. An item in the way changes places with it. */
  move(item: Item, to: Inventory, toSlot: number | undefined = to.emptySlot()): void {
    const fromSlot = this.slotOf(item);
    if (!fromSlot || !toSlot) return;
    const other = to.slots.get(toSlot);
    if (other) this.slots.set(fromSlot, other);
    else this.slots.delete(fromSlot);
    to.slots.set(toSlot, item);
  }
}
