import type { TankRules } from './draw';
import type { Table } from './table';
import type { Complain } from './violation';

/** By the setting `refill`. */
const SOURCES: Record<TankRules['refill'], string[]> = {
  any: ['export', 'station', 'cartridge'],
  station: ['export', 'station'],
  never: ['export'],
  surface: ['export'],
};

/** A tank does nothing that its rules forbid. looks-checks.ts has its torch, and tank-book.ts its filling by itself. */
export class TankChecks {
  constructor(
    private readonly table: Table,
    private readonly complain: Complain,
  ) {
    table.listen('tankRefilled', ({ tank, by }) => {
      const isAllowed = SOURCES[table.rulesOf(tank).refill].includes(by);
      if (!isAllowed) complain('a refill comes only from an allowed source', `${tank} by ${by}`);
    });
  }

  check(): void {
    for (const [{ name }, { tank, buddy }] of this.table.wearing) {
      if (buddy && !this.table.rulesOf(tank).sharing) this.complain('a tank without sharing has no buddy', name);
    }
  }
}
