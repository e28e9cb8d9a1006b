import { clamp, round } from '../../src-shared/maths';
import type { TankKind } from '../../src-shared/settings';
import type { Item, KnownItem, Metadata, TankEntry, TankItem } from './tank';

// How an item's metadata and its KVP entry make a tank, and back: see docs/storage.md.

const LONGEST_LABEL = 80;
/** Some inventories refuse to use an item whose bar is at 0, or delete it. */
const LOWEST_BAR = 0.01;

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

function agreesWithBar(metadata: Metadata, capacity: number, traits: InventoryTraits): boolean {
  const percent = (100 * toNumber(metadata.oxygen)) / capacity;
  return Math.abs(percent - toNumber(barOf(metadata, traits))) < 0.011;
}

/** The capacity that we stored with the oxygen. Null if the three figures disagree: another resource has written. */
export function storedCapacity(metadata: Metadata, traits: InventoryTraits): number | null {
  const capacity = toNumber(metadata.capacity);
  return capacity > 0 && agreesWithBar(metadata, capacity, traits) ? capacity : null;
}

/** The capacity that the item's oxygen was measured against, or `presumed` if the item does not tell. */
export function measuredCapacity(metadata: Metadata, presumed: number, traits: InventoryTraits): number {
  const isFormat1 = metadata.tankId != null && metadata.capacity == null && metadata.revision == null;
  if (!isFormat1) return storedCapacity(metadata, traits) ?? presumed;
  // Format 1 stored no capacity, but its oxygen and its bar give one.
  const fromBar = Math.round((100 * toNumber(metadata.oxygen)) / toNumber(barOf(metadata, traits)));
  const isTold = Number.isFinite(fromBar) && fromBar > 0 && !agreesWithBar(metadata, presumed, traits);
  return isTold ? fromBar : presumed;
}

function storedShare(metadata: Metadata, { capacity, percentKey }: TankKind, traits: InventoryTraits): number {
  if (metadata.oxygen != null) return toNumber(metadata.oxygen) / measuredCapacity(metadata, capacity, traits);
  const percent = percentKey ? metadata[percentKey] : (barOf(metadata, traits) ?? 100);
  return toNumber(percent) / 100;
}

export function idOf({ metadata: { tankId } }: Item): string | null {
  return typeof tankId === 'string' && /^[\w-]{1,64}$/.test(tankId) ? tankId : null;
}

function labelOf({ metadata, label, name }: Item): string {
  const own = typeof metadata.label === 'string' ? metadata.label.trim().slice(0, LONGEST_LABEL) : '';
  return own || label.trim() || name;
}

/** The item shows an earlier write of ours: a later one never arrived, or a move put an older copy back. */
export function isBehind({ revision, entry }: Pick<TankItem, 'revision' | 'entry'>): boolean {
  return revision < (entry?.revision ?? 0);
}

/** Whether the slot shows what the tank really holds. */
export function isWritten(tank: TankItem): boolean {
  return tank.oxygen === tank.stored && !isBehind(tank);
}

function presentOxygen(tank: Omit<TankItem, 'oxygen'>, traits: InventoryTraits): number {
  const { entry, stored, revision, kind, metadata } = tank;
  if (!entry) return stored;
  const scale = kind.capacity / (entry.capacity ?? measuredCapacity(metadata, kind.capacity, traits));
  const rescale = (oxygen: number): number => round(Math.min(kind.capacity, oxygen * scale), 2);
  if (isBehind(tank)) return rescale(entry.oxygen);
  const wasRefilled = stored > rescale(entry.stored) || revision > (entry.revision ?? 0);
  return wasRefilled && !traits.trustsClients ? stored : Math.min(stored, rescale(entry.oxygen));
}

export function toTank(item: Item, kind: TankKind, entry: TankEntry | null, traits: InventoryTraits): TankItem {
  const { name, count, slot, metadata } = item;
  const revision = Number.isSafeInteger(metadata.revision) ? Number(metadata.revision) : 0;
  const stored = round(clamp(storedShare(metadata, kind, traits), 0, 1) * kind.capacity, 2);
  const tank = { name, label: labelOf(item), count, slot, metadata, kind, id: idOf(item), revision, stored, entry };
  return { ...tank, oxygen: presentOxygen(tank, traits) };
}

export function hasBadOxygen({ metadata, kind }: TankItem, traits: InventoryTraits): boolean {
  const { oxygen } = metadata;
  const capacity = measuredCapacity(metadata, kind.capacity, traits);
  return oxygen != null && !(typeof oxygen === 'number' && oxygen >= 0 && oxygen <= capacity);
}

/** The resource that kept a percentage also spelt it out, and that text would never change again. */
function withoutSpeltPercentage({ description, ...rest }: Metadata): Metadata {
  const kept = typeof description === 'string' ? description.replace(/^.*\d\s*%.*\n?/gm, '') : description;
  return kept ? { ...rest, description: kept } : rest;
}

/** The tank as our next write makes it. */
export function withOxygen(tank: KnownItem, oxygen: number, { barKeys }: InventoryTraits): KnownItem {
  const { capacity, percentKey } = tank.kind;
  const revision = Math.max(tank.revision, tank.entry?.revision ?? 0) + 1;
  const others = percentKey ? withoutSpeltPercentage(tank.metadata) : tank.metadata;
  const metadata: Metadata = { ...others, tankId: tank.id, oxygen, capacity, revision };
  const percent = round((100 * oxygen) / capacity, 2);
  if (percentKey) metadata[percentKey] = percent;
  for (const key of barKeys) metadata[key] = clamp(percent, LOWEST_BAR, 100);
  return { ...tank, metadata, oxygen, stored: oxygen, revision };
}
