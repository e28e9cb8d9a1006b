import { clock } from '../bridge/clock';
import { keepRest, RESTART_REST_MS } from '../bridge/storage';
import { updateDiver } from '../diver/update';
import type { Server } from '../players/record';

/** In the last minute before a restart an inventory may be locked, and then nobody can reach a spare. Each warning renews it. */
export function restBeforeRestart(server: Server): void {
  server.restUntilMs = clock.nowMs + RESTART_REST_MS;
  keepRest();
  for (const player of server.players.values()) updateDiver(player);
}
