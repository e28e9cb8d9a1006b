import type { Refill } from '../../types/d4rk_divegear';
import { tankEntries } from '../bridge/storage';
import { checkDiver } from '../diver/check';
import { detailsOf } from '../diver/details';
import { changeSupply, fill } from '../diver/supply';
import { announce } from '../players/events';
import { confirm } from '../players/net';
import { isWaiting } from '../players/prompts';
import type { Player } from '../players/record';
import { hasRoom, isLoan, type KnownItem, type KnownTank, publicSlotOf } from '../rules/tank';
import { locateTank, writeToItem, writeToKvp } from '../tanks/item';
import { refreshHoldings } from './attempt';
import { claim } from './claim';

/** Fills a tank that has been paid for, wherever it is by now. */
export function fillTank(player: Player, character: string, tank: KnownTank, refill: Refill): void {
  const wearer = player.server.wearers.get(tank.id);
  if (wearer) checkDiver(wearer);
  if (wearer?.diver) changeSupply(wearer, wearer.diver, fill);
  else if (!isLoan(tank)) fillItem(player, tank);

  const { price } = refill;
  confirm(player, price > 0 ? 'tank_refilled_paid' : 'tank_refilled', { tank: tank.label, price });
  const full = { ...tank, oxygen: tank.kind.capacity };
  announce(player, 'tankRefilled', { ...detailsOf(player, character, full), ...refill });
}

function fillItem(player: Player, tank: KnownItem): void {
  const known = { ...tank, entry: tankEntries.read(tank.id) };
  const found = locateTank(player, known);
  if (typeof found === 'string') writeToKvp(known, tank.kind.capacity);
  else writeToItem(player, found, tank.kind.capacity);
}

/** For an export. True also for a tank that is full already, and while the inventory is still answering. */
export function fillSlot(player: Player, slot: number): boolean {
  const holdings = isWaiting(player) ? undefined : refreshHoldings(player);
  const tank = holdings?.tanks.find((other) => publicSlotOf(other) === slot);
  if (!holdings || !tank) return false;
  if (!hasRoom(tank)) return true;
  let isFilled = true;
  claim(player, holdings, tank, (claimed) => {
    if (typeof claimed === 'string') isFilled = false;
    else fillTank(player, holdings.character.id, claimed, { by: 'export', price: 0 });
  });
  return isFilled;
}
