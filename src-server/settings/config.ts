import english from '../../locales/en.json';
import type { Settings, TankKind } from '../../src-shared/settings';
import type { TextKey, Texts } from '../../src-shared/texts';
import { GEAR_ITEM } from '../rules/tank';
import { readFile } from './read';
import { DEFAULT_TANKS, settingsSchema } from './schema';

export const CONFIG_FILE = 'config.jsonc';

export type OwnTexts = Record<string, Partial<Texts>>;

export interface Config {
  /** Null if there are errors: diving then stays off. */
  settings: Settings | null;
  texts: OwnTexts;
  errors: string[];
  warnings: string[];
}

export function parseConfig(text: string | null): Config {
  const { value, errors, warnings } = readFile(CONFIG_FILE, text ?? '', settingsSchema);
  if (!value) return { settings: null, texts: {}, errors, warnings };

  const { texts, tankProp, ...rest } = value;
  const tanks: Record<string, TankKind> = {};
  for (const [name, entry] of Object.entries<(typeof value.tanks)[string]>({ ...DEFAULT_TANKS, ...value.tanks })) {
    if (!entry) continue;
    const capacity = entry.capacity ?? DEFAULT_TANKS[name]?.capacity;
    const includesGear = name === GEAR_ITEM || entry.includesGear === true;
    if (capacity) tanks[name] = { ...entry, capacity, includesGear, prop: { ...tankProp, ...entry.prop } };
    else errors.push(`${CONFIG_FILE}: tanks.${name}.capacity is missing; it must be a number of seconds.`);
  }
  warnings.push(...strayPlaceholders(texts));
  return { settings: errors.length > 0 ? null : { ...rest, tanks }, texts, errors, warnings };
}

function strayPlaceholders(texts: OwnTexts): string[] {
  return Object.entries(texts).flatMap(([language, own]) =>
    Object.entries(own).flatMap(([key, text]) => {
      const original = english[key as TextKey];
      return (text.match(/\{\w+\}/g) ?? [])
        .filter((placeholder) => !original.includes(placeholder))
        .map((stray) => `${CONFIG_FILE}: texts.${language}.${key} has ${stray}, which "${original}" does not offer.`);
    }),
  );
}
