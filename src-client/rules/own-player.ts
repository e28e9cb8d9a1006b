import { clamp, type Vector } from '../../src-shared/maths';
import { drainAt, isResting, supplies, withDepthLimit } from '../../src-shared/oxygen';
import { type SharedTank, type Terms, WAVE_SECONDS, type WornTank } from '../../src-shared/protocol';
import { type Rules, rulesOf, type Settings } from '../../src-shared/settings';
import {
  type Breath,
  type BreathSettings,
  type BreathSource,
  breathAfter,
  fullBreathSeconds,
  STOCK_LUNG_SECONDS,
} from './breath';
import { type Moving, NOT_MOVED, stepMoving } from './moving';
import { newProfile, type Profile, withLeg } from './profile';

/** The own player, with or without gear: where they are, what they breathe from, and what that has cost. */
export interface OwnPlayer {
  /** As the server last told them, less what has been breathed since. */
  worn: WornTank | null;
  shared: SharedTank | null;
  /** All the oxygen breathed since the gear went on: the running total for reports. */
  used: number;
  /** They wear gear, or have done so since they last went under. */
  woreGear: boolean;
  /** Since the gear went on. */
  moving: Moving;

  submerged: boolean;
  depthMeters: number;
  /** Metres a second; below 0 on the way up. */
  descentSpeed: number;
  /** Follows `submerged`, but not through a wave. */
  isDiving: boolean;
  /** How long the head has been under without a break, and how long up since the last real descent. */
  underSeconds: number;
  upSeconds: number;

  breath: Breath;
  profile: Profile;
}

/** The tank that the gauge shows: a donor's, or else the worn one. */
export interface ShownTank extends Terms {
  tank?: string;
  oxygen: number;
  capacity: number;
}

const NO_TANK: ShownTank = {
  oxygen: 0,
  capacity: 1,
  drainFactor: 1,
  rests: { downed: false, restart: false, bell: false },
  depthLimit: null,
  labels: [],
};
const SMOOTHING_SECONDS = 0.3;
/** Swimming comes in strokes, so its speed is averaged for longer. */
const SPEED_SMOOTHING_SECONDS = 0.8;
/** Anything faster was a teleport. */
const FASTEST_METERS_PER_SECOND = 5;

export function newOwnPlayer(): OwnPlayer {
  return {
    worn: null,
    shared: null,
    used: 0,
    woreGear: false,
    moving: NOT_MOVED,
    submerged: false,
    depthMeters: 0,
    descentSpeed: 0,
    isDiving: false,
    underSeconds: 0,
    upSeconds: 0,
    breath: { seconds: 0, ownSeconds: null },
    profile: newProfile(false),
  };
}

export function shownTankOf({ shared, worn }: OwnPlayer): ShownTank {
  return shared ?? worn ?? NO_TANK;
}

/** Those of the tank that the gauge shows, without a script's depth limit. */
export function shownRules(own: OwnPlayer, settings: Settings): Rules {
  return rulesOf(settings, shownTankOf(own).tank);
}

export function hasTorch({ worn }: OwnPlayer, settings: Settings): boolean {
  return rulesOf(settings, worn?.tank).torch;
}

export function sourceOf({ submerged, worn, shared }: OwnPlayer): BreathSource {
  if (!submerged) return 'air';
  if (shared && supplies(shared)) return 'donor';
  return worn && supplies(worn) ? 'tank' : 'nothing';
}

export function fullBreathOf({ breath, woreGear }: OwnPlayer, settings: BreathSettings): number {
  return fullBreathSeconds(breath, woreGear, settings);
}

function drainOf({ tank, drainFactor, depthLimit }: ShownTank, depthMeters: number, settings: Settings): number {
  return drainAt(depthMeters, drainFactor, withDepthLimit(rulesOf(settings, tank), depthLimit));
}

export function timeLeftSeconds(supply: ShownTank, depthMeters: number, settings: Settings): number {
  return supply.oxygen / drainOf(supply, depthMeters, settings);
}

export function withBreath(own: OwnPlayer, seconds: number): OwnPlayer {
  return { ...own, breath: { ...own.breath, seconds } };
}

/** For lungs that have turned out to be at least this large. */
export function withLungsOf(own: OwnPlayer, seconds: number): OwnPlayer {
  const ownSeconds = Math.max(own.breath.ownSeconds ?? STOCK_LUNG_SECONDS, seconds);
  return { ...own, breath: { ...own.breath, ownSeconds } };
}

/** Follows every change of the worn tank's oxygen. */
function noteRunningDry(before: OwnPlayer, after: OwnPlayer, settings: BreathSettings): OwnPlayer {
  const hadOxygen = sourceOf(before) === 'tank' && Boolean(before.worn?.oxygen);
  const hasRunDry = hadOxygen && after.worn !== null && sourceOf(after) === 'nothing';
  return hasRunDry ? withBreath(after, settings.maxTimeUnderwaterOutOfAir) : after;
}

