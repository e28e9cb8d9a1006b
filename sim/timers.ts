import type { Callable } from './wire';

interface Timer {
  run: Callable;
  delayMs: number;
  lastMs: number;
  repeats: boolean;
}

/** FiveM's timers: they run on the tick, once more than their delay has passed, and count on from that tick. */
export class Timers {
  private readonly timers = new Map<number, Timer>();
  private readonly ticks = new Map<number, { run: Callable; waiting: boolean }>();
  private lastId = 0;

  /** `tickMs` is the last finished tick, so a timer set inside a timer starts a frame early. */
  constructor(
    private tickMs: number,
    private readonly inScope: (reaction: () => void) => Callable,
  ) {}

  get count(): number {
    return this.timers.size + this.ticks.size;
  }

  globals(): Record<string, unknown> {
    const set =
      (repeats: boolean) =>
      (run: Callable, delayMs?: number): object => {
        const id = ++this.lastId;
        this.timers.set(id, { run, delayMs: Math.max(1, delayMs || 1) | 0, lastMs: this.tickMs, repeats });
        return { id, [Symbol.toPrimitive]: () => id };
      };
    const clear = (handle?: { id?: number }): void => void this.timers.delete(handle?.id ?? 0);
    return {
      setTimeout: set(false),
      setInterval: set(true),
      setImmediate: (run: Callable) => set(false)(run),
      clearTimeout: clear,
      clearInterval: clear,
      clearImmediate: clear,
      setTick: (run: Callable): number => {
        this.ticks.set(++this.lastId, { run, waiting: false });
        return this.lastId;
      },
      clearTick: (id: number): void => void this.ticks.delete(id),
    };
  }

  /** Cheaper than entering the runtime for nothing. Counts the tick as finished if nothing is due. */
  isDue(nowMs: number): boolean {
    if (this.ticks.size > 0) return true;
    for (const timer of this.timers.values()) if (nowMs - timer.lastMs > timer.delayMs) return true;
    this.tickMs = nowMs;
    return false;
  }

  run(nowMs: number, wake: (run: Callable) => unknown): void {
    const newestId = this.lastId;
    for (const [id, timer] of this.timers) {
      if (id > newestId || nowMs - timer.lastMs <= timer.delayMs) continue;
      wake(timer.run);
      timer.lastMs = nowMs;
      if (!timer.repeats) this.timers.delete(id);
    }
    for (const tick of this.ticks.values()) {
      const result = tick.waiting ? undefined : (wake(tick.run) as Promise<unknown> | undefined);
      if (!result?.then) continue;
      // After a rejection it waits for good.
      tick.waiting = true;
      result.then(
        this.inScope(() => {
          tick.waiting = false;
        }),
        () => {},
      );
    }
    this.tickMs = nowMs;
  }
}
