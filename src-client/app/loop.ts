import type { Report, SharedTank, WornTank } from '../../src-shared/protocol';
import type { Settings } from '../../src-shared/settings';
import type { ClientDiveState, Guide } from '../../types/d4rk_divegear';
import { BOTH_SWITCHES, fillAndMeasureLungs, readLungSeconds, readSwitches } from '../bridge/lungs';
import { send } from '../bridge/net';
import { isDead } from '../bridge/players';
import { now, Pacer } from '../bridge/time';
import type { LungWish } from '../effects/effect';
import { type LungMode, lungModeOf, STOCK_LUNG_SECONDS } from '../rules/breath';
import { hasMoved } from '../rules/moving';
import {
  fullBreathOf,
  hasTorch,
  isRevival,
  newOwnPlayer,
  type OwnPlayer,
  sourceOf,
  stepOwnPlayer,
  withBreath,
  withLungsOf,
  withShared,
  withWorn,
} from '../rules/own-player';
import { newProfile } from '../rules/profile';
import { Reporter, type Status } from '../rules/reporter';
import { stateOf } from '../rules/state';
import { elapsedMs } from '../rules/time';
import type { Compass } from '../senses/compass';
import { ENTRY_METERS, type Senses, type WaterSensor } from '../senses/water';
import type { Display } from '../ui/display';
import { type Carried, resumedOwnPlayer, stopSecondsOf } from './carried';
import type { OwnWish, Watchdog } from './watchdog';

const SWIMMING_STEP_MS = 250;
const IN_WATER_STEP_MS = 500;
const LAND_STEP_MS = 1000;
/** Lungs with more than this left were enlarged by a script. It is below the 50 s at which the game may cap them. */
const LONG_LUNG_SECONDS = 45;

/** The player's own dive: read, decide, apply. It runs only while they have gear, a donor or a breath to count. */
export class Loop {
  own: OwnPlayer = newOwnPlayer();
  /** As of the last step. Null while the loop does not run. */
  senses: Senses | null = null;
  private guide: Guide | null = null;
  lungMode: LungMode = 'own';
  /** Which switches were on when the player last went under. */
  private switches = BOTH_SWITCHES;
  private torchSwitch = false;
  private readonly reporter = new Reporter();
  private readonly pacer = new Pacer(() => this.step());

  constructor(
    private readonly settings: Settings,
    readonly sensor: WaterSensor,
    private readonly compass: Compass,
    private readonly watchdog: Watchdog,
    private readonly display: Display,
    carried: Carried | null,
  ) {
    if (!carried?.dive) return;
    this.own = resumedOwnPlayer(carried, readLungSeconds());
    this.lungMode = 'holding';
    sensor.assumeUnder(carried.dive.surfaceZ, carried.dive.position);
  }

  get isActive(): boolean {
    return this.own.worn !== null || this.own.shared !== null || this.lungMode !== 'own';
  }

  state(): ClientDiveState {
    if (!this.isActive) return { worn: false };
    const { own, display, guide } = this;
    const { hasBuddyInReach } = display;
    const warning = display.instructionFor(own);
    return stateOf(own, { torch: this.isTorchOn, warning, hasBuddyInReach, guide }, this.settings);
  }

  hearWorn(worn: WornTank | null): void {
    const isNewGear = worn?.token !== this.own.worn?.token;
    if (isNewGear) this.torchSwitch = false;
    if (isRevival(this.own.worn, worn)) this.reporter.noteRevival(now());
    if (worn) this.sensor.surface.known = worn.lastSurface;
    if (worn || this.isActive) this.step((own) => withWorn(own, worn, this.settings));
  }

  hearShared(shared: SharedTank | null): void {
    if (shared && !this.own.shared) this.sensor.assumeUnder(shared.surfaceZ);
    // A buddy without gear goes on with their own lungs, which we have kept full and a script may have enlarged.
    const isLeftToLungs = !shared && this.own.shared !== null && !this.own.worn;
    if (isLeftToLungs) this.own = withLungsOf(this.own, readLungSeconds());
    if (shared || this.isActive) this.step((own) => withShared(own, shared, this.settings));
  }

  /** ESX resurrects a ped before it is seen dead. Whoever has drowned without gear is the medical script's affair. */
  hearDowned(): void {
    if (this.lungMode === 'drowning') this.advance(undefined, true);
  }

  toggleTorch(): void {
    this.torchSwitch = !this.torchSwitch;
    this.step();
  }

  senseNow(): Senses | null {
    return this.isActive ? this.advance() : null;
  }

  /** For the end of an action, so that the server settles on exact oxygen. */
  reportNow(): Report | null {
    const senses = this.senseNow();
    const { worn } = this.own;
    return senses && worn && this.reporter.make(this.statusOf(worn, senses), worn.oxygen === 0, senses.atMs);
  }

  /** For the resource's stop. A buddy without gear is left to the game. */
  carried(): Carried {
    const position = this.senseNow()?.position ?? null;
    const { worn, breath, profile, woreGear } = this.own;
    const isUnder = this.lungMode !== 'own' && woreGear;
    const dive = { profile, surfaceZ: this.sensor.surface.z, position };
    return { woreGear: worn !== null, breath, dive: isUnder ? dive : null, trail: this.compass.trail };
  }

  step(news?: (own: OwnPlayer) => OwnPlayer): void {
    const senses = this.advance(news);
    const { worn } = this.own;
    const report = worn && this.reporter.poll(this.statusOf(worn, senses), worn.oxygen === 0, worn.heard, senses.atMs);
    if (report) send('report', report);
  }

