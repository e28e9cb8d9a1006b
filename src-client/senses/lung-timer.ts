import { readLungSeconds } from '../bridge/lungs';
import { now } from '../bridge/time';
import { isTimerFalling } from '../rules/submerged';
import { elapsedMs } from '../rules/time';

/** The game's count of the player's breath. That it falls can be the only sign of water over a seated ped. */
export class LungTimer {
  private last: { seconds: number; atMs: number } | null = null;

  /** `isFalling` is null if this reading and the last cannot tell. */
  read(nowMs: number): { seconds: number; isFalling: boolean | null } {
    const { last } = this;
    const seconds = readLungSeconds();
    this.last = { seconds, atMs: nowMs };
    return { seconds, isFalling: last && isTimerFalling(last.seconds, seconds, elapsedMs(last.atMs, nowMs) / 1000) };
  }

  /** Call it after changing the lungs, or that change would be read as a sign. */
  reread(): void {
    if (this.last) this.read(now());
  }

  forget(): void {
    this.last = null;
  }
}
