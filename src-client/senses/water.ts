import { distance, type Vector } from '../../src-shared/maths';
import { AFLOAT_METERS } from '../../src-shared/protocol';
import { readLungSeconds } from '../bridge/lungs';
import { headPointOf, ownPed, positionOf } from '../bridge/players';
import { now } from '../bridge/time';
import { type Vehicle, vehicleOf } from '../bridge/vehicle';
import { isInWater, isSwimming, isSwimmingUnderWater, submergedShareOf } from '../bridge/water';
import { isHeadUnder, isTimerFalling, type Signals } from '../rules/submerged';
import { elapsedMs, isWithin } from '../rules/time';
import { probeSurface, Surface } from './surface';

/** Further than anyone swims or falls into the water between two looks. */
export const ENTRY_METERS = 8;
/** How long the handle of a ped that still swims under water is trusted. A script may leave the old ped in the sea. */
const HANDLE_MS = 1000;

/** What the game says of the own ped at one moment. */
export interface Senses {
  ped: number;
  position: Vector;
  vehicle: Vehicle | null;
  swimming: boolean;
  /** Any part of them. A submarine counts, because whoever leaves it needs their gear; a boat does not. */
  inWater: boolean;
  /** Null unless the head is under water. */
  depthMeters: number | null;
  /** The game's lung timer. It is not read while swimming under water. */
  lungSeconds: number | null;
}

type Pose = Pick<Senses, 'vehicle' | 'swimming' | 'inWater' | 'lungSeconds'> & { isUnder: boolean };

function headDepth(ped: number): number | null {
  const head = headPointOf(ped);
  const surfaceZ = probeSurface(head);
  return surfaceZ === null ? null : surfaceZ - head[2];
}

export class WaterSensor {
  readonly surface = new Surface();
  /** Those of the last look at a ped that was not swimming under water. */
  signals: Signals | null = null;
  private wasUnder = false;
  private last: Senses | null = null;
  /** Where the ped was at the last look, which may have been before a restart. */
  position: Vector | null = null;
  private timer: { seconds: number; atMs: number } | null = null;
  private handleAtMs: number | undefined;
  /** At the last look the ped was in no vehicle, and there was no sign of water at all. */
  private wasDry = false;

  sense(nowMs: number): Senses {
    const { last, wasUnder } = this;
    const swimmer = this.knownSwimmer(nowMs);
    const ped = swimmer ?? this.askForPed(nowMs);
    const position = positionOf(ped);
    const hasJumped = this.position !== null && distance(position, this.position) > ENTRY_METERS;
    const pose = swimmer === null ? this.sensePose(ped, nowMs, hasJumped) : this.senseSwimmer();
    const { vehicle, swimming, lungSeconds } = pose;
    // Someone who is downed or picked up under water stops swimming, and the game may give no other sign.
    const isUnder = pose.isUnder || (wasUnder && !hasJumped && this.liesUnder(position, pose));

    if (pose.isUnder && !wasUnder) {
      // Only a swimmer is seen to pass the surface. Anyone seated or carried may be noticed far below it.
      if (swimming && last && !last.vehicle && !hasJumped) this.surface.enter(last.position, nowMs);
      else this.surface.forget();
    }
    this.wasUnder = isUnder;
    this.position = position;
    const depthMeters = isUnder ? this.surface.depthAt(position, nowMs) : null;
    this.last = { ped, position, vehicle, swimming, inWater: isUnder || pose.inWater, depthMeters, lungSeconds };
    return this.last;
  }

  /** For a player who is known to be under water, below a surface at `z`. */
  assumeUnder(z: number): void {
    if (!this.wasUnder) this.surface.resume(z);
    this.wasUnder = true;
  }

  /** Call it after changing the lungs, or that change would be read as a sign. */
  rereadTimer(): void {
    if (this.timer) this.timer = { seconds: readLungSeconds(), atMs: now() };
  }

  /** For when nobody is going to look for a while. */
  reset(): void {
    this.last = null;
    this.position = null;
    this.timer = null;
    this.wasUnder = false;
    this.wasDry = false;
  }

  /** The ped of the last look, if it still swims under water. One that has been replaced does not. */
  private knownSwimmer(nowMs: number): number | null {
    const { last } = this;
    if (!last?.swimming || !this.wasUnder || !isWithin(HANDLE_MS, this.handleAtMs, nowMs)) return null;
    return isSwimmingUnderWater(last.ped) ? last.ped : null;
  }

  private askForPed(nowMs: number): number {
    this.handleAtMs = nowMs;
    return ownPed();
  }

  /** Asks first what was true last time, which mostly settles it. */
  private sensePose(ped: number, nowMs: number, hasJumped: boolean): Pose {
    if (!this.wasDry) return isSwimmingUnderWater(ped) ? this.senseSwimmer() : this.senseOther(ped, nowMs, hasJumped);
    const pose = this.senseOther(ped, nowMs, hasJumped);
    const isStillDry = this.wasDry;
    return !isStillDry && isSwimmingUnderWater(ped) ? this.senseSwimmer() : pose;
  }

  private liesUnder(position: Vector, { swimming, vehicle }: Pose): boolean {
    return !swimming && !vehicle?.isSealed && !vehicle?.isBoat && position[2] < this.surface.z - AFLOAT_METERS;
  }

  private senseSwimmer(): Pose {
    this.timer = null;
    this.signals = null;
    this.wasDry = false;
    return { isUnder: true, vehicle: null, swimming: true, inWater: true, lungSeconds: null };
  }

  private senseOther(ped: number, nowMs: number, hasJumped: boolean): Pose {
    const { timer } = this;
    const pedLevel = submergedShareOf(ped);
    const swimming = pedLevel > 0 && isSwimming(ped);
    const vehicle = swimming ? null : vehicleOf(ped, this.last?.vehicle);
    const lungSeconds = readLungSeconds();
    const isFalling = timer && isTimerFalling(timer.seconds, lungSeconds, elapsedMs(timer.atMs, nowMs) / 1000);
    this.timer = { seconds: lungSeconds, atMs: nowMs };
    const isWet = swimming || (!vehicle?.isBoat && isInWater(vehicle?.handle ?? ped));
    this.wasDry = !vehicle && !isWet && pedLevel === 0 && lungSeconds > 0 && !isFalling;
    this.signals = {
      pedLevel,
      vehicleLevel: vehicle && !vehicle.isBoat ? submergedShareOf(vehicle.handle) : 0,
      headDepthMeters: isWet && !swimming ? headDepth(ped) : null,
      // While the timer cannot tell, the last finding stands.
      isLungTimerFalling: isFalling ?? (this.wasUnder && !hasJumped && !swimming && !vehicle?.isSealed),
      isSealedIn: vehicle?.isSealed === true,
    };
    const inWater = isWet || this.signals.isSealedIn || (!vehicle?.isBoat && pedLevel + this.signals.vehicleLevel > 0);
    return { isUnder: isHeadUnder(this.signals), vehicle, swimming, inWater, lungSeconds };
  }
}
