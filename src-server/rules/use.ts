import { isItem, mayWear, type Tank, type TankItem } from './tank';
import { lacksOnlyDuty, type Membership } from './team';

export interface Situation {
  tanks: Tank[];
  /** The one among `tanks` that is worn. */
  worn: Tank | undefined;
  membership: Membership;
  gearItem: string | false;
  submerged: boolean;
  /** The tank has just run dry, so there is no time for a menu. */
  isUrgent: boolean;
  /** Whether an empty tank may yet fill by itself before it goes on. */
  mayFill(tank: Tank): boolean;
}

export type NoTank = 'tank_missing' | 'tank_forbidden' | 'tank_off_duty' | 'tank_empty' | 'tank_stacked';

/** One tank is to be worn, and several are to be offered in a menu. */
export type Meaning = TankItem[] | 'take_off' | NoTank;

/** For tanks of which none may be worn. */
export function whyForbidden(tanks: Tank[], membership: Membership): 'tank_forbidden' | 'tank_off_duty' {
  return tanks.some(({ kind }) => lacksOnlyDuty(membership, kind)) ? 'tank_off_duty' : 'tank_forbidden';
}

/** The tanks that can be put on, fullest first, or the reason why there is none. */
export function wearable(tanks: Tank[], membership: Membership, mayFill?: Situation['mayFill']): TankItem[] | NoTank {
  const items = tanks.filter(isItem);
  if (items.length === 0) return 'tank_missing';
  const allowed = items.filter((tank) => mayWear(tank.kind, membership));
  if (allowed.length === 0) return whyForbidden(items, membership);
  const filled = allowed.filter((tank) => tank.oxygen > 0 || mayFill?.(tank));
  if (filled.length === 0) return 'tank_empty';
  const single = filled.filter((tank) => tank.count === 1);
  return single.length > 0 ? single.sort((a, b) => b.oxygen - a.oxygen) : 'tank_stacked';
}

/** The gear item can be a tank too. Beside a separate tank it is the gear, until that tank needs replacing. */
function meansGear(used: TankItem, worn: Tank, { gearItem }: Situation): boolean {
  return used.name === gearItem && !worn.kind.includesGear && (worn.oxygen > 0 || used.oxygen === 0);
}

function meaningInGear(used: TankItem | undefined, worn: Tank, situation: Situation): Meaning {
  const { tanks, membership, submerged, mayFill } = situation;
  if (used && used !== worn && !meansGear(used, worn, situation)) return wearable([used], membership, mayFill);
  if (!submerged || worn.oxygen > 0) return 'take_off';
  // A diver who has run dry reaches for what they know, and wants oxygen.
  const spares = wearable(tanks, membership);
  if (typeof spares !== 'string') return spares.slice(0, 1);
  return spares === 'tank_stacked' ? spares : 'take_off';
}

function meaningWithoutGear(used: TankItem | undefined, situation: Situation): Meaning {
  const { tanks, membership, gearItem, isUrgent, mayFill } = situation;
  if (used && !used.kind.includesGear) return wearable([used], membership, mayFill);
  const choices = wearable(tanks, membership, mayFill);
  if (typeof choices === 'string') return choices;
  const mayMeanGear = used?.name === gearItem && choices.some((tank) => !tank.kind.includesGear);
  if (used && choices.includes(used) && (isUrgent || !mayMeanGear)) return [used];
  return isUrgent ? choices.slice(0, 1) : choices;
}

/** The one rule for using gear or a tank, by any route. `used` is undefined for plain gear. */
export function meaningOfUse(used: TankItem | undefined, situation: Situation): Meaning {
  return situation.worn ? meaningInGear(used, situation.worn, situation) : meaningWithoutGear(used, situation);
}
