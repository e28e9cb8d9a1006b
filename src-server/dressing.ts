import { percentFull } from '../src-shared/oxygen';
import { attempt, type Diving, type Refusal } from './attempt';
import { isDowned } from './bridge/players';
import type { Diver } from './diver';
import type { Divers } from './divers';
import { claim, type Holdings, readHoldings } from './holdings';
import { confirm } from './net';
import { findAgain, type KnownTank, labelOf, type Tank, wearable } from './rules/tank';

export function useGear(diving: Diving, held: Holdings): Refusal {
  if (held.diver) return beginUndressing(diving, held.diver);
  if (!held.gear) return 'gear_missing';
  const tanks = wearable(held.tanks, held.groups);
  if (typeof tanks === 'string') return tanks;
  if (tanks.length === 1) return beginWearing(diving, held, tanks[0] as Tank);
  diving.actions.offer(held.player, 'dress', tanks, (tank) =>
    attempt(diving, held.player, (now) => beginWearing(diving, now, tank)),
  );
  return undefined;
}

export function useTank(diving: Diving, held: Holdings, tank: Tank): Refusal {
  // Gear that is also a tank acts as plain gear where its own oxygen is not what the player can mean.
  const asGear = tank.kind.includesGear && (held.worn ? !held.worn.kind.includesGear : tank.oxygen === 0);
  return tank === held.worn || asGear ? useGear(diving, held) : beginWearing(diving, held, tank);
}

/** Puts the gear on with the fullest tank, without a progress bar. */
export function equip(divers: Divers, player: number): boolean {
  const held = isDowned(player) ? undefined : readHoldings(divers, player);
  if (!held?.gear || held.diver) return held?.diver !== undefined;
  const tanks = wearable(held.tanks, held.groups);
  const tank = typeof tanks === 'string' ? tanks : claim(divers, held, tanks[0] as Tank);
  if (typeof tank === 'string') return false;
  divers.putOn(player, held.owner, held.gear.slot, tank, 'export');
  return true;
}

function checkWearing(divers: Divers, held: Holdings, wanted: Tank): KnownTank | NonNullable<Refusal> {
  const tank = findAgain(held.tanks, wanted);
  if (!held.gear) return 'gear_missing';
  if (!tank) return 'tank_gone';
  if (tank === held.worn) return 'failed';
  const tanks = wearable([tank], held.groups);
  return typeof tanks === 'string' ? tanks : claim(divers, held, tank);
}

function beginWearing(diving: Diving, held: Holdings, wanted: Tank): Refusal {
  const { player, diver } = held;
  const chosen = checkWearing(diving.divers, held, wanted);
  if (typeof chosen === 'string') return chosen;

  const complete = (now: Holdings): Refusal => {
    const tank = checkWearing(diving.divers, now, chosen);
    if (typeof tank === 'string') return tank;
    // A swap is quicker than dressing, so it must not end as one.
    if (now.diver !== diver || !now.gear) return 'failed';
    const values = { tank: labelOf(tank), percent: percentFull(tank.oxygen, tank.kind.capacity) };
    confirm(player, diver ? 'tank_swapped' : 'gear_on', values);
    if (diver) diving.divers.swap(diver, tank);
    else diving.divers.putOn(player, now.owner, now.gear.slot, tank, 'used');
    return undefined;
  };
  diving.actions.begin(player, diver ? 'swap' : 'dress', () => attempt(diving, player, complete));
  return undefined;
}

/** Needs no inventory, so that gear can always be taken off. */
export function beginUndressing({ divers, actions }: Diving, diver: Diver): Refusal {
  if (actions.isBusy(diver.player)) return 'busy';
  actions.begin(diver.player, 'undress', () => {
    if (!divers.isCurrent(diver)) return;
    confirm(diver.player, 'gear_off');
    divers.takeOff(diver, 'used');
  });
  return undefined;
}
