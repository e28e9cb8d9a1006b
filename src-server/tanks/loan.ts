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
  };
}

/** The character's loan as they left it, with the capacity that it had then. */
export function readLoan(borrower: Borrower, character: string): Loan | undefined {
  const entry = loanEntries.read(character);
  if (!entry) return undefined;
  const { tank, tankId, capacity } = entry;
  const kind = { ...tankKind(borrower.server.settings, tank), capacity, includesGear: true };
  return { ...newLoan(borrower, character, tank, kind), id: tankId, oxygen: Math.min(entry.oxygen, capacity) };
}

/** A loan lives in KVP alone. */
export class LoanStore implements Store {
  readonly whereabouts = 'here';
  readonly isStale = false;

  constructor(
    public tank: Loan,
    /** Without an inventory it is the player's only tank, and stays as they left it. */
    private readonly isKept: boolean,
  ) {}

  find(): void {}

  save(exactOxygen: number): void {
    const { borrower, name, id, kind } = this.tank;
    const oxygen = round(exactOxygen, 2);
    this.tank = { ...this.tank, oxygen };
    loanEntries.keep(borrower, { tank: name, tankId: id, oxygen, capacity: kind.capacity });
  }

  resize(capacity: number): void {
    this.tank = withCapacity(this.tank, capacity);
  }

  detach(): void {}

  release(): void {
    if (!this.isKept) loanEntries.forget(this.tank.borrower);
  }
}
