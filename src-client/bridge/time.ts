export function now(): number {
  return GetGameTimer();
}

export function wait(delayMs: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, delayMs));
}

/** An interval whose delay can change. A chain of timeouts would run a frame early each time. */
export class Pacer {
  private running: { timer: CitizenTimer; delayMs: number } | null = null;

  constructor(private readonly run: () => void) {}

  every(delayMs: number): void {
    if (this.running?.delayMs === delayMs) return;
    this.stop();
    this.running = { timer: setInterval(this.run, delayMs), delayMs };
  }

  stop(): void {
    if (this.running) clearInterval(this.running.timer);
    this.running = null;
  }
}
