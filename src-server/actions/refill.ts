import { distance } from '../../src-shared/maths';
import { rulesOf, type Station, tankKind } from '../../src-shared/settings';
import type { Account, Refill } from '../../types/d4rk_divegear';
import type { Written } from '../bridge/inventory/guard';
import { readPed } from '../bridge/ped';
import { isMenuCertain } from '../bridge/ui';
import { whyBarred } from '../diver/ashore';
import { detailsOf } from '../diver/details';
import type { Holdings } from '../diver/holdings';
import { ask } from '../players/events';
import { notify } from '../players/net';
import { beginBar, offerMenu, waitForInventory } from '../players/prompts';
import type { Player } from '../players/record';
import { findAgain, hasRoom, type Item, isLoan, type KnownTank, refillPrice, type Tank } from '../rules/tank';
import { fillsForFree, isInTeam, lacksOnlyDuty } from '../rules/team';
import { whyForbidden } from '../rules/use';
import { attempt, type Refusal } from './attempt';
import { claim } from './claim';
import { fillTank } from './fill';
import { accountFor, payMoney, whyUnpaid } from './pay';

// A player's refill, from a cartridge or at a station: the menu, the bar and the payment.

/** Beyond the zone: the reach of a target script, and a step while the position syncs. */
const STATION_REACH_METERS = 4;
/** A cartridge is spent unasked only on a tank that is at most this full. */
const WORTH_A_CARTRIDGE = 0.9;

export type RefillSource = { station: Station } | { cartridgeSlot: number };

/** What the player has chosen, and the most that they have agreed to pay for it. */
interface Order {
  source: RefillSource;
  tank: Tank;
  quoted: number;
}

export function useRefill(player: Player, source: RefillSource): void {
  attempt(player, (holdings) => {
    const refusal = checkSource(player, holdings, source);
    if (refusal) return refusal;
    const withRoom = holdings.tanks.filter(hasRoom).sort((a, b) => a.oxygen - b.oxygen);
    const [emptiest] = withRoom;
    if (!emptiest) return holdings.tanks.length > 0 ? 'tank_full' : 'tank_missing';
    const tanks = withRoom.filter((tank) => !checkTank(player, holdings, tank, source));
    if (tanks.length === 0) return checkTank(player, holdings, emptiest, source);
    if ('cartridgeSlot' in source) return useCartridge(player, holdings, source, tanks);
    // A station always shows its menu, because that is where the price is.
    offer(player, holdings, source, tanks);
    return undefined;
  });
}

function useCartridge(player: Player, holdings: Holdings, source: RefillSource, withRoom: Tank[]): Refusal {
  const isAllowed = (tank: Tank): boolean => isInTeam(holdings.character, tank.kind);
  const isWorthIt = (tank: Tank): boolean => isAllowed(tank) && tank.oxygen <= WORTH_A_CARTRIDGE * tank.kind.capacity;
  // Only a player who is sure to be asked may waste a cartridge.
  const tanks = isMenuCertain() ? withRoom : withRoom.filter(isWorthIt);
  const [tank] = tanks;
  if (!tank) return withRoom.some(isAllowed) ? 'tank_almost_full' : whyForbidden(withRoom, holdings.character);
  // They may have meant a tank that takes no cartridge.
  const isOnlyChoice = holdings.tanks.filter(hasRoom).length === 1;
  if (isOnlyChoice && isWorthIt(tank)) beginRefill(player, { source, tank, quoted: 0 });
  else offer(player, holdings, source, tanks);
  return undefined;
}

function offer(player: Player, holdings: Holdings, source: RefillSource, tanks: Tank[]): void {
  const offers = tanks.map((tank) => ({ tank, price: priceOf(source, holdings, tank) }));
  offerMenu(player, 'refill', offers, ({ tank, price }) => beginRefill(player, { source, tank, quoted: price ?? 0 }));
}

/** Null for a cartridge. */
function priceOf(source: RefillSource, { character }: Holdings, tank: Tank): number | null {
  if ('cartridgeSlot' in source) return null;
  return fillsForFree(character, source.station) ? 0 : refillPrice(tank, source.station.pricePerMinute);
}

/** The one that was used, unless it has moved. */
function cartridgeIn({ server }: Player, { items }: Holdings, usedSlot: number): Item | undefined {
  const cartridges = items.filter(({ name }) => name === server.settings.cartridgeItem);
  return cartridges.find(({ slot }) => slot === usedSlot) ?? cartridges[0];
}

