import { clock } from '../bridge/clock';
import { keepRestMs } from '../bridge/storage';
import { updateDiver } from '../diver/update';
import type { Server } from '../players/record';

const RESTART_REST_MS = 60_000;

/** In the last minute before a restart an inventory may be locked, and then nobody can reach a spare. */
export function restBeforeRestart(server: Server): void {
  if (clock.nowMs < server.restUntilMs) return;
  server.restUntilMs = clock.nowMs + RESTART_REST_MS;
  keepRestMs(RESTART_REST_MS);
  for (const player of server.players.values()) updateDiver(player);
}
