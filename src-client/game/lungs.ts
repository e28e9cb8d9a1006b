import type { Settings } from '../../src-shared/settings';
import { elapsedMs } from '../clock';

export const TANK_LUNG_SECONDS = 2000;

/** `gasping` is the grace after a tank runs dry under water; `drowning` follows it. */
type Mode = 'own' | 'tank' | 'gasping' | 'drowning';

/**
 * Owns the game's breathing state. The percent native is reported to mix badly with a changed maximum, so it
 * is only ever given 0 or 100, and the grace is timed here.
 */
export class Lungs {
  private mode: Mode = 'own';
  private submerged = false;
  private dryAtMs = 0;
  private readonly player = PlayerId();

  constructor(private readonly settings: Settings) {}

  /** Whether the game's own breathing is overridden. */
  get managed(): boolean {
    return this.mode !== 'own';
  }

  /** `oxygen` is null without gear. */
  update(ped: number, oxygen: number | null, submerged: boolean, nowMs: number): void {
    this.submerged = submerged;
    if (oxygen) this.enter('tank', ped);
    else if (!submerged || (this.mode === 'tank' && oxygen === null)) this.enter('own', ped);
    else if (this.mode === 'tank') {
      this.dryAtMs = nowMs;
      this.enter('gasping', ped);
    } else if (this.managed && elapsedMs(this.dryAtMs, nowMs) >= this.settings.maxTimeUnderwaterOutOfAir * 1000) {
      this.enter('drowning', ped);
    }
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

  private enter(mode: Mode, ped: number): void {
    if (mode === this.mode) return;
    this.mode = mode;
    this.apply(ped);
    if (mode !== 'drowning') SetPlayerUnderwaterTimeRemaining(this.player, 100);
  }

  private apply(ped: number): void {
    const { mode, settings } = this;
    const withoutTank = mode === 'own' ? settings.maxTimeUnderwater : settings.maxTimeUnderwaterOutOfAir;
    SetEnableScuba(ped, mode === 'tank');
    SetPedDiesInWater(ped, mode === 'own' || mode === 'drowning');
    // Emptied at whatever size they have now: a script that keeps enlarging them would undo a shorter maximum.
    if (mode === 'drowning') SetPlayerUnderwaterTimeRemaining(this.player, 0);
    else SetPedMaxTimeUnderwater(ped, mode === 'tank' ? TANK_LUNG_SECONDS : withoutTank);
  }
}
