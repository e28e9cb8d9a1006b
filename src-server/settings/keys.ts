import * as z from 'zod';
import { DEFAULT_TANKS } from '../../src-shared/schema/defaults';
import { LANGUAGE_HELP } from '../../src-shared/schema/help';
import { settingsSchema } from '../../src-shared/schema/settings';
import { type Path, valueAt } from './document';
import { nearestKey } from './suggest';

// Which keys the schema knows at which level, so that a stray one can be told where it belongs.

/** Stands in a path for any tank, station or language. */
const ANY = '*';
/** A longer list of keys would bury the message. */
const MOST_LISTED = 20;

/** One pair of { } with known keys. */
interface Level {
  path: string[];
  keys: string[];
}

const LEVEL_NAMES: Record<string, string> = {
  '': "directly inside the file's own { }",
  'tanks.*': "inside a tank's { }",
  'refillStations.*': "inside a station's { }",
  'texts.*': 'inside a language\'s { } in "texts"',
};

function levelsOf(schema: unknown, path: string[]): Level[] {
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional) return levelsOf(schema.unwrap(), path);
  if (schema instanceof z.ZodUnion) return levelsOf(schema.options[0], path);
  if (schema instanceof z.ZodArray) return levelsOf(schema.element, [...path, ANY]);
  if (schema instanceof z.ZodRecord) return levelsOf(schema.valueType, [...path, ANY]);
  if (!(schema instanceof z.ZodObject)) return [];
  const inner = Object.entries(schema.shape).flatMap(([key, value]) => levelsOf(value, [...path, key]));
  return [{ path, keys: Object.keys(schema.shape) }, ...inner];
}

const LEVELS = levelsOf(settingsSchema, []);

export function keysAt(path: Path): string[] {
  const isHere = (level: Level): boolean =>
    level.path.length === path.length && level.path.every((step, index) => step === ANY || step === path[index]);
  return LEVELS.find(isHere)?.keys ?? [];
}

/** Undefined for a key that no level knows. Of several levels, those in the same setting as `from` are meant. */
export function whereItBelongs(key: string, from: Path): string | undefined {
  const levels = LEVELS.filter(({ keys }) => keys.includes(key));
  const near = levels.filter(({ path }) => path[0] === from[0]);
  const places = (near.length > 0 ? near : levels).map(
    ({ path }) => LEVEL_NAMES[path.join('.')] ?? `inside the { } of "${path.at(-1)}"`,
  );
  return places.length > 0 ? `is in the wrong place. It belongs ${[...new Set(places)].join(', or ')}.` : undefined;
}

/** What to say of a key that the level at `path` does not know. */
export function explainUnknownKey(key: string, path: Path, value: unknown): string {
  if (/^(lang|language|locale)$/i.test(key)) return `is no setting, so remove it. ${LANGUAGE_HELP}`;
  const elsewhere = whereItBelongs(key, path);
  if (elsewhere) return elsewhere;
  const keys = keysAt(path);
  const meant = nearestKey(key, keys);
  if (meant) return `is not known. Did you mean ${meant}?`;
  const isTank = Object.hasOwn(DEFAULT_TANKS, key) || valueAt(value, ['capacity']) !== undefined;
  if (isTank) return 'is a tank in the wrong place. It belongs directly inside the { } of "tanks".';
  if (valueAt(value, ['position']))
    return 'is a station in the wrong place. It belongs inside the [ ] of "refillStations", without a name.';
  return keys.length > MOST_LISTED ? 'is not known.' : `is not known. The keys here are ${keys.join(', ')}.`;
}
