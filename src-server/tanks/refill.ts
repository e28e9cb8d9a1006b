import { distance } from '../../src-shared/maths';
import type { Station } from '../../src-shared/settings';
import type { ServerEvents } from '../../types/d4rk_divegear';
import { announce, detailsOf } from '../api/events';
import { readPed } from '../bridge/ped';
import { tankEntries } from '../bridge/storage';
import { isMenuCertain } from '../bridge/ui';
import { checkDiver } from '../gear/checks';
import { actOnSupply } from '../gear/wearing';
import { confirm, notify } from '../net';
import type { Player } from '../players/record';
import { beginBar, offerMenu, waitForInventory } from '../prompts/prompts';
import * as rules from '../rules/tank';
import { claim } from './claim';
import type { Holdings } from './holdings';
import { locateTank, writeToItem, writeToKvp } from './items';
import { attempt, type Refusal } from './stock';

/** Beyond the zone: the reach of a target script, and a step while the position syncs. */
const STATION_REACH_METERS = 4;
/** A cartridge is spent unasked only on a tank with at least this much room. */
const WORTH_A_CARTRIDGE = 0.1;

export type Source = { station: Station } | { cartridgeSlot: number };

/** Fills a tank that has been paid for, wherever it is by now. */
export function fillTank(
  player: Player,
  tank: rules.KnownTank,
  how: Pick<ServerEvents['tankRefilled'], 'by' | 'price'>,
): void {
  const { capacity } = tank.kind;
  const wearer = player.server.wearers.get(tank.id);
  if (wearer) checkDiver(wearer);
  if (wearer?.diver) {
    wearer.diver.supply.set(capacity);
    wearer.diver.fillCount++;
    actOnSupply(wearer);
  } else if (!tank.lentTo) {
    const known = { ...tank, entry: tankEntries.read(tank.id) };
    const found = locateTank(player, known);
    if (typeof found === 'string') writeToKvp(known, capacity);
    else writeToItem(player, found, capacity);
  }
  confirm(player, how.price > 0 ? 'tank_refilled_paid' : 'tank_refilled', {
    tank: rules.labelOf(tank),
    price: how.price,
  });
  announce(player, 'tankRefilled', { ...detailsOf(tank, capacity), ...how });
}

export function useRefill(player: Player, source: Source): void {
  attempt(player, (held) => {
    const refusal = checkSource(player, held, source);
    if (refusal) return refusal;
    const withRoom = held.tanks.filter(rules.hasRoom).sort((a, b) => a.oxygen - b.oxygen);
    if (withRoom.length === 0) return held.tanks.length > 0 ? 'tank_full' : 'tank_missing';

    const mayWear = ({ kind }: rules.Tank): boolean => rules.mayWear(kind, held.character.groups);
    const isWorthIt = (each: rules.Tank): boolean =>
      mayWear(each) && each.oxygen <= (1 - WORTH_A_CARTRIDGE) * each.kind.capacity;
    // Only a player who is sure to be asked may waste a cartridge.
    const tanks = 'station' in source || isMenuCertain() ? withRoom : withRoom.filter(isWorthIt);
    const [tank] = tanks;
    if (!tank) return withRoom.some(mayWear) ? 'tank_almost_full' : 'tank_forbidden';

    // A station always shows its menu, because that is where the price is.
    if (tanks.length === 1 && isWorthIt(tank) && !('station' in source)) beginRefill(player, source, tank, 0);
    else {
      const offers = tanks.map((each) => ({
        tank: each,
        price: 'station' in source ? priceOf(source, held, each) : null,
      }));
      offerMenu(player, 'refill', offers, (chosen, quoted) => beginRefill(player, source, chosen, quoted ?? 0));
    }
    return undefined;
  });
}

function priceOf(source: Source, held: Holdings, tank: rules.Tank): number {
  if (!('station' in source)) return 0;
  const { freeFor, pricePerMinute } = source.station;
  return freeFor && rules.isMember(held.character.groups, freeFor) ? 0 : rules.refillPrice(tank, pricePerMinute);
}

/** The one that was used, unless it has moved. */
function cartridgeIn({ items }: Holdings, usedSlot: number): rules.Item | undefined {
  const cartridges = items.filter(({ name }) => name === rules.CARTRIDGE_ITEM);
  return cartridges.find(({ slot }) => slot === usedSlot) ?? cartridges[0];
}

function checkSource(player: Player, held: Holdings, source: Source): Refusal {
  if (player.diver?.supply.meter.submerged) return 'refill_under_water';
  if (!('station' in source)) return cartridgeIn(held, source.cartridgeSlot) ? undefined : 'cartridge_missing';
  const { position, radius, groups, closed } = source.station;
  const ped = readPed(player.id);
  if (!ped || distance(ped.position, position) > radius + STATION_REACH_METERS) return 'station_far';
  if (closed) return 'closed';
  return groups && !rules.isMember(held.character.groups, groups) ? 'station_forbidden' : undefined;
}

type Step = (tank: rules.KnownTank, price: number, held: Holdings) => void;

/** The same checks hold at the start of the bar and at its end. */
function withRefillable(player: Player, source: Source, wanted: rules.Tank, quoted: number, then: Step): void {
  attempt(player, (held) => {
    const refusal = checkSource(player, held, source);
    const tank = rules.findAgain(held.tanks, wanted);
    if (refusal || !tank) return refusal ?? 'tank_gone';
    if (!rules.hasRoom(tank)) return 'tank_full';
    const price = priceOf(source, held, tank);
    if (price > quoted) {
      useRefill(player, source);
      return 'price_changed';
    }
    if (price > 0 && player.server.inventory.getCash(player.id) < price)
      return void notify(player, 'cash_missing', { price });
    claim(player, held, tank, (claimed) => {
      if (typeof claimed === 'string') notify(player, claimed);
      else if (claimed.id !== tank.id) withRefillable(player, source, claimed, quoted, then);
      else then(claimed, price, held);
    });
    return undefined;
  });
}

function beginRefill(player: Player, source: Source, wanted: rules.Tank, quoted: number): void {
  const { inventory } = player.server;
  const payAndFill: Step = (tank, price, held) => {
    const by = 'station' in source ? 'station' : 'cartridge';
    const done = waitForInventory(player, (isPaid: boolean) =>
      isPaid ? fillTank(player, tank, { by, price }) : notify(player, 'failed'),
    );
    if (!('station' in source))
      inventory.removeItem(player.id, cartridgeIn(held, source.cartridgeSlot) as rules.Item, done);
    else if (price > 0) inventory.removeCash(player.id, price, done);
    else done(true);
  };
  withRefillable(player, source, wanted, quoted, (chosen) =>
    beginBar(player, 'refill', () => withRefillable(player, source, chosen, quoted, payAndFill)),
  );
}
