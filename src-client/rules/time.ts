/** The game's timer is a 32-bit count that wraps after 24.8 days; this difference holds across that. */
export function elapsedMs(sinceMs: number, nowMs: number): number {
  return (nowMs - sinceMs) | 0;
}

export function isWithin(durationMs: number, sinceMs: number | undefined, nowMs: number): boolean {
  if (sinceMs === undefined) return false;
  const elapsed = elapsedMs(sinceMs, nowMs);
  return elapsed >= 0 && elapsed < durationMs;
}
