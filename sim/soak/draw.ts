import { PLACES, type Vector } from '../body';
import { type Conditions, NO_SIGNALS, USUAL } from '../conditions';
import { SPAWN_ORDERS, type Spawn } from '../neighbours/spawn';
import { OWN_INVENTORY } from '../own/framework';
import type { Random } from '../random';

// What a seed draws before its first step: the owner's settings, the conditions and the people.

/** By the value of the setting `inventory`. */
export const FRAMEWORKS = {
  ox_inventory: ['qbox', 'esx', 'ox', 'nd'],
  'qb-inventory': ['qb'],
  [OWN_INVENTORY]: ['own'],
  none: ['standalone'],
} satisfies Record<string, Conditions['framework'][]>;

export type InventoryName = keyof typeof FRAMEWORKS;
export const INVENTORIES = Object.keys(FRAMEWORKS) as InventoryName[];

/** Who a tank or a station is for. */
export interface Team {
  groups?: Record<string, number> | undefined;
  onDuty?: boolean | undefined;
}

/** What a tank may set for itself. */
export interface TankRules {
  decayRate: number;
  depthDecay: boolean;
  tooDeepDepth: number;
  tooDeepDecayFactor: number;
  putOnSuitTimeMs: number;
  takeOffSuitTimeMs: number;
  sharing: boolean;
  torch: boolean;
  refill: 'any' | 'station' | 'never' | 'surface';
}

export interface Tank extends Partial<TankRules>, Team {
  capacity: number;
}

export interface Station extends Team {
  position: number[];
  radius: number;
  pricePerMinute: number;
  freeFor?: Team['groups'];
}

/** It becomes config.jsonc. */
export interface Rules {
  inventory: string;
  decayRate: number;
  depthDecay: boolean;
  removeGearWhenEmpty: boolean;
  keepGearWhenDowned: boolean;
  maxTimeUnderwater: 'own' | number;
  maxTimeUnderwaterOutOfAir: number;
  wetsuit: boolean;
  swimSpeed: number;
  torchMount: string;
  hudEnabled: boolean;
  hudUpdateIntervalMs: number;
  tanks: Record<string, Tank>;
  refillStations: Station[];
  payFrom: string[];
}

export interface Person {
  framesPerSecond: number;
  latencyMs: number;
  /** As a skill script sets them. */
  lungSeconds: number;
  /** Only a modified client lies, or stays silent for long. */
  isModified: boolean;
  staff: 'admin' | 'moderator' | null;
}

/**
 * A game that takes a percentage wrongly is drawn only with lungs no larger than its own. With larger ones no script
 * can keep the first promise, as docs/testing.md says.
 */
function allowsLargeLungs({ lungPercentage }: Partial<Conditions>): boolean {
  return lungPercentage !== 'wrong';
}

/** A job by its name, and the others of its type. */
const OFFICERS = { police: 1, leo: 1 };

/** A third of the tanks follow the general settings in everything. */
function drawTank(random: Random, capacity: number, hasItems: boolean): Tank {
  const tank: Tank = { capacity };
  if (random.next() < 1 / 3) return tank;
  const sometimes = (share: number, keys: Partial<Tank>): void => {
    if (random.next() < share) Object.assign(tank, keys);
  };
  sometimes(0.4, { decayRate: random.pick([0.5, 1, 3]) });
  sometimes(0.4, { depthDecay: random.next() < 0.5 });
  sometimes(0.5, { tooDeepDepth: random.pick([15, 25, 40]), tooDeepDecayFactor: random.pick([2, 3]) });
  sometimes(0.4, { putOnSuitTimeMs: random.pick([0, 1000, 12_000]), takeOffSuitTimeMs: random.pick([0, 1000, 8000]) });
  sometimes(0.3, { sharing: false });
  sometimes(0.3, { torch: false });
  sometimes(0.6, { refill: random.pick(['station', 'never', 'surface', 'surface'] as const) });
  // Without an inventory nobody has a job.
  if (hasItems) sometimes(0.5, { groups: OFFICERS, onDuty: random.next() < 0.7 });
  return tank;
}

function drawStation(random: Random): Station {
  const station: Station = { position: PLACES.shore, radius: 20, pricePerMinute: 3 };
  const key = random.pick(['freeFor', 'freeFor', 'groups', null] as const);
  return key ? { ...station, [key]: OFFICERS, onDuty: random.next() < 0.7 } : station;
}

