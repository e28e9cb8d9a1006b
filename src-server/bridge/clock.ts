/** The server's time, read once at the start of each change. */
export const clock = { nowMs: 0 };

export function readClock(): void {
  clock.nowMs = GetGameTimer();
}

export function msSince(atMs: number): number {
  return clock.nowMs - atMs;
}

/** For a moment that has not happened. */
export const NEVER_MS = Number.NEGATIVE_INFINITY;
