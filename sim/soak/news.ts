import type { Seat } from './seat';

/** For a change to be noticed, sent and acted on: about a second each. */
const NEWS_MS = 3000;

/** A fact that the other side may still believe after it has ended, until the news is there. */
export class Lately {
  private untilMs = Number.NEGATIVE_INFINITY;

  constructor(private readonly seat: Seat) {}

  get holds(): boolean {
    return this.seat.nowMs < this.untilMs;
  }

  /** Call it at each check. Trouble on the line holds the news up. */
  note(isTrue: boolean): boolean {
    if (isTrue || (this.holds && this.seat.isTroubled)) this.untilMs = this.seat.nowMs + NEWS_MS;
    return this.holds;
  }
}
