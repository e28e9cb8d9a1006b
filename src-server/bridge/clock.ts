/** A longer gap between two readings, while a timer is running, means that the whole server stood still. */
const STALL_MS = 1000;
/** The events that queued up during a stall are all handled within this time. */
const BACKLOG_MS = 1000;

let stallEndedAtMs = Number.NEGATIVE_INFINITY;

/** The server's time, read once at the start of each change. */
export const clock = {
  nowMs: 0,
  /** The length of a stall that has just ended, and 0 at any other time. */
  stallMs: 0,
  /** Stalls can only be told while a timer reads the clock regularly. */
  isTicking: false,
};

export function readClock(): void {
  const nowMs = GetGameTimer();
  const gapMs = nowMs - clock.nowMs;
  if (clock.isTicking && gapMs > STALL_MS) {
    clock.stallMs += gapMs;
    stallEndedAtMs = nowMs;
  } else if (nowMs - stallEndedAtMs > BACKLOG_MS) clock.stallMs = 0;
  clock.nowMs = nowMs;
}
