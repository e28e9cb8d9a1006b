import type { HudLook } from './hud';
import type { Vector } from './maths';

/** The lowest grade, by job. */
export type Groups = Record<string, number>;

export interface Placement {
  model: string;
  bone: number;
  offset: Vector;
  rotation: Vector;
}

/** The game's component ids, by the names that the settings use. */
export const COMPONENTS = {
  mask: 1,
  arms: 3,
  legs: 4,
  bag: 5,
  shoes: 6,
  accessory: 7,
  undershirt: 8,
  vest: 9,
  decals: 10,
  top: 11,
} as const;

export type Outfit = Partial<Record<keyof typeof COMPONENTS, [drawable: number, texture: number]>>;

/** True is the game's own suit. */
export type Wetsuit = boolean | { male?: Outfit; female?: Outfit };

/** How a diver looks and swims. A prop that is false is not shown. */
export interface Looks {
  prop: Placement | false;
  maskProp: Placement | false;
  torchProp: Placement | false;
  wetsuit: Wetsuit;
  swimSpeed: number;
}

/** Of the looks, it has those in which it differs from the general settings. */
export interface TankKind extends Partial<Looks> {
  capacity: number;
  includesGear: boolean;
  groups?: Groups;
  percentKey?: string;
  /** Its entry has a mistake that may have been meant as a restriction. */
  closed?: boolean;
}

export interface Station {
  position: Vector;
  radius: number;
  pricePerMinute: number;
  blip?: { sprite: number; color: number };
  groups?: Groups;
  freeFor?: Groups;
  closed?: boolean;
}

export interface DrainSettings {
  decayRate: number;
  depthDecay: boolean;
  maxDecayFactor: number;
}

/** Checked and complete. Defaults and descriptions are in src-server/settings/schema.ts. */
export interface Settings extends DrainSettings, HudLook {
  inventory: string;
  ui: string;
  diveCommandRestricted: boolean;
  tanks: Record<string, TankKind>;
  refillStations: Station[];

  putOnSuitTimeMs: number;
  takeOffSuitTimeMs: number;
  refillTankTimeMs: number;
  swapTankTimeMs: number;
  dressInWater: 'anywhere' | 'surface' | 'never';
  removeGearWhenEmpty: boolean;
  keepGearWhenDowned: boolean;
  sharing: boolean;
  shareKey: string;

  warnAtSeconds: number[];
  ascentSpeed: number;
  tooDeepDepth: number;
  maxTimeUnderwater: number | 'own';
  maxTimeUnderwaterOutOfAir: number;

  gearWatchdogIntervalMs: number;
  propDrawDistance: number;
  tankProp: Placement | false;
  maskProp: Placement | false;
  headTorchProp: Placement | false;
  handTorchProp: Placement | false;
  wetsuit: Wetsuit;
  swimSpeed: number;

  torchKey: string;
  torchMount: 'head' | 'hand';
  torchMaxLights: number;
  torchDrawDistance: number;
  torchDirection: Vector;
  torchColor: string;
  torchReach: number;
  torchAngle: number;
  torchBrightness: number;

  hudEnabled: boolean;
  hudKey: string;
  hudUpdateIntervalMs: number;
  hudFollowGameHud: boolean;
  hudSummary: boolean;
  deepWarningDepth: number;
  reservePressure: number;
}

/** Safe for untrusted names: "constructor" is no tank. */
export function tankKind(settings: Settings, name: unknown): TankKind | undefined {
  return typeof name === 'string' && Object.hasOwn(settings.tanks, name) ? settings.tanks[name] : undefined;
}

export function torchPropKey(settings: Pick<Settings, 'torchMount'>): 'headTorchProp' | 'handTorchProp' {
  return settings.torchMount === 'head' ? 'headTorchProp' : 'handTorchProp';
}

export function looksOf(settings: Settings, tank: string): Looks {
  const { tankProp: prop, maskProp, wetsuit, swimSpeed } = settings;
  return {
    prop,
    maskProp,
    torchProp: settings[torchPropKey(settings)],
    wetsuit,
    swimSpeed,
    ...tankKind(settings, tank),
  };
}
