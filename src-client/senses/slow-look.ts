import { isWithin } from '../rules/time';

const LOOK_MS = 1000;

/** Looks at something that rarely changes at most once a second, however often it is asked. */
export class SlowLook<T> {
  private last: { seen: T; atMs: number } | null = null;

  constructor(private readonly look: () => T) {}

  at(nowMs: number): T {
    if (!this.last || !isWithin(LOOK_MS, this.last.atMs, nowMs)) this.last = { seen: this.look(), atMs: nowMs };
    return this.last.seen;
  }

  /** For when the next answer must be true at once. */
  forget(): void {
    this.last = null;
  }
}
