import type { Item } from '../inventory';
import type { Player } from '../player';
import type { Facts } from './facts';
import type { Seat } from './seat';
import type { Details, Table } from './table';
import { NET } from './tamper';
import type { Complain } from './violation';

/** Stored figures have two decimals. */
const ROUNDING = 0.05;

interface Worn {
  tank: string;
  tankId: string;
  capacity: number;
  /** What it held when it went on, or was last filled. */
  filledTo: number;
}

/** Oxygen belongs to the tank: it falls only while the tank is worn, and rises only by a refill. */
export class TankBook {
  /** Each hears what a diver's tank has lost. That is negative where a report corrects the server's guess. */
  readonly onPaid: ((player: Player, oxygen: number) => void)[] = [];
  /** Each hears that a diver's tank has come off or been given a new figure, so that no more is paid from the old one. */
  readonly onClosed: ((player: Player) => void)[] = [];
  /** By tank id, so copies of a tank share one figure. */
  private readonly oxygen = new Map<string, number>();
  private readonly worn = new Map<Player, Worn>();
  /** What each item showed at the last check. */
  private readonly shown = new WeakMap<Item, Item['metadata']>();
  /** By name, without an inventory: what was left when they took the gear off in this descent. */
  private readonly leftUnderWater = new Map<string, number>();
  /** The capacity, by id, of spares that fill by themselves and have been held out of the water since they were worn. */
  private readonly mayHaveFilled = new Map<string, number>();

  constructor(
    private readonly table: Table,
    private readonly facts: Facts[],
    private readonly complain: Complain,
  ) {
    table.listen('gearOn', (details, player) => {
      if (details.reason === 'used') this.checkNewLoan(player, details);
      this.putOn(player, details);
    });
    table.listen('tankSwapped', (details, player) => {
      const { tankId } = this.worn.get(player) as Worn;
      this.read(player, this.entryOf(tankId)?.oxygen ?? this.oxygenOf(player));
      this.close(player);
      this.putOn(player, details);
    });
    table.listen('gearOff', ({ oxygen, capacity }, player) => {
      this.read(player, oxygen);
      this.close(player);
      this.worn.delete(player);
      if (!table.hasItems) this.leftUnderWater.set(player.name, oxygen < capacity ? oxygen : Number.POSITIVE_INFINITY);
    });
    table.listen('tankRefilled', ({ tankId, capacity }) => this.fill(tankId, capacity));
    table.onStocked = (inventory) => {
      for (const item of table.tanksIn(inventory)) this.shown.set(item, item.metadata);
    };
    // A refill or a swap hides what was paid since the last reading.
    table.aroundCall = () => this.readWorn();
    for (const message of ['report', 'finish']) table.script.on(NET + message, () => this.readWorn(), true);
  }

  /** In the worn tank, by the server's last word. */
  oxygenOf(player: Player | undefined): number {
    const worn = player && this.worn.get(player);
    return (worn && this.oxygen.get(worn.tankId)) ?? 0;
  }

  readWorn(): void {
    const { table } = this;
    for (const { name, index } of table.seats) if (this.facts[index]?.up.holds) this.leftUnderWater.delete(name);
    this.noteSparesAshore();
    if (table.world.isStalled) return;
    for (const player of this.worn.keys()) this.read(player, table.serverStateOf(player).oxygen ?? 0);
  }

  /** Whoever reads a tank at rest must get what it had when it came off. */
  checkAtRest(): void {
    const { table } = this;
    const wornIds = [...this.worn.values()].map(({ tankId }) => tankId);
    for (const item of table.inventories.flatMap((inventory) => table.tanksIn(inventory))) {
      this.shown.set(item, item.metadata);
      const tankId = String(item.metadata.tankId);
      if (!wornIds.includes(tankId)) this.expect(tankId, this.storedOxygenOf(item), 'at rest');
    }
  }

