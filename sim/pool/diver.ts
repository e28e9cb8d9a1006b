import type { Vector } from '../body';
import type { Craft } from '../crafts';
import type { Item } from '../inventory';
import type { Resource } from '../machine';
import { setCuffs } from '../neighbours/police';
import type { Player } from '../player';
import type { Notice } from '../screen';
import type { World } from '../world';

export interface Sample {
  depth: number;
  /** The share of the worn tank, or null without gear. */
  fill: number | null;
}

/** The part of the export `getDiveState` that the pool shows. */
interface DiveState {
  sharing?: string;
  worn: boolean;
  tank?: string;
  oxygen?: number;
  capacity?: number;
}

export const SLOTS = 9;
const MOST_SAMPLES = 600;
const NOTICE_MS = 4000;
const MOST_NOTICES = 4;

/** One character, across relogs. */
export class Diver {
  player!: Player;
  /** One a second. */
  samples: Sample[] = [];
  notices: (Notice & { untilMs: number })[] = [];
  state: DiveState = { worn: false };
  /** Set while away at a refill station. */
  trip: { from: Vector; station: number } | null = null;
  /** Set while they sit in it. */
  boat: Craft | null = null;
  isCuffed = false;
  private listener!: Resource;

  constructor(
    private readonly world: World,
    readonly name: string,
    position: Vector,
  ) {
    this.connect(position);
    this.player.inventory.size = SLOTS;
  }

  /** By the id that the server keeps in KVP, since two tanks can have one name. */
  get wornTank(): Item | undefined {
    const { character, inventory } = this.player;
    const tankId = this.state.worn && this.world.kvp.get(`${this.world.resourceName}:worn:${character}`);
    return tankId ? inventory.items().find(({ metadata }) => metadata.tankId === tankId) : undefined;
  }

  /** In a tank of their own. */
  get hasOxygen(): boolean {
    return this.player.body.alive && (this.state.oxygen ?? 0) > 0;
  }

  get needsOxygen(): boolean {
    return this.player.body.submerged && !this.hasOxygen;
  }

  /** Breathes from the other diver's tank. */
  get isOnHose(): boolean {
    return this.needsOxygen && this.world.bags.get(this.player.id, 'divesupply') === true;
  }

  get isInCar(): boolean {
    return this.player.body.vehicle === 'car';
  }

  relog(): void {
    this.release();
    this.cuff(false);
    const { body, locale } = this.player;
    this.player.disconnect();
    this.connect(body.position);
    this.player.body.heading = body.heading;
    // ox_lib keeps the choice on the player's computer.
    this.player.locale = locale;
  }

  board(boat: Craft): void {
    this.release();
    this.player.board(boat);
    this.boat = boat;
  }

  leaveVehicle(): void {
    if (this.isInCar || this.boat) this.player.body.leaveVehicle();
    this.boat = null;
  }

  cuff(isCuffed: boolean): void {
    this.isCuffed = isCuffed;
    setCuffs(this.player, isCuffed);
  }

  /** Out of any vehicle, and back from any station. */
  release(): void {
    this.leaveStation();
    this.leaveVehicle();
  }

  /** The server checks the distance, so the diver really goes to the station's coordinates. */
  useStation(station: number): void {
    const { body, screen } = this.player;
    const zone = [...screen.zones.values()][station];
    if (!zone || !body.alive) return;
    this.leaveVehicle();
    this.trip = { from: this.trip?.from ?? body.position, station };
    body.teleport(zone.coords);
    body.pitch = 0;
    // The simulator's map has water in places where the game has land. A submarine keeps the diver dry there.
    if (body.swimming) body.vehicle = 'submarine';
    // Time for the client to tell the server that the dive is over.
    this.world.clock.after(1500, () => this.trip?.station === station && screen.selectZone(station));
  }

  leaveStation(): void {
    if (!this.trip) return;
    this.player.body.teleport(this.trip.from);
    this.player.body.vehicle = null;
    this.trip = null;
  }

  sample(): void {
    const { worn, oxygen = 0, capacity = 1 } = this.state;
    const sample = { depth: this.trip ? 0 : this.player.body.depth, fill: worn ? oxygen / capacity : null };
    this.samples = [...this.samples.slice(1 - MOST_SAMPLES), sample];
  }

  /** Empties the lists that the simulator would let grow. */
  collect(): void {
    const { player, world } = this;
    const { nowMs } = world.clock;
    const fresh = player.notices.splice(0).map((notice) => ({ ...notice, untilMs: nowMs + NOTICE_MS }));
    this.notices = [...this.notices.filter(({ untilMs }) => untilMs > nowMs), ...fresh].slice(-MOST_NOTICES);
    player.page.messages.length = 0;
    const state: DiveState = player.runtime?.exports.has('getDiveState')
      ? (this.listener.call(world.resourceName, 'getDiveState') as DiveState)
      : { worn: false };
    // A buddy is told the donor's oxygen, and has none of their own.
    this.state = state.sharing === 'buddy' ? { ...state, oxygen: 0 } : state;
  }

  private connect(position: Vector): void {
    // Staff commands take a character as one word.
    this.player = this.world.join(this.name, this.name.replace(' ', '').toLowerCase());
    this.player.body.teleport(position);
    this.listener = this.player.machine.add('pool');
  }
}