export function drawRules(random: Random, inventory: InventoryName, conditions: Partial<Conditions>): Rules {
  const breaths: Rules['maxTimeUnderwater'][] = ['own', 'own', 'own', -1, 5];
  if (allowsLargeLungs(conditions)) breaths.push(30, 70);
  const hasItems = inventory !== 'none';
  const tanks: Rules['tanks'] = {
    diving_tank_small: drawTank(random, random.pick([40, 300]), hasItems),
    diving_tank_large: drawTank(random, 900, hasItems),
  };
  if (hasItems && random.next() < 0.25) tanks.diving_gear = { capacity: 200 };
  return {
    inventory: hasItems && inventory !== OWN_INVENTORY ? 'auto' : inventory,
    decayRate: random.pick([1, 1, 0.5, 2]),
    depthDecay: random.next() < 0.75,
    removeGearWhenEmpty: random.next() < 0.2,
    keepGearWhenDowned: random.next() < 0.75,
    maxTimeUnderwater: random.pick(breaths),
    maxTimeUnderwaterOutOfAir: random.pick([10, 10, 4, 30]),
    wetsuit: random.next() < 0.75,
    swimSpeed: random.pick([1, 1.3]),
    torchMount: random.pick(['head', 'hand']),
    hudEnabled: random.next() < 0.8,
    hudUpdateIntervalMs: random.pick([250, 1000, 2000]),
    tanks,
    refillStations: hasItems ? [drawStation(random)] : [],
    payFrom: random.pick([['cash'], ['bank'], ['cash', 'bank'], ['bank', 'cash']]),
  };
}

const STOCK_MEDICAL: Partial<Record<Conditions['framework'], Conditions['medical']>> = { qb: 'qb', esx: 'esx' };

export function drawConditions(random: Random, inventory: InventoryName): Partial<Conditions> {
  const coin = (): boolean => random.next() < 0.5;
  const oneSignal = Object.keys(NO_SIGNALS).map((signal) => ({ ...NO_SIGNALS, [signal]: true }));
  const framework = random.pick<Conditions['framework']>(FRAMEWORKS[inventory]);
  const stockMedical = STOCK_MEDICAL[framework] ?? 'qbx';
  return {
    framework,
    medical: random.pick([stockMedical, stockMedical, 'wasabi', 'none'] as const),
    downedPed: random.pick(['swims', 'lies', 'sinks', 'floats'] as const),
    cuffsShowInWater: coin(),
    dropOrder: random.pick(['inventory', 'resource'] as const),
    hookWaitMs: random.pick([0, 50, 400, 1500]),
    afterStall: random.pick(['timers', 'events'] as const),
    signals: random.pick([USUAL.signals, USUAL.signals, NO_SIGNALS, ...oneSignal]),
    probeFailure: random.pick(['none', 'deep', 'river'] as const),
    waveMeters: random.pick([0, 0, 0.4, 0.4, 0.4, 0.6]),
    lungPercentage: random.pick(['works', 'works', 'wrong', 'locks'] as const),
    strictBags: coin(),
    lungCap: coin(),
    maxFillsLungs: coin(),
    scubaBreathes: coin(),
    pressureAlwaysHurts: coin(),
    tellsDuty: random.next() < 0.75,
    edition: random.pick(['legacy', 'legacy', 'enhanced'] as const),
  };
}

export function drawPerson(random: Random, index: number, conditions: Conditions): Person {
  return {
    framesPerSecond: random.pick([4, 4, 4, 5, 8, 20]),
    latencyMs: random.pick([15, 40, 120]),
    lungSeconds: allowsLargeLungs(conditions) ? random.pick([10, 10, 25, 40, 80]) : 10,
    isModified: index === 0 && random.next() < 0.5,
    staff: random.pick(['admin', 'moderator', null] as const),
  };
}

/** Mostly the framework's own spawn script. Some servers have none, and put the player straight back. */
export function drawSpawn(random: Random, { framework }: Conditions, at: Vector): Spawn | null {
  const stock = SPAWN_ORDERS.find((order) => order === framework) ?? random.pick(SPAWN_ORDERS);
  const order = random.pick([stock, stock, stock, 'late', null] as const);
  const previews = random.pick<Vector[]>([[], [at], [at, PLACES.inland], [PLACES.inland, at, PLACES.shore]]);
  return order && { order, at, previews, menuSeconds: random.pick([0, 0, 3, 10, 40, 70]) };
}
