import { isItem, type Tank, type TankItem } from './tank';
import { isInTeam, lacksOnlyDuty, type Membership } from './team';

export interface Situation {
  tanks: Tank[];
  /** The one among `tanks` that is worn. */
  worn: Tank | undefined;
  membership: Membership;
  /** The gear item's name, if they hold one. */
  gearItem: string | undefined;
  submerged: boolean;
  /** The tank has just run dry, so there is no time for a menu. */
  isUrgent: boolean;
  /** Whether an empty tank may yet fill by itself before it goes on. */
  mayFill(tank: Tank): boolean;
  /** At the diver's depth. */
  drainOf(tank: Tank): number;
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
  const allowed = items.filter((tank) => isInTeam(membership, tank.kind));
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

/** Without a menu: the one that lasts longest at the diver's depth. */
function bestOf(tanks: TankItem[], { drainOf }: Situation): TankItem[] {
  return [...tanks].sort((a, b) => b.oxygen / drainOf(b) - a.oxygen / drainOf(a)).slice(0, 1);
}

/** The tanks that the gear item serves. A set, such as a spare air, is put on by using it. */
function tanksForGear({ tanks, gearItem }: Situation): Tank[] {
  return gearItem ? tanks.filter(({ name, kind }) => !kind.includesGear || name === gearItem) : [];
}

function meaningInGear(used: TankItem | undefined, worn: Tank, situation: Situation): Meaning {
  const { tanks, membership, submerged, mayFill } = situation;
  if (used && used !== worn && !meansGear(used, worn, situation)) return wearable([used], membership, mayFill);
  if (!submerged) return 'take_off';
  // A diver who has run dry reaches for what they know, and wants oxygen. So does one on a set who uses their own gear.
  const forGear = tanksForGear(situation);
  if (worn.oxygen > 0 && (used || forGear.includes(worn))) return 'take_off';
  const spares = wearable(worn.oxygen > 0 ? forGear : tanks, membership);
  if (typeof spares !== 'string') return bestOf(spares, situation);
  return spares === 'tank_stacked' ? spares : 'take_off';
}

function meaningWithoutGear(used: TankItem | undefined, situation: Situation): Meaning {
  const { tanks, membership, gearItem, isUrgent, mayFill } = situation;
  if (used && !used.kind.includesGear) return wearable([used], membership, mayFill);
  const forGear = tanksForGear(situation);
  const meansOwnGear = (!used || used.name === gearItem) && forGear.length > 0 && !isUrgent;
  const choices = wearable(meansOwnGear ? forGear : tanks, membership, mayFill);
  if (typeof choices === 'string') return choices;
  const needsMenu = meansOwnGear && choices.some((tank) => !tank.kind.includesGear);
  if (used && choices.includes(used) && !needsMenu) return [used];
  return isUrgent ? bestOf(choices, situation) : choices;
}

/** The one rule for using gear or a tank, by any route. `used` is undefined for plain gear. */
export function meaningOfUse(used: TankItem | undefined, situation: Situation): Meaning {
  return situation.worn ? meaningInGear(used, situation.worn, situation) : meaningWithoutGear(used, situation);
}
