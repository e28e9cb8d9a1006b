import { clamp } from '../../src-shared/maths';
import { clock, msSince, NEVER_MS } from '../bridge/clock';
import { type Ped, readPed } from '../bridge/ped';
import { announce } from '../players/events';
import type { Diver, Player, Supply } from '../players/record';
import { LONGEST_COUNT_MS, withEstimatePaid, withNewFill } from '../rules/meter';
import { wornDetails } from './details';
import { followDive } from './dive';
import { depthOf, meterNow, oxygenAfter, oxygenLeft } from './drain';
import { publish } from './publish';
import { canShare, disconnectBuddy } from './share';

/** A report interval and its lag. After this the estimate is charged in place of a report. */
const SAVE_MS = 20_000;
const STALE_SAVE_MS = 3000;

/**
 * The one way to change a worn supply. The time until now is counted first, on the old terms. Then `change` runs, and
 * all that must follow is done: the dive, the sharing, the save, the client, the bag and the events.
 */
export function changeSupply(
  player: Player,
  diver: Diver,
  change: (supply: Supply) => void,
  ped: Ped | null = readPed(player.id),
): void {
  const { supply } = diver;
  const hadOxygen = supply.oxygen > 0;
  catchUp(player, diver, ped);
  change(supply);

  followDive(player, diver, ped);
  if (isSaveDue(supply)) save(supply);
  const hasOxygen = supply.oxygen > 0;
  if (hadOxygen && !hasOxygen) noteEmpty(player, diver);
  if (supply.buddy && !canShare(player, diver)) disconnectBuddy(player, diver);
  publish(player, diver);
  if (hasOxygen && player.donor) endSharing(player.donor);
}

export function endSharing(donor: Player): void {
  const { diver } = donor;
  if (diver?.supply.buddy) changeSupply(donor, diver, () => disconnectBuddy(donor, diver));
}

/** Charges the estimate first: there is no report to wait for, and the next one will not be charged for it again. */
export function save(supply: Supply): void {
  chargeEstimate(supply);
  supply.store.save(supply.oxygen);
  supply.savedAtMs = clock.nowMs;
}

export function setOxygen(supply: Supply, oxygen: number): void {
  chargeEstimate(supply);
  supply.meter = withNewFill(supply.meter);
  supply.oxygen = clamp(oxygen, 0, supply.store.tank.kind.capacity);
  supply.savedAtMs = NEVER_MS;
}

export function fill(supply: Supply): void {
  setOxygen(supply, supply.store.tank.kind.capacity);
  supply.fillCount++;
}

/** The tank keeps its share. */
export function resize(supply: Supply, capacity: number): void {
  chargeEstimate(supply);
  const share = supply.oxygen / supply.store.tank.kind.capacity;
  supply.store.resize(capacity);
  setOxygen(supply, share * capacity);
}

function chargeEstimate(supply: Supply): void {
  supply.oxygen = oxygenAfter(supply.oxygen, supply.meter.estimate);
  supply.meter = withEstimatePaid(supply.meter);
}

function catchUp(player: Player, diver: Diver, ped: Ped | null): void {
  const { supply } = diver;
  if (msSince(supply.meter.countedAtMs) > LONGEST_COUNT_MS) diver.stalledAtMs = clock.nowMs;
  const depthMeters = depthOf(diver, ped);
  supply.meter = meterNow(player, diver, depthMeters);
  diver.depthMeters = depthMeters;

  const { store } = supply;
  const savedOxygen = store.tank.oxygen;
  store.find();
  const isSetByOthers = store.tank.oxygen !== savedOxygen;
  if (isSetByOthers) setOxygen(supply, store.tank.oxygen);
}

function isSaveDue(supply: Supply): boolean {
  const { store, savedAtMs } = supply;
  const hasRunDry = oxygenLeft(supply) === 0 && store.tank.oxygen > 0;
  return hasRunDry || msSince(savedAtMs) > (store.isStale ? STALE_SAVE_MS : SAVE_MS);
}

function noteEmpty(player: Player, diver: Diver): void {
  if (diver.report?.submerged) player.ranDryAtMs = clock.nowMs;
  announce(player, 'oxygenEmpty', wornDetails(diver));
}
