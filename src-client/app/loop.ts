import { drainAt, STOCK_LUNG_SECONDS } from '../../src-shared/oxygen';
import type { Report, SharedTank, WornTank } from '../../src-shared/protocol';
import type { Settings } from '../../src-shared/settings';
import type { ClientDiveState } from '../../types/d4rk_divegear';
import { readLungSeconds } from '../bridge/lungs';
import { send } from '../bridge/net';
import { isDead } from '../bridge/players';
import { elapsedMs, now, Pacer } from '../bridge/time';
import type { Vehicle } from '../bridge/vehicle';
import type { LungWish } from '../effects/effect';
import * as breath from '../rules/breath';
import { instructionOf, timeLeftSeconds } from '../rules/dive';
import { type Diver, isSupplied, newDiver, share, shownDive, stepDiver, takeWarning, wear } from '../rules/diver';
import { type DiveLog, newLog } from '../rules/profile';
import { type Senses, WaterSensor } from '../senses/water';
import type { Display } from '../ui/display';
import { Reporter, type Status } from './reporter';

const SWIMMING_STEP_MS = 250;
const IN_WATER_STEP_MS = 500;
const LAND_STEP_MS = 1000;

/** What one run of the resource leaves for the next. */
export interface Carried {
  woreGear: boolean;
  breath: breath.Breath;
  /** Set if the player was under water, and their lungs were left changed. */
  dive: { log: DiveLog; surfaceZ: number; stopSeconds: number; stoppedAtMs: number } | null;
}

/** The player's own dive: read, decide, apply. It runs only while they have gear, a donor or a breath to count. */
export class OwnDive {
  readonly sensor: WaterSensor;
  /** Called when the lungs or the looks should change. */
  onChange: () => void = () => {};
  private diver: Diver;
  private senses: Senses | null = null;
  private lungMode: breath.LungMode;
  private applied = '';
  private torchSwitch = false;
  private steppedAtMs = 0;
  private interrupted: Carried['dive'];
  private readonly reporter = new Reporter();
  private readonly pacer = new Pacer(() => this.step());

  constructor(
    private readonly settings: Settings,
    private readonly display: Display,
    carried: Carried | null,
  ) {
    this.interrupted = carried?.dive ?? null;
    this.sensor = new WaterSensor(this.interrupted !== null);
    this.diver = newDiver(carried?.breath ?? breath.fullBreath(null), this.interrupted?.log ?? newLog());
    this.lungMode = this.interrupted ? 'holding' : 'own';
    if (this.interrupted) this.sensor.surface.resume(this.interrupted.surfaceZ);
  }

  get isActive(): boolean {
    return this.diver.worn !== null || this.diver.shared !== null || this.lungMode !== 'own';
  }

  get vehicle(): Vehicle | null {
    return this.senses?.vehicle ?? null;
  }

  get hasBuddy(): boolean {
    return this.diver.worn?.hasBuddy === true;
  }

  state(): ClientDiveState {
    const { worn, own } = this.diver;
    if (!worn) return { worn: false };
    const { submerged, oxygen, depthMeters: depth } = own;
    return {
      worn: true,
      submerged,
      tank: worn.tank,
      oxygen,
      capacity: worn.capacity,
      depth,
      torch: this.torchSwitch && oxygen > 0,
      timeLeft: timeLeftSeconds(own, this.settings),
      warning: submerged ? instructionOf(shownDive(this.diver)) : null,
    };
  }

  lungs(): LungWish {
    const { diver, settings } = this;
    const { maxTimeUnderwater } = settings;
    const breathSeconds = breath.breathLeft(diver.breath, settings);
    const tankSeconds = Math.min(breath.LUNG_CAP_SECONDS, timeLeftSeconds(diver.own, settings));
    return {
      mode: this.lungMode,
      submerged: diver.own.submerged,
      swimming: this.senses?.swimming ?? false,
      ownSeconds: maxTimeUnderwater === 'own' ? (diver.breath.ownSeconds ?? STOCK_LUNG_SECONDS) : maxTimeUnderwater,
      breathSeconds,
      stopSeconds: Math.max(breathSeconds, tankSeconds),
    };
  }

  wear(worn: WornTank | null): void {
    const before = this.diver.worn;
    if (worn?.token !== before?.token) this.torchSwitch = false;
    this.display.noteTank(before, worn);
    this.step((diver) => wear(diver, worn));
  }

  share(shared: SharedTank | null): void {
    this.step((diver) => share(diver, shared, this.settings));
  }

  toggleTorch(): void {
    if (this.diver.own.oxygen === 0) return;
    this.torchSwitch = !this.torchSwitch;
    this.step();
  }

  /** For the end of an action, so that the server settles on exact oxygen. */
  reportNow(): Report | null {
    if (this.isActive) this.step(undefined, false);
    const { worn, own } = this.diver;
    return worn && this.reporter.make(this.statusOf(worn), own.oxygen === 0, this.steppedAtMs);
  }

  /** For the resource's stop. */
  carried(): Carried {
    if (this.isActive) this.step(undefined, false);
    const { worn, breath: held, log } = this.diver;
    const dive = { log, surfaceZ: this.sensor.surface.z, stopSeconds: this.lungs().stopSeconds, stoppedAtMs: now() };
    return { woreGear: worn !== null, breath: held, dive: this.lungMode === 'own' ? null : dive };
  }

