import { clock } from '../bridge/clock';
import { asChange } from '../change';
import { checkDiver } from '../gear/checks';
import type { Player } from './record';
import { tryRestore } from './restore';

/** Each turn takes a quarter of the players, so a full server has four small bursts of work a second. */
const TURNS = 4;
/** A timer fires on the first 50 ms tick after its delay, so this makes a turn every 250 ms. */
const TURN_DELAY_MS = 200;

/** Returns the way to start the server's only repeating timer. It stops by itself when nobody needs it. */
export function createWatch(players: Map<number, Player>): () => void {
  let timer: CitizenTimer | null = null;
  let turn = 0;

  const takeTurn = asChange(() => {
    turn = (turn + 1) % TURNS;
    let isNeeded = false;
    for (const player of players.values()) {
      if (!player.diver && !player.restore) continue;
      isNeeded = true;
      if (player.id % TURNS !== turn) continue;
      if (player.restore) tryRestore(player);
      checkDiver(player);
    }
    if (isNeeded || timer === null) return;
    clearInterval(timer);
    [timer, clock.isTicking] = [null, false];
  });

  return () => {
    timer ??= setInterval(takeTurn, TURN_DELAY_MS);
    clock.isTicking = true;
  };
}
