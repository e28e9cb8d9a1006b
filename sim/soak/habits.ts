import { use } from './actions';
import { reviveLater } from './faults';
import type { DiveState, Seat } from './seat';
import type { Table } from './table';

const READING_MS = 1000;

/** What a person does without being told, at a person's pace. */
export class Habits {
  private menuAtMs = Number.POSITIVE_INFINITY;
  private reactsAtMs = Number.POSITIVE_INFINITY;
  private hadOxygen = false;

  constructor(
    private readonly table: Table,
    private readonly seat: Seat,
  ) {}

  follow({ oxygen = 0 }: DiveState): void {
    const { table, seat } = this;
    const { body, screen, frozen } = seat.player;
    if (frozen) return;
    this.menuAtMs = screen.menu ? Math.min(this.menuAtMs, table.nowMs) : Number.POSITIVE_INFINITY;
    if (screen.menu && table.nowMs - this.menuAtMs >= READING_MS)
      screen.choose(seat.choice % screen.menu.options.length);

    if (this.hadOxygen && oxygen === 0 && body.submerged) this.reactsAtMs = table.nowMs + 2000 + 20 * seat.choice;
    this.hadOxygen = oxygen > 0;
    if (table.nowMs >= this.reactsAtMs) this.reachForSpare();
    if (!body.alive && body.depth > 0) {
      seat.place('shore');
      reviveLater(table, seat, 5);
    }
  }

  private reachForSpare(): void {
    const { table, seat } = this;
    this.reactsAtMs = Number.POSITIVE_INFINITY;
    // They wait for whoever is next to them, or hope so.
    if (seat.choice % 4 === 0 || seat.movedAtMs > table.nowMs - 5000) return;
    const worn = table.wornItem(seat);
    const spare = table.tanksIn(seat.player.inventory).find((item) => item !== worn && item.metadata.oxygen !== 0);
    if (spare) use(seat, spare, seat.choice);
    else seat.player.body.swimTo(0);
  }
}
