import { clamp, round } from '../../src-shared/maths';
import type { Report } from '../../src-shared/protocol';
import type { DrainSettings } from '../../src-shared/settings';
import { clock } from '../bridge/clock';
import { advance, judge, LAG_SECONDS, type Meter, newMeter, type Verdict, withFactor } from '../rules/meter';
import type { KnownTank } from '../rules/tank';
import { type Holder, isWritten, locateTank, writeToItem, writeToKvp } from './items';

/** A report interval and its lag. After this the estimate is charged in place of a report. */
const SILENCE_MS = 20_000;
/** A write that did not show on the item is tried again after this. */
const REWRITE_MS = 3000;

/** What the server can see of a diver for itself. */
export interface Sighting {
  depthMeters: number;
  /** The time of the player's last packet, so that a crashed game uses no oxygen. */
  heardAtMs: number;
}

/** The oxygen that one diver breathes, through all swaps. Nothing else changes a worn tank's oxygen. */
export class Supply {
  private worn: KnownTank;
  private reading: Meter;
  /** What is in the tank for certain: reports, and estimates once they are charged. */
  private certain: number;
  /** The part of the estimate that has been charged, and that the next report must not charge again. */
  private prepaid = 0;
  private isInReach = true;
  /** When oxygen was last added or shared, or its drain raised. */
  private newTermsAtMs = Number.NEGATIVE_INFINITY;
  private savedAtMs = clock.nowMs;
  private triedAtMs = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly holder: Holder,
    tank: KnownTank,
    drainFactor: number,
    private readonly settings: DrainSettings,
  ) {
    this.worn = tank;
    this.certain = tank.oxygen;
    this.reading = newMeter(drainFactor, clock.nowMs);
  }

  /** As last seen or written. */
  get tank(): KnownTank {
    return this.worn;
  }

  get meter(): Readonly<Meter> {
    return this.reading;
  }

  /** What the client is told: the oxygen, and how much of its running total that already includes. */
  get account(): { oxygen: number; usedUpTo: number } {
    return { oxygen: this.certain, usedUpTo: this.reading.used + this.prepaid };
  }

  /** The best guess, as of the last `count` or as of `sighting`. */
  oxygen(sighting?: Sighting): number {
    const { estimate } = sighting ? this.counted(sighting) : this.reading;
    const left = this.certain - Math.max(0, estimate - this.prepaid);
    return left < 0.005 ? 0 : left;
  }

  count(sighting: Sighting): void {
    this.reading = this.counted(sighting);
  }

  /** Looks for the tank in the inventory. Call it before anything below, which writes where it was found. */
  find(): 'here' | 'gone' | 'no_inventory' {
    const found = locateTank(this.holder, this.worn);
    this.isInReach = typeof found !== 'string';
    if (typeof found === 'string') return found;
    const isSetByOthers = found.oxygen !== this.worn.oxygen;
    this.worn = found;
    if (isSetByOthers) this.set(found.oxygen);
    return 'here';
  }

  /** For when the inventory under this server id is no longer the wearer's. */
  losePlace(): void {
    this.isInReach = false;
  }

  hear(report: Report, depthMeters: number): Verdict {
    const verdict = judge(this.reading, report, clock.nowMs, clock.stallMs / 1000, this.settings);
    // A game that was frozen meanwhile has counted on the old terms. It pays the difference, but has not lied.
    const isStale = this.reading.reportedAtMs < this.newTermsAtMs + LAG_SECONDS * 1000;
    const isExcused = isStale && verdict.claimed >= 0 && verdict.claimed < verdict.least;
    this.deduct(Math.max(0, verdict.charged - this.prepaid));
    this.reading = { ...verdict.meter, depthMeters };
    this.prepaid = 0;
    this.save();
    return { ...verdict, plausible: verdict.plausible || isExcused };
  }

  /** Once a second: charges a silent diver, and mends an item that has missed a write. */
  tend(): void {
    // An item that still shows as full could not be told from one that another resource has refilled.
    const showsFull = this.isInReach && this.worn.stored === this.worn.kind.capacity;
    const isDue = clock.nowMs - this.savedAtMs > SILENCE_MS || this.oxygen() === 0 || showsFull;
    if (isDue && round(this.oxygen(), 2) !== this.worn.oxygen) this.chargeEstimate();
    else if (!isWritten(this.worn) && clock.nowMs - this.triedAtMs > REWRITE_MS) this.save();
  }

  /** There is no reliable last report, so every exit charges the estimate. */
  chargeEstimate(): void {
    this.set(this.oxygen());
  }

  /** For a buddy's breathing, which no report includes. */
  take(oxygen: number): void {
    this.newTermsAtMs = clock.nowMs;
    this.deduct(oxygen);
  }

  set(oxygen: number): void {
    if (oxygen > this.oxygen()) this.newTermsAtMs = clock.nowMs;
    this.certain = clamp(oxygen, 0, this.worn.kind.capacity);
    this.prepaid = this.reading.estimate;
    this.save();
  }

  swap(tank: KnownTank): void {
    this.chargeEstimate();
    [this.worn, this.certain, this.isInReach, this.newTermsAtMs] = [tank, tank.oxygen, true, clock.nowMs];
  }

  setDrainFactor(factor: number): void {
    if (factor > this.reading.factor) this.newTermsAtMs = clock.nowMs;
    this.reading = withFactor(this.reading, factor, clock.nowMs);
  }

  /** Right after a stall, the reports that tell what happened in it may still be waiting. */
  private counted({ depthMeters, heardAtMs }: Sighting): Meter {
    if (clock.stallMs > 0) return this.reading;
    return advance(this.reading, heardAtMs, depthMeters, this.oxygen(), this.settings);
  }

  private deduct(oxygen: number): void {
    this.certain = this.certain - oxygen < 0.005 ? 0 : this.certain - oxygen;
  }

  private save(): void {
    const hasChanged = round(this.certain, 2) !== this.worn.oxygen;
    this.savedAtMs = clock.nowMs;
    if (this.isInReach && (hasChanged || !isWritten(this.worn))) {
      this.triedAtMs = clock.nowMs;
      this.worn = writeToItem(this.holder, this.worn, this.certain);
    } else if (hasChanged) this.worn = writeToKvp(this.worn, this.certain);
  }
}
