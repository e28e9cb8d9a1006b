import { NEVER_MS } from './clock';
import type { Shelf } from './shelf';

export const DAY_MS = 24 * 60 * 60 * 1000;
const ENTRIES_PER_TICK = 50;

/** KVP has no expiry of its own. This deletes what is too old, a few entries a tick. */
export class Sweeper {
  private sweep: { startedAtMs: number; steps?: Generator<void> } = { startedAtMs: NEVER_MS };

  constructor(private readonly shelves: Pick<Shelf<object>, 'sweep'>[]) {}

  runUnlessDoneToday(): void {
    if (Date.now() - this.sweep.startedAtMs < DAY_MS) return;
    this.stop();
    const steps = this.steps();
    this.sweep = { startedAtMs: Date.now(), steps };
    runBatch(steps);
  }

  /** A search that is left open is lost to all resources until the server restarts. */
  stop(): void {
    this.sweep.steps?.return(undefined);
  }

  private *steps(): Generator<void> {
    for (const shelf of this.shelves) yield* shelf.sweep();
  }
}

function runBatch(steps: Generator<void>): void {
  for (let count = 0; count < ENTRIES_PER_TICK; count++) if (steps.next().done) return;
  setTimeout(() => runBatch(steps), 0);
}
