import type { Settings } from '../../../src-shared/settings';
import type { InventoryTraits } from '../../rules/metadata';
import type { Item, Metadata } from '../../rules/tank';
import type { Membership } from '../../rules/team';

export interface Character extends Membership {
  /** Stays the same across connections. */
  id: string;
}

/** What an adapter is given, and what it tells the rest of the server. */
export interface AdapterContext {
  settings: Settings;
  /** The gear, the cartridge and every tank. */
  itemNames: string[];
  /** "75% full", in the server's language. */
  describeFill(percent: number): string;
  onItemUsed(id: number, name: string, slot: number): void;
  onCharacterLoaded(id: number): void;
  /** The frameworks' own logout events are heard for every adapter: see characters.ts. */
  onCharacterUnloaded(id: number): void;
}

/**
 * All that we need of an inventory and its framework. An adapter may throw or answer nonsense: see guard.ts.
 * Reads answer at once, and with undefined while the player has no inventory, which is not the same as an empty one.
 */
export interface Adapter extends InventoryTraits {
  /** For the console. */
  name: string;
  /** The installation is checked again when one of these starts. */
  resources: string[];
  /** False where there are no items, and `/dive` lends gear instead. */
  hasItems: boolean;

  /** Makes our items usable. Called at the start, and again whenever any resource starts. */
  registerItems?(names: string[]): unknown;
  getCharacter(id: number): Character | undefined;
  /** In any order, as a list or by slot. */
  getItems(id: number): object | undefined;
  /** Undefined if the item is not defined. */
  getDefinition(name: string): { label: string; weight?: number } | undefined;
  getCash(id: number): number;
  /** By a medical script that sets no state bag. The bags and the ped's own health are checked elsewhere. */
  isDowned?(id: number): boolean;

  // A write answers true if it worked. It may answer later, with a promise.

  /** Replaces the metadata of an item that has just been read. */
  setMetadata(id: number, item: Item, metadata: Metadata): unknown;
  /** Removes one from that slot. */
  removeItem(id: number, item: Item): unknown;
  removeCash(id: number, amount: number): unknown;

  /** Each problem with the installation, with its fix. */
  findProblems(settings: Settings, itemNames: string[]): string[];
}
