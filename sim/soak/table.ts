import { PLACES } from '../body';
import { type Conditions, NO_SIGNALS, USUAL } from '../conditions';
import type { ResourceFolder } from '../host';
import type { Inventory, Item } from '../inventory';
import type { Resource } from '../machine';
import { nodeHost } from '../node/host';
import type { Player } from '../player';
import { Random } from '../random';
import { World } from '../world';
import { Seat } from './seat';

export const SEATS = 4;
export const FRAMEWORKS = {
  ox_inventory: ['qbox', 'esx', 'ox', 'nd'],
  'qb-inventory': ['qb'],
} satisfies Record<string, Conditions['framework'][]>;

export type InventoryName = keyof typeof FRAMEWORKS;

export interface Rules {
  decayRate: number;
  depthDecay: boolean;
  removeGearWhenEmpty: boolean;
  keepGearWhenDowned: boolean;
  wetsuit: boolean;
  swimSpeed: number;
  tanks: Record<string, { capacity: number }>;
}

/** What the public events carry. */
export interface Details {
  tank: string;
  tankId: string;
  oxygen: number;
  capacity: number;
  reason: string;
  buddy: number;
  by: string;
  price: number;
}

/** What the server's events have said of one diver. */
export interface Wearing {
  tankId: string;
  /** When the figure last jumped. */
  sinceMs: number;
  isDiving: boolean;
  buddy: Player | undefined;
}

function pickRules(random: Random): Rules {
  return {
    decayRate: random.pick([1, 1, 0.5, 2]),
    depthDecay: random.next() < 0.75,
    removeGearWhenEmpty: random.next() < 0.2,
    keepGearWhenDowned: random.next() < 0.25,
    wetsuit: random.next() < 0.75,
    swimSpeed: random.pick([1, 1.3]),
    tanks: {
      diving_tank_small: { capacity: random.pick([40, 300]) },
      diving_tank_large: { capacity: 900 },
      ...(random.next() < 0.25 && { diving_gear: { capacity: 200 } }),
    },
  };
}

function pickConditions(random: Random, inventory: InventoryName): Partial<Conditions> {
  const coin = (): boolean => random.next() < 0.5;
  const oneSignal = Object.keys(NO_SIGNALS).map((signal) => ({ ...NO_SIGNALS, [signal]: true }));
  return {
    framework: random.pick<Conditions['framework']>(FRAMEWORKS[inventory]),
    dropOrder: random.pick(['inventory', 'resource'] as const),
    hookWaitMs: random.pick([0, 50, 400, 1500]),
    afterStall: random.pick(['timers', 'events'] as const),
    signals: random.pick([USUAL.signals, USUAL.signals, NO_SIGNALS, ...oneSignal]),
    probeFailure: random.pick(['none', 'deep', 'river'] as const),
    waveMeters: random.pick([0, 0, 0.4, 0.4, 0.4, 0.6]),
    ...{ strictBags: coin(), lungCap: coin(), maxFillsLungs: coin(), scubaBreathes: coin() },
  };
}

/** One run's server and people. The seed picks the conditions and the settings. */
export class Table {
  readonly world: World;
  readonly rules: Rules;
  readonly seats: Seat[];
  readonly stash: Inventory;
  readonly inventories: Inventory[];
  /** Another resource on the server. */
  readonly script: Resource;
  /** By the events alone: asking the server at every check could help it along. */
  readonly wearing = new Map<Player | undefined, Wearing>();
  readonly lentIds = new Set<string>();
  /** How many of each item there should be in all. */
  readonly stock = new Map<string, number>();
  /** The export that a step is calling right now. */
  calling: string | null = null;
  onStocked: (inventory: Inventory) => void = () => {};
  onDrainChange: (seat: Seat) => void = () => {};
  onOxygenSet: (seat: Seat, oxygen: number) => void = () => {};

