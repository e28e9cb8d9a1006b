import type { Item } from '../inventory';
import type { Player } from '../player';
import type { Seat } from './seat';
import type { Details, Table } from './table';
import type { Complain } from './violation';

/** The promise for a diver at steady depth. */
const TOLERANCE_SECONDS = 3;
/** A change waits for the client's next look, and then for the least gap between two reports. */
const NOTICE_SECONDS = 1.5;
export const BREATH_SECONDS = 10;
const DEEPEST_METERS = 90;
/** How far a diver swims between two of the server's looks. */
const STRIDE_METERS = 5;

/** Copies of a tank share an id, and so one account. */
export interface Account {
  /** The range in which the tank's oxygen must lie, from what was really breathed. */
  lowest: number;
  highest: number;
  /** The last figure that was written to the item. */
  written: number;
}

/** What each tank must hold. breath-book.ts enters the breathing; this holds the resource to the result. */
export class OxygenBook {
  private readonly accounts = new Map<string, Account>();
  /** What each item showed at the last check. */
  private readonly shown = new WeakMap<Item, Item['metadata']>();
  /** By donor: until when their buddy's breathing is entered. */
  private readonly sharedUntilMs = new Map<Seat, number>();
  private readonly wornIds = new Map<Player, string>();

  constructor(
    private readonly table: Table,
    private readonly complain: Complain,
  ) {
    table.listen('gearOn', (details, player) => this.changeTank(player, details, details.tankId));
    table.listen('tankSwapped', (details, player) => this.changeTank(player, details, details.tankId));
    table.listen('gearOff', (details, player) => {
      if (details.reason === 'empty' && table.calling === 'setOxygen') this.fill(details.tankId, 0);
      this.changeTank(player, details, undefined);
    });
    table.listen('tankRefilled', ({ tankId, capacity }) => this.fill(tankId, capacity));
    table.onOxygenSet = ({ player }, oxygen) => this.fill(table.wearing.get(player)?.tankId ?? '', oxygen);
    table.onStocked = (inventory) => table.tanksIn(inventory).map((item) => this.shown.set(item, item.metadata));
    table.onDrainChange = (seat) => this.widen(this.wornIds.get(seat.player), this.inTransit(seat));
    table.listen('shareStarted', ({ tankId }, _player, seat) => {
      if (!seat) return;
      this.chargeForBuddy(seat, tankId, BREATH_SECONDS);
      this.sharedUntilMs.set(seat, table.nowMs);
    });
    table.listen('shareEnded', ({ tankId }, player) => {
      const seat = table.personOf(player);
      this.enterSharing(seat, tankId);
      this.sharedUntilMs.delete(seat);
      this.widen(tankId, seat.backlogSeconds * this.rateAt(seat, DEEPEST_METERS));
    });
  }

  of(tankId: string): Account {
    return this.accounts.get(tankId) as Account;
  }

  rateAt(seat: Seat, depthMeters: number): number {
    const { decayRate, depthDecay } = this.table.rules;
    const byDepth = 1 + Math.max(0, Math.min(DEEPEST_METERS, depthMeters)) / 30;
    return decayRate * seat.drainFactor * (depthDecay ? byDepth : 1);
  }

  /** The server charges by the ped's depth, which it cannot know right after a jump or during trouble. */
  isDepthKnown(seat: Seat): boolean {
    return (
      !seat.wasBlind && this.table.nowMs > Math.max(seat.troubledUntilMs, seat.movedAtMs + 1000) + NOTICE_SECONDS * 1000
    );
  }

  /** What can be breathed while a change is on its way. Repaying breath or sharing doubles the drain. */
  inTransit(seat: Seat): number {
    const rate = this.rateAt(seat, this.isDepthKnown(seat) ? seat.player.body.depth : DEEPEST_METERS);
    return 2 * rate * (NOTICE_SECONDS + seat.lagSeconds + seat.backlogSeconds);
  }

  widen(tankId: string | undefined, oxygen: number): void {
    const account = this.accounts.get(tankId ?? '');
    if (!account) return;
    account.lowest -= oxygen;
    account.highest += oxygen;
  }

  /** Call it for each write and each split. `isPaid` says that a refill is under way. */
  noteWrite(item: Item, namesakes: Item[], isPaid: boolean): void {
    const [tankId, oxygen] = [String(item.metadata.tankId), this.storedIn(item)];
    const account = this.accounts.get(tankId);
    if (account) {
      if (oxygen > account.written && !isPaid)
        this.complain('a tank rises only by a refill', `from ${account.written} to ${oxygen}`);
      account.written = oxygen;
      return;
    }
    // A new id comes from a tank that had none, or from a copy, which may go by its own metadata.
    const figures = namesakes.flatMap((other) => {
      const metadata = this.shown.get(other) ?? {};
      const { lowest, highest } = this.accounts.get(String(metadata.tankId)) ?? {};
      return [this.storedIn({ ...other, metadata }), lowest ?? [], highest ?? []].flat();
    });
    const range = { lowest: Math.min(...figures), highest: Math.max(...figures), written: oxygen };
    if (!isPaid) this.expect(range, oxygen, `the new tank ${tankId}`);
    this.accounts.set(tankId, { lowest: oxygen, highest: oxygen, written: oxygen });
  }

