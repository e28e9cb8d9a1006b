import { clamp, round } from '../../src-shared/maths';
import type { Groups, TankKind } from '../../src-shared/settings';

export const GEAR_ITEM = 'diving_gear';
export const CARTRIDGE_ITEM = 'diving_fill';

export type Metadata = Record<string, unknown>;

/** What one inventory slot holds. */
export interface Item {
  name: string;
  label: string;
  count: number;
  slot: number;
  metadata: Metadata;
}

/** What KVP remembers of a tank, because a write to the item can be impossible, or undone afterwards. */
export interface TankEntry {
  oxygen: number;
  /** The oxygen and the revision that the item should be showing. */
  stored: number;
  revision?: number;
  /** The capacity that `oxygen` and `stored` belong to. Format 1 has none. */
  capacity?: number;
  includesGear?: boolean;
}

export interface Tank extends Item {
  kind: TankKind;
  /** Null until the tank's first use. */
  id: string | null;
  /** Counts our writes to the item. Null before the first. */
  revision: number | null;
  /** The oxygen that the item's metadata gives. */
  stored: number;
  entry: TankEntry | null;
  /** The oxygen that it really holds. */
  oxygen: number;
  /** The character who has borrowed it. A lent tank is no item, and its slot is 0. */
  lentTo?: string;
}

export type KnownTank = Tank & { id: string };

/** How an inventory treats metadata. */
export interface InventoryTraits {
  /** The keys that draw a slot's bar, from 0 to 100. */
  barKeys: string[];
  /** It stores a client's copy of an item, so more oxygen on the item than we left proves no refill. */
  trustsClients: boolean;
}

/** Shops and admin commands often store numbers as text. Any other text counts as empty, never as free oxygen. */
function toNumber(value: unknown): number {
  const number = typeof value === 'number' || typeof value === 'string' ? Number(value) : 0;
  return Number.isNaN(number) ? 0 : number;
}

function barOf(metadata: Metadata, { barKeys }: InventoryTraits): unknown {
  return barKeys.map((key) => metadata[key]).find((bar) => bar != null);
}

/** The capacity that we stored with the oxygen. Null if the three figures disagree: another resource has written. */
export function storedCapacity(metadata: Metadata, traits: InventoryTraits): number | null {
  const capacity = toNumber(metadata.capacity);
  const percent = (100 * toNumber(metadata.oxygen)) / capacity;
  return capacity > 0 && Math.abs(percent - toNumber(barOf(metadata, traits))) < 0.011 ? capacity : null;
}

function storedOxygen(metadata: Metadata, { capacity, percentKey }: TankKind, traits: InventoryTraits): number {
  const percent = percentKey ? metadata[percentKey] : (barOf(metadata, traits) ?? 100);
  const share =
    metadata.oxygen == null
      ? toNumber(percent) / 100
      : toNumber(metadata.oxygen) / (storedCapacity(metadata, traits) ?? capacity);
  return round(clamp(share, 0, 1) * capacity, 2);
}

export function idOf({ metadata: { tankId } }: Item): string | null {
  return typeof tankId === 'string' && /^[\w-]{1,64}$/.test(tankId) ? tankId : null;
}

/** The item shows an earlier write of ours: a later one never arrived, or a move put an older copy back. */
export function isBehind({ revision, entry }: Pick<Tank, 'revision' | 'entry'>): boolean {
  return (revision ?? 0) < (entry?.revision ?? 0);
}

function presentOxygen(tank: Omit<Tank, 'oxygen'>, traits: InventoryTraits): number {
  const { entry, stored, revision, kind } = tank;
  if (!entry) return stored;
  const rescale = (oxygen: number): number =>
    round(Math.min(kind.capacity, (oxygen * kind.capacity) / (entry.capacity ?? kind.capacity)), 2);
  if (isBehind(tank)) return rescale(entry.oxygen);
  const wasRefilled = stored > rescale(entry.stored) || (revision ?? 0) > (entry.revision ?? 0);
  return wasRefilled && !traits.trustsClients ? stored : Math.min(stored, rescale(entry.oxygen));
}

export function toTank(item: Item, kind: TankKind, entry: TankEntry | null, traits: InventoryTraits): Tank {
  const { name, label, count, slot, metadata } = item;
  const revision = Number.isSafeInteger(metadata.revision) ? (metadata.revision as number) : null;
  const stored = storedOxygen(metadata, kind, traits);
  const tank = { name, label, count, slot, metadata, kind, id: idOf(item), revision, stored, entry };
  return { ...tank, oxygen: presentOxygen(tank, traits) };
}

export function hasBadOxygen({ metadata, kind }: Tank, traits: InventoryTraits): boolean {
  const { oxygen } = metadata;
  const capacity = storedCapacity(metadata, traits) ?? kind.capacity;
  return oxygen != null && !(typeof oxygen === 'number' && oxygen >= 0 && oxygen <= capacity);
}

/** The metadata of our next write. */
export function nextMetadata(tank: KnownTank, oxygen: number, { barKeys }: InventoryTraits): Metadata {
  const { capacity, percentKey } = tank.kind;
  const revision = Math.max(tank.revision ?? 0, tank.entry?.revision ?? 0) + 1;
  const metadata: Metadata = { ...tank.metadata, tankId: tank.id, oxygen, capacity, revision };
  for (const key of percentKey ? [...barKeys, percentKey] : barKeys)
    metadata[key] = round((100 * oxygen) / capacity, 2);
  // The resource that kept the percentage also spelt it out, and that text would never change again.
  if (percentKey && typeof metadata.description === 'string')
    metadata.description = metadata.description.replace(/^.*\d\s*%.*\n?/gm, '') || undefined;
  if (metadata.description === undefined) delete metadata.description;
  return metadata;
}

/** An unused tank has no id, so it is known by its oxygen and its slot. Among copies, the newest write wins. */
export function findAgain(tanks: Tank[], wanted: Tank): Tank | undefined {
  const likeness = (tank: Tank): number =>
    4 * Number(tank.revision !== null && tank.revision === (wanted.entry?.revision ?? wanted.revision)) +
    2 * Number(tank.stored === wanted.stored) +
    Number(tank.slot === wanted.slot);
  return tanks
    .filter((tank) => tank.name === wanted.name && tank.id === wanted.id && (tank.id !== null || likeness(tank) > 0))
    .sort((a, b) => likeness(b) - likeness(a))[0];
}

export function labelOf({ metadata: { label }, ...tank }: Tank): string {
  return (typeof label === 'string' && label.trim().slice(0, 80)) || tank.label.trim() || tank.name;
}

export function isMember(held: Groups, wanted: Groups): boolean {
  return Object.entries(wanted).some(([job, lowest]) => (held[job] ?? -1) >= lowest);
}

export function mayWear({ closed, groups }: TankKind, held: Groups): boolean {
  return !closed && (!groups || isMember(held, groups));
}

/** A cartridge is not spent on less than a second. */
export function hasRoom(tank: Tank): boolean {
  return tank.kind.capacity - tank.oxygen >= 1;
}

export function refillPrice(tank: Tank, pricePerMinute: number): number {
  // Rounding first keeps a float's last digit from costing a whole dollar.
  return Math.ceil(round(((tank.kind.capacity - tank.oxygen) / 60) * pricePerMinute, 6));
}
