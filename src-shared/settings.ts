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

export interface TankKind {
  capacity: number;
  prop: Placement;
  includesGear: boolean;
  groups?: Groups;
  percentKey?: string;
}

export interface Station {
  position: Vector;
  radius: number;
  pricePerMinute: number;
  blip?: { sprite: number; color: number };
  groups?: Groups;
  freeFor?: Groups;
}

export interface DrainSettings {
  decayRate: number;
  depthDecay: boolean;
  maxDecayFactor: number;
}

/** Checked and complete. Defaults and descriptions are in src-server/settings/schema.ts. */
export interface Settings extends DrainSettings, HudLook {
  tanks: Record<string, TankKind>;
  refillStations: Station[];

  putOnSuitTimeMs: number;
  takeOffSuitTimeMs: number;
  refillTankTimeMs: number;
  swapTankTimeMs: number;
  dressInWater: 'anywhere' | 'surface' | 'never';
  removeGearWhenEmpty: boolean;

  warnAtSeconds: number[];
  ascentSpeed: number;
  tooDeepDepth: number;
  maxTimeUnderwater: number;
  maxTimeUnderwaterOutOfAir: number;

  gearWatchdogIntervalMs: number;
  propDrawDistance: number;
  maskProp: Placement;
  headTorchProp: Placement;
  handTorchProp: Placement;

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

export function torchPropKey(settings: Settings): 'headTorchProp' | 'handTorchProp' {
  return settings.torchMount === 'head' ? 'headTorchProp' : 'handTorchProp';
}
