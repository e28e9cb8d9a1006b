import type { Seat } from './seat';
import type { Table } from './table';

/** Two looks a second apart, wherever the first of them falls. */
const SURE_WALK_MS = 3500;

/** Whether one person has moved since their gear came back. Until then nothing about that gear may be decided. */
export class Arrival {
  /** A script's teleport of a few metres can look like a step, so any outside a spawn script counts here. */
  mayHaveMoved = true;
  hasSurelyMoved = true;
  private backAtMs = 0;
  private walked = { sinceMs: 0, x: 0 };

  constructor(
    table: Table,
    private readonly seat: Seat,
  ) {
    table.listen('gearOn', ({ reason }, player) => {
      if (player !== seat.player) return;
      this.mayHaveMoved = reason !== 'restored';
      this.hasSurelyMoved = reason !== 'restored';
      this.backAtMs = seat.nowMs;
      this.walked.sinceMs = seat.nowMs;
    });
  }

  /** Call it after each frame. */
  update(): void {
    const { seat } = this;
    const { nowMs, isSpawning, movedAtMs } = seat;
    const { body } = seat.player;
    const [x] = body.position;
    const isUnderWay = body.gait !== null && x !== this.walked.x;
    this.walked.x = x;
    if (!isUnderWay || isSpawning || seat.isTroubled || !seat.state.worn) this.walked.sinceMs = nowMs;
    this.mayHaveMoved ||= !isSpawning && (isUnderWay || movedAtMs > Math.max(this.backAtMs, seat.spawnedAtMs));
    this.hasSurelyMoved ||= nowMs - Math.max(this.walked.sinceMs, movedAtMs) >= SURE_WALK_MS;
  }
}
