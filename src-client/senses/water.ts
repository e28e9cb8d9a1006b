import { distance, type Vector } from '../../src-shared/maths';
import { AFLOAT_METERS } from '../../src-shared/protocol';
import { headPointOf, isAttached, isOnTheMove, ownPed, positionOf } from '../bridge/players';
import { type Vehicle, vehicleOf } from '../bridge/vehicle';
import { isInWater, isSwimming, isSwimmingUnderWater, submergedShareOf } from '../bridge/water';
import { isHeadUnder, isTouchingWater, type Signals } from '../rules/submerged';
import { LungTimer } from './lung-timer';
import { probeSurface, Surface } from './surface';

/** Further than anyone swims or falls into the water between two looks. */
export const ENTRY_METERS = 8;

/** How the game holds the own ped. */
interface Pose {
  vehicle: Vehicle | null;
  swimming: boolean;
  /** Neither is read while swimming under water. */
  lungSeconds: number | null;
  signals: Signals | null;
}

/** What the game says of the own ped at one moment. */
export interface Senses extends Pose {
  atMs: number;
  ped: number;
  position: Vector;
  /** Any part of them. A submarine counts, because whoever leaves it needs their gear; a boat does not. */
  inWater: boolean;
  /** Null unless the head is under water. */
  depthMeters: number | null;
}

/** What the next look needs of the last, which may have been before a restart. */
interface Trace {
  position: Vector | null;
  isUnder: boolean;
  isSeated: boolean;
}

const NO_TRACE: Trace = { position: null, isUnder: false, isSeated: false };
const SWIMMING_UNDER: Pose = { vehicle: null, swimming: true, lungSeconds: null, signals: null };

function headDepth(ped: number): number | null {
  const head = headPointOf(ped);
  const surfaceZ = probeSurface(head);
  return surfaceZ === null ? null : surfaceZ - head[2];
}

export class WaterSensor {
  readonly surface = new Surface();
  private last = NO_TRACE;

  constructor(private readonly timer = new LungTimer()) {}

  sense(nowMs: number, isDowned = false): Senses {
    const { last } = this;
    const ped = ownPed();
    const position = positionOf(ped);
    const hasJumped = last.position !== null && distance(position, last.position) > ENTRY_METERS;
    const wasUnderHere = last.isUnder && !hasJumped;
    const pose = this.sensePose(ped, nowMs, wasUnderHere);
    const isSeenUnder = pose.signals === null || isHeadUnder(pose.signals);
    const isUnder = isSeenUnder || (wasUnderHere && this.liesUnder(ped, position, pose, isDowned));

    if (isSeenUnder && !last.isUnder) {
      // Only a swimmer is seen to pass the surface. Anyone seated or carried may be noticed far below it.
      if (pose.swimming && last.position && !last.isSeated && !hasJumped) this.surface.enter(last.position, nowMs);
      else this.surface.forget();
    }
    this.last = { position, isUnder, isSeated: pose.vehicle !== null };
    const inWater = isUnder || (pose.signals !== null && isTouchingWater(pose.signals, pose.vehicle?.isBoat === true));
    const depthMeters = isUnder ? this.surface.depthAt(position, nowMs) : null;
    return { ...pose, atMs: nowMs, ped, position, inWater, depthMeters };
  }

  /** For a player who is known to be under water, below a surface at `surfaceZ`. */
  assumeUnder(surfaceZ: number, position = this.last.position): void {
    if (!this.last.isUnder) this.surface.resume(surfaceZ);
    this.last = { ...this.last, position, isUnder: true };
  }

  /** For when nobody is going to look for a while. */
  reset(): void {
    this.last = NO_TRACE;
    this.timer.forget();
  }

  /** Someone who is downed or picked up under water stops swimming, and the game may give no other sign. */
  private liesUnder(ped: number, position: Vector, pose: Pose, isDowned: boolean): boolean {
    const { swimming, vehicle, signals } = pose;
    if (swimming || vehicle?.isSealed || vehicle?.isBoat || position[2] >= this.surface.z - AFLOAT_METERS) return false;
    const isHeld = isDowned || vehicle !== null || isAttached(ped);
    const isDry = signals !== null && !isTouchingWater(signals, false);
    // Whoever walks about has come into a dry room.
    return isHeld || !isDry || !isOnTheMove(ped);
  }

  private sensePose(ped: number, nowMs: number, wasUnderHere: boolean): Pose {
    if (isSwimmingUnderWater(ped)) {
      this.timer.forget();
      return SWIMMING_UNDER;
    }
    const pedLevel = submergedShareOf(ped);
    const swimming = pedLevel > 0 && isSwimming(ped);
    const vehicle = swimming ? null : vehicleOf(ped);
    const isSealedIn = vehicle?.isSealed === true;
    const isWet = swimming || (!vehicle?.isBoat && isInWater(vehicle?.handle ?? ped));
    const { seconds, isFalling } = this.timer.read(nowMs);
    const signals: Signals = {
      isWet,
      pedLevel,
      vehicleLevel: vehicle && !vehicle.isBoat ? submergedShareOf(vehicle.handle) : 0,
      headDepthMeters: isWet && !swimming ? headDepth(ped) : null,
      // While the timer cannot tell, the last finding stands.
      isLungTimerFalling: isFalling ?? (wasUnderHere && !swimming && !isSealedIn),
      isSealedIn,
    };
    return { vehicle, swimming, lungSeconds: seconds, signals };
  }
}