  constructor(
    folder: ResourceFolder,
    readonly inventory: InventoryName,
    seed: number,
  ) {
    const random = new Random(seed);
    this.rules = pickRules(random);
    const refillStations = [{ position: PLACES.shore, radius: 20, pricePerMinute: 3 }];
    const looks = { torchMount: random.pick(['head', 'hand']), hudUpdateIntervalMs: random.pick([250, 1000, 2000]) };
    const config = JSON.stringify({ ...this.rules, ...looks, refillStations });
    this.world = new World(nodeHost, folder, { seed, config, ...pickConditions(random, inventory) });
    const { framework, server } = this.world;
    // A tank that stacks loses its data on qb-inventory, and the start-up check says so.
    const mayStack = inventory === 'ox_inventory' ? ['diving_gear', 'diving_fill'] : ['diving_fill'];
    for (const name of mayStack) Object.assign(framework.definitions[name] ?? {}, { stack: random.next() < 0.5 });

    this.script = server.add('script');
    this.followEvents();
    this.seats = Array.from({ length: SEATS }, (_, index) => {
      const seat = new Seat(this.world, index);
      seat.connect(random.pick([4, 4, 4, 5, 8, 20]), random.pick([15, 40, 120]));
      seat.place('sea');
      return seat;
    });
    this.stash = framework.of('stash');
    const characters = this.seats.flatMap(({ name }) => [`${name}a`, `${name}b`]);
    this.inventories = [this.stash, ...characters.map((character) => framework.of(character))];
  }

  get nowMs(): number {
    return this.world.clock.nowMs;
  }

  /** On the server's thread, so after any stall. */
  later(seconds: number, run: () => void): void {
    this.world.onServer(seconds * 1000, run);
  }

  /** `seat` is undefined for a crashed connection whose person is already back. */
  listen(name: string, handle: (details: Details, player: Player, seat: Seat | undefined) => void): void {
    this.script.on(`d4rk_divegear:${name}`, (id: number, details: Details) => {
      const player = this.world.players.get(id) as Player;
      handle(details, player, this.seatOf(player));
    });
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
    this.calling = name;
    const result = this.world.runtime && this.script.call(this.world.resourceName, name, ...args);
    this.calling = null;
    return result;
  }

  /** Client and server change over at different moments, so the books are told at both rates. */
  setDrainFactor(seat: Seat, factor: number): void {
    if (factor === seat.drainFactor) return;
    this.onDrainChange(seat);
    [seat.drainFactor, seat.drainSetAtMs] = [factor, this.nowMs];
    this.onDrainChange(seat);
  }

  kvp(key: string): string | undefined {
    return this.world.kvp.get(`${this.world.resourceName}:${key}`);
  }

  countOf(inventory: Inventory, name: string): number {
    if (name === 'money') return this.world.framework.cashOf(inventory);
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

  itemOf({ player }: Seat, tankId: string | undefined): Item | undefined {
    for (const item of player.inventory.slots.values()) if (tankId && item.metadata.tankId === tankId) return item;
    return undefined;
  }

  wornItem(seat: Seat): Item | undefined {
    return this.itemOf(seat, this.wearing.get(seat.player)?.tankId);
  }

  donorOf(player: Player): Wearing | undefined {
    for (const wearing of this.wearing.values()) if (wearing.buddy === player) return wearing;
    return undefined;
  }

  private followEvents(): void {
    const { wearing, world } = this;
    const update = (name: string, fields: (details: Details) => Partial<Wearing>): void =>
      this.listen(name, (details, player) => Object.assign(wearing.get(player) ?? {}, fields(details)));
    this.listen('gearOn', ({ tankId, reason }, player) => {
      if (reason === 'export' && !this.tanksIn(player.inventory).some((item) => item.metadata.tankId === tankId))
        this.lentIds.add(tankId);
      wearing.set(player, { tankId, sinceMs: this.nowMs, isDiving: false, buddy: undefined });
    });
    this.script.on('onResourceStop', (name: string) => {
      if (name === world.resourceName) this.later(0, () => this.seats.map((seat) => this.setDrainFactor(seat, 1)));
    });
    this.listen('gearOff', (_details, player) => wearing.delete(player));
    update('tankSwapped', ({ tankId }) => ({ tankId, sinceMs: this.nowMs }));
    update('diveStarted', () => ({ isDiving: true }));
    update('diveEnded', () => ({ isDiving: false }));
    update('shareStarted', ({ buddy }) => ({ buddy: world.players.get(buddy), sinceMs: this.nowMs }));
    update('shareEnded', () => ({ buddy: undefined }));
  }
}