  private get isTorchOn(): boolean {
    return this.torchSwitch && Boolean(this.own.worn?.oxygen) && hasTorch(this.own, this.settings);
  }

  /** The time until now passes on the old supply. `news` changes the supply after that. */
  private advance(news: (own: OwnPlayer) => OwnPlayer = (own) => own, isDowned = false): Senses {
    const { own: before, senses: sensedBefore } = this;
    const nowMs = now();
    const seconds = sensedBefore ? Math.max(0, elapsedMs(sensedBefore.atMs, nowMs)) / 1000 : 0;
    const senses = this.sensor.sense(nowMs, before.worn?.rests.downed === true);
    this.senses = senses;

    const prepared = this.prepare(before, senses, sensedBefore);
    const stepped = stepOwnPlayer(prepared, senses, seconds, this.settings);
    this.own = news(this.keepBreathWhileDead(stepped, senses));
    this.lungMode = this.isLeftToGame(before, senses, isDowned)
      ? 'own'
      : lungModeOf(this.own.breath, sourceOf(this.own));

    this.watchdog.follow(this.ownWish(senses));
    const hasAir = !this.own.submerged && (senses.swimming || senses.vehicle?.isSealed === true);
    if (this.own.shared && hasAir) send('endShare', { byKey: false });
    this.guide = this.compass.sense(senses, !before.worn && this.own.worn?.hasArrived === true);
    const { own, isActive, guide } = this;
    const surfaceZ = this.sensor.surface.z;
    this.display.update({ own, senses, surfaceZ, isActive, torch: this.isTorchOn, guide }, nowMs);
    this.display.announce(this.state());
    this.pace(senses);
    return senses;
  }

  /** Learns the player's own lungs while they are still the game's, and begins a profile when they go under. */
  private prepare(own: OwnPlayer, senses: Senses, sensedBefore: Senses | null): OwnPlayer {
    if (own.submerged) return own;
    const knownSeconds = own.breath.ownSeconds ?? STOCK_LUNG_SECONDS;
    const withOwn = (ownSeconds: number): OwnPlayer => ({ ...own, breath: { ...own.breath, ownSeconds } });
    if (senses.depthMeters === null) {
      // A timer that is still filling shows too little, so a lower figure must have stood still.
      const seconds = senses.lungSeconds ?? 0;
      const isOwn = seconds > knownSeconds || (seconds > 0 && seconds === sensedBefore?.lungSeconds);
      return isOwn ? withOwn(seconds) : own;
    }

    if (!own.worn) this.switches = readSwitches(senses.ped);
    const measuredSeconds = fillAndMeasureLungs();
    const measured = measuredSeconds > knownSeconds ? withOwn(measuredSeconds) : own;
    if (own.isDiving) return measured;
    // Someone who is first seen under water, or at depth, began the dive unseen.
    const isWhole = sensedBefore !== null && (sensedBefore.swimming || senses.depthMeters < ENTRY_METERS);
    return { ...measured, profile: newProfile(isWhole), isDiving: sensedBefore === null };
  }

  /** Someone who is revived on the spot has a whole breath to count. */
  private keepBreathWhileDead(own: OwnPlayer, { ped }: Senses): OwnPlayer {
    return sourceOf(own) === 'nothing' && isDead(ped) ? withBreath(own, fullBreathOf(own, this.settings)) : own;
  }

  /** Whether there is no breath of ours to count. */
  private isLeftToGame(before: OwnPlayer, { ped }: Senses, isDowned: boolean): boolean {
    const { worn, shared, woreGear } = this.own;
    if (worn || shared) return false;
    if (isDowned || isDead(ped)) return true;
    // A buddy who breathes through another script needs no countdown when the sharing ends.
    const wasOnlyBuddy = before.shared !== null && !woreGear;
    return wasOnlyBuddy && (!this.switches.inWater || readLungSeconds() > LONG_LUNG_SECONDS);
  }

  private ownWish({ ped, vehicle, swimming }: Senses): OwnWish {
    const { own, settings, isActive } = this;
    const { maxTimeUnderwater } = settings;
    const lungs: LungWish = {
      mode: this.lungMode,
      submerged: own.submerged,
      swimming,
      woreGear: own.woreGear,
      switches: own.woreGear ? BOTH_SWITCHES : this.switches,
      ownSeconds: maxTimeUnderwater === 'own' ? (own.breath.ownSeconds ?? STOCK_LUNG_SECONDS) : maxTimeUnderwater,
      breathSeconds: own.breath.seconds,
      stopSeconds: stopSecondsOf(own, settings),
    };
    return { isActive, ped, vehicle, tank: own.worn?.tank, lit: this.isTorchOn, lungs };
  }

  private statusOf({ token }: WornTank, { inWater, position }: Senses): Status {
    const { used, submerged, moving } = this.own;
    return {
      token,
      used,
      submerged,
      inWater,
      surfaceZ: this.sensor.surface.z,
      position,
      torch: this.torchSwitch,
      hasMoved: hasMoved(moving),
    };
  }

  private pace({ swimming, inWater }: Senses): void {
    const { submerged } = this.own;
    if (!this.isActive) this.stop();
    else if (submerged && swimming) this.pacer.every(Math.min(SWIMMING_STEP_MS, this.settings.hudUpdateIntervalMs));
    else this.pacer.every(inWater ? IN_WATER_STEP_MS : LAND_STEP_MS);
  }

  private stop(): void {
    this.pacer.stop();
    this.sensor.reset();
    this.senses = null;
    this.own = newOwnPlayer();
  }
}
