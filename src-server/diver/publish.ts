import type { Terms, WornTank } from '../../src-shared/protocol';
import { BARE, type Bag, clearBags, onBagWrite, writeBag } from '../bridge/bags';
import { send } from '../players/net';
import { type Diver, type Player, playerOf, type Server, type Supply } from '../players/record';
import { depthLimitOf, drainFactorOf, oxygenLeft, wornRules } from './drain';

// What a diver's client, their buddy's and everyone near are told.

const REPAIR_DELAY_MS = 500;
/** More would cover the gauge. */
const MOST_LABELS = 3;

function bagOf(player: Player): Bag {
  const { diver, donor } = player;
  if (!diver) return { ...BARE, divesupply: donor ? true : null };
  const hasOxygen = diver.supply.oxygen > 0;
  return {
    divegear: diver.supply.store.tank.name,
    divelight: hasOxygen && diver.report?.torch === true && wornRules(player).torch,
    divesupply: hasOxygen || donor !== null,
  };
}

export function publishBag(player: Player): void {
  const before = player.bag;
  player.bag = bagOf(player);
  writeBag(player.id, player.bag, before);
}

function termsOf(player: Player, { rests }: Supply): Terms {
  const labels = new Set(player.modifiers.flatMap(({ label }) => label ?? []));
  return {
    drainFactor: drainFactorOf(player),
    rests,
    depthLimit: depthLimitOf(player),
    labels: [...labels].sort().slice(0, MOST_LABELS),
  };
}

function wornTankOf(player: Player, { token, supply, report, hasArrived, lastSurface }: Diver): WornTank {
  const { store, meter } = supply;
  return {
    token,
    fillCount: supply.fillCount,
    tankId: store.tank.id,
    tank: store.tank.name,
    capacity: store.tank.kind.capacity,
    oxygen: supply.oxygen,
    usedUpTo: meter.reported + meter.prepaid,
    heard: report?.sequence ?? 0,
    ...termsOf(player, supply),
    hasBuddy: supply.buddy !== null,
    hasArrived,
    lastSurface,
  };
}

/** Sends the whole truth, never a difference, whenever any of it has changed. */
export function publish(player: Player, diver: Diver): void {
  const worn = wornTankOf(player, diver);
  const json = JSON.stringify(worn);
  if (json === diver.published) return;
  diver.published = json;
  publishBag(player);
  send(player, 'worn', worn);

  const { supply, report } = diver;
  if (!supply.buddy || !report) return;
  const { tank, capacity } = worn;
  const shared = { ...termsOf(player, supply), tank, capacity, oxygen: oxygenLeft(supply), surfaceZ: report.surfaceZ };
  send(supply.buddy, 'shared', shared);
}

/** For a client that may have started after its gear went on, or after the sharing began. */
export function publishAgain(player: Player, diver: Diver): void {
  diver.published = '';
  publish(player, diver);
}

/** Without strict state bags a client can overwrite its own keys; this puts the truth back. */
export function guardBags(server: Server): void {
  clearBags();
  onBagWrite((id, key, value) => {
    const truth = server.players.get(id)?.bag ?? BARE;
    const player = value === truth[key] ? undefined : playerOf(server, id);
    if (!player || player.isRepairingBag) return;
    // The handler runs before the value is stored, so a repair made here would be overwritten.
    player.isRepairingBag = true;
    setTimeout(() => {
      player.isRepairingBag = false;
      if (!player.isGone) writeBag(id, player.bag);
    }, REPAIR_DELAY_MS);
  });
}
