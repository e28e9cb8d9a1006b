import type { Facts } from './facts';
import { Lately } from './news';
import type { Seat } from './seat';
import type { Details, Table } from './table';
import type { Complain } from './violation';

/** In cuffs a person does nothing with their gear, except that under water they may put a tank on. */
export class CuffChecks {
  private readonly free: Lately;

  constructor(
    table: Table,
    private readonly seat: Seat,
    facts: Facts,
    complain: Complain,
  ) {
    this.free = new Lately(seat);
    const forbid = (event: string, isByHand: (details: Details) => boolean): void =>
      table.listen(event, (details, player) => {
        if (player === seat.player && !this.free.holds && isByHand(details))
          complain('cuffs hold', `${seat.name}: ${event} in ${seat.cuffs}'s cuffs`);
      });
    forbid('gearOn', ({ reason }) => reason === 'used' && !facts.under.holds);
    forbid('tankSwapped', ({ caller }) => !caller && !facts.under.holds);
    forbid('gearOff', ({ reason }) => reason === 'used');
    forbid('tankRefilled', ({ by }) => by === 'cartridge' || by === 'station');
    forbid('shareStarted', () => true);
  }

  /** Call it at each check. */
  update(): void {
    this.free.note(this.seat.cuffs === null);
  }
}