  /** A new id comes from a tank that had none, or from a copy, which may go by its own metadata. */
  noteWrite(item: Item, namesakes: Item[]): void {
    const tankId = String(item.metadata.tankId);
    if (this.oxygen.has(tankId)) return;
    const figures = namesakes.flatMap((other) => {
      const metadata = this.shown.get(other) ?? {};
      const own = this.shownIn({ ...other, metadata });
      const id = String(metadata.tankId);
      return [own, this.oxygen.get(id) ?? own, this.mayHaveFilled.get(id) ?? own];
    });
    const oxygen = this.shownIn(item);
    this.compare(oxygen, Math.min(...figures), Math.max(...figures), `the new tank ${tankId}`);
    this.oxygen.set(tankId, oxygen);
  }

  /** Without gear on, a tank fills as it is put on. */
  private mayFill(index: number): boolean {
    const { ashore, arrival } = this.facts[index] as Facts;
    const isBare = !this.table.wearing.has((this.table.seats[index] as Seat).player);
    return ashore.holds && (arrival.mayHaveMoved || isBare);
  }

  private noteSparesAshore(): void {
    const { table } = this;
    for (const { index, player } of table.seats) {
      if (!this.mayFill(index)) continue;
      for (const { name, metadata } of table.tanksIn(player.inventory)) {
        const capacity = table.rules.tanks[name]?.capacity ?? 0;
        if (metadata.tankId && table.fillsAshore(name)) this.mayHaveFilled.set(String(metadata.tankId), capacity);
      }
    }
  }

  private putOn(player: Player, { tank, tankId, oxygen, capacity }: Details): void {
    this.expect(tankId, oxygen, `going on ${player.name}`);
    this.oxygen.set(tankId, oxygen);
    this.mayHaveFilled.delete(tankId);
    this.worn.set(player, { tank, tankId, capacity, filledTo: oxygen });
  }

  /** Under water, `/dive` must not be a refill. */
  private checkNewLoan({ name }: Player, { oxygen }: Details): void {
    const left = this.leftUnderWater.get(name);
    if (left !== undefined) this.compare(oxygen, 0, left, `${name}'s new loan`);
  }

  private read(player: Player, oxygen: number): void {
    const { table } = this;
    const { tank, tankId, capacity, filledTo } = this.worn.get(player) as Worn;
    const paid = this.oxygenOf(player) - oxygen;
    if (paid === 0) return;
    const fillsAshore = table.fillsAshore(tank) && paid < 0 && this.mayFill(table.personOf(player).index);
    if (table.calling === 'setOxygen' || (fillsAshore && oxygen === capacity)) {
      this.fill(tankId, oxygen);
      return;
    }
    this.compare(oxygen, 0, filledTo, `${player.name}'s tank`);
    this.oxygen.set(tankId, oxygen);
    for (const listener of this.onPaid) listener(player, paid);
  }

  private fill(tankId: string, oxygen: number): void {
    this.oxygen.set(tankId, oxygen);
    for (const [player, worn] of this.worn) {
      if (worn.tankId !== tankId) continue;
      worn.filledTo = oxygen;
      this.close(player);
    }
  }

  private close(player: Player): void {
    for (const listener of this.onClosed) listener(player);
  }

  private expect(tankId: string, oxygen: number, when: string): void {
    if (oxygen === this.mayHaveFilled.get(tankId)) this.oxygen.set(tankId, oxygen);
    const known = this.oxygen.get(tankId);
    if (known !== undefined) this.compare(oxygen, known, known, `${tankId}, ${when},`);
  }

  private compare(oxygen: number, least: number, most: number, what: string): void {
    if (oxygen > most + ROUNDING)
      this.complain('a tank rises only by a refill', `${what} has ${oxygen} s, not ${most}`);
    if (oxygen < least - ROUNDING) this.complain('a tank keeps its oxygen', `${what} has ${oxygen} s, not ${least}`);
  }

  private shownIn({ name, metadata }: Item): number {
    return Number(metadata.oxygen ?? this.table.rules.tanks[name]?.capacity);
  }

  private entryOf(tankId: unknown): { oxygen: number; revision: number } | null {
    return JSON.parse(this.table.kvp(`tank:${tankId}`) ?? 'null');
  }

  /** By the stored format, as docs/storage.md gives it. */
  private storedOxygenOf(item: Item): number {
    const entry = this.entryOf(item.metadata.tankId);
    if (!entry) return this.shownIn(item);
    return Number(item.metadata.revision) < entry.revision ? entry.oxygen : Math.min(this.shownIn(item), entry.oxygen);
  }
}
