import type { Player } from '../player';
import type { Seat } from './seat';
import type { Table } from './table';
import type { TankBook } from './tank-book';

/** The last seconds of a tank, in which the client may have counted further than the server. */
const LAST_SECONDS = 2;
/** From the server's word to the frame after the client has it. */
const ARRIVAL_MS = 750;
/** Buddy and donor can be this far apart. */
const HOSE_METERS = 6;

/** Whether one person certainly has oxygen to breathe, going by the server and not by their own client. */
export class SupplyBook {
  /** The server's word on a sharing has reached their game. */
  hasDonor = false;
  /** The highest drain that their client may be going by. */
  dearestDrain = 0;
  /** In the worn tank, if it was a stop that took the gear off. */
  oxygenAtStop = 0;
  cameOffEmpty = false;
  private isDonorNew = false;
  private hasRunDry = false;
  /** Whose tank they breathe from, what it holds at least, and since when it has held any. */
  private source: Player | undefined;
  private leastOxygen = 0;
  private sinceMs = 0;

  constructor(
    private readonly table: Table,
    private readonly seat: Seat,
    private readonly tanks: TankBook,
  ) {
    const follow = (event: string, hasDonor: boolean): void =>
      table.listen(event, ({ buddy }) => {
        if (table.world.players.get(buddy) !== seat.player) return;
        seat.player.toClient(() => {
          this.hasDonor = hasDonor;
          this.isDonorNew ||= hasDonor;
        });
      });
    follow('shareStarted', true);
    follow('shareEnded', false);
    table.listen('oxygenEmpty', (_details, player) => {
      if (player !== seat.player) return;
      player.toClient(() => {
        this.hasRunDry = true;
      });
    });
    table.listen('gearOff', ({ reason, oxygen }, player) => {
      if (player !== seat.player) return;
      this.oxygenAtStop = reason === 'resource_stop' ? oxygen : 0;
      this.cameOffEmpty = oxygen === 0;
    });
  }

  get isCertain(): boolean {
    return this.leastOxygen > 0 && this.table.nowMs > this.sinceMs + ARRIVAL_MS && this.source === this.findSource();
  }

  get isDonorCertain(): boolean {
    return this.isCertain && this.source !== this.seat.player;
  }

  /** Whether a sharing has begun since the last call, however short it was. */
  takeNewDonor(): boolean {
    const { isDonorNew } = this;
    this.isDonorNew = false;
    return isDonorNew;
  }

  /** Whether their game has heard since the last call that the tank is empty, however soon it was filled again. */
  takeRunningDry(): boolean {
    const { hasRunDry } = this;
    this.hasRunDry = false;
    return hasRunDry;
  }

  check(seconds: number): void {
    const { table, seat } = this;
    const source = this.findSource();
    const owner = (source && table.seatOf(source)) ?? seat;
    const isLate = seat.isTroubled || owner.isTroubled || !owner.player.connected || owner.person.isModified;
    const isDepthKnown = !isLate && table.nowMs > seat.movedAtMs + 1000 * LAST_SECONDS;
    const drain = table.drainOf(owner, isDepthKnown ? seat.player.body.depth + HOSE_METERS : Number.POSITIVE_INFINITY);
    this.dearestDrain = isLate ? Math.max(this.dearestDrain, drain) : drain;

    if (source !== this.source) this.leastOxygen = 0;
    this.source = source;
    if (this.leastOxygen <= 0) this.sinceMs = table.nowMs;
    // A bell is as good as oxygen, for as long as the server has it.
    const bell = source && owner.terms.isInBell && !isLate ? Number.MIN_VALUE : Number.NEGATIVE_INFINITY;
    const onServer = Math.max(bell, this.tanks.oxygenOf(source) - LAST_SECONDS * this.dearestDrain);
    // While news is late, the client goes on from the last figure that it had.
    this.leastOxygen = isLate ? Math.min(onServer, this.leastOxygen - seconds * this.dearestDrain) : onServer;
  }

  private findSource(): Player | undefined {
    const { player } = this.seat;
    return this.table.donorOf(player) ?? (this.table.wearing.has(player) ? player : undefined);
  }
}
