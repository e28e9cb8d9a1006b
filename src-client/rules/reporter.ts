import { HARMLESS_DROP_METERS, REPORT_INTERVAL_MS, RESPAWN_MS, type Report } from '../../src-shared/protocol';
import { elapsedMs } from './time';

export type Status = Omit<Report, 'sequence'>;

const LEAST_GAP_MS = 1000;
/** The server silently drops events beyond a rate that all resources share, so an unanswered report is made again. */
const RESEND_MS = 2000;

/** Decides when the server hears from the diver. */
export class Reporter {
  private last: { report: Report; atMs: number; wasEmpty: boolean } | null = null;
  private sequence = 0;
  private revivedAtMs: number | null = null;

  /** Where they are after it tells the server a revival in the water from a respawn. */
  noteRevival(nowMs: number): void {
    this.revivedAtMs = nowMs;
  }

  /** Called on every step; returns a report when one is due. `heard` is the last that the server has answered. */
  poll(status: Status, isEmpty: boolean, heard: number, nowMs: number): Report | null {
    const { last } = this;
    if (last?.report.token !== status.token) return this.make(status, isEmpty, nowMs);
    const { report } = last;
    // The server charges until it hears of this, which in waves would add up.
    if (report.submerged && !status.submerged) return this.make(status, isEmpty, nowMs);
    if (this.revivedAtMs !== null && elapsedMs(this.revivedAtMs, nowMs) >= RESPAWN_MS) {
      this.revivedAtMs = null;
      return this.make(status, isEmpty, nowMs);
    }
    const hasDropped = !status.inWater && report.position[2] - status.position[2] > HARMLESS_DROP_METERS;
    const hasChanged =
      hasDropped ||
      status.submerged !== report.submerged ||
      status.inWater !== report.inWater ||
      status.torch !== report.torch ||
      status.hasMoved !== report.hasMoved ||
      isEmpty !== last.wasEmpty ||
      Math.abs(status.surfaceZ - report.surfaceZ) > 1;
    const routineMs = heard >= report.sequence ? REPORT_INTERVAL_MS : RESEND_MS;
    const gapMs = hasChanged ? LEAST_GAP_MS : routineMs;
    return elapsedMs(last.atMs, nowMs) >= gapMs ? this.make(status, isEmpty, nowMs) : null;
  }

  make(status: Status, isEmpty: boolean, nowMs: number): Report {
    const report = { ...status, sequence: ++this.sequence };
    this.last = { report, atMs: nowMs, wasEmpty: isEmpty };
    return report;
  }
}
