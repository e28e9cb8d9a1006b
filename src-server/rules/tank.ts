import { clamp, round } from '../../src-shared/maths';
import type { Groups, TankKind } from '../../src-shared/settings';

export const GEAR_ITEM = 'diving_gear';
export const CARTRIDGE_ITEM = 'diving_fill';

export type Metadata = Record<string, unknown>;

export interface Slot {
  name: string;
  label: string;
  count: number;
  slot: number;
  metadata: Metadata;
}

export interface Tank extends Slot {
  kind: TankKind;
  /** Null until the tank's first use. */
  id: string | null;
  /** The oxygen that its metadata gives. */
  stored: number;
  /** The same, less any use that could not be written to it. */
  oxygen: number;
}

export type KnownTank = Tank & { id: string };

/** A figure that could not be written, and what the tank's metadata said at that time. */
export interface Unwritten {
  oxygen: number;
  stored: number;
}

/** Shops and admin commands often store numbers as text. Any other text counts as empty, never as free oxygen. */
function toNumber(value: unknown): number {
  const number = typeof value === 'number' || typeof value === 'string' ? Number(value) : 0;
  return Number.isNaN(number) ? 0 : number;
}

function storedOxygen(metadata: Metadata, { capacity, percentKey }: TankKind): number {
  const percent = percentKey ? metadata[percentKey] : (metadata.durability ?? 100);
  const oxygen = metadata.oxygen == null ? (toNumber(percent) * capacity) / 100 : toNumber(metadata.oxygen);
  return round(clamp(oxygen, 0, capacity), 2);
}

export function hasBadOxygen({ metadata: { oxygen }, kind }: Tank): boolean {
  return oxygen != null && !(typeof oxygen === 'number' && oxygen >= 0 && oxygen <= kind.capacity);
}

export function toTank(slot: Slot, kind: TankKind): Tank {
  const { tankId } = slot.metadata;
  const stored = storedOxygen(slot.metadata, kind);
  const id = typeof tankId === 'string' && /^[\w-]{1,64}$/.test(tankId) ? tankId : null;
  return { ...slot, kind, id, stored, oxygen: stored };
}

/** The lower figure holds, unless another resource has refilled the tank since. */
export function settle(stored: number, unwritten: Unwritten | null): number {
  return unwritten && stored <= unwritten.stored ? Math.min(stored, unwritten.oxygen) : stored;
}

export function withOxygen(tank: Tank, oxygen: number): Metadata {
  return { ...tank.metadata, oxygen, durability: round((100 * oxygen) / tank.kind.capacity, 2) };
}

/** A tank with the same id is a copy if it has neither the same figure nor the same slot. */
export function findAgain(tanks: Tank[], wanted: Tank): Tank | undefined {
  const likeness = (tank: Tank): number =>
    2 * Number(tank.stored === wanted.stored) + Number(tank.slot === wanted.slot);
  return tanks
    .filter((tank) => tank.name === wanted.name && tank.id === wanted.id && likeness(tank) > 0)
    .sort((a, b) => likeness(b) - likeness(a))[0];
}

export function labelOf(tank: Tank): string {
  return typeof tank.metadata.label === 'string' ? tank.metadata.label.slice(0, 80) : tank.label;
}

export function isMember(held: Groups, wanted: Groups): boolean {
  return Object.entries(wanted).some(([job, lowest]) => (held[job] ?? -1) >= lowest);
}

export function mayWear(tank: Tank, held: Groups): boolean {
  return !tank.kind.groups || isMember(held, tank.kind.groups);
}

/** A cartridge is not spent on less than a second. */
export function hasRoom(tank: Tank): boolean {
  return tank.kind.capacity - tank.oxygen >= 1;
}

/** The tanks that can be put on, fullest first, or the reason why there is none. */
export function wearable(tanks: Tank[], held: Groups): Tank[] | 'tank_missing' | 'tank_forbidden' | 'tank_empty' {
  if (tanks.length === 0) return 'tank_missing';
  const allowed = tanks.filter((tank) => mayWear(tank, held));
  if (allowed.length === 0) return 'tank_forbidden';
  const filled = allowed.filter((tank) => tank.oxygen > 0);
  return filled.length > 0 ? filled.sort((a, b) => b.oxygen - a.oxygen) : 'tank_empty';
}

export function refillPrice(tank: Tank, pricePerMinute: number): number {
  // Rounding first keeps a float's last digit from costing a whole dollar.
  return Math.ceil(round(((tank.kind.capacity - tank.oxygen) / 60) * pricePerMinute, 6));
}
