import { distance, type Vector } from '../../src-shared/maths';
import { HEAD_BONE } from '../bridge/beams';
import { readLungSeconds } from '../bridge/lungs';
import { elapsedMs, now } from '../bridge/time';
import { type Vehicle, vehicleOf } from '../bridge/vehicle';
import { isHeadUnder, isTimerFalling, type Signals } from '../rules/submerged';
import { probeSurface, Surface } from './surface';

/** Further than anyone swims or falls into the water between two looks. */
const ENTRY_METERS = 8;

/** What the game says of the own ped at one moment. */
export interface Senses {
  ped: number;
  position: Vector;
  vehicle: Vehicle | null;
  swimming: boolean;
  /** Null unless the head is under water. */
  depthMeters: number | null;
  /** The game's lung timer. It is not read while swimming under water. */
  lungSeconds: number | null;
}

function headDepth(ped: number, vehicle: Vehicle | null): number | null {
  if (vehicle?.isOpen || !IsEntityInWater(vehicle?.handle ?? ped)) return null;
  const head = GetPedBoneCoords(ped, HEAD_BONE, 0, 0, 0) as Vector;
  const surfaceZ = probeSurface(head);
  return surfaceZ === null ? null : surfaceZ - head[2];
}

export class WaterSensor {
  readonly surface = new Surface();
  /** Those of the last look at a ped that was not swimming under water. */
  signals: Signals | null = null;
  private last: Senses | null = null;
  private timer: { seconds: number; atMs: number } | null = null;

  constructor(private wasUnder = false) {}

  sense(nowMs: number): Senses {
    const { last } = this;
    const ped = PlayerPedId();
    const position = GetEntityCoords(ped, false) as Vector;
    const hasJumped = last !== null && distance(position, last.position) > ENTRY_METERS;
    const { isUnder, vehicle, swimming, lungSeconds } = IsPedSwimmingUnderWater(ped)
      ? this.senseSwimmer()
      : this.senseOther(ped, nowMs, hasJumped);

    // Only a swimmer is seen to pass the surface. Anyone seated or carried may be noticed far below it.
    const hasEntered = isUnder && !this.wasUnder && swimming && last && !last.vehicle;
    if (hasEntered && !hasJumped) this.surface.enter(last.position, nowMs);
    else if (isUnder && !this.wasUnder) this.surface.forget();
    this.wasUnder = isUnder;
    const depthMeters = isUnder ? this.surface.depthAt(position, nowMs) : null;
    this.last = { ped, position, vehicle, swimming, depthMeters, lungSeconds };
    return this.last;
  }

  /** Call it after changing the lungs, or that change would be read as a sign. */
  rereadTimer(): void {
    if (this.timer) this.timer = { seconds: readLungSeconds(), atMs: now() };
  }

  /** For when nobody is going to look for a while. */
  rest(): void {
    [this.last, this.timer, this.wasUnder] = [null, null, false];
  }

  private senseSwimmer(): Pick<Senses, 'vehicle' | 'swimming' | 'lungSeconds'> & { isUnder: boolean } {
    [this.timer, this.signals] = [null, null];
    return { isUnder: true, vehicle: null, swimming: true, lungSeconds: null };
  }

  private senseOther(ped: number, nowMs: number, hasJumped: boolean): ReturnType<WaterSensor['senseSwimmer']> {
    const { timer } = this;
    const pedLevel = GetEntitySubmergedLevel(ped);
    const swimming = pedLevel > 0 && Boolean(IsPedSwimming(ped));
    const vehicle = swimming ? null : vehicleOf(ped, this.last?.vehicle);
    const lungSeconds = readLungSeconds();
    const isFalling = timer && isTimerFalling(timer.seconds, lungSeconds, elapsedMs(timer.atMs, nowMs) / 1000);
    this.timer = { seconds: lungSeconds, atMs: nowMs };
    this.signals = {
      pedLevel,
      vehicleLevel: vehicle && !vehicle.isOpen ? GetEntitySubmergedLevel(vehicle.handle) : 0,
      headDepthMeters: swimming ? null : headDepth(ped, vehicle),
      // While the timer cannot tell, the last finding stands.
      isLungTimerFalling: isFalling ?? (this.wasUnder && !hasJumped && !swimming && !vehicle?.isSealed),
      isSealedIn: vehicle?.isSealed === true,
    };
    return { isUnder: isHeadUnder(this.signals), vehicle, swimming, lungSeconds };
  }
}
