/** For a moment that has not happened. */
export const NEVER_MS = Number.NEGATIVE_INFINITY;

/** While anyone wears gear the clock is read four times a second, so a longer gap was a stall. */
const STALL_MS = 2000;
/** The reports that queued up in a stall have been heard by then. */
const QUEUE_MS = 200;

/** The server's time, read once at the start of each change. */
export const clock = { nowMs: 0, stallEndedAtMs: NEVER_MS };

export function readClock(): void {
  const nowMs = GetGameTimer();
  if (nowMs - clock.nowMs > STALL_MS) clock.stallEndedAtMs = nowMs;
  clock.nowMs = nowMs;
}

export function msSince(atMs: number): number {
  return clock.nowMs - atMs;
}

export function mayHaveQueuedReports(): boolean {
  return msSince(clock.stallEndedAtMs) < QUEUE_MS;
}
