import { distance } from '../src-shared/maths';
import type { Station } from '../src-shared/settings';
import type { ServerEvents } from '../types/d4rk_divegear';
import { attempt, type Diving, type Refusal } from './attempt';
import { addItem, removeItem } from './bridge/inventory';
import { positionOf } from './bridge/players';
import type { Divers } from './divers';
import { announce, detailsOf } from './events';
import { claim, type Holdings } from './holdings';
import { confirm, refuse } from './net';
import {
  CARTRIDGE_ITEM,
  findAgain,
  hasRoom,
  isMember,
  type KnownTank,
  labelOf,
  refillPrice,
  type Tank,
} from './rules/tank';
import { writeOxygen } from './tanks';

const CASH_ITEM = 'money';
/** Beyond the zone: the reach of ox_target, and a step while the position syncs. */
const STATION_REACH_METERS = 4;

/** Refills from a station, or from a cartridge if there is none. */
export function useRefill(diving: Diving, held: Holdings, station: Station | null): Refusal {
  const refusal = checkSource(held, station);
  if (refusal) return refusal;
  const tanks = held.tanks.filter(hasRoom).sort((a, b) => a.oxygen - b.oxygen);
  if (!tanks[0]) return held.tanks.length > 0 ? 'tank_full' : 'tank_missing';
  // A station always shows its menu, because that is where the price is.
  if (tanks.length === 1 && !station) return beginRefill(diving, held, tanks[0], null);
  diving.actions.offer(
    held.player,
    'refill',
    tanks,
    (tank) => attempt(diving, held.player, (now) => beginRefill(diving, now, tank, station)),
    station ? (tank) => priceAt(station, held, tank) : undefined,
  );
  return undefined;
}

/** Fills the tank to its capacity; the caller has taken the payment. */
export function fill(
  divers: Divers,
  held: Holdings,
  tank: KnownTank,
  how: Pick<ServerEvents['tankRefilled'], 'by' | 'price'>,
): boolean {
  const full = writeOxygen(held.player, tank, tank.kind.capacity);
  if (!full) return false;
  if (held.diver?.tank.id === tank.id && divers.isCurrent(held.diver)) divers.reload(held.diver, full);
  confirm(held.player, how.price > 0 ? 'tank_refilled_paid' : 'tank_refilled', {
    tank: labelOf(tank),
    price: how.price,
  });
  announce(held.player, 'tankRefilled', { ...detailsOf(full), ...how });
  return true;
}

function priceAt(station: Station, held: Holdings, tank: Tank): number {
  return station.freeFor && isMember(held.groups, station.freeFor) ? 0 : refillPrice(tank, station.pricePerMinute);
}

function countOf(held: Holdings, item: string): number {
  return held.slots.reduce((sum, { name, count }) => sum + (name === item ? count : 0), 0);
}

function checkSource(held: Holdings, station: Station | null): Refusal {
  if (held.diver?.belief.submerged) return 'refill_under_water';
  if (!station) return countOf(held, CARTRIDGE_ITEM) > 0 ? undefined : 'cartridge_missing';
  const position = positionOf(held.player);
  if (!position || distance(position, station.position) > station.radius + STATION_REACH_METERS) return 'station_far';
  return station.groups && !isMember(held.groups, station.groups) ? 'station_forbidden' : undefined;
}

/** The same checks hold at the start of the bar and at its end. */
function withRefill(
  divers: Divers,
  held: Holdings,
  wanted: Tank,
  station: Station | null,
  then: (tank: KnownTank, price: number) => Refusal,
): Refusal {
  const refusal = checkSource(held, station);
  const found = findAgain(held.tanks, wanted);
  if (refusal || !found) return refusal ?? 'tank_gone';
  if (!hasRoom(found)) return 'tank_full';
  const price = station ? priceAt(station, held, found) : 0;
  if (countOf(held, CASH_ITEM) < price) {
    refuse(held.player, 'cash_missing', { price });
    return undefined;
  }
  const tank = claim(divers, held, found);
  return typeof tank === 'string' ? tank : then(tank, price);
}

function beginRefill(diving: Diving, held: Holdings, wanted: Tank, station: Station | null): Refusal {
  const { divers, actions } = diving;
  const { player } = held;

  const complete = (now: Holdings, chosen: KnownTank): Refusal =>
    withRefill(divers, now, chosen, station, (tank, price) => {
      const [item, count] = station ? [CASH_ITEM, price] : [CARTRIDGE_ITEM, 1];
      if (count > 0 && !removeItem(player, item, count)) return 'failed';
      if (fill(divers, now, tank, { by: station ? 'station' : 'cartridge', price })) return undefined;
      // Another resource moved the tank in answer to the payment.
      if (count > 0) addItem(player, item, count);
      return 'tank_gone';
    });

  return withRefill(divers, held, wanted, station, (chosen) => {
    actions.begin(player, 'refill', () => attempt(diving, player, (now) => complete(now, chosen)));
    return undefined;
  });
}