  checkDiver(seat: Seat, gauge: number | undefined): void {
    const { table } = this;
    const wearing = table.wearing.get(seat.player);
    if (!wearing) return;
    this.enterSharing(seat, wearing.tankId);
    const isSettled =
      table.nowMs >
      Math.max(seat.troubledUntilMs, seat.backlog.untilMs + 1000, wearing.sinceMs + 1000, seat.suspectUntilMs);
    if (gauge !== undefined && isSettled)
      this.expect(this.of(wearing.tankId), gauge, `${seat.name}'s gauge`, this.inTransit(seat) / 2);
  }

  /** Whoever reads a tank at rest must get what the books say, and from then on that figure exactly. */
  checkAtRest(): void {
    const { table } = this;
    const worn = new Set([...table.wearing.values()].map(({ tankId }) => tankId));
    for (const item of table.inventories.flatMap((inventory) => table.tanksIn(inventory))) {
      this.shown.set(item, item.metadata);
      const tankId = String(item.metadata.tankId);
      const account = this.accounts.get(tankId);
      if (!account || worn.has(tankId)) continue;
      const oxygen = this.settled(item);
      this.expect(account, oxygen, `${item.name} ${tankId} at rest`);
      Object.assign(account, { lowest: oxygen, highest: oxygen });
    }
  }

  private changeTank(player: Player, { tankId, oxygen, capacity }: Details, nextId: string | undefined): void {
    const seat = this.table.personOf(player);
    if (!this.accounts.has(tankId)) this.fill(tankId, capacity);
    const formerId = this.wornIds.get(player);
    if (formerId && nextId) this.enterSharing(seat, formerId);
    this.widen(formerId, this.inTransit(seat));
    this.expect(this.of(tankId), oxygen, `${tankId}, going ${nextId ? 'on' : 'off'} ${seat.name},`);
    this.accounts.set(tankId, { ...this.of(tankId), lowest: oxygen, highest: oxygen });
    this.widen(nextId, this.inTransit(seat));
    if (nextId) this.wornIds.set(player, nextId);
    else this.wornIds.delete(player);
  }

  private fill(tankId: string, oxygen: number): void {
    this.accounts.set(tankId, { lowest: oxygen, highest: oxygen, written: oxygen });
    for (const seat of this.table.seats) {
      const wearing = this.table.wearing.get(seat.player);
      if (wearing?.tankId !== tankId) continue;
      this.widen(tankId, this.inTransit(seat));
      wearing.sinceMs = this.table.nowMs;
    }
  }

  private enterSharing(donor: Seat, tankId: string): void {
    const untilMs = this.sharedUntilMs.get(donor);
    if (untilMs === undefined) return;
    this.chargeForBuddy(donor, tankId, (this.table.nowMs - untilMs) / 1000);
    this.sharedUntilMs.set(donor, this.table.nowMs);
  }

  private chargeForBuddy(donor: Seat, tankId: string, seconds: number): void {
    const [account, { depth }] = [this.of(tankId), donor.player.body];
    const doubtMeters = this.isDepthKnown(donor) ? STRIDE_METERS : Number.POSITIVE_INFINITY;
    account.lowest -= seconds * this.rateAt(donor, depth + doubtMeters);
    account.highest -= seconds * this.rateAt(donor, depth - doubtMeters);
  }

  private expect({ lowest, highest }: Account, oxygen: number, what: string, staleOxygen = 0): void {
    const isLost = oxygen < lowest - TOLERANCE_SECONDS - staleOxygen;
    if (!isLost && oxygen <= Math.max(0, highest) + TOLERANCE_SECONDS + staleOxygen) return;
    const detail = `${what} has ${oxygen.toFixed(1)} s, not ${lowest.toFixed(1)} to ${highest.toFixed(1)}`;
    this.complain(isLost ? 'oxygen is never lost' : 'oxygen is never free', detail);
  }

  private storedIn({ name, metadata }: Item): number {
    return Number(metadata.oxygen ?? this.table.rules.tanks[name]?.capacity);
  }

  /** By the stored format, as docs/storage.md gives it. */
  private settled(item: Item): number {
    const text = this.table.kvp(`tank:${item.metadata.tankId}`);
    if (!text) return this.storedIn(item);
    const entry = JSON.parse(text) as { oxygen: number; revision: number };
    return Number(item.metadata.revision) < entry.revision ? entry.oxygen : Math.min(this.storedIn(item), entry.oxygen);
  }
}
