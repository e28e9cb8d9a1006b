import { distance } from '../../src-shared/maths';
import { readPed } from '../bridge/ped';
import type { Player } from '../players/record';
import type { KnownTank } from '../rules/tank';
import { isWritten, locateTank, writeToItem } from './items';

/** As far as an inventory lets a player give an item, and a few strokes more. */
const GIVING_METERS = 20;
const MOST_SEARCHED = 8;

/** A worn tank that was handed over shows its last write. This finds it on someone near, and mends its bar. */
export function writeToReceiver(giver: Player, tank: KnownTank): void {
  const here = readPed(giver.id)?.position;
  if (!here || isWritten(tank)) return;
  const near = [...giver.server.players.values()]
    .flatMap((player) => {
      const there = player === giver ? undefined : readPed(player.id)?.position;
      return there && distance(here, there) <= GIVING_METERS ? [{ player, meters: distance(here, there) }] : [];
    })
    .sort((a, b) => a.meters - b.meters);
  for (const { player } of near.slice(0, MOST_SEARCHED)) {
    const found = locateTank(player, tank);
    if (typeof found !== 'string') return void writeToItem(player, found, found.oxygen);
  }
}
