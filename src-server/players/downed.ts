import { clock } from '../bridge/clock';
import type { Character } from '../bridge/inventory/adapter';
import { hasDownedBag, onDownedBagWrite, type Ped, readPed } from '../bridge/ped';
import type { Player } from './record';

const HEALTH_ARRIVES_MS = 900;

/** Makes `checkDowned` read a player's bag again once a medical script has written to it. */
export function hearDownedBags(players: Map<number, Player>): void {
  onDownedBagWrite((id) => {
    const player = players.get(id);
    if (player) player.isUpByBag = false;
  });
}

/** Only for a timer: an export may be called between a write's handlers and its storing, and would note the old value. */
export function noteDownedBag(player: Player): void {
  player.isUpByBag ||= !hasDownedBag(player.id);
}

/** Null while it is too early to say: a new ped has no health until its player has sent some. Notes each new ped. */
export function checkDowned(
  player: Player,
  character: Character | undefined,
  ped: Ped | null = readPed(player.id),
): boolean | null {
  // FiveM Enhanced is reported to run no bag handler while a player has no ped.
  if (ped?.handle !== player.ped.handle) player.isUpByBag = false;
  if (!player.isUpByBag && hasDownedBag(player.id)) return true;
  if (player.server.inventory.isDowned(player.id, character)) return true;
  if (!ped) return null;
  if (ped.health > 0) {
    player.ped = { handle: ped.handle, trustedFromMs: 0 };
    return false;
  }
  if (ped.handle !== player.ped.handle) {
    player.ped = { handle: ped.handle, trustedFromMs: clock.nowMs + HEALTH_ARRIVES_MS };
  }
  return clock.nowMs >= player.ped.trustedFromMs ? true : null;
}
