import { round } from '../../src-shared/maths';
import { drainAt } from '../../src-shared/oxygen';
import type { DiveState, TankDetails } from '../../types/d4rk_divegear';
import { readPed } from '../bridge/ped';
import type { Diver, Player } from '../players/record';
import type { KnownTank } from '../rules/tank';
import { depthOf, drainFactorOf, meterNow, oxygenLeft, wornRules } from './drain';

// What other resources are told of a diver.

export function detailsOf(tank: KnownTank, oxygen: number): TankDetails {
  return { tank: tank.name, tankId: tank.id, oxygen: round(oxygen, 2), capacity: tank.kind.capacity };
}

export function wornDetails({ supply }: Diver): TankDetails {
  return detailsOf(supply.store.tank, oxygenLeft(supply));
}

export function diveStateOf(player: Player): DiveState {
  const { diver } = player;
  if (!diver) return { worn: false };
  const { supply, report } = diver;
  const { tank } = supply.store;
  // A client can claim to be downed, which stops the drain. It must earn no reward by that.
  const submerged = report?.submerged === true && supply.rest !== 'downed';
  const depth = submerged ? depthOf(diver, readPed(player.id)) : 0;
  const oxygen = oxygenLeft(supply, meterNow(player, diver, depth));
  return {
    worn: true,
    submerged,
    tank: tank.name,
    oxygen,
    capacity: tank.kind.capacity,
    depth,
    torch: player.bag.divelight,
    timeLeft: oxygen / drainAt(depth, drainFactorOf(player), wornRules(player)),
  };
}
