import type { Host, ResourceFolder } from '../host';
import type { Inventory, Item } from '../inventory';
import type { Resource } from '../machine';
import { nodeHost } from '../node/host';
import type { Player } from '../player';
import { Random } from '../random';
import { World } from '../world';
import { drainAt, SHARING_FACTOR, tankRulesOf } from './drain';
import { drawConditions, drawPerson, drawRules, type InventoryName, type Rules, type TankRules } from './draw';
import { type DiveState, NO_TERMS, Seat, type Terms } from './seat';
import { staffLines } from './staff';

export const SEATS = 4;
/** The resource that sets modifiers and limits. */
export const SHAPER = 'shaper';
/** Waves move the surface, so this near to a tank's rating it may leak or not. */
const RATING_METERS = 1;

/** The same setup always gives the same run. */
export interface Setup {
  folder: ResourceFolder;
  inventory: InventoryName;
  seed: number;
  /** A test's own host can plant a fault between the scripts and the game. */
  host?: Host;
}

/** What the public events carry. */
export interface Details {
  character: string;
  lent: boolean;
  tank: string;
  tankId: string;
  oxygen: number;
  capacity: number;
  reason: string;
  buddy: number;
  by: string;
  price: number;
  account: string | undefined;
  caller: string | undefined;
}

/** What the server's events have said of one diver. */
export interface Wearing {
  tank: string;
  tankId: string;
  buddy: Player | undefined;
}

/** One run's server and people. */
export class Table {
  readonly inventory: InventoryName;
  readonly world: World;
  readonly rules: Rules;
  readonly seats: Seat[];
  readonly stash: Inventory;
  readonly inventories: Inventory[];
  /** Another resource on the server. */
  readonly script: Resource;
  readonly wearing = new Map<Player, Wearing>();
  readonly lentIds = new Set<string>();
  /** How many of each item there should be in all. */
  readonly stock = new Map<string, number>();
  /** Until then tanks rest, because txAdmin has warned of a restart. */
  restUntilMs = 0;
  /** Of the loan that a step last asked for. */
  loanSeconds = Number.POSITIVE_INFINITY;
  /** The export that a step is calling right now. */
  calling: string | null = null;
  onStocked: (inventory: Inventory) => void = () => {};
  /** Runs just before and just after that export. */
  aroundCall: () => void = () => {};
  private readonly tankRules = new Map<string, TankRules>();

  constructor({ folder, inventory, seed, host = nodeHost }: Setup) {
    const random = new Random(seed);
    this.inventory = inventory;
    const conditions = drawConditions(random, inventory);
    this.rules = drawRules(random, inventory, conditions);
    const config = JSON.stringify(this.rules);
    this.world = new World(host, folder, { seed, config, ...conditions });
    const { framework, server } = this.world;
    // A tank that stacks loses its data on qb-inventory, and the start-up check says so.
    const mayStack = inventory === 'qb-inventory' ? ['diving_fill'] : ['diving_gear', 'diving_fill'];
    for (const name of mayStack) {
      const definition = framework.definitions[name];
      if (definition) definition.stack = random.next() < 0.5;
    }

    this.world.staff.execute(staffLines(this.world.conditions));
    this.script = server.add('script');
    this.followEvents();
    this.seats = Array.from({ length: SEATS }, (_, index) => {
      const seat = new Seat(this.world, index, drawPerson(random, index, this.world.conditions));
      seat.onNewPed = () => this.noteNewPed(seat);
      seat.connect();
      seat.place('sea');
      return seat;
    });
    this.stash = framework.of('stash');
    const characters = this.seats.flatMap(({ name }) => [`${name}a`, `${name}b`]);
    this.inventories = [this.stash, ...characters.map((character) => framework.of(character))];
    for (const character of characters) framework.of(character).groups = { police: 2 };
  }

  get nowMs(): number {
    return this.world.clock.nowMs;
  }

  get hasItems(): boolean {
    return this.inventory !== 'none';
  }

  /**
   * On the server's thread, so after any stall and the reports that queued up in it. Gear that came off ahead of those
   * would leave the stall unpaid, as docs/testing.md says.
   */
  later(seconds: number, run: () => void): void {
    const dueMs = this.nowMs + seconds * 1000;
    this.world.onServer(seconds * 1000, () => (this.nowMs > dueMs ? this.later(0, run) : run()));
  }

  /** `seat` is undefined for a crashed connection whose person is already back. */
  listen(name: string, handle: (details: Details, player: Player, seat: Seat | undefined) => void): void {
    this.script.on(`d4rk_divegear:${name}`, (id: number, details: Details) => {
      const player = this.world.players.get(id) as Player;
      handle(details, player, this.seatOf(player));
    });
  }

  /** As the public events name it. */
  characterOf({ name, character }: Player): string {
    return this.hasItems ? String(character) : `license:${name}`;
  }

  seatOf(player: Player | undefined): Seat | undefined {
    return this.seats.find((seat) => seat.player === player);
  }

  /** Also for a crashed connection. */
  personOf(player: Player): Seat {
    return this.seats.find(({ name }) => name === player.name) as Seat;
  }

  /** Undefined while the resource is stopped. */
  call(name: string, ...args: unknown[]): unknown {
    this.aroundCall();
    this.calling = name;
    const result = this.world.runtime && this.script.call(this.world.resourceName, name, ...args);
    this.aroundCall();
    this.calling = null;
    return result;
  }