function checkSource(player: Player, holdings: Holdings, source: RefillSource): Refusal {
  if (player.diver?.report?.submerged) return 'refill_under_water';
  if ('cartridgeSlot' in source)
    return cartridgeIn(player, holdings, source.cartridgeSlot) ? undefined : 'cartridge_missing';
  const { position, radius } = source.station;
  const ped = readPed(player.id);
  if (!ped || distance(ped.position, position) > radius + STATION_REACH_METERS) return 'station_far';
  if (lacksOnlyDuty(holdings.character, source.station)) return 'station_off_duty';
  return isInTeam(holdings.character, source.station) ? undefined : 'station_forbidden';
}

/** Or they could keep such gear for good, by never leaving the water. A spare of its kind would do that too. */
function prolongsBarredGear(player: Player, { character }: Holdings, tank: Tank): boolean {
  const { diver, offUnderWater, server } = player;
  const isOpenToThem = tankKind(server.settings, tank.name) !== undefined && isInTeam(character, tank.kind);
  if (!diver) return tank.name === offUnderWater?.tank.name && !isOpenToThem;
  const worn = diver.supply.store.tank;
  return (isLoan(worn) ? tank.id === worn.id : tank.name === worn.name) && whyBarred(player, diver) !== null;
}

function checkTank(player: Player, holdings: Holdings, tank: Tank, source: RefillSource): Refusal {
  if (prolongsBarredGear(player, holdings, tank)) return 'gear_ending';
  switch (rulesOf(player.server.settings, tank.name).refill) {
    case 'any':
      return undefined;
    case 'station':
      return 'station' in source ? undefined : 'tank_needs_station';
    case 'never':
      return 'tank_single_use';
    case 'surface':
      return 'tank_fills_itself';
  }
}

type Step = (tank: KnownTank, refill: Refill, holdings: Holdings) => void;

/** The same checks hold at the start of the bar and at its end. */
function withRefillable(player: Player, order: Order, then: Step): void {
  const { source } = order;
  attempt(player, (holdings) => {
    const refusal = checkSource(player, holdings, source);
    if (refusal) return refusal;
    const tank = findAgain(holdings.tanks, order.tank);
    if (!tank) return 'tank_gone';
    const tankRefusal = hasRoom(tank) ? checkTank(player, holdings, tank, source) : 'tank_full';
    if (tankRefusal) return tankRefusal;
    const price = priceOf(source, holdings, tank) ?? 0;
    if (price > order.quoted) {
      useRefill(player, source);
      return 'price_changed';
    }
    const account = price > 0 ? accountFor(player, price) : undefined;
    if (price > 0 && !account) {
      notify(player, whyUnpaid(player), { price });
      return undefined;
    }
    const claimed = claim(player, holdings, tank, (known) => withRefillable(player, { ...order, tank: known }, then));
    if (typeof claimed === 'string') return claimed;
    then(claimed, refillOf(player, source, price, account), holdings);
    return undefined;
  });
}

function refillOf({ server }: Player, source: RefillSource, price: number, account: Account | undefined): Refill {
  if ('cartridgeSlot' in source) return { by: 'cartridge', price };
  return { by: 'station', price, account, station: 1 + server.settings.refillStations.indexOf(source.station) };
}

function beginRefill(player: Player, order: Order): void {
  const { inventory } = player.server;
  const { source } = order;

  function pay({ price, account }: Refill, holdings: Holdings): Written {
    const cartridge = 'cartridgeSlot' in source && cartridgeIn(player, holdings, source.cartridgeSlot);
    if (cartridge) return inventory.removeItem(player.id, cartridge);
    return account ? payMoney(player, account, price) : true;
  }

  function payAndFill(tank: KnownTank, refill: Refill, holdings: Holdings): void {
    function fillIfPaid(isPaid: boolean): void {
      if (isPaid) fillTank(player, holdings.character.id, tank, refill);
      else notify(player, 'failed');
    }
    const paid = pay(refill, holdings);
    if (paid instanceof Promise) waitForInventory(player, paid, fillIfPaid);
    else fillIfPaid(paid);
  }

  withRefillable(player, order, (tank, refill, { character }) => {
    const details = { ...detailsOf(player, character.id, tank), ...refill };
    const answer = ask(player, 'beforeRefill', details);
    if (answer === 'refused') notify(player, 'refill_refused');
    if (answer !== 'allowed') return;
    beginBar(player, 'refill', tank, () => withRefillable(player, { ...order, tank }, payAndFill));
  });
}
