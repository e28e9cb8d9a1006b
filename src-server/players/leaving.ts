import { clock } from '../bridge/clock';
import { endSharing } from '../gear/sharing';
import { takeOff } from '../gear/wearing';
import type { Player, Server } from './record';

/** Ends all that belongs to the character who was being played. */
function leave(player: Player, reason: 'logout' | 'disconnect' | 'resource_stop'): void {
  if (player.donor) endSharing(player.donor);
  takeOff(player, reason);
  Object.assign(player, { prompt: null, restore: null, modifiers: [], ranDryAtMs: -Infinity });
}

export function logOut(player: Player): void {
  player.loggedOutAtMs = clock.nowMs;
  leave(player, 'logout');
}

/** The one end of a player record. */
export function drop(player: Player): void {
  player.isGone = true;
  leave(player, 'disconnect');
  // The player exists until every resource has heard of the drop, and an export would make a new record for them.
  setTimeout(() => player.server.players.delete(player.id), 0);
}

export function stopDiving(server: Server): void {
  server.isOff = true;
  for (const player of server.players.values()) leave(player, 'resource_stop');
}
