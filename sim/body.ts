import type { Conditions } from './conditions';

export type Vector = [number, number, number];

/** The map: the sea west of x = 0, a lake 30 m above it, an indoor pool 50 m below it, and land elsewhere. */
export const PLACES = {
  shore: [10, 0, 1],
  sea: [-20, 0, 0],
  lake: [1500, 0, 30],
  pool: [3050, 0, -50],
  inland: [5000, 0, 40],
} satisfies Record<string, Vector>;

export function isPool(x: number): boolean {
  return x >= 3000 && x <= 3100;
}

export function waterLevelAt(x: number): number | null {
  if (x < 0) return 0;
  if (isPool(x)) return -50;
  return x >= 1000 && x <= 2000 ? 30 : null;
}

export const HEAD_BONES = [31086, 12844];

/** A `stromberg` is a car that keeps its crew dry. */
export type Vehicle = 'boat' | 'car' | 'submarine' | 'stromberg' | 'bike' | 'bicycle' | 'quad' | 'amphibiousQuad';

const DRY_VEHICLES: (Vehicle | null)[] = ['boat', 'submarine', 'stromberg'];

/** Drawable, texture and palette, by component, and for `HAT` and `GLASSES`. */
export type Clothes = Record<number, [number, number, number]>;

/** Ped props 0 and 1. They are no components, so they are kept under numbers that no component has. */
export const HAT = 100;
export const GLASSES = 101;
export const NO_PED_PROP: Clothes[number] = [-1, -1, 0];

/** The hat is number 0, which for most components means none. */
export function everydayClothes(): Clothes {
  const components = Array.from({ length: 12 }, (_, component) => [component, [component + 1, 2, 1]]);
  return { ...Object.fromEntries(components), [HAT]: [0, 2, 0], [GLASSES]: [5, 1, 0] };
}

/** What a new ped wears until a script dresses it. */
export function defaultClothes(): Clothes {
  const components = Array.from({ length: 12 }, (_, component) => [component, [0, 0, 0]]);
  return { ...Object.fromEntries(components), [HAT]: [...NO_PED_PROP], [GLASSES]: [...NO_PED_PROP] };
}

export const DEFAULT_LUNG_SECONDS = 10;
/** What the natives' docs got from a percentage after a changed size. */
const WRONG_SECONDS = 2;
/** A frozen game simulates nothing, so its one long frame does no more damage than a slow one. */
const LONGEST_HURT_SECONDS = 0.3;
const LETHAL_METERS = 150;
/** A ped dies at 100 of its 200 health, so drowning takes four seconds. */
const DAMAGE_PER_SECOND = 25;
/** From any deeper, the shore is a wall. */
const CLIMB_METERS = 2;
const SINK_SPEED = 0.5;
const SINK_METERS = 10;

/** A player's ped as it really is. */
export class Body {
  position: Vector = [...PLACES.shore];
  /** Radians: a heading of 0 faces +x, and a positive pitch faces up. */
  heading = 0;
  pitch = 0;
  health = 200;
  visible = true;
  ragdoll = false;
  /** FreezeEntityPosition and SetEntityInvincible. */
  frozen = false;
  invincible = false;
  /** SetEnableHandcuffs, and the police scripts' animation. */
  cuffed = false;
  handsBehindBack = false;
  vehicle: Vehicle | null = null;
  /** Attached to another ped or lying on the sea floor: in the water, but not swimming. */
  carried = false;
  /** To an escort, who moves it. */
  attached = false;
  /** Resurrected by a medical script, and held in its animation. */
  limp = false;
  /** In an interior or a tunnel, which is dry at any depth. */
  indoors = false;
  /** Standing on a boat, and so neither seated nor in the water. */
  onDeck = false;
  model = 'mp_m_freemode_01';
  clothes = everydayClothes();
  swimMultiplier = 1;
  animation: string | null = null;
  /** Rises with each new ped. */
  generation = 0;
  bornAtMs = Number.NEGATIVE_INFINITY;
  /** The head is really under water, whatever the natives say. */
  submerged = false;
  /** In this frame. */
  drowning = false;

  scuba = false;
  diesInWater = true;
  diesInSinkingVehicle = true;
  lungSeconds = DEFAULT_LUNG_SECONDS;
  secondsUnder = 0;
  isTimerLocked = false;
  private goal: { z: number; speed: number } | null = null;
  private way: { x: number; y: number; speed: number } | null = null;

  constructor(private readonly conditions: Conditions) {}

  get alive(): boolean {
    return this.health > 0;
  }

  /** Below the calm surface; 0 on land. */
  get depth(): number {
    return Math.max(0, (waterLevelAt(this.position[0]) ?? Number.NEGATIVE_INFINITY) - this.position[2]);
  }

  get inWater(): boolean {
    const level = waterLevelAt(this.position[0]);
    return level !== null && this.position[2] <= level && !this.indoors && !this.onDeck;
  }

  get swimming(): boolean {
    const isHeld = this.carried || this.attached || (this.limp && this.conditions.downedPed !== 'swims');
    return this.inWater && !this.vehicle && !isHeld && this.alive;
  }

  /** By whatever means. The game may call a swimmer, a passenger or an escorted ped walking too. */
  get gait(): 'walk' | 'run' | 'sprint' | null {
    if (!this.way || this.frozen) return null;
    if (this.way.speed <= 2) return 'walk';
    return this.way.speed <= 5 ? 'run' : 'sprint';
  }

  /** Whether the water can hurt, in the present seat. */
  get canDrown(): boolean {
    return this.vehicle ? this.diesInSinkingVehicle : this.diesInWater;
  }

  get fullBreath(): number {
    return Math.min(this.lungSeconds, this.conditions.lungCap ? 50 : Infinity);
  }

