import { clamp } from '../src-shared/maths';
import type { Report, ToClient, WornTank } from '../src-shared/protocol';
import type { Settings } from '../src-shared/settings';
import type { DiveState } from '../types/d4rk_divegear';
import { elapsedMs, Pacer } from './clock';
import type { Display } from './display';
import { Lungs } from './game/lungs';
import { DepthSensor } from './game/water';
import { send } from './net';
import { Reporter, type Status } from './reporter';
import { type Dive, newDive, newWarning, stepDive } from './rules/dive';
import { type DiveLog, logStep, newLog } from './rules/dive-log';
import { gaugeOf } from './rules/readout';

const SUBMERGED_STEP_MS = 250;
const DRY_STEP_MS = 500;

interface Worn {
  tank: WornTank;
  dive: Dive;
  /** The dive as of the last step, before any figure from the server: warnings are the difference. */
  lastStep: Dive;
  log: DiveLog;
  torchSwitch: boolean;
  steppedAtMs: number;
}

/** Owns the player's own dive: read, decide, apply. It runs only while there is something to do. */
export class OwnDive {
  readonly lungs: Lungs;
  /** Called when what others see of this diver changes. */
  onLookChange: () => void = () => {};
  private readonly sensor = new DepthSensor();
  private readonly reporter = new Reporter();
  private worn: Worn | null = null;
  private readonly pacer = new Pacer(() => this.step());

  constructor(
    private readonly settings: Settings,
    private readonly display: Display,
  ) {
    this.lungs = new Lungs(settings);
  }

  state(): DiveState {
    if (!this.worn) return { worn: false };
    const { tank, dive, torchSwitch } = this.worn;
    const { submerged, oxygen, depthMeters: depth } = dive;
    const torch = torchSwitch && oxygen > 0;
    return { worn: true, submerged, tank: tank.tank, oxygen, capacity: tank.capacity, depth, torch };
  }

  wear(tank: WornTank | null): void {
    const { worn } = this;
    if (!tank) this.worn = null;
    else if (!worn) {
      const dive = newDive(tank.oxygen, tank.drainFactor);
      this.worn = { tank, dive, lastStep: dive, log: newLog(), torchSwitch: false, steppedAtMs: GetGameTimer() };
    } else if (tank.token === worn.tank.token) {
      this.step();
      worn.dive = { ...worn.dive, drainFactor: tank.drainFactor };
      return;
    } else {
      const dive = { ...worn.dive, oxygen: tank.oxygen, drainFactor: tank.drainFactor };
      this.worn = { ...worn, tank, dive, steppedAtMs: GetGameTimer() };
    }
    // The first report waits a step, so that a tank in use never stays marked as full: see `settle` on the server.
    this.step(false);
    this.onLookChange();
  }

  hear(heard: ToClient['heard']): void {
    const { worn } = this;
    const correction = this.reporter.hear(heard, worn?.tank.token ?? '');
    if (!worn || correction === 0) return;
    worn.dive = { ...worn.dive, oxygen: clamp(worn.dive.oxygen + correction, 0, heard.oxygen) };
  }

  toggleTorch(): void {
    if (!this.worn?.dive.oxygen) return;
    this.worn.torchSwitch = !this.worn.torchSwitch;
    this.onLookChange();
  }

  /** For the end of an action, so that the server settles on an exact figure. */
  reportNow(): Report | null {
    const { worn } = this;
    if (!worn) return null;
    this.step(false);
    return this.reporter.make(this.statusOf(worn), worn.steppedAtMs);
  }

  private statusOf({ tank, dive, torchSwitch }: Worn): Status {
    const { oxygen, submerged } = dive;
    return { token: tank.token, oxygen, submerged, surfaceZ: this.sensor.surfaceZ, torch: torchSwitch };
  }

  private step(mayReport = true): void {
    const nowMs = GetGameTimer();
    const ped = PlayerPedId();
    const measuredMeters = this.sensor.measure(ped, nowMs);
    const submerged = measuredMeters !== null;
    const { worn, settings, display } = this;

    this.pacer.every(submerged ? Math.min(SUBMERGED_STEP_MS, settings.hudUpdateIntervalMs) : DRY_STEP_MS);

    const ranDry = worn !== null && this.advance(worn, measuredMeters, nowMs);
    this.lungs.update(ped, worn?.dive.oxygen ?? null, submerged, nowMs);
    if (ranDry) this.onLookChange();
    const report = worn && mayReport ? this.reporter.poll(this.statusOf(worn), nowMs) : null;
    if (report) send('report', report);

    const state = this.state();
    const gauge =
      worn && state.worn && submerged ? gaugeOf(worn.dive, state.capacity, worn.log, state.torch, settings) : null;
    const settled = display.update(state, gauge, nowMs);
    if (!worn && !this.lungs.managed && settled) this.pacer.stop();
  }

  /** Returns whether the tank has run dry, or by a correction is no longer so. */
  private advance(worn: Worn, measuredMeters: number | null, nowMs: number): boolean {
    const { dive: before, lastStep } = worn;
    const seconds = Math.max(0, elapsedMs(worn.steppedAtMs, nowMs)) / 1000;
    const dive = stepDive(before, measuredMeters, seconds, this.settings);
    Object.assign(worn, { dive, lastStep: dive, steppedAtMs: nowMs });

    if (before.submerged || dive.submerged) {
      const log = before.submerged ? worn.log : newLog();
      worn.log = logStep(
        log,
        before.submerged ? seconds : 0,
        dive.depthMeters,
        before.oxygen - dive.oxygen,
        worn.tank.capacity,
      );
      if (!dive.submerged) this.display.summarise(worn.log, nowMs);
    }
    const warning = newWarning(lastStep, dive);
    if (warning) this.display.warn(warning, dive);
    return (lastStep.oxygen === 0) !== (dive.oxygen === 0);
  }
}
