import { isItem, type Tank, type TankItem } from './tank';
import { isInTeam, lacksOnlyDuty, type Membership } from './team';

// What using the gear or a tank does. docs/architecture.md has the same as a table.

/** What decides whether a player may put a tank on. */
export interface Access {
  membership: Membership;
  /** They hold the gear item, or do not need it just now. */
  mayWearSeparateTank: boolean;
  /** In the water, the name of the worn tank. A spare of that kind needs no job. */
  wornInWater: string | undefined;
  /** Whether an empty tank may yet fill by itself before it goes on. */
  mayFill(tank: Tank): boolean;
}

/** The player at the moment of a use. */
export interface User extends Access {
  tanks: Tank[];
  /** The one among `tanks` that is worn. */
  worn: Tank | undefined;
  /** The gear item's name, if they hold one. */
  gearItem: string | undefined;
  submerged: boolean;
  /** At their depth. */
  drainOf(tank: Tank): number;
}

export type NoTank =
  'gear_missing' | 'tank_missing' | 'tank_forbidden' | 'tank_off_duty' | 'tank_empty' | 'tank_stacked';

/** One tank is to be worn, and several are to be offered in a menu. */
export type Meaning = TankItem[] | 'take_off' | NoTank;

/** For tanks of which none may be worn. */
export function whyForbidden(tanks: Tank[], membership: Membership): 'tank_forbidden' | 'tank_off_duty' {
  return tanks.some(({ kind }) => lacksOnlyDuty(membership, kind)) ? 'tank_off_duty' : 'tank_forbidden';
}

/** The tanks that can be put on, fullest first, or the reason why there is none. */
export function wearable(tanks: Tank[], access: Access): TankItem[] | NoTank {
  const { membership, mayWearSeparateTank, wornInWater, mayFill } = access;
  const complete = tanks.filter(isItem).filter(({ kind }) => kind.includesGear || mayWearSeparateTank);
  if (complete.length === 0) return mayWearSeparateTank ? 'tank_missing' : 'gear_missing';
  const allowed = complete.filter(({ name, kind }) => name === wornInWater || isInTeam(membership, kind));
  if (allowed.length === 0) return whyForbidden(complete, membership);
  const filled = allowed.filter((tank) => tank.oxygen > 0 || mayFill(tank));
  if (filled.length === 0) return 'tank_empty';
  const single = filled.filter((tank) => tank.count === 1);
  return single.length > 0 ? single.sort((a, b) => b.oxygen - a.oxygen) : 'tank_stacked';
}

/** The tanks that go with the gear item. A set, such as a spare air, is put on by using it. */
function tanksForGear({ tanks, gearItem }: User): Tank[] {
  return gearItem ? tanks.filter(({ name, kind }) => !kind.includesGear || name === gearItem) : [];
}

/** The gear item can be a tank too. It is only the gear while it is empty, or beside a separate tank with oxygen. */
function servesAsGear(used: TankItem, worn: Tank, { gearItem }: User): boolean {
  const isBesideSeparateTank = !worn.kind.includesGear && worn.oxygen > 0;
  return used.name === gearItem && (used.oxygen === 0 || isBesideSeparateTank);
}

/** Without a menu. If there is no spare, the use takes the gear off. */
function longestLasting(tanks: Tank[], user: User): Meaning {
  const spares = wearable(tanks, user);
  if (typeof spares === 'string') return spares === 'tank_stacked' ? spares : 'take_off';
  return spares.sort((a, b) => b.oxygen / user.drainOf(b) - a.oxygen / user.drainOf(a)).slice(0, 1);
}

function meaningInGear(used: TankItem | undefined, worn: Tank, user: User): Meaning {
  const isAnotherTank = used && used !== worn && !servesAsGear(used, worn, user);
  if (isAnotherTank) return wearable([used], user);
  if (user.submerged && worn.oxygen === 0) return longestLasting(user.tanks, user);
  const isOwnGearOnSet = used !== worn && !tanksForGear(user).includes(worn);
  if (user.submerged && isOwnGearOnSet) return longestLasting(tanksForGear(user), user);
  return 'take_off';
}

function meaningWithoutGear(used: TankItem | undefined, user: User): Meaning {
  if (used && !used.kind.includesGear) return wearable([used], user);
  const forGear = tanksForGear(user);
  const isGearItem = !used || used.name === user.gearItem;
  // Under water any tank is better than none.
  const keepsToGear = isGearItem && forGear.length > 0 && !user.submerged;
  const choices = wearable(keepsToGear ? forGear : user.tanks, user);
  if (typeof choices === 'string') return choices;
  const needsMenu = isGearItem && choices.some(({ kind }) => !kind.includesGear);
  return used && choices.includes(used) && !needsMenu ? [used] : choices;
}

/** The one rule for using gear or a tank, by any route. `used` is undefined for plain gear. */
export function meaningOfUse(used: TankItem | undefined, user: User): Meaning {
  return user.worn ? meaningInGear(used, user.worn, user) : meaningWithoutGear(used, user);
}
