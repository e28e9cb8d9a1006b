import { clamp } from '../../src-shared/maths';
import { type Ped, readPed } from '../bridge/ped';
import { announce } from '../players/events';
import type { Diver, Player, Supply } from '../players/record';
import { withNewFill } from '../rules/meter';
import { wornDetails } from './details';
import { followDive } from './dive';
import { depthOf, meterNow } from './drain';
import { publish } from './publish';
import { chargeEstimate, isSaveDue, requestSave, save } from './saving';
import { canShare, disconnectBuddy } from './share';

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
  if (hadOxygen && !hasOxygen) announce(player, 'oxygenEmpty', wornDetails(diver));
  if (supply.buddy && !canShare(player, diver)) disconnectBuddy(player, diver);
  publish(player, diver);
  if (hasOxygen && player.donor) endSharing(player.donor);
}

export function endSharing(donor: Player): void {
  const { diver } = donor;
  if (diver?.supply.buddy) changeSupply(donor, diver, () => disconnectBuddy(donor, diver));
}

export function setOxygen(supply: Supply, oxygen: number): void {
  chargeEstimate(supply);
  supply.meter = withNewFill(supply.meter);
  supply.oxygen = clamp(oxygen, 0, supply.store.tank.kind.capacity);
  requestSave(supply);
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

function catchUp(player: Player, diver: Diver, ped: Ped | null): void {
  const { supply } = diver;
  const depthMeters = depthOf(diver, ped);
  supply.meter = meterNow(player, diver, depthMeters);
  diver.depthMeters = depthMeters;

  const { store } = supply;
  const savedOxygen = store.tank.oxygen;
  store.find();
  const isSetByOthers = store.tank.oxygen !== savedOxygen;
  if (isSetByOthers) setOxygen(supply, store.tank.oxygen);
}
