import { round } from '../../src-shared/maths';
import type { TankKind } from '../../src-shared/settings';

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
}

/** A tank in an inventory. */
export interface TankItem extends Item {
  kind: TankKind;
  /** Null until the tank's first use. */
  id: string | null;
  /** The oxygen that it really holds. */
  oxygen: number;
  /** The oxygen that the item's metadata gives. */
  stored: number;
  /** Counts our writes to the item. */
  revision: number;
  entry: TankEntry | null;
}

/** A tank that is lent, with its gear. It is no item. */
export interface Loan {
  name: string;
  label: string;
  kind: TankKind;
  id: string;
  oxygen: number;
  /** The character who has it. */
  borrower: string;
  /** In Unix ms, so that it runs on while the borrower is away. Null if it has no end of its own. */
  endsAtMs: number | null;
  /** The gear then stays on only until the borrower is out of the water. */
  hasEnded: boolean;
}

export type Tank = TankItem | Loan;
export type KnownItem = TankItem & { id: string };
export type KnownTank = KnownItem | Loan;

export function isLoan(tank: Tank): tank is Loan {
  return 'borrower' in tank;
}

/** The public answers give a loan the slot 0. */
export function publicSlotOf(tank: Tank): number {
  return isLoan(tank) ? 0 : tank.slot;
}

export function isItem(tank: Tank): tank is TankItem {
  return 'slot' in tank;
}

/** An unused tank has no id, so it is known by its oxygen or its slot. Among copies, the newest write wins. */
export function findItemAgain(items: TankItem[], wanted: TankItem): TankItem | undefined {
  const newestRevision = wanted.entry?.revision ?? wanted.revision;
  const isNewest = ({ revision }: TankItem): boolean => revision > 0 && revision === newestRevision;
  const hasItsOxygen = ({ stored }: TankItem): boolean => stored === wanted.stored;
  const isInItsSlot = ({ slot }: TankItem): boolean => slot === wanted.slot;

  let likeliest = items.filter(({ name, id }) => name === wanted.name && id === wanted.id);
  if (wanted.id === null) likeliest = likeliest.filter((item) => hasItsOxygen(item) || isInItsSlot(item));
  for (const isLikelier of [isNewest, hasItsOxygen, isInItsSlot]) {
    if (likeliest.some(isLikelier)) likeliest = likeliest.filter(isLikelier);
  }
  return likeliest[0];
}

export function findAgain(tanks: Tank[], wanted: Tank): Tank | undefined {
  return isLoan(wanted) ? tanks.find(({ id }) => id === wanted.id) : findItemAgain(tanks.filter(isItem), wanted);
}

export function withCapacity<T extends Tank>(tank: T, capacity: number): T {
  const oxygen = round((tank.oxygen * capacity) / tank.kind.capacity, 2);
  return { ...tank, oxygen, kind: { ...tank.kind, capacity } };
}

/** A cartridge is not spent on less than a second. */
export function hasRoom(tank: Tank): boolean {
  return tank.kind.capacity - tank.oxygen >= 1;
}

export function refillPrice(tank: Pick<Tank, 'kind' | 'oxygen'>, pricePerMinute: number): number {
  // Rounding first keeps a float's last digit from costing a whole dollar.
  return Math.ceil(round(((tank.kind.capacity - tank.oxygen) / 60) * pricePerMinute, 6));
}
