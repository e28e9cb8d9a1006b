import { rulesOf } from '../../src-shared/settings';
import { isWaiting } from '../players/prompts';
import type { Diver, Player, Server } from '../players/record';
import { hasRoom, type Tank } from '../rules/tank';
import { writeToItem } from '../tanks/item';
import { readHoldings } from './holdings';
import { changeSupply, fill } from './supply';

// Tanks that fill by themselves out of the water. Only a client can see water, so this follows its reports and bars.

export function fillsAshore({ settings, inventory }: Server, { name }: Pick<Tank, 'name'>): boolean {
  const { refill } = rulesOf(settings, name);
  // Without an inventory there is nothing else to refill a tank with.
  return inventory.hasItems ? refill === 'surface' : refill !== 'never';
}

export function fillWornAshore(player: Player, diver: Diver): void {
  const { oxygen, store } = diver.supply;
  if (fillsAshore(player.server, store.tank) && oxygen < store.tank.kind.capacity) changeSupply(player, diver, fill);
}

export function fillSparesAshore(player: Player): void {
  const { server } = player;
  const canAnyFill = Object.keys(server.settings.tanks).some((name) => fillsAshore(server, { name }));
  if (!canAnyFill || isWaiting(player)) return;
  for (const tank of readHoldings(player)?.spares ?? []) {
    const { id, count, kind } = tank;
    const canBeWritten = id !== null && count === 1 && !server.wearers.has(id);
    if (canBeWritten && hasRoom(tank) && fillsAshore(server, tank)) writeToItem(player, { ...tank, id }, kind.capacity);
  }
}
