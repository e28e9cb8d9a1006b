import type { Item } from '../inventory';
import type { Table } from './table';
import type { TankBook } from './tank-book';
import { type Complain, Patience } from './violation';

/** Items and money are neither made nor lost, and each refill is paid for once. */
export class StockBook {
  /** Taken, and not yet answered by a refill. An inventory that has waited is heard a tick later. */
  private readonly payments: Item[] = [];
  private readonly unanswered = new Patience();
  private readonly unrefunded = new Patience();

  constructor(
    private readonly table: Table,
    tanks: TankBook,
    private readonly complain: Complain,
  ) {
    const { framework, players } = table.world;
    framework.onChange = ({ kind, item, player }) => {
      // The inventory's own fault: a move that waited has put back what was taken meanwhile.
      if (kind === 'undone') table.restock(item.name, item.count);
      else if (kind === 'add' && item.name === 'bank') this.noteRefund(item);
      else if (kind === 'add') complain('no item is created', item.name);
      else if (kind === 'remove') this.notePayment(item);
      else if (item.name in table.rules.tanks && item.count === 1)
        tanks.noteWrite(item, players.get(player)?.inventory.items(item.name) ?? []);
      else complain('only single tanks are written', `${item.count} ${item.name}`);
    };
    table.listen('tankRefilled', ({ by, price, account }) => {
      // team-checks.ts judges who may fill for free.
      if (by === 'export' || (by === 'station' && price === 0)) return;
      const money = account === 'bank' ? 'bank' : 'money';
      const name = by === 'station' ? money : 'diving_fill';
      const count = by === 'station' ? price : 1;
      const index = this.payments.findIndex((paid) => paid.name === name && paid.count === count);
      if (index === -1) complain('each refill is paid for once', `${count} ${name} were due`);
      else this.payments.splice(index, 1);
    });
  }

  check(): void {
    const { table, complain } = this;
    const [unused] = this.payments;
    if (this.unanswered.isOver(unused, table.nowMs, table.world.isStalled ? table.nowMs : 0))
      complain('each refill is paid for once', `${unused?.name} was taken for nothing`);
    // After a hook that has waited, an overdraft can only be paid back.
    const overdrawn = table.inventories.find(({ bank }) => bank < 0);
    if (this.unrefunded.isOver(overdrawn, table.nowMs, table.world.isStalled ? table.nowMs : 0))
      complain('no account is overdrawn', `$${overdrawn?.bank}`);
    for (const [name, expected] of table.stock) {
      const count = table.inventories.reduce((sum, inventory) => sum + table.countOf(inventory, name), 0);
      if (count !== expected) complain('items are conserved', `${count} ${name} instead of ${expected}`);
    }
  }

  private noteRefund({ count }: Item): void {
    const index = this.payments.findIndex((paid) => paid.name === 'bank' && paid.count === count);
    if (index === -1) this.complain('no item is created', `$${count} in the bank`);
    this.payments.splice(index, 1);
    this.table.restock('bank', count);
  }

  private notePayment(item: Item): void {
    this.payments.push(item);
    this.table.restock(item.name, -item.count);
  }
}