export function isRevival(before: WornTank | null, after: WornTank | null): boolean {
  return before?.rests.downed === true && after !== null && !after.rests.downed;
}

/** Takes the server's word on the worn tank. What was breathed since the server counted still comes off. */
export function withWorn(before: OwnPlayer, told: WornTank | null, settings: BreathSettings): OwnPlayer {
  if (!told) return { ...before, worn: null, used: 0 };
  const { used, moving } = told.token === before.worn?.token ? before : newOwnPlayer();
  const oxygen = Math.max(0, told.oxygen - Math.max(0, used - told.usedUpTo));
  const after = { ...before, worn: { ...told, oxygen }, used, moving, woreGear: true };
  const isRevived = isRevival(before.worn, told);
  return noteRunningDry(before, isRevived ? withBreath(after, fullBreathOf(after, settings)) : after, settings);
}

/** A buddy's breath is full at once, so that even the shortest sharing leaves them no worse off. */
export function withShared(before: OwnPlayer, shared: SharedTank | null, settings: BreathSettings): OwnPlayer {
  if (!shared) return { ...before, shared };
  const profile = { ...before.profile, isWhole: false };
  return withBreath(
    { ...before, shared, profile },
    breathAfter(before.breath.seconds, 'donor', 0, fullBreathOf(before, settings)),
  );
}

function smoothed(before: OwnPlayer, measuredMeters: number | null, seconds: number): number {
  if (measuredMeters === null) return 0;
  const kept = before.submerged ? Math.exp(-seconds / SMOOTHING_SECONDS) : 0;
  return kept * before.depthMeters + (1 - kept) * measuredMeters;
}

function descentSpeedOf(before: OwnPlayer, depthMeters: number, seconds: number): number {
  if (!before.submerged) return 0;
  if (seconds === 0) return before.descentSpeed;
  const speed = (depthMeters - before.depthMeters) / seconds;
  const kept = Math.exp(-seconds / SPEED_SMOOTHING_SECONDS);
  return kept * before.descentSpeed + (1 - kept) * clamp(speed, -FASTEST_METERS_PER_SECOND, FASTEST_METERS_PER_SECOND);
}

type Waves = Pick<OwnPlayer, 'isDiving' | 'underSeconds' | 'upSeconds'>;

function followWaves(before: OwnPlayer, submerged: boolean, seconds: number): Waves {
  const underSeconds = submerged && before.submerged ? before.underSeconds + seconds : 0;
  if (underSeconds >= WAVE_SECONDS) return { isDiving: true, underSeconds, upSeconds: 0 };
  const upSeconds = before.upSeconds + (before.submerged ? 0 : seconds);
  return { isDiving: before.isDiving && upSeconds < WAVE_SECONDS, underSeconds, upSeconds };
}

/** Where the player is now. `depthMeters` is null unless their head is under water. */
export interface Spot {
  position: Vector;
  depthMeters: number | null;
}

/** Passes the time since the last step. */
export function stepOwnPlayer(before: OwnPlayer, place: Spot, seconds: number, settings: Settings): OwnPlayer {
  const measuredMeters = place.depthMeters;
  const { worn, shared } = before;
  const submerged = measuredMeters !== null;
  const depthMeters = smoothed(before, measuredMeters, seconds);

  function breathedFrom(supply: ShownTank): number {
    if (!before.submerged) return 0;
    const drains = drainOf(supply, before.depthMeters, settings) + drainOf(supply, depthMeters, settings);
    return Math.min(supply.oxygen, (seconds * drains) / 2);
  }

  const oxygenUsed = worn && !isResting(worn.rests) ? breathedFrom(worn) : 0;
  const fill = worn ? `${worn.tankId} ${worn.fillCount}` : undefined;
  const leg = { seconds, depthMeters, oxygenUsed, capacity: shownTankOf(before).capacity, fill };
  const after: OwnPlayer = {
    ...before,
    worn: worn && { ...worn, oxygen: worn.oxygen - oxygenUsed },
    shared: shared && { ...shared, oxygen: shared.oxygen - (isResting(shared.rests) ? 0 : breathedFrom(shared)) },
    used: before.used + oxygenUsed,
    woreGear: worn !== null || (before.woreGear && submerged),
    moving: stepMoving(before.moving, place.position, seconds),
    submerged,
    depthMeters,
    descentSpeed: descentSpeedOf(before, depthMeters, seconds),
    ...followWaves(before, submerged, seconds),
    profile: before.submerged ? withLeg(before.profile, leg) : before.profile,
  };
  const source = submerged ? sourceOf(before) : 'air';
  const breathSeconds = breathAfter(before.breath.seconds, source, seconds, fullBreathOf(after, settings));
  return noteRunningDry(before, withBreath(after, breathSeconds), settings);
}
