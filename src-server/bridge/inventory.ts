import type { Groups } from '../../src-shared/settings';
import { plain } from '../log';
import type { Metadata, Slot } from '../rules/tank';

export interface Character {
  owner: string;
  groups: Groups;
}

export interface Definition {
  stack?: boolean;
  consume?: number | false;
  decay?: boolean;
  degrade?: number;
  server?: { export?: string };
}

/**
 * A stopped or failing ox_inventory answers like a missing inventory. An export that has to wait for another
 * resource's hook gives a promise, and does the rest of its work afterwards.
 */
function call<T>(name: string, ...args: unknown[]): T | undefined {
  if (GetResourceState('ox_inventory') !== 'started') return undefined;
  const warn = (cause: unknown): void => console.warn(plain(`ox_inventory's ${name} failed: ${cause}`));
  try {
    const result = globalThis.exports.ox_inventory?.[name]?.(...args);
    if (result instanceof Promise) result.catch(warn);
    return result || undefined;
  } catch (error) {
    warn((error as Error).message);
    return undefined;
  }
}

/** Empty metadata arrives as an array, which would lose any key put on it. */
function tidy(slot: Slot): Slot {
  return { ...slot, metadata: { ...slot.metadata } };
}

export function getSlot(player: number, slot: number): Slot | undefined {
  const found = call<Slot>('GetSlot', player, slot);
  return found && tidy(found);
}

/** In slot order. Undefined if the inventory is missing, which is not the same as empty. */
export function getSlots(player: number): Slot[] | undefined {
  const items = call<Record<string, Slot | null>>('GetInventoryItems', player);
  return (
    items &&
    Object.values(items)
      .flatMap((slot) => (slot ? [tidy(slot)] : []))
      .sort((a, b) => a.slot - b.slot)
  );
}

/** Heavy: it copies the whole inventory. */
export function getCharacter(player: number): Character | undefined {
  const inventory = call<{ owner: string | number; player?: { groups?: Groups } }>('GetInventory', player);
  return inventory && { owner: String(inventory.owner), groups: { ...inventory.player?.groups } };
}

/** Replaces whatever is in the slot, so the caller must have read it in the same run. */
export function setMetadata(player: number, slot: number, metadata: Metadata): void {
  call('SetMetadata', player, slot, metadata);
}

export function getEmptySlot(player: number): number | undefined {
  return call<number>('GetEmptySlot', player);
}

export function addItem(player: number, name: string, count: number, metadata?: Metadata, slot?: number): boolean {
  const result = call<unknown[]>('AddItem', player, name, count, metadata, slot);
  return result?.[0] === true || result instanceof Promise;
}

export function removeItem(player: number, name: string, count: number, slot?: number): boolean {
  const result = call('RemoveItem', player, name, count, null, slot);
  // A failure is [false, reason], which is truthy.
  return result === true || result instanceof Promise;
}

export function getDefinition(name: string): Definition | undefined {
  return call<Definition>('Items', name);
}
