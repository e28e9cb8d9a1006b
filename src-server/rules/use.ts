import type { Groups } from '../../src-shared/settings';
import { isItem, mayWear, type Tank, type TankItem } from './tank';

export interface Situation {
  tanks: Tank[];
  /** The one among `tanks` that is worn. */
  worn: Tank | undefined;
  groups: Groups;
  submerged: boolean;
  /** The tank has just run dry, so there is no time for a menu. */
  isUrgent: boolean;
}

export type NoTank = 'tank_missing' | 'tank_forbidden' | 'tank_empty' | 'tank_stacked';

/** One tank is to be worn, and several are to be offered in a menu. */
export type Meaning = TankItem[] | 'take_off' | NoTank;

/** The tanks that can be put on, fullest first, or the reason why there is none. */
export function wearable(tanks: Tank[], groups: Groups): TankItem[] | NoTank {
  const items = tanks.filter(isItem);
  if (items.length === 0) return 'tank_missing';
  const allowed = items.filter((tank) => mayWear(tank.kind, groups));
  if (allowed.length === 0) return 'tank_forbidden';
  const filled = allowed.filter((tank) => tank.oxygen > 0);
  if (filled.length === 0) return 'tank_empty';
  const single = filled.filter((tank) => tank.count === 1);
  return single.length > 0 ? single.sort((a, b) => b.oxygen - a.oxygen) : 'tank_stacked';
}

/** An all-in-one set is both gear and tank. Beside a separate tank it is the gear, until that tank needs replacing. */
function meansGear(used: TankItem, worn: Tank): boolean {
  return used.kind.includesGear && !worn.kind.includesGear && (worn.oxygen > 0 || used.oxygen === 0);
}

function meaningInGear(used: TankItem | undefined, worn: Tank, { tanks, groups, submerged }: Situation): Meaning {
  if (used && used !== worn && !meansGear(used, worn)) return wearable([used], groups);
  if (!submerged || worn.oxygen > 0) return 'take_off';
  // A diver who has run dry reaches for what they know, and wants oxygen.
  const spares = wearable(tanks, groups);
  if (typeof spares !== 'string') return spares.slice(0, 1);
  return spares === 'tank_stacked' ? spares : 'take_off';
}

function meaningWithoutGear(used: TankItem | undefined, { tanks, groups, isUrgent }: Situation): Meaning {
  if (used && !used.kind.includesGear) return wearable([used], groups);
  const choices = wearable(tanks, groups);
  if (typeof choices === 'string') return choices;
  const hasSeparateTank = choices.some((tank) => !tank.kind.includesGear);
  if (used && choices.includes(used) && (isUrgent || !hasSeparateTank)) return [used];
  return isUrgent ? choices.slice(0, 1) : choices;
}

/** The one rule for using gear or a tank, by any route. `used` is undefined for plain gear. */
export function meaningOfUse(used: TankItem | undefined, situation: Situation): Meaning {
  return situation.worn ? meaningInGear(used, situation.worn, situation) : meaningWithoutGear(used, situation);
}
