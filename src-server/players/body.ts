import { clock } from '../bridge/clock';
import type { Character } from '../bridge/inventory/adapter';
import { msSinceLastPacket, type Ped, readPed } from '../bridge/ped';
import type { Sighting } from '../tanks/supply';
import type { Diver, Player } from './record';

const HEALTH_ARRIVES_MS = 900;

/** Null while it is too early to say: a new ped has no health until its player has sent some. Notes each new ped. */
export function checkDowned(
  player: Player,
  character: Character | undefined,
  ped: Ped | null = readPed(player.id),
): boolean | null {
  if (player.server.inventory.isDowned(player.id, character)) return true;
  if (!ped) return false;
  if (ped.health > 0) player.ped = { handle: ped.handle, trustedFromMs: 0 };
  else if (ped.handle !== player.ped.handle) {
    player.ped = { handle: ped.handle, trustedFromMs: clock.nowMs + HEALTH_ARRIVES_MS };
  }
  return ped.health > 0 ? false : clock.nowMs >= player.ped.trustedFromMs || null;
}

/** The server cannot see water, so depth is measured from the surface that the client reported. */
export function sightingOf({ id }: Player, { supply, surfaceZ }: Diver, ped: Ped | null = readPed(id)): Sighting {
  if (!supply.meter.submerged) return { depthMeters: 0, heardAtMs: clock.nowMs };
  return {
    depthMeters: ped ? Math.max(0, surfaceZ - ped.position[2]) : supply.meter.depthMeters,
    heardAtMs: clock.nowMs - msSinceLastPacket(id),
  };
}
