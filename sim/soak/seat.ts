import { type Clothes, everydayClothes, PLACES, type Vector } from '../body';
import type { Cuffs } from '../neighbours/police';
import type { Player } from '../player';
import type { World } from '../world';
import { drawSpawn, type Person } from './draw';
import { staffGroupsOf } from './staff';
import { tamperWith } from './tamper';

/** Any more counts as lag. */
const USUAL_LATENCY_MS = 120;
/** A lost event has been sent again by then. */
const RESEND_MS = 3000;

/** What `getDiveState` answers, on either side. */
export interface DiveState {
  worn: boolean;
  oxygen?: number;
  submerged?: boolean;
  torch?: boolean;
  sharing?: string;
}

export interface Terms {
  modifier: number;
  isInBell: boolean;
  label: string | null;
  depthLimit: number | null;
}

export const NO_TERMS: Terms = { modifier: 1, isInBell: false, label: null, depthLimit: null };

/** A person, through all their connections and characters. */
export class Seat {
  readonly name: string;
  player!: Player;
  character: string;
  /** What they chose to wear. */
  clothes: Clothes = everydayClothes();
  /** The tank that they wear, or wore last. */
  tank = 'diving_tank_small';
  /** What a script has set for them. */
  terms = NO_TERMS;
  /** Which entry they pick when a menu opens. */
  choice = 0;
  /** They logged out while the resource was stopped. To its next start, that looks like a locked inventory. */
  hasLeftUnheard = false;
  cuffs: Cuffs | null = null;
  onFrame: () => void = () => {};
  /** Runs when a script has replaced their ped. */
  onNewPed: () => void = () => {};

  /** Until then news between this client and the server may be late. */
  troubledUntilMs = 0;
  /** Until then their client's events are lost. */
  losingUntilMs = 0;
  /** Until then a modified client tells the truth. */
  honestUntilMs = 0;
  /** When a script last upset the props in this game, moved the ped, or gave it new lungs. */
  propsUpsetAtMs = 0;
  movedAtMs = Number.NEGATIVE_INFINITY;
  renewedAtMs = Number.NEGATIVE_INFINITY;
  /** When a spawn script last did anything to them. */
  spawnedAtMs = Number.NEGATIVE_INFINITY;
  /** Where each of their characters was last, and whether they were down. */
  private readonly lastSeen = new Map<string, { at: Vector; isDowned: boolean }>();

  constructor(
    private readonly world: World,
    readonly index: number,
    readonly person: Person,
  ) {
    this.name = `p${index}`;
    this.character = `${this.name}a`;
  }

  get nowMs(): number {
    return this.world.clock.nowMs;
  }

  /** With the oxygen of their own tank. A buddy is told the donor's, and has none. */
  get state(): DiveState {
    const state = (this.player.runtime?.exports.get('getDiveState')?.() as DiveState) ?? { worn: false };
    if (!state.worn) return { worn: false };
    return state.sharing === 'buddy' ? { ...state, oxygen: 0 } : state;
  }

  get isLying(): boolean {
    return this.person.isModified && this.nowMs >= this.honestUntilMs;
  }

  get isLosing(): boolean {
    return this.nowMs < this.losingUntilMs;
  }

  get isTroubled(): boolean {
    return this.nowMs < this.troubledUntilMs;
  }

  /** Gear that may no longer be worn stays on in a submarine, wherever that is. */
  get isAshore(): boolean {
    const { inWater, vehicle } = this.player.body;
    return !inWater && vehicle !== 'submarine';
  }

  get isDown(): boolean {
    return !this.player.body.alive || this.world.framework.isDowned(this.player);
  }

  /** A spawn script has their ped, or will have it in a moment. */
  get isSpawning(): boolean {
    return this.player.spawn !== null;
  }

  /** Call it before they leave. */
  remember(): void {
    const { body, medical } = this.player;
    if (this.isSpawning || this.player.character === null) return;
    this.lastSeen.set(this.character, { at: [...body.position], isDowned: medical.stage !== 'up' });
  }

  logIn(character: string): void {
    this.character = character;
    this.planSpawn(this.player);
    this.player.logIn(character);
  }

  connect(): void {
    const player = this.world.join(this.name, this.character);
    if (this.player) {
      player.body.teleport(this.player.body.position);
      this.planSpawn(player);
    }
    player.group = this.person.staff && staffGroupsOf(this.world.conditions)[this.person.staff];
    player.medical.onResurrected = () => this.renewLungs();
    player.framesPerSecond = this.person.framesPerSecond;
    player.latencyMs = this.person.latencyMs;
    player.onFrame = () => this.onFrame();
    tamperWith(player, this);
    this.player = player;
    this.clothes = everydayClothes();
    this.terms = NO_TERMS;
    this.cuffs = null;
    player.inventory.isHandcuffed = false;
    this.troubledUntilMs = this.nowMs;
    this.renewLungs();
  }

  /** Call it whenever the game has reset the ped's lungs: their skill script then sets the size again. */
  renewLungs(): void {
    this.player.body.lungSeconds = this.person.lungSeconds;
    this.renewedAtMs = this.nowMs;
  }

  /** People keep 4 m apart, so that each beam can be told from the others. */
  place(where: keyof typeof PLACES, depth = 0): void {
    const [x, , z] = PLACES[where];
    this.player.body.teleport([x, 4 * this.index, z], depth);
    this.movedAtMs = this.nowMs;
  }

  /** Call it at each check, and when a fault begins. */
  noteTrouble(): void {
    const { player, isLosing } = this;
    if (player.latencyMs <= USUAL_LATENCY_MS && !player.frozen && !this.world.isStalled && !isLosing) return;
    const untilMs = this.nowMs + 2 * player.latencyMs + (isLosing ? RESEND_MS : 500);
    this.troubledUntilMs = Math.max(this.troubledUntilMs, untilMs);
  }

  private planSpawn(player: Player): void {
    const { random, conditions } = this.world;
    const { at, isDowned } = this.lastSeen.get(this.character) ?? { at: [...player.body.position], isDowned: false };
    const spawn = drawSpawn(random, conditions, at);
    let { generation } = player.body;
    const onStep = (): void => {
      this.movedAtMs = this.nowMs;
      this.spawnedAtMs = this.nowMs;
      if (player.body.generation !== generation) this.onNewPed();
      generation = player.body.generation;
    };
    player.spawn = spawn && { ...spawn, isDowned, onStep };
  }
}
