import type { Item } from '../inventory';
import type { Seat, Table } from './table';
import type { Complain } from './violation';

/** The promise for a diver at steady depth. */
const TOLERANCE_SECONDS = 3;

interface Account {
  /** The range in which the tank's oxygen must lie, from what was really breathed. */
  lowest: number;
  highest: number;
  /** What its metadata said when last seen. */
  stored: number;
}

/** Keeps its own books of oxygen and items, from what the peds breathe, and holds the resource to them. */
export class Accounts {
  private readonly accounts = new Map<Item, Account>();
  private readonly breathing = new Map<Seat, { item: Item; submerged: boolean; lying: boolean; atMs: number }>();
  private payments: Item[] = [];
  private paid: Item | undefined;

  constructor(
    private readonly table: Table,
    private readonly complain: Complain,
  ) {
    table.world.framework.onChange = ({ kind, item }) => {
      if (kind === 'write') this.written(item);
      else if (kind === 'remove' && !(item.name in table.rules.tanks)) this.payments.push(item);
    };
    table.script.on('d4rk_divegear:tankRefilled', (_id: number, { by, price }: { by: string; price: number }) => {
      const [name, count] = by === 'station' ? ['money', price] : ['diving_fill', 1];
      if (this.paid?.name !== name || this.paid.count !== count)
        complain('each refill is paid for once', `${count} ${name} were due`);
      this.paid = undefined;
      table.restock(name, -count);
    });
  }

  /** After each frame: the ped's real depth and the game's real scuba state. */
  breathe(seat: Seat): void {
    const { rules, nowMs } = this.table;
    const { body } = seat.player;
    const source = this.breathing.get(seat);
    if (!source) return;
    const seconds = (nowMs - source.atMs) / 1000;
    const submerged = body.submerged && body.scuba;
    const lying = nowMs < seat.lyingUntilMs + 16_000;
    const account = this.accountOf(source.item);
    const surfaceRate = rules.decayRate * seat.drainFactor;
    const rate = surfaceRate * (rules.depthDecay ? Math.min(4, 1 + body.depth / 30) : 1);

    if (submerged) {
      account.lowest -= rate * seconds;
      account.highest -= (lying ? rules.decayRate * 0.5 : rate) * seconds;
    }
    // The client looks twice a second, and a liar has the allowance for lag at each visit to the surface.
    if (submerged !== source.submerged) this.widen(account, 0.5 * rate);
    if (lying && (!source.lying || submerged !== source.submerged)) account.highest += 21 * 8 * rules.decayRate;
    if (nowMs < seat.troubledUntilMs) this.widen(account, 8 * rules.decayRate * seconds);
    Object.assign(source, { submerged, lying, atMs: nowMs });
  }

  check(): void {
    const { table, complain } = this;
    if (this.payments.length > 0)
      complain('each refill is paid for once', `${this.payments[0]?.name} was taken for nothing`);
    const tanks = table.inventories.flatMap((inventory) => table.tanksIn(inventory));
    for (const seat of table.seats) this.follow(seat);

    const inUse = new Set([...this.breathing.values()].map(({ item }) => item));
    for (const item of tanks) {
      const account = this.accountOf(item);
      const id = item.metadata.tankId;
      // Nobody can say which of two copies was breathed from, even if the worn one has just been destroyed.
      const hasTwin = [...tanks, ...inUse].some((other) => other !== item && other.metadata.tankId === id);
      if (id !== undefined && (item.count > 1 || hasTwin)) this.widen(account, Infinity);
      else if (!inUse.has(item)) {
        const oxygen = this.settled(item);
        this.expect(account, oxygen, `${item.name} ${id} at rest`);
        Object.assign(account, { lowest: oxygen, highest: oxygen });
      }
    }
  }

  checkStock(): void {
    for (const [name, expected] of this.table.stock) {
      const count = this.table.inventories.reduce((sum, inventory) => sum + inventory.count(name), 0);
      if (count !== expected) this.complain('items are conserved', `${count} ${name} instead of ${expected}`);
    }
  }

  private follow(seat: Seat): void {
    const { table } = this;
    const [client, wears] = [table.clientState(seat), table.wearsOnServer(seat)];
    const source = this.breathing.get(seat);
    const item = wears ? table.wornItem(seat) : undefined;
    if (item && item !== source?.item) {
      // The change reaches the client, and is seen here, a moment after the server made it.
      for (const changed of [item, source?.item])
        if (changed) this.widen(this.accountOf(changed), this.secondAtMost(seat) / 2);
      this.breathing.set(seat, { item, submerged: false, lying: false, atMs: table.nowMs });
      table.trouble(seat, 0.3);
    } else if (!wears && !client.worn) this.breathing.delete(seat);
    else if (item && client.worn && table.nowMs > seat.troubledUntilMs) {
      this.expect(this.accountOf(item), client.oxygen ?? 0, `${seat.name}'s gauge`);
    }
    if (
      source &&
      seat.player.body.scuba &&
      this.accountOf(source.item).highest < -TOLERANCE_SECONDS - this.secondAtMost(seat)
    ) {
      this.complain('nobody breathes from an empty tank', seat.name);
    }
  }

  private secondAtMost(seat: Seat): number {
    return 4 * this.table.rules.decayRate * seat.drainFactor;
  }

  private expect({ lowest, highest }: Account, oxygen: number, what: string): void {
    const detail = (): string =>
      `${what} has ${oxygen.toFixed(1)} s, not ${lowest.toFixed(1)} to ${highest.toFixed(1)}`;
    if (oxygen < lowest - TOLERANCE_SECONDS) this.complain('oxygen is never lost', detail());
    if (oxygen > Math.max(0, highest) + TOLERANCE_SECONDS) this.complain('oxygen is never free', detail());
  }

  private written(item: Item): void {
    const { table, complain } = this;
    if (!(item.name in table.rules.tanks) || item.count > 1) {
      complain('only single tanks are written', `${item.count} ${item.name}`);
      return;
    }
    const account = this.accounts.get(item);
    const stored = this.storedIn(item);
    this.paid = this.payments.pop();
    if (this.paid || table.setting) {
      this.accounts.set(item, { stored, lowest: stored, highest: stored });
      for (const [seat, source] of this.breathing) if (source.item === item) table.trouble(seat, 0.6);
    } else if (account && stored > account.stored)
      complain('a tank rises only by a refill', `from ${account.stored} to ${stored}`);
    else if (account) account.stored = stored;
  }

  private widen(account: Account, seconds: number): void {
    account.lowest -= seconds;
    account.highest += seconds;
  }

  private accountOf(item: Item): Account {
    let account = this.accounts.get(item);
    if (!account) {
      const oxygen = this.settled(item);
      account = { stored: this.storedIn(item), lowest: oxygen, highest: oxygen };
      this.accounts.set(item, account);
    }
    return account;
  }

  private storedIn({ name, metadata }: Item): number {
    return Number(metadata.oxygen ?? this.table.rules.tanks[name]?.capacity);
  }

  /** By the stored format, as docs/storage.md gives it. */
  private settled(item: Item): number {
    const entry = item.metadata.tankId ? this.table.kvp(`tank:${item.metadata.tankId}`) : undefined;
    const stored = this.storedIn(item);
    const unwritten = entry ? (JSON.parse(entry) as { oxygen: number; stored: number }) : undefined;
    return unwritten && stored <= unwritten.stored ? Math.min(stored, unwritten.oxygen) : stored;
  }
}