  get breathLeft(): number {
    return Math.max(0, this.fullBreath - this.secondsUnder);
  }

  teleport(position: Vector, depth = 0): void {
    this.position = [position[0], position[1], position[2] - depth];
    this.goal = null;
    this.way = null;
  }

  /** Sideways: walking, swimming, driving or towed. It crosses the shore only near the surface. */
  moveTo([x, y]: Vector, speed = 1.5): void {
    this.way = { x, y, speed };
  }

  /** What a medical script does to a dead ped, where it lies. The game may reset its drowning switches by that. */
  resurrect(health: number): void {
    Object.assign(this, { health, secondsUnder: 0, limp: true });
    this.resetBreathing();
    if (!this.inWater || this.vehicle) return;
    if (this.conditions.downedPed === 'sinks') this.swimTo(this.depth + SINK_METERS, SINK_SPEED);
    if (this.conditions.downedPed === 'floats') this.swimTo(0, SINK_SPEED);
  }

  /** Straight up or down, head first. */
  swimTo(depth: number, speed = 3): void {
    this.goal = { z: (waterLevelAt(this.position[0]) ?? this.position[2] + depth) - depth, speed };
  }

  setLungs(seconds: number): void {
    // The native's wrapper adds 1e-7, and only an exact -1 means the default.
    this.lungSeconds = Math.fround(seconds + 1e-7) === -1 ? DEFAULT_LUNG_SECONDS : Math.max(0, seconds);
    if (this.conditions.maxFillsLungs) this.secondsUnder = 0;
  }

  setBreath(percent: number): void {
    const { lungPercentage } = this.conditions;
    const goesWrong = lungPercentage === 'wrong' && this.lungSeconds !== DEFAULT_LUNG_SECONDS;
    const leftSeconds = goesWrong ? WRONG_SECONDS : (this.fullBreath * percent) / 100;
    this.secondsUnder = Math.max(0, this.fullBreath - leftSeconds);
    this.isTimerLocked = lungPercentage === 'locks';
  }

  resetBreathing(): void {
    Object.assign(this, {
      scuba: false,
      diesInWater: true,
      diesInSinkingVehicle: true,
      lungSeconds: DEFAULT_LUNG_SECONDS,
    });
  }

  leaveVehicle(): void {
    this.vehicle = null;
    this.resetBreathing();
  }

  /** What a clothing script does. It leaves the components that it does not name. */
  wear(clothes: Clothes): void {
    for (const [component, piece] of Object.entries(clothes)) this.clothes[Number(component)] = [...piece];
  }

  /** A skin change or a respawn. */
  newPed(nowMs: number): void {
    Object.assign(this, { generation: this.generation + 1, bornAtMs: nowMs, secondsUnder: 0, animation: null });
    this.isTimerLocked = false;
    this.leaveVehicle();
  }

  step(seconds: number, nowMs: number): void {
    if (this.gait) this.stepSideways(seconds);
    const { goal, position, conditions } = this;
    if (goal && this.alive && !this.frozen) {
      const gap = goal.z - position[2];
      const arrived = Math.abs(gap) <= goal.speed * seconds;
      position[2] = arrived ? goal.z : position[2] + Math.sign(gap) * goal.speed * seconds;
      this.pitch = arrived ? 0 : (Math.sign(gap) * Math.PI) / 2;
      if (arrived) this.goal = null;
    }
    const wasOutOfBreath = this.submerged && this.breathLeft === 0;
    const isExposed = this.inWater && this.alive && !DRY_VEHICLES.includes(this.vehicle);
    this.submerged = isExposed && this.depth + conditions.waveMeters * Math.sin(nowMs / 400) > 0.5;
    this.isTimerLocked &&= this.submerged;
    if (!this.submerged) this.secondsUnder = 0;
    else if (!this.isTimerLocked && !(this.scuba && conditions.scubaBreathes)) this.secondsUnder += seconds;

    this.drowning = this.submerged && this.canDrown && wasOutOfBreath;
    const isCrushed =
      this.submerged && this.depth >= LETHAL_METERS && (this.canDrown || conditions.pressureAlwaysHurts);
    if ((this.drowning || isCrushed) && !this.invincible) {
      this.health -= DAMAGE_PER_SECOND * Math.min(seconds, LONGEST_HURT_SECONDS);
    }
    if (this.health <= 100) this.health = 0;
  }

  private stepSideways(seconds: number): void {
    const { way, position } = this;
    if (!way || !(this.alive || this.attached)) return;
    const [x, y, z] = position;
    const share = Math.min(1, (way.speed * seconds) / Math.hypot(way.x - x, way.y - y));
    const next: Vector = [x + share * (way.x - x), y + share * (way.y - y), z];
    const [level, nextLevel] = [waterLevelAt(x), waterLevelAt(next[0])];
    if (!this.indoors && level === null && nextLevel !== null) next[2] = nextLevel;
    if (!this.indoors && level !== null && nextLevel === null) {
      if (this.depth > CLIMB_METERS) return;
      next[2] = level + 1;
      this.goal = null;
    }
    position.splice(0, 3, ...next);
    if (share === 1) this.way = null;
  }

  /** A point given in the head bone's own axes. */
  fromHead(x: number, y: number, z: number): Vector {
    const [up, forward, side] = this.conditions.headForward === 'y' ? [x, y, z] : [x, -z, y];
    const along = forward * Math.cos(this.pitch) - up * Math.sin(this.pitch);
    const cos = Math.cos(this.heading);
    const sin = Math.sin(this.heading);
    return [
      this.position[0] + along * cos - side * sin,
      this.position[1] + along * sin + side * cos,
      this.position[2] + 0.6 + forward * Math.sin(this.pitch) + up * Math.cos(this.pitch),
    ];
  }
}
