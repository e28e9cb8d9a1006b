import type { Seat } from './seat';
import type { Details, Table } from './table';
import { type Complain, Patience } from './violation';

/** The server's clock moves in ticks. */
const TICK_MS = 50;

interface Loan {
  character: string;
  dueAtMs: number;
  hasEnded: boolean;
  /** Its gear has been taken off for good, or other gear has gone on. */
  isGone: boolean;
}

/** `loanEnded` fires exactly once for each loan, and on time. */
export class LoanBook {
  private readonly loans = new Map<string, Loan>();
  private readonly overdue: Patience[];

  constructor(
    private readonly table: Table,
    private readonly complain: Complain,
  ) {
    this.overdue = table.seats.map(() => new Patience());
    for (const event of ['gearOn', 'tankSwapped']) table.listen(event, (details) => this.notePutOn(details));
    table.listen('gearOff', ({ tankId, reason }) => {
      const loan = this.loans.get(tankId);
      if (loan && !['logout', 'disconnect', 'resource_stop'].includes(reason)) loan.isGone = true;
    });
    table.listen('loanEnded', (details) => this.noteEnd(details));
  }

  /** Such gear comes off ashore. */
  isOver(tankId: string): boolean {
    const loan = this.loans.get(tankId);
    return loan !== undefined && (loan.hasEnded || this.table.nowMs + TICK_MS >= loan.dueAtMs);
  }

  check({ player, name, index, troubledUntilMs }: Seat): void {
    const { table, complain } = this;
    const overdue = this.overdue[index] as Patience;
    const worn = this.loans.get(table.wearing.get(player)?.tankId ?? '');
    if (overdue.isOver(worn && !worn.hasEnded && table.nowMs > worn.dueAtMs, table.nowMs, troubledUntilMs))
      complain('a loan ends on time', name);
  }

  /** Between steps, when all events of a change have fired. */
  checkGone(): void {
    for (const [tankId, { isGone, hasEnded }] of this.loans) {
      if (isGone && !hasEnded) this.complain('each loan ends once', `${tankId} is gone, and has not ended`);
    }
  }

  /** Once everyone has taken the gear off, only a character who is away can have a loan. */
  settle(): void {
    const playing = this.table.seats.map(({ player }) => this.table.characterOf(player));
    for (const loan of this.loans.values()) loan.isGone ||= playing.includes(loan.character);
    this.checkGone();
  }

  private notePutOn({ tankId, character, lent, reason }: Details): void {
    const { table, loans } = this;
    for (const [otherId, other] of loans) other.isGone ||= other.character === character && otherId !== tankId;
    if (lent && !loans.has(tankId)) {
      const dueAtMs = reason === 'export' ? table.nowMs + 1000 * table.loanSeconds : Number.POSITIVE_INFINITY;
      loans.set(tankId, { character, dueAtMs, hasEnded: false, isGone: false });
    }
  }

  private noteEnd({ tankId, reason }: Details): void {
    const { table, complain } = this;
    const loan = this.loans.get(tankId);
    if (!loan || loan.hasEnded) complain('each loan ends once', `${tankId} ended again, with ${reason}`);
    if (reason === 'expired' && !this.isOver(tankId)) complain('a loan ends on time', `${tankId} expired early`);
    if (reason === 'ended' && table.calling !== 'endLoan') complain('a loan ends on time', `nobody ended ${tankId}`);
    if (loan) loan.hasEnded = true;
  }
}
