import { DEFAULT_PROPS, DEFAULT_TANKS, HUD_MARGIN, settingsSchema } from '../../src-shared/schema/settings';
import {
  type ParsedFile,
  type ParsedTank,
  type Placement,
  type Settings,
  type TankKind,
  torchPropKey,
} from '../../src-shared/settings';
import type { Texts } from '../../src-shared/texts';
import { closeDoubtful, findAdvice, OTHER_NAMES } from './advice';
import { type Finding, readFile } from './read';
import { nearest } from './suggest';

export const CONFIG_FILE = 'config.jsonc';
const MOST_TANKS = 200;

export type OwnTexts = Record<string, Partial<Texts>>;

export interface Config {
  settings: Settings;
  texts: OwnTexts;
  /** Whether the file says if diving_gear is a tank, either way. */
  settlesGear: boolean;
}

export interface ParsedConfig {
  /** Null if there are errors. */
  config: Config | null;
  errors: string[];
  warnings: string[];
  /** It can be more than the lines in `warnings`. */
  warningCount: number;
}

function toKind(
  name: string,
  { prop, maskProp, torchProp, ...entry }: ParsedTank,
  capacity: number,
  typed: ParsedFile,
): TankKind {
  const kind: TankKind = {
    ...entry,
    capacity,
    includesGear: typed.gearItem === false || name === typed.gearItem || entry.includesGear === true,
  };
  const complete = (own: Partial<Placement> | false, key: keyof typeof DEFAULT_PROPS): Placement | false =>
    own && { ...(typed[key] || DEFAULT_PROPS[key]), ...own };
  if (prop !== undefined) kind.prop = complete(prop, 'tankProp');
  if (maskProp !== undefined) kind.maskProp = complete(maskProp, 'maskProp');
  if (torchProp !== undefined) kind.torchProp = complete(torchProp, torchPropKey(typed));
  return kind;
}

function toTanks(typed: ParsedFile): { tanks: Settings['tanks']; errors: Finding[]; warnings: Finding[] } {
  const result: ReturnType<typeof toTanks> = { tanks: {}, errors: [], warnings: [] };
  const builtIn = [...Object.keys(DEFAULT_TANKS), String(typed.gearItem)];
  for (const [name, entry] of Object.entries<ParsedFile['tanks'][string]>({ ...DEFAULT_TANKS, ...typed.tanks })) {
    const path = ['tanks', name];
    const meant = nearest(name, builtIn);
    const orMeant = meant && !builtIn.includes(name) ? ` Or did you mean ${meant}?` : '';
    const capacity = entry && (entry.capacity ?? DEFAULT_TANKS[name]?.capacity);
    if (entry && capacity) result.tanks[name] = toKind(name, entry, capacity, typed);
    else if (entry)
      result.errors.push({
        path: [...path, 'capacity'],
        says: `is missing; it must be a number of seconds.${orMeant}`,
      });
    else if (!builtIn.includes(name))
      result.warnings.push({ path, says: `is false, but there is no such tank to remove.${orMeant}` });
  }
  return result;
}

function tooManyTanks({ tanks }: Record<string, unknown>): string | undefined {
  const count = typeof tanks === 'object' ? Object.keys(tanks ?? {}).length : 0;
  return count > MOST_TANKS ? `it has ${count} tanks; the limit is ${MOST_TANKS}.` : undefined;
}

/** No file is a valid file. */
export function parseConfig(text: string | null): ParsedConfig {
  const reading = readFile(CONFIG_FILE, text ?? '', settingsSchema, { otherNames: OTHER_NAMES, refuse: tooManyTanks });
  const { value: typed, ignored, toLines } = reading;
  if (!typed) return { config: null, errors: reading.errors, warnings: reading.warnings, warningCount: ignored.length };

  const { texts, hudOffset, ...rest } = typed;
  const { tanks, errors, warnings } = toTanks(typed);
  const margin = (centred: string): number => (typed.hudAnchor.includes(centred) ? 0 : HUD_MARGIN);
  const settings: Settings = { ...rest, tanks, hudOffset: hudOffset ?? [margin('center'), margin('middle')] };
  const findings = [...closeDoubtful(settings, ignored), ...ignored, ...warnings, ...findAdvice(settings, texts)];
  return {
    config: errors.length > 0 ? null : { settings, texts, settlesGear: String(typed.gearItem) in typed.tanks },
    errors: toLines(errors),
    warnings: toLines(findings),
    warningCount: findings.length,
  };
}