  /** Calls an export as the shaper. If that works, the person has these terms from now on. */
  shape(seat: Seat, terms: Partial<Terms>, name: string, ...args: unknown[]): void {
    const { server, runtime, resourceName } = this.world;
    const shaper = server.resources.get(SHAPER) ?? server.add(SHAPER);
    this.aroundCall();
    if (runtime && shaper.call(resourceName, name, seat.player.id, ...args)) seat.terms = { ...seat.terms, ...terms };
    this.aroundCall();
  }

  forgetTerms(): void {
    for (const seat of this.seats) seat.terms = NO_TERMS;
  }

  /** Asking changes nothing, so it cannot help the server along. */
  serverStateOf({ id }: Player): DiveState {
    return (this.world.runtime?.exports.get('getDiveState')?.(id) as DiveState) ?? { worn: false };
  }

  rulesOf(tank: string): TankRules {
    const rules = this.tankRules.get(tank) ?? tankRulesOf(this.rules, tank);
    this.tankRules.set(tank, rules);
    return rules;
  }

  /** Without an inventory nothing else could refill a tank, so any does that may be refilled at all. */
  fillsAshore(tank: string): boolean {
    const { refill } = this.rulesOf(tank);
    return this.hasItems ? refill === 'surface' : refill !== 'never';
  }

  /** What this person's tank should lose in a second at that depth. `bound` decides a doubt at its rating. */
  drainOf({ player, terms, tank }: Seat, depthMeters: number, bound: 'least' | 'most' = 'most'): number {
    const factor = terms.modifier * (this.wearing.get(player)?.buddy ? SHARING_FACTOR : 1);
    const leakMeters = depthMeters + (bound === 'most' ? RATING_METERS : -RATING_METERS);
    const rules = this.rulesOf(tank);
    const tooDeepDepth = Math.min(rules.tooDeepDepth, terms.depthLimit ?? Number.POSITIVE_INFINITY);
    return drainAt(depthMeters, leakMeters, factor, { ...rules, tooDeepDepth });
  }

  noteNewPed(seat: Seat): void {
    seat.renewLungs();
    for (const viewer of this.seats) viewer.propsUpsetAtMs = this.nowMs;
  }

  /** What a respawn or a jail does to a player's items. */
  wipe(inventory: Inventory): void {
    for (const [slot, { name }] of inventory.slots) this.change(inventory, name, () => inventory.slots.delete(slot));
  }

  /** Whether the resource can read this player's inventory now. */
  hasInventory({ id }: Player): boolean {
    return this.world.server.resources.has(this.inventory) && this.world.framework.find(id) !== undefined;
  }

  /** Whether the resource runs, and can tell who this player is and what they hold. */
  isReadable(player: Player): boolean {
    return this.world.runtime !== undefined && (this.hasInventory(player) || !this.hasItems);
  }

  /** A loan is always at hand. */
  holdsTank({ inventory }: Player, tankId: string): boolean {
    const isIt = ({ count, metadata }: Item): boolean => metadata.tankId === tankId && count === 1;
    return this.lentIds.has(tankId) || [...inventory.slots.values()].some(isIt);
  }

  kvp(key: string): string | undefined {
    return this.world.kvp.get(`${this.world.resourceName}:${key}`);
  }

  countOf(inventory: Inventory, name: string): number {
    if (name === 'money') return this.world.framework.cashOf(inventory);
    if (name === 'bank') return inventory.bank;
    let count = 0;
    for (const item of inventory.slots.values()) if (item.name === name) count += item.count;
    return count;
  }

  /** For what a step does to an inventory, by script. */
  change(inventory: Inventory, name: string, run: () => void): void {
    const before = this.countOf(inventory, name);
    run();
    this.restock(name, this.countOf(inventory, name) - before);
    this.onStocked(inventory);
  }

  restock(name: string, change: number): void {
    this.stock.set(name, (this.stock.get(name) ?? 0) + change);
  }

  tanksIn(inventory: Inventory): Item[] {
    return [...inventory.slots.values()].filter(({ name }) => name in this.rules.tanks);
  }

  wornItem({ player }: Seat): Item | undefined {
    const tankId = this.wearing.get(player)?.tankId;
    return tankId ? this.tanksIn(player.inventory).find(({ metadata }) => metadata.tankId === tankId) : undefined;
  }

  donorOf(buddy: Player): Player | undefined {
    for (const [player, wearing] of this.wearing) if (wearing.buddy === buddy) return player;
    return undefined;
  }

  private followEvents(): void {
    const { wearing, world } = this;
    const update = (name: string, change: (worn: Wearing, details: Details) => void): void =>
      this.listen(name, (details, player) => change(wearing.get(player) as Wearing, details));
    this.listen('gearOn', ({ tank, tankId, reason }, player) => {
      const isOwn = this.tanksIn(player.inventory).some((item) => item.metadata.tankId === tankId);
      if (reason !== 'restored' && !isOwn) this.lentIds.add(tankId);
      wearing.set(player, { tank, tankId, buddy: undefined });
    });
    this.listen('gearOff', (_details, player) => wearing.delete(player));
    update('tankSwapped', (worn, { tank, tankId }) => {
      worn.tank = tank;
      worn.tankId = tankId;
    });
    for (const event of ['gearOn', 'tankSwapped']) {
      this.listen(event, ({ tank }, _player, seat) => {
        if (seat) seat.tank = tank;
      });
    }
    update('shareStarted', (worn, { buddy }) => {
      worn.buddy = world.players.get(buddy);
    });
    update('shareEnded', (worn) => {
      worn.buddy = undefined;
    });
    this.script.on('onResourceStop', (name: string) => {
      if (name === world.resourceName) this.forgetTerms();
    });
  }
}
