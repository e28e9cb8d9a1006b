import { clamp } from '../../src-shared/maths';
import type { Settings } from '../../src-shared/settings';
import { elapsedMs } from '../clock';

export const TANK_LUNG_SECONDS = 2000;

/** Stands for the game's own lung time, which is not known. */
const LONGEST_OWN_SECONDS = 50;

/**
 * `gasping` is the grace after a tank runs dry under water, and `holding` what is left of a breath when gear
 * comes off there for a second time. `drowning` follows both.
 */
type Mode = 'own' | 'tank' | 'gasping' | 'holding' | 'drowning';

/**
 * Owns the game's breathing state. The percent native is reported to mix badly with a changed maximum, so it
 * is only ever given 0 or 100, and the grace is timed here.
 */
export class Lungs {
  private mode: Mode = 'own';
  private submerged = false;
  private updatedAtMs = 0;
  private drownsAtMs = 0;
  /** Without this, taking the gear off and on under water would give full lungs every time. */
  private heldMs = 0;
  private readonly player = PlayerId();

  constructor(private readonly settings: Settings) {}

  /** Whether the game's own breathing is overridden. */
  get managed(): boolean {
    return this.mode !== 'own';
  }

  /** `oxygen` is null without gear. */
  update(ped: number, oxygen: number | null, submerged: boolean, nowMs: number): void {
    const breathMs = this.countBreath(submerged, nowMs);
    if (oxygen) this.enter('tank', ped);
    else if (!submerged) this.enter('own', ped);
    else if (this.mode === 'tank' && oxygen === 0) {
      this.drownsAtMs = nowMs + this.settings.maxTimeUnderwaterOutOfAir * 1000;
      this.enter('gasping', ped);
    } else if (this.mode === 'tank') {
      this.drownsAtMs = nowMs + breathMs;
      this.enter(this.heldMs > 0 ? 'holding' : 'own', ped);
    } else if (this.managed && elapsedMs(this.drownsAtMs, nowMs) >= 0) this.enter('drowning', ped);
  }

  /** Vehicles, respawns and other scripts reset all of this. */
  reassert(ped: number): void {
    if (!this.managed) return;
    this.apply(ped);
    // Should the game cap lung time, full lungs carry the diver from a reset to the next repair.
    if (this.mode === 'tank' && this.submerged) SetPlayerUnderwaterTimeRemaining(this.player, 100);
  }

  release(ped: number): void {
    this.enter('own', ped);
  }

  /** Each second on a tank makes up for one of held breath. Returns how long a breath would last now. */
  private countBreath(submerged: boolean, nowMs: number): number {
    const { maxTimeUnderwater } = this.settings;
    const fullMs = 1000 * (maxTimeUnderwater < 0 ? LONGEST_OWN_SECONDS : maxTimeUnderwater);
    const sinceMs = elapsedMs(this.updatedAtMs, nowMs);
    // Nothing watches a player without gear, but one who lives after two breaths' time has been up.
    const stayedUnder = submerged && this.submerged && sinceMs < 2 * fullMs;
    this.heldMs = stayedUnder ? clamp(this.heldMs + (this.mode === 'tank' ? -sinceMs : sinceMs), 0, fullMs) : 0;
    this.submerged = submerged;
    this.updatedAtMs = nowMs;
    return fullMs - this.heldMs;
  }

  private enter(mode: Mode, ped: number): void {
    if (mode === this.mode) return;
    this.mode = mode;
    this.apply(ped);
    if (mode !== 'drowning') SetPlayerUnderwaterTimeRemaining(this.player, 100);
  }

  private apply(ped: number): void {
    const { mode, settings } = this;
    const ownLungs = mode === 'own' || mode === 'holding';
    const withoutTank = ownLungs ? settings.maxTimeUnderwater : settings.maxTimeUnderwaterOutOfAir;
    SetEnableScuba(ped, mode === 'tank');
    SetPedDiesInWater(ped, ownLungs || mode === 'drowning');
    // Emptied at whatever size they have now: a script that keeps enlarging them would undo a shorter maximum.
    if (mode === 'drowning') SetPlayerUnderwaterTimeRemaining(this.player, 0);
    else SetPedMaxTimeUnderwater(ped, mode === 'tank' ? TANK_LUNG_SECONDS : withoutTank < 0 ? -1.00000011 : withoutTank);
  }
}
