import { round } from '../../src-shared/maths';
import { drainAt } from '../../src-shared/oxygen';
import type { DiveState, TankDetails, WornState } from '../../types/d4rk_divegear';
import { type Ped, readPed } from '../bridge/ped';
import { observeHealth } from '../players/health';
import type { Diver, Player } from '../players/record';
import { isLoan, publicSlotOf, type Tank } from '../rules/tank';
import { depthOf, drainFactorOf, meterNow, oxygenLeft, wornRules } from './drain';

// What other resources are told of a diver.

/** An unused tank has no id yet. */
type DetailsOf<T extends Tank> = Omit<TankDetails, 'tankId'> & { tankId: T['id'] };

/** For any tank of this player's. Of a player without gear the server does not know that they are under water. */
export function detailsOf<T extends Tank>({ diver }: Pick<Player, 'diver'>, character: string, tank: T): DetailsOf<T> {
  return {
    character,
    tank: tank.name,
    tankId: tank.id,
    slot: publicSlotOf(tank),
    lent: isLoan(tank),
    oxygen: round(tank.oxygen, 2),
    capacity: tank.kind.capacity,
    submerged: diver?.report?.submerged === true,
    depth: round(diver?.depthMeters ?? 0, 1),
  };
}

export function wornDetails(diver: Diver): TankDetails {
  const { character, supply } = diver;
  return detailsOf({ diver }, character, { ...supply.store.tank, oxygen: oxygenLeft(supply) });
}

export function wornStateOf(player: Player, diver: Diver, ped: Ped | null = readPed(player.id)): WornState {
  const { supply, report } = diver;
  const { tank } = supply.store;
  const depth = depthOf(diver, ped);
  const oxygen = oxygenLeft(supply, meterNow(player, diver, depth));
  return {
    worn: true,
    submerged: report?.submerged === true,
    tank: tank.name,
    oxygen,
    capacity: tank.kind.capacity,
    depth,
    torch: player.bag.divelight,
    timeLeft: oxygen / drainAt(depth, drainFactorOf(player), wornRules(player)),
  };
}

export function diveStateOf(player: Player): DiveState {
  const { diver, casualty } = player;
  const ped = readPed(player.id);
  const downed = observeHealth(player, ped) === 'down';
  if (diver) {
    const state = wornStateOf(player, diver, ped);
    // A client can claim to be downed, which stops the drain. It must earn no reward by that.
    return { ...state, downed, submerged: state.submerged && !downed && !diver.supply.rests.downed };
  }
  if (!casualty) return { worn: false, downed };
  const { surfaceZ, position } = casualty.water;
  return { worn: false, downed, depth: Math.max(0, surfaceZ - position[2]) };
}
