import type { Player } from '../player';
import type { Facts } from './facts';
import { Lately } from './news';
import type { DiveState, Seat } from './seat';
import type { Table } from './table';
import type { TankBook } from './tank-book';
import { type Complain, INCIDENT_SECONDS } from './violation';

/** The start of a descent goes on its breath, so that a wave owes nothing. */
const DIP_SECONDS = 1;

/**
 * Nobody stays under for ever: one person's oxygen paid, less the price of each second that they survived on a tank.
 * It runs through the whole seed, and is never reset. breath-book.ts bounds the seconds without a tank.
 */
export class BalanceBook {
  private balance = 0;
  /** The highest drain since they were last out of debt. It turns seconds into oxygen. */
  private dearestDrain = 0;
  private secondsUnder = 0;
  private readonly gone = new WeakSet<Player>();
  private readonly trouble: Lately;

  constructor(
    private readonly table: Table,
    private readonly seat: Seat,
    private readonly facts: Facts,
    tanks: TankBook,
    private readonly complain: Complain,
  ) {
    this.trouble = new Lately(seat);
    tanks.onPaid.push(({ name }, oxygen) => {
      if (name === seat.name) this.balance += oxygen;
    });
    tanks.onClosed.push(({ name }) => {
      if (name !== seat.name) return;
      // What one fill has overpaid buys nothing on the next.
      this.balance = Math.min(0, this.balance);
    });
    // After a crash, the next connection can begin long before the last is dropped.
    table.listen('gearOff', ({ reason }, player) => {
      if (reason === 'disconnect' && player?.name === seat.name) this.grantForLeaving(player);
    });
    table.script.on('playerDropped', () => {
      const player = table.world.players.get(table.script.source as number);
      if (player?.name === seat.name) this.grantForLeaving(player);
    });
    table.script.on('onResourceStart', (name: string) => {
      if (name === table.world.resourceName) this.grantIncident();
    });
  }

  afterFrame(seconds: number, client: DiveState): void {
    const { table, seat, facts } = this;
    const { body } = seat.player;
    this.secondsUnder = body.submerged ? this.secondsUnder + seconds : 0;
    const isOnTank = this.secondsUnder > DIP_SECONDS && Boolean(client.oxygen) && !facts.unseen.holds;
    if (!seat.person.isModified && isOnTank)
      this.owe(seconds, table.drainOf(seat, facts.hasMissedSurface ? 0 : body.depth, 'least'));
  }

  check(seconds: number): void {
    const { table, seat } = this;
    if (seat.person.isModified) this.chargeModified(seconds);
    const isPaymentLate = this.trouble.note(seat.isTroubled);
    // A modified client's next report takes back what the server had guessed.
    if (this.balance >= 0 && !seat.person.isModified) this.dearestDrain = 0;
    const drain = Math.max(this.dearestDrain, table.drainOf(seat, 0));
    if (!isPaymentLate && -this.balance > INCIDENT_SECONDS * drain)
      this.complain('time under water is paid for', `${seat.name} owes ${(-this.balance).toFixed(1)} s of oxygen`);
  }

  /** The server cannot see water. Of a modified client it can demand the surface rate, while it says that it is under. */
  private chargeModified(seconds: number): void {
    const { table, seat } = this;
    if (table.world.isStalled || !seat.player.connected) return;
    const { submerged, oxygen } = table.serverStateOf(seat.player);
    if (submerged && oxygen) this.owe(seconds, table.drainOf(seat, 0));
  }

  private grantForLeaving(player: Player): void {
    if (!this.gone.has(player)) this.grantIncident();
    this.gone.add(player);
  }

  /** A relog or a stop may cost the server the last seconds before it. Unused, this grant is gone. */
  private grantIncident(): void {
    if (this.balance < 0) this.balance = Math.min(0, this.balance + INCIDENT_SECONDS * this.dearestDrain);
  }

  private owe(seconds: number, drain: number): void {
    if (this.facts.resting.holds) return;
    this.balance -= seconds * drain;
    this.dearestDrain = Math.max(this.dearestDrain, drain);
  }
}
