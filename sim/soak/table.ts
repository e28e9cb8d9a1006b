import { PLACES } from '../body';
import type { ResourceFolder } from '../host';
import type { Inventory, Item } from '../inventory';
import type { Resource } from '../machine';
import { nodeHost } from '../node/host';
import type { Player } from '../player';
import { Random } from '../random';
import { World } from '../world';

export const SEATS = 4;

export interface DiveState {
  worn: boolean;
  oxygen?: number;
  torch?: boolean;
}

/** A person, through all their connections and characters. */
export interface Seat {
  name: string;
  player: Player;
  character: string;
  /** Until then a fault may delay or distort what passes between this client and the server. */
  troubledUntilMs: number;
  lyingUntilMs: number;
  losingUntilMs: number;
  /** Until then a script may have been at the props in this game. */
  propsUpsetUntilMs: number;
  drainFactor: number;
  /** Which entry they pick when a menu opens. */
  choice: number;
}

export interface Rules {
  decayRate: number;
  depthDecay: boolean;
  removeGearWhenEmpty: boolean;
  tanks: Record<string, { capacity: number }>;
}

/** One run's server and people. The seed picks the conditions and the settings. */
export class Table {
  readonly world: World;
  readonly rules: Rules;
  readonly seats: Seat[];
  readonly stash: Inventory;
  readonly inventories: Inventory[];
  /** How many of each item there should be in all. */
  readonly stock = new Map<string, number>();
  /** While true, a rise in a tank is the step's doing. */
  setting = false;
  /** Another resource on the server. */
  readonly script: Resource;
  private readonly wearers = new Set<Player | undefined>();

  constructor(folder: ResourceFolder, seed: number) {
    const random = new Random(seed);
    const coin = (): boolean => random.next() < 0.5;
    const gearIsTank = random.next() < 0.25;
    this.rules = {
      decayRate: random.pick([1, 1, 0.5, 2]),
      depthDecay: random.next() < 0.75,
      removeGearWhenEmpty: random.next() < 0.2,
      tanks: {
        diving_tank_small: { capacity: random.pick([40, 300]) },
        diving_tank_large: { capacity: 900 },
        ...(gearIsTank && { diving_gear: { capacity: 200 } }),
      },
    };
    const refillStations = [{ position: PLACES.shore, radius: 20, pricePerMinute: 3 }];
    this.world = new World(nodeHost, folder, {
      seed,
      config: JSON.stringify({ ...this.rules, refillStations, torchMount: random.pick(['head', 'hand']) }),
      framework: random.pick(['qbox', 'esx', 'ox', 'nd'] as const),
      dropOrder: random.pick(['inventory', 'resource'] as const),
      probeFailure: random.pick(['none', 'deep', 'river'] as const),
      waveMeters: random.pick([0, 0.4, 0.6]),
      ...{ strictBags: coin(), lungCap: coin(), maxFillsLungs: coin(), scubaBreathes: coin() },
    });
    const { framework: inventory, server, players } = this.world;
    for (const name of ['diving_gear', 'diving_fill'])
      Object.assign(inventory.definitions[name] ?? {}, { stack: coin() });

    this.script = server.add('script');
    this.script.on('d4rk_divegear:gearOn', (id: number) => this.wearers.add(players.get(id)));
    this.script.on('d4rk_divegear:gearOff', (id: number) => this.wearers.delete(players.get(id)));
    this.seats = Array.from({ length: SEATS }, (_, index) => {
      const name = `p${index}`;
      const calm = { troubledUntilMs: 0, lyingUntilMs: 0, losingUntilMs: 0, propsUpsetUntilMs: 0 };
      const seat = { ...calm, name, character: `${name}a`, drainFactor: 1, choice: 0 } as Seat;
      this.connect(seat, random.pick([8, 12, 20, 30]), random.pick([15, 40, 120]));
      this.place(seat, 'sea');
      return seat;
    });
    this.stash = inventory.of('stash');
    this.inventories = [
      this.stash,
      ...this.seats.flatMap(({ name }) => [inventory.of(`${name}a`), inventory.of(`${name}b`)]),
    ];
  }

  get nowMs(): number {
    return this.world.clock.nowMs;
  }

  later(seconds: number, run: () => void): void {
    this.world.clock.after(seconds * 1000, run);
  }

  connect(seat: Seat, framesPerSecond: number, latencyMs: number): void {
    const player = this.world.join(seat.name, seat.character);
    if (seat.player) player.body.teleport(seat.player.body.position);
    seat.player = Object.assign(player, { framesPerSecond, latencyMs });
    this.trouble(seat, 0);
    seat.drainFactor = 1;
    player.tamper = (_name, [data]) => {
      const { report = data } = (data ?? {}) as { report?: unknown };
      if (this.nowMs < seat.lyingUntilMs && (report as DiveState | null)?.oxygen !== undefined) {
        Object.assign(report as DiveState, { oxygen: 5000 });
      }
      return this.nowMs >= seat.losingUntilMs;
    };
  }

  /** People keep 4 m apart, so that each beam can be told from the others. */
  place(seat: Seat, where: keyof typeof PLACES, depth = 0): void {
    const [x, , z] = PLACES[where];
    seat.player.body.teleport([x, 4 * Number(seat.name.slice(1)), z], depth);
  }

  trouble(seat: Seat, seconds: number): void {
    seat.troubledUntilMs = Math.max(seat.troubledUntilMs, this.nowMs + seconds * 1000);
  }

  give(inventory: Inventory, name: string, count = 1, metadata: object = {}): void {
    const before = inventory.count(name);
    inventory.add(name, count, metadata);
    this.restock(name, inventory.count(name) - before);
  }

  restock(name: string, change: number): void {
    this.stock.set(name, (this.stock.get(name) ?? 0) + change);
  }

  tanksIn(inventory: Inventory): Item[] {
    return [...inventory.slots.values()].filter(({ name }) => name in this.rules.tanks);
  }

  /** Undefined while the resource is stopped. */
  call(name: string, ...args: unknown[]): unknown {
    return this.world.runtime && this.script.call(this.world.resourceName, name, ...args);
  }

  /** By its events: asking the server would move its estimate, and so help it along. */
  wearsOnServer({ player }: Seat): boolean {
    return this.wearers.has(player);
  }

  clientState({ player }: Seat): DiveState {
    return (player.runtime?.exports.get('getDiveState')?.() as DiveState) ?? { worn: false };
  }

  kvp(key: string): string | undefined {
    return this.world.kvp.get(`${this.world.resourceName}:${key}`);
  }

  /** The tank that the server last put on this character, if they still hold it. */
  wornItem({ player, character }: Seat): Item | undefined {
    const id = this.kvp(`worn:${player.character ?? character}`);
    return id === undefined ? undefined : this.tanksIn(player.inventory).find((item) => item.metadata.tankId === id);
  }
}
