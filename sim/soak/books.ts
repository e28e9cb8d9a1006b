import { BalanceBook } from './balance-book';
import { BreathBook } from './breath-book';
import { ChargeBook } from './charge-book';
import type { Facts } from './facts';
import type { Seat } from './seat';
import { SupplyBook } from './supply-book';
import type { Table } from './table';
import type { TankBook } from './tank-book';
import type { Complain } from './violation';

/** A longer frame was a frozen game, which simulates nothing. */
const LONGEST_FRAME_SECONDS = 0.3;

/** The books on one person's breathing. */
export class Books {
  private readonly balance: BalanceBook;
  private readonly charge: ChargeBook;
  private readonly supply: SupplyBook;
  private breath: BreathBook | undefined;
  private frameAtMs = 0;

  constructor(
    private readonly table: Table,
    private readonly seat: Seat,
    private readonly facts: Facts,
    tanks: TankBook,
    private readonly complain: Complain,
  ) {
    this.balance = new BalanceBook(table, seat, facts, tanks, complain);
    this.charge = new ChargeBook(table, seat, facts, tanks, complain);
    this.supply = new SupplyBook(table, seat, tanks);
    seat.onFrame = () => this.afterFrame();
  }

  check(seconds: number): void {
    this.balance.check(seconds);
    this.charge.check(seconds);
    this.supply.check(seconds);
  }

  private afterFrame(): void {
    const { table, seat, facts, supply } = this;
    const passedSeconds = (table.nowMs - this.frameAtMs) / 1000;
    const seconds = passedSeconds > LONGEST_FRAME_SECONDS ? 0 : passedSeconds;
    const { state } = seat;
    this.frameAtMs = table.nowMs;
    facts.update();
    facts.arrival.update();
    this.balance.afterFrame(seconds, state);
    // A modified client can do as it likes with its own lungs.
    if (seat.person.isModified) return;
    if (this.breath?.player !== seat.player) {
      supply.hasDonor = false;
      this.breath = new BreathBook(table, seat, facts, supply, this.complain);
    }
    this.breath.afterFrame(seconds, state);
  }
}
