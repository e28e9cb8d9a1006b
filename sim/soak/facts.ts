import { OWN_INVENTORY } from '../own/framework';
import { Arrival } from './arrival';
import { findsSurface, givesNoSign, isPlainlyUnder } from './exemptions';
import { Lately } from './news';
import type { Seat } from './seat';
import type { Table } from './table';

/** Longer than the gap between two updates. */
const JUST_MOVED_MS = 500;

/** What has really happened to one person, as far as the resource can know it by now. */
export class Facts {
  readonly under: Lately;
  /** Just moved, not plainly under water, or so shallow that they may count as afloat. */
  readonly up: Lately;
  /** Neither swimming nor plainly under water. */
  readonly ashore: Lately;
  readonly unseen: Lately;
  readonly down: Lately;
  readonly resting: Lately;
  readonly notResting: Lately;
  /** Any part of them, or of their vehicle, is in the water. */
  readonly wet: Lately;
  readonly arrival: Arrival;
  /** In this descent they sank unseen, so the client may not know where the surface is. */
  hasMissedSurface = false;

  constructor(
    private readonly table: Table,
    private readonly seat: Seat,
  ) {
    this.under = new Lately(seat);
    this.up = new Lately(seat);
    this.ashore = new Lately(seat);
    this.unseen = new Lately(seat);
    this.down = new Lately(seat);
    this.resting = new Lately(seat);
    this.notResting = new Lately(seat);
    this.wet = new Lately(seat);
    this.arrival = new Arrival(table, seat);
  }

  /** Call it at each check and after each frame. */
  update(): void {
    const { table, seat } = this;
    const { conditions } = table.world;
    const { body } = seat.player;
    const isPlain = isPlainlyUnder(body, conditions);
    const liesUnder = !body.alive && body.depth > 0 && body.vehicle !== 'submarine';
    const isResting = seat.isDown || table.nowMs < table.restUntilMs || seat.terms.isInBell;
    this.under.note(body.submerged || liesUnder);
    const hasMoved = table.nowMs - seat.movedAtMs < JUST_MOVED_MS;
    this.up.note(hasMoved || body.depth < 1.5 || !(isPlain || (liesUnder && !this.up.holds)));
    this.ashore.note(!body.swimming && !isPlain);
    this.wet.note(!seat.isAshore);
    this.unseen.note(givesNoSign(body, conditions));
    this.down.note(seat.isDown);
    this.resting.note(isResting);
    // While an own inventory is stopped nobody says who is downed, and in doubt the server charges.
    const isUntold = table.inventory === OWN_INVENTORY && !table.world.server.resources.has(OWN_INVENTORY);
    this.notResting.note(!isResting || isUntold);
    if (body.submerged && !isPlain && !findsSurface(body, conditions)) this.hasMissedSurface = true;
    if (this.unseen.holds) this.hasMissedSurface = true;
    if (!this.under.holds) this.hasMissedSurface = false;
  }
}
