import type { Facts } from './facts';
import { Lately } from './news';
import { NO_TERMS, type Seat } from './seat';
import type { Table } from './table';
import type { TankBook } from './tank-book';
import { type Complain, INCIDENT_SECONDS } from './violation';

/** Seconds at the diver's highest drain, since client and server do not count at the same moments. */
const SLACK_SECONDS = 2;

/** A tank is charged for what was breathed, and beyond that only where the server is in doubt. */
export class ChargeBook {
  /** Since the gear went on. */
  private paid = 0;
  private allowed = 0;
  private highestDrain: number;
  /** The drain that the other side may still be going by. */
  private staleDrain = 0;
  private surfaceDrain = 0;
  private tank = '';
  private terms = NO_TERMS;
  private readonly doubt: Lately;

  constructor(
    private readonly table: Table,
    private readonly seat: Seat,
    private readonly facts: Facts,
    tanks: TankBook,
    private readonly complain: Complain,
  ) {
    this.highestDrain = table.drainOf(seat, 0);
    this.doubt = new Lately(seat);
    tanks.onPaid.push((player, oxygen) => {
      if (player === seat.player) this.paid += oxygen;
    });
    table.listen('gearOn', (_details, player) => {
      // What a modified client has held back may be charged to its next tank.
      if (player !== seat.player || seat.person.isModified) return;
      // So may a few doubtful seconds of anyone's.
      this.allowed = Math.max(0, Math.min(this.allowed - this.paid, INCIDENT_SECONDS * this.highestDrain));
      this.paid = 0;
      this.highestDrain = table.drainOf(seat, 0);
    });
  }

  check(seconds: number): void {
    const { table, seat, facts } = this;
    const hasNewRate =
      table.drainOf(seat, 0) !== this.surfaceDrain || seat.tank !== this.tank || seat.terms !== this.terms;
    this.tank = seat.tank;
    this.terms = seat.terms;
    this.surfaceDrain = table.drainOf(seat, 0);
    // After a jump, a new modifier or another kind of tank, or while news is late, neither depth nor drain is known to both sides.
    const isInDoubt = this.doubt.note(seat.isTroubled || hasNewRate || seat.movedAtMs >= table.nowMs - 1000 * seconds);
    const drain = table.drainOf(seat, isInDoubt ? Number.POSITIVE_INFINITY : seat.player.body.depth);
    this.staleDrain = isInDoubt ? Math.max(this.staleDrain, drain) : drain;
    if (facts.under.holds && facts.notResting.holds) {
      this.allowed += seconds * this.staleDrain;
      this.highestDrain = Math.max(this.highestDrain, this.staleDrain);
    }
    if (this.paid <= this.allowed + SLACK_SECONDS * this.highestDrain) return;
    const detail = `${seat.name} has paid ${this.paid.toFixed(1)} s for ${this.allowed.toFixed(1)}`;
    this.complain('a tank is charged only for what was breathed', detail);
  }
}
