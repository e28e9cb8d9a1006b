import { round } from '../../src-shared/maths';
import type { Refill } from '../../types/d4rk_divegear';
import { tankEntries } from '../bridge/storage';
import { detailsOf } from '../diver/details';
import { oxygenLeft } from '../diver/drain';
import { changeSupply, fill } from '../diver/supply';
import { updateDiver } from '../diver/update';
import { announce } from '../players/events';
import { confirm } from '../players/net';
import { isWaiting } from '../players/prompts';
import type { Player } from '../players/record';
import { hasRoom, isLoan, type KnownItem, type KnownTank, publicSlotOf } from '../rules/tank';
import { locateTank, writeToItem, writeToKvp } from '../tanks/item';
import { type Outcome, refreshHoldings } from './attempt';
import { claim, outcomeOf } from './claim';

const PAID_TEXTS = { cash: 'tank_refilled_paid', bank: 'tank_refilled_bank' } as const;

/** Fills a tank that has been paid for, wherever it is by now. */
export function fillTank(player: Player, character: string, tank: KnownTank, refill: Refill): void {
  const wearer = player.server.wearers.get(tank.id);
  if (wearer) updateDiver(wearer);
  const before = wearer?.diver ? oxygenLeft(wearer.diver.supply) : tank.oxygen;
  if (wearer?.diver) changeSupply(wearer, wearer.diver, fill);
  else if (!isLoan(tank)) fillItem(player, tank);

  const { price, account } = refill;
  confirm(player, account ? PAID_TEXTS[account] : 'tank_refilled', { tank: tank.label, price });
  const full = { ...tank, oxygen: tank.kind.capacity };
  const added = round(full.oxygen - before, 2);
  announce(player, 'tankRefilled', { ...detailsOf(player, character, full), ...refill, added });
}

function fillItem(player: Player, tank: KnownItem): void {
  const known = { ...tank, entry: tankEntries.read(tank.id) };
  const found = locateTank(player, known);
  if (found) writeToItem(player, found, tank.kind.capacity);
  else writeToKvp(known, tank.kind.capacity);
}

/** For an export. A tank that is full already counts as done. */
export function fillSlot(player: Player, slot: number): Outcome {
  const holdings = isWaiting(player) ? undefined : refreshHoldings(player);
  const tank = holdings?.tanks.find((other) => publicSlotOf(other) === slot);
  if (!holdings || !tank) return 'failed';
  if (!hasRoom(tank)) return 'done';
  const fillIt = (known: KnownTank): void => fillTank(player, holdings.character.id, known, { by: 'export', price: 0 });
  const claimed = claim(player, holdings, tank, fillIt);
  if (typeof claimed === 'string') return outcomeOf(claimed);
  fillIt(claimed);
  return 'done';
}
