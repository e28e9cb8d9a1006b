import type { Groups } from '../../src-shared/settings';
import { mayWear, type Tank } from './tank';

export interface Situation {
  tanks: Tank[];
  /** The one among `tanks` that is worn. */
  worn: Tank | undefined;
  groups: Groups;
  /** The tank has just run dry, so there is no time for a menu. */
  isUrgent: boolean;
}

export type NoTank = 'tank_missing' | 'tank_forbidden' | 'closed' | 'tank_empty' | 'tank_stacked';

/** The tanks that can be put on, fullest first, or the reason why there is none. */
export function wearable(tanks: Tank[], groups: Groups): Tank[] | NoTank {
  if (tanks.length === 0) return 'tank_missing';
  const allowed = tanks.filter((tank) => mayWear(tank.kind, groups));
  if (allowed.length === 0) return tanks.some((tank) => tank.kind.closed) ? 'closed' : 'tank_forbidden';
  const filled = allowed.filter((tank) => tank.oxygen > 0);
  if (filled.length === 0) return 'tank_empty';
  const single = filled.filter((tank) => tank.count === 1);
  return single.length > 0 ? single.sort((a, b) => b.oxygen - a.oxygen) : 'tank_stacked';
}

/** An all-in-one set is both gear and tank. While a tank is worn, this says whether using one means the gear. */
function meansGear(set: Tank, worn: Tank): boolean {
  return !worn.kind.includesGear && (worn.oxygen > 0 || set.oxygen === 0);
}

/**
 * The one rule for using gear or a tank, by any route. `used` is undefined for plain gear.
 * One tank is to be worn; several are to be offered in a menu.
 */
export function meaningOfUse(used: Tank | undefined, situation: Situation): Tank[] | 'undress' | NoTank {
  const { tanks, worn, groups, isUrgent } = situation;
  if (worn && (!used || used === worn || (used.kind.includesGear && meansGear(used, worn)))) return 'undress';
  if (used && (worn || !used.kind.includesGear)) return wearable([used], groups);

  const choices = wearable(tanks, groups);
  if (typeof choices === 'string') return choices;
  const hasSeparateTank = choices.some((tank) => !tank.kind.includesGear);
  if (used && choices.includes(used) && (isUrgent || !hasSeparateTank)) return [used];
  return isUrgent ? choices.slice(0, 1) : choices;
}
