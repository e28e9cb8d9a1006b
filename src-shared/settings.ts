import type * as z from 'zod';
import type { settingsSchema } from './schema/settings';
import type { Placement } from './schema/values';

export type { Placement };

// The settings' types come from the schema. Only types do, so the client's bundle holds no parser.

/** The owner's file, checked and with its defaults. */
export type ParsedFile = z.output<typeof settingsSchema>;
export type ParsedTank = Exclude<ParsedFile['tanks'][string], false>;

/** The lowest grade, by job. */
export type Groups = NonNullable<ParsedTank['groups']>;
/** True is the game's own suit. */
export type Suit = ParsedFile['wetsuit'];
export type Outfit = NonNullable<Exclude<Suit, boolean>['male']>;

/** A prop that is false is not shown. */
type PropLooks = Record<'prop' | 'maskProp' | 'torchProp', Placement | false>;

/** How a diver looks and swims. */
export type Looks = PropLooks & Pick<ParsedFile, 'wetsuit' | 'swimSpeed'>;

/** It has only the keys in which it differs from the general settings: see `rulesOf`. */
export interface TankKind extends Omit<ParsedTank, keyof PropLooks>, Partial<PropLooks> {
  capacity: number;
  includesGear: boolean;
}

export type Station = ParsedFile['refillStations'][number];

/** What both sides run on: the file, with all that depends on other keys filled in. */
export interface Settings extends Omit<ParsedFile, 'texts' | 'tanks'> {
  tanks: Record<string, TankKind>;
  hudOffset: NonNullable<ParsedFile['hudOffset']>;
  torchKey: string;
}

export type Rules = Settings & Looks;

export type DrainRules = Pick<
  Rules,
  'decayRate' | 'depthDecay' | 'maxDecayFactor' | 'tooDeepDepth' | 'tooDeepDecayFactor'
>;

/** Safe for untrusted names: "constructor" is no tank. */
export function tankKind(settings: Settings, name: unknown): TankKind | undefined {
  return typeof name === 'string' && Object.hasOwn(settings.tanks, name) ? settings.tanks[name] : undefined;
}

export function torchPropKey(settings: Pick<Settings, 'torchMount'>): 'headTorchProp' | 'handTorchProp' {
  return settings.torchMount === 'head' ? 'headTorchProp' : 'handTorchProp';
}

/** Rules are asked for many times a second, and making them copies all the settings. */
const madeRules = new WeakMap<Settings, Map<TankKind | undefined, Rules>>();

function makeRules(settings: Settings, kind: TankKind | undefined): Rules {
  const rules: Rules = {
    ...settings,
    prop: settings.tankProp,
    torchProp: settings[torchPropKey(settings)],
    ...kind,
  };
  return rules.torch ? rules : { ...rules, torchProp: false };
}

/** The rules in force for a tank: its own keys over the general ones. Without a tank, the general ones. */
export function rulesOf(settings: Settings, tank: string | undefined): Rules {
  const kind = tankKind(settings, tank);
  const byKind = madeRules.get(settings) ?? new Map<TankKind | undefined, Rules>();
  const made = byKind.get(kind);
  if (made) return made;
  const rules = makeRules(settings, kind);
  madeRules.set(settings, byKind.set(kind, rules));
  return rules;
}

/** For whoever changes the settings in place. */
export function forgetRules(settings: Settings): void {
  madeRules.delete(settings);
}

/** Whether any tank has a torch, or can share. Only then is there a key for it. */
export function anyTankHas(settings: Settings, feature: 'torch' | 'sharing'): boolean {
  return Object.keys(settings.tanks).some((tank) => rulesOf(settings, tank)[feature]);
}
