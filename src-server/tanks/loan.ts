import { round } from '../../src-shared/maths';
import { type Settings, type TankKind, tankKind } from '../../src-shared/settings';
import { newId } from '../bridge/ids';
import type { Inventory } from '../bridge/inventory/guard';
import type { Language } from '../bridge/languages';
import { loanEntries } from '../bridge/storage';
import { type Loan, withCapacity } from '../rules/tank';
import type { Store } from './store';

/** Who a tank is lent to. */
interface Borrower {
  language: string | null;
  server: { settings: Settings; inventory: Inventory; languageFor(chosen: string | null): Language };
}

export function newLoan({ server, language }: Borrower, character: string, name: string, kind: TankKind): Loan {
  return {
    name,
    label: server.inventory.getDefinition(name)?.label || server.languageFor(language).texts.tank_lent,
    kind: { ...kind, includesGear: true },
    id: newId(),
    oxygen: kind.capacity,
    borrower: character,
    endsAtMs: null,
    hasEnded: false,
  };
}

/** The character's loan as they left it, with the capacity that it had then. */
export function readLoan(borrower: Borrower, character: string): Loan | undefined {
  const entry = loanEntries.read(character);
  if (!entry) return undefined;
  const { tank, tankId, capacity } = entry;
  const kind = { ...tankKind(borrower.server.settings, tank), capacity, includesGear: true };
  return {
    ...newLoan(borrower, character, tank, kind),
    id: tankId,
    oxygen: Math.min(entry.oxygen, capacity),
    endsAtMs: entry.endsAt ?? null,
    hasEnded: entry.ended === true,
  };
}

export function keepLoan(loan: Loan): void {
  loanEntries.keep(loan.borrower, {
    tank: loan.name,
    tankId: loan.id,
    oxygen: loan.oxygen,
    capacity: loan.kind.capacity,
    endsAt: loan.endsAtMs ?? undefined,
    ended: loan.hasEnded || undefined,
  });
}

/** Infinite for a loan without an end of its own. */
export function msUntilDue({ endsAtMs }: Loan): number {
  return (endsAtMs ?? Number.POSITIVE_INFINITY) - Date.now();
}

/** A loan lives in KVP alone. */
export class LoanStore implements Store {
  readonly presence = 'here';
  readonly gearItem = 'included';
  readonly isStale = false;

  constructor(
    public tank: Loan,
    /** Without an inventory it is the player's only tank, and stays as they left it. */
    private readonly isKept: boolean,
  ) {}

  find(): void {}

  save(oxygen: number): void {
    this.change({ oxygen: round(oxygen, 2) });
  }

  change(news: Partial<Loan>): void {
    this.tank = { ...this.tank, ...news };
    keepLoan(this.tank);
  }

  resize(capacity: number): void {
    this.tank = withCapacity(this.tank, capacity);
  }

  detach(): void {}

  release(): void {
    if (!this.isKept) loanEntries.forget(this.tank.borrower);
  }
}
