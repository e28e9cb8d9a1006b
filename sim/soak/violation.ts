/** Shrinking keeps a step list only if it still breaks the same `rule`. */
export interface Violation {
  rule: string;
  detail: string;
}

export type Complain = (rule: string, detail: string) => void;

/** What one incident may leave in a player's favour. */
export const INCIDENT_SECONDS = 10;
/** A client reports at least this often. */
export const REPORT_MS = 15_000;
/** For what needs a look by the client, a message and a look by the server. */
export const ROUND_TRIP_MS = 4000;

/** How long the product may take to notice a change and to show it. */
const REPAIR_MS = 2000;

/** One thing that may be wrong for a moment. */
export class Patience {
  private wrong: { what: unknown; sinceMs: number } | null = null;

  constructor(private readonly allowedMs = REPAIR_MS) {}

  /** `what` is falsy while all is well. The time counts from its last change, and from the end of any excuse. */
  isOver(what: unknown, nowMs: number, excusedMs: number): boolean {
    if (!what) this.wrong = null;
    else if (this.wrong?.what !== what) this.wrong = { what, sinceMs: nowMs };
    return this.wrong !== null && nowMs - Math.max(this.wrong.sinceMs, excusedMs) > this.allowedMs;
  }
}