  /** The time until now passes under the old supply. `news` changes it after that. */
  step(news: (diver: Diver) => Diver = (diver) => diver, mayReport = true): void {
    const { settings } = this;
    const [nowMs, before, wasWatching] = [now(), this.diver, this.senses];
    const seconds = wasWatching ? Math.max(0, elapsedMs(this.steppedAtMs, nowMs)) / 1000 : 0;
    const senses = this.sensor.sense(nowMs);
    [this.steppedAtMs, this.senses] = [nowMs, senses];

    // A buddy is paid for whatever their own game says, unless it says that they are afloat or in a submarine.
    const isBuddy = (before.shared ?? news(before).shared) !== null;
    const hasAir = (senses.swimming || senses.vehicle?.isSealed === true) && senses.depthMeters === null;
    const depthMeters = senses.depthMeters ?? (isBuddy && !hasAir ? before.own.depthMeters : null);
    const stepped = stepDiver(before, depthMeters, seconds, settings);
    const used = stepped.used + this.unreportedSurfacing(before, seconds);
    const sensed = { ...stepped, used, ...this.senseBreath(stepped, before.own.submerged, wasWatching, seconds) };
    const [warning, diver] = takeWarning(news(sensed));
    this.diver = diver;

    const isFree = !diver.worn && !diver.shared && (this.lungMode === 'own' || isDead(senses.ped));
    this.lungMode = isFree ? 'own' : breath.lungModeOf(diver.breath, diver.own.submerged, isSupplied(diver), settings);
    this.apply(senses);
    if (diver.shared && hasAir) send('share', { buddy: null });
    if (diver.worn && mayReport) this.report(diver.worn, nowMs);

    const hasSurfaced = before.own.submerged && !diver.own.submerged && diver.worn !== null && !isDead(senses.ped);
    const [surfaceZ, state, { isActive }] = [this.sensor.surface.z, this.state(), this];
    this.display.update({ diver, senses, surfaceZ, state, isActive, warning, hasSurfaced }, nowMs);
    this.pace(senses);
  }

  /** Leaving this out would look like a lie, if the game froze between surfacing and saying so. */
  private unreportedSurfacing({ own, worn }: Diver, seconds: number): number {
    if (own.submerged || !worn || !this.reporter.saysSubmerged(worn.token)) return 0;
    return Math.min(own.oxygen, seconds * drainAt(0, own.drainFactor, this.settings));
  }

  /** What the game's lung timer says of the breath, at the moments when it is the game's and not ours. */
  private senseBreath(diver: Diver, wasUnder: boolean, last: Senses | null, seconds: number): Partial<Diver> {
    const { interrupted, settings } = this;
    const { lungSeconds, swimming } = this.senses as Senses;
    this.interrupted = null;
    if (!diver.own.submerged) {
      // A timer that is filling, or falling unnoticed, shows too little. So a lower figure must have stood still.
      const isLarger = (lungSeconds ?? 0) > (diver.breath.ownSeconds ?? STOCK_LUNG_SECONDS);
      const isOwn = this.lungMode === 'own' && (isLarger || lungSeconds === last?.lungSeconds);
      return { breath: breath.fullBreath((isOwn && lungSeconds) || diver.breath.ownSeconds) };
    }
    if (wasUnder) return {};
    const left = lungSeconds ?? readLungSeconds();
    // A swimmer went under since the last look. Anyone else may have been there unnoticed.
    if (!interrupted) return { breath: breath.goUnder(diver.breath, left, last && swimming ? seconds : Infinity) };
    // A seated ped's timer may not have run, so there the clock decides.
    const byClock = interrupted.stopSeconds - elapsedMs(interrupted.stoppedAtMs, this.steppedAtMs) / 1000;
    const graceSeconds = swimming ? left : Math.max(0, Math.min(left, byClock));
    return { breath: breath.resume(diver.breath, graceSeconds, settings), log: interrupted.log, checked: diver.own };
  }

  private apply({ swimming, vehicle }: Senses): void {
    const { worn, own } = this.diver;
    const wanted = `${this.lungMode} ${swimming} ${vehicle?.handle} ${worn?.tank} ${this.torchSwitch && own.oxygen > 0}`;
    if (wanted === this.applied) return;
    this.applied = wanted;
    this.onChange();
  }

  private report(worn: WornTank, nowMs: number): void {
    const report = this.reporter.poll(this.statusOf(worn), this.diver.own.oxygen === 0, worn.heard, nowMs);
    if (report) send('report', report);
  }

  private statusOf({ token }: WornTank): Status {
    const { used, own, breath: held } = this.diver;
    const inWater = own.submerged || this.senses?.swimming === true;
    const { submerged } = own;
    return {
      token,
      used,
      heldSeconds: held.heldSeconds,
      submerged,
      inWater,
      surfaceZ: this.sensor.surface.z,
      torch: this.torchSwitch,
    };
  }

  private pace({ swimming }: Senses): void {
    const { submerged } = this.diver.own;
    const underWaterMs = swimming ? Math.min(SWIMMING_STEP_MS, this.settings.hudUpdateIntervalMs) : IN_WATER_STEP_MS;
    this.pacer.every(submerged ? underWaterMs : swimming ? IN_WATER_STEP_MS : LAND_STEP_MS);
    if (this.isActive) return;
    this.pacer.stop();
    this.sensor.rest();
    this.senses = null;
    this.diver = newDiver(breath.fullBreath(this.diver.breath.ownSeconds), newLog());
  }
}
