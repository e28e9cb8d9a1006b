import { asChange } from '../bridge/change';
import { clock, msSince } from '../bridge/clock';
import { keepRestMs } from '../bridge/storage';
import { checkDiver } from '../diver/check';
import { hearDownedBags, noteDownedBag } from '../players/downed';
import type { Player, Server } from '../players/record';
import { tryRestore } from './restore';

/** Each turn takes a quarter of the players, so a full server has four small bursts of work a second. */
const TURNS = 4;
/** A timer fires on the first 50 ms tick after its delay, so this makes a turn every 250 ms. */
const TURN_DELAY_MS = 200;
/** A longer gap between two turns was a stall. */
const STALL_MS = 2000;
const RESTART_REST_MS = 60_000;

/** Returns the way to start the server's only repeating timer. It stops by itself when nobody needs it. */
export function createWatch(players: Map<number, Player>): () => void {
  let timer: CitizenTimer | null = null;
  let turn = 0;
  let turnAtMs = 0;
  hearDownedBags(players);

  const takeTurn = asChange(() => {
    const hasStalled = msSince(turnAtMs) > STALL_MS;
    turnAtMs = clock.nowMs;
    // The reports that queued up come first, or gear could come off with the stall unpaid.
    if (hasStalled) return;
    turn = (turn + 1) % TURNS;
    let isNeeded = false;
    for (const player of players.values()) {
      if (!player.diver && !player.restore) continue;
      isNeeded = true;
      if (player.id % TURNS !== turn) continue;
      noteDownedBag(player);
      tryRestore(player);
      checkDiver(player);
    }
    if (isNeeded || timer === null) return;
    clearInterval(timer);
    timer = null;
  });

  return () => {
    if (timer !== null) return;
    turnAtMs = clock.nowMs;
    timer = setInterval(takeTurn, TURN_DELAY_MS);
  };
}

/** In the last minute before a restart an inventory may be locked, and then nobody can reach a spare. */
export function restBeforeRestart(server: Server): void {
  if (clock.nowMs < server.restUntilMs) return;
  server.restUntilMs = clock.nowMs + RESTART_REST_MS;
  keepRestMs(RESTART_REST_MS);
  for (const player of server.players.values()) checkDiver(player);
}
