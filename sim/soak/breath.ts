import { STOP_GRANT_SECONDS } from './exemptions';

/** The least and the most of something. */
export interface Range {
  least: number;
  most: number;
}

export function exactly(seconds: number): Range {
  return { least: seconds, most: seconds };
}

export function including({ least, most }: Range, seconds: number): Range {
  return { least: Math.min(least, seconds), most: Math.max(most, seconds) };
}

/** The seconds of breath that the rules give one player. A grant tops it up, so unused ones never pile up. */
export class Breath implements Range {
  least = 0;
  most = 0;

  /** They may have this much. */
  allow(seconds: number): void {
    this.most = Math.max(this.most, seconds);
  }

  set({ least, most }: Range): void {
    this.least = least;
    this.most = most;
  }

  /** On a tank. This is what lets wearing it in turns double a tank. */
  recover(seconds: number, full: Range): void {
    this.least = Math.min(full.least, Math.max(0, this.least) + seconds);
    this.most = Math.min(full.most, Math.max(0, this.most) + seconds);
  }

  /** `tankSeconds` is how long the worn tank would have lasted. */
  grantForStop(tankSeconds: number, full: Range): void {
    this.least = Math.min(STOP_GRANT_SECONDS, Math.max(this.least, tankSeconds));
    this.allow(Math.max(STOP_GRANT_SECONDS, full.most));
  }
}
