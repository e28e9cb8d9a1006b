import type { Item } from '../inventory';
import type { OxygenBook } from './oxygen-book';
import type { Table } from './table';
import type { Complain } from './violation';

/** Items and money are neither made nor lost, and each refill is paid for once. */
export class StockBook {
  private readonly payments: Item[] = [];

  constructor(
    private readonly table: Table,
    oxygen: OxygenBook,
    private readonly complain: Complain,
  ) {
    const { framework, players } = table.world;
    framework.onChange = ({ kind, item, player }) => {
      const isTank = item.name in table.rules.tanks;
      // The inventory's own fault: a move that waited has put back what was taken meanwhile.
      if (kind === 'undone') table.restock(item.name, item.count);
      else if (kind === 'remove') this.payments.push(...(isTank ? [] : [item]));
      else if (!isTank || item.count > 1) complain('only single tanks are written', `${item.count} ${item.name}`);
      else {
        const namesakes = players.get(player)?.inventory.items(item.name) ?? [];
        oxygen.noteWrite(item, namesakes, this.payments.length > 0 || /^(set|refill)/.test(table.calling ?? ''));
      }
    };
    table.listen('tankRefilled', ({ by, price }) => {
      if (by === 'export') return;
      const [name, count] = by === 'station' ? ['money', price] : ['diving_fill', 1];
      const paid = this.payments.pop();
      if (paid?.name !== name || paid.count !== count)
        complain('each refill is paid for once', `${count} ${name} were due`);
      table.restock(name, -count);
    });
  }

  check(): void {
    const { table, complain } = this;
    const [unused] = this.payments;
    if (unused) complain('each refill is paid for once', `${unused.name} was taken for nothing`);
    for (const [name, expected] of table.stock) {
      const count = table.inventories.reduce((sum, inventory) => sum + table.countOf(inventory, name), 0);
      if (count !== expected) complain('items are conserved', `${count} ${name} instead of ${expected}`);
    }
  }
}
