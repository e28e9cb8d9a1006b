import { REPORT_INTERVAL_MS, type Report, type ToClient } from '../src-shared/protocol';
import { elapsedMs } from './clock';

export type Status = Omit<Report, 'sequence' | 'surfaced'>;

const LEAST_GAP_MS = 1000;
/** The server silently drops events beyond a rate that all resources share, so an unanswered report is made again. */
const RESEND_MS = 2000;

/** Decides when the server hears from the diver. */
export class Reporter {
  private last: { report: Report; atMs: number; heard: boolean } | null = null;
  private sequence = 0;
  /** The report that must be answered before the last visit to the surface counts as told. */
  private surfacedUntil = 0;

  /** Called on every step; returns a report when one is due. */
  poll(status: Status, nowMs: number): Report | null {
    if (!status.submerged) this.surfacedUntil = this.sequence + 1;
    if (!this.last) return this.make(status, nowMs);
    const { report, atMs, heard } = this.last;
    const changed =
      status.token !== report.token ||
      status.submerged !== report.submerged ||
      status.torch !== report.torch ||
      Math.abs(status.surfaceZ - report.surfaceZ) > 1 ||
      (status.oxygen === 0 && report.oxygen > 0) ||
      (report.submerged && this.surfacedUntil > report.sequence);
    const gapMs = changed ? LEAST_GAP_MS : heard ? REPORT_INTERVAL_MS : RESEND_MS;
    return elapsedMs(atMs, nowMs) >= gapMs ? this.make(status, nowMs) : null;
  }

  make(status: Status, nowMs: number): Report {
    const report = { ...status, sequence: ++this.sequence, surfaced: this.surfacedUntil > 0 };
    this.last = { report, atMs: nowMs, heard: false };
    return report;
  }

  /** Returns the server's correction. An answer to an older report is skipped: the newer one gets its own. */
  hear({ sequence, oxygen }: ToClient['heard'], token: string): number {
    const { last } = this;
    if (sequence >= this.surfacedUntil) this.surfacedUntil = 0;
    if (last?.report.sequence !== sequence || last.report.token !== token || last.heard) return 0;
    last.heard = true;
    return oxygen - last.report.oxygen;
  }
}
