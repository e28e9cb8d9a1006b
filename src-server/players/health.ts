import { clock } from '../bridge/clock';
import { hasDownedBag, type Ped, readPed } from '../bridge/ped';
import type { Player } from './record';

/** `unknown` while a new ped has no health, because its player has yet to send any. */
export type Health = 'up' | 'down' | 'unknown';

const HEALTH_ARRIVES_MS = 900;

/** A medical script's flag is believed: a ped that moves may be a casualty in tow. This notes each new ped. */
export function observeHealth(player: Player, ped: Ped | null = readPed(player.id)): Health {
  if (hasDownedBag(player.id) || player.server.inventory.isDowned(player.id)) return 'down';
  if (!ped) return 'unknown';
  if (ped.health > 0) {
    player.ped = { handle: ped.handle, trustedFromMs: 0 };
    return 'up';
  }
  if (ped.handle !== player.ped.handle) {
    player.ped = { handle: ped.handle, trustedFromMs: clock.nowMs + HEALTH_ARRIVES_MS };
  }
  return clock.nowMs >= player.ped.trustedFromMs ? 'down' : 'unknown';
}

export function isDown(player: Player): boolean {
  return observeHealth(player) === 'down';
}
