import type { Player } from '../player';
import type { Seat } from './seat';
import type { Table } from './table';
import { type Complain, Patience } from './violation';

/** A revival is told this much later, as the docs say. */
const REVIVAL_MS = 2000;

/** Each `downed` has exactly one `downedEnded`, and scripts are not left with a wrong picture. */
export class CasualtyBook {
  private readonly lying = new Set<Player>();
  private readonly downAtMs: number[] = [];
  private readonly wrong: Patience[];

  constructor(
    private readonly table: Table,
    private readonly complain: Complain,
  ) {
    this.wrong = table.seats.map(() => new Patience());
    table.listen('downed', (_details, player) => {
      if (this.lying.has(player)) complain('each downing ends once', `${player.name} was downed twice`);
      this.lying.add(player);
    });
    table.listen('downedEnded', ({ reason }, player) => {
      if (!this.lying.delete(player)) complain('each downing ends once', `${player.name} ended again, as ${reason}`);
    });
  }

  check(seat: Seat): void {
    const { table } = this;
    const { player, index, name } = seat;
    const isTold = this.lying.has(player);
    const liesInGear = seat.isDown && player.body.swimming && table.wearing.has(player) && table.isReadable(player);
    const isWrong = isTold ? !seat.isDown : liesInGear;
    if (seat.isDown) this.downAtMs[index] = table.nowMs;
    // The wait begins when the server hears that they are up.
    const heardUpAtMs = Math.max(seat.troubledUntilMs, this.downAtMs[index] ?? 0);
    const graceUntilMs = isTold ? heardUpAtMs + REVIVAL_MS : seat.troubledUntilMs;
    if (this.wrong[index]?.isOver(isWrong, table.nowMs, graceUntilMs))
      this.complain('scripts know who lies in the water', `${name} is ${isTold ? 'up' : 'down'}`);
  }

  settle(): void {
    for (const { name } of this.lying) this.complain('each downing ends once', `${name}'s has not ended`);
  }
}
