import { distance } from '../../src-shared/maths';
import { readPed } from '../bridge/ped';
import type { Player } from '../players/record';
import { isWritten } from '../rules/metadata';
import type { KnownItem } from '../rules/tank';
import { locateTank, writeToItem } from '../tanks/item';

/** As far as an inventory lets a player give an item, and a few strokes more. */
const GIVING_METERS = 20;
const MOST_SEARCHED = 8;

function playersNear(giver: Player): Player[] {
  const here = readPed(giver.id)?.position;
  if (!here) return [];
  const near: { player: Player; meters: number }[] = [];
  for (const player of giver.server.players.values()) {
    const there = player === giver ? undefined : readPed(player.id)?.position;
    const meters = there ? distance(here, there) : Infinity;
    if (meters <= GIVING_METERS) near.push({ player, meters });
  }
  return near.sort((a, b) => a.meters - b.meters).map(({ player }) => player);
}

/** A worn tank that was handed over shows its last write. This finds it on someone near, and mends its bar. */
export function writeToReceiver(giver: Player, tank: KnownItem): void {
  if (isWritten(tank)) return;
  for (const player of playersNear(giver).slice(0, MOST_SEARCHED)) {
    const found = locateTank(player, tank);
    if (!found) continue;
    writeToItem(player, found, found.oxygen);
    return;
  }
}
