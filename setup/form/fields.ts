import * as z from 'zod';
import type { Path } from '../../src-server/settings/document';
import type { Option } from '../../src-shared/schema/about';
import { SETTING_GROUPS, settingsSchema } from '../../src-shared/schema/settings';
import { toNumber, toNumbers, toPosition, toSeconds } from '../file/typed';

// The form's fields are read from the schema: every setting that has a title.

type Schema = z.core.JSONSchema.JSONSchema;

export interface Field {
  /** From the file, a tank or a station. */
  path: Path;
  title: string;
  description: string;
  kind: 'flag' | 'choice' | 'colour' | 'jobs' | 'part' | 'position' | 'number' | 'numbers' | 'text';
  /** Undefined if the schema has none. */
  fallback: unknown;
  options: Option[];
  /** What an emptied field means. Undefined is the default. */
  empty: unknown;
  /** Those that a part has once it is switched on. */
  inner: Field[];
}

function kindOf(key: string, { type, options, pattern, propertyNames, anyOf }: Schema): Field['kind'] {
  if (options) return 'choice';
  if (type === 'boolean') return 'flag';
  if (type === 'object') return propertyNames ? 'jobs' : 'part';
  if (type === 'array') return key === 'position' ? 'position' : 'numbers';
  if (pattern?.startsWith('^#')) return 'colour';
  return (type ?? anyOf?.[0]?.type) === 'string' ? 'text' : 'number';
}

function emptyOf({ pattern, anyOf }: Schema): unknown {
  if (anyOf?.some((option) => option.const === false)) return false;
  return pattern && new RegExp(pattern).test('') ? '' : undefined;
}

function fieldsIn({ properties = {} }: Schema, outer: Path): Field[] {
  return Object.entries(properties as Record<string, Schema>).flatMap(([key, schema]): Field[] => {
    const path = [...outer, key];
    const { title, description = '', default: fallback, options = [] } = schema;
    if (!title) return fieldsIn(schema, path);
    const inner = fieldsIn(schema, path);
    return [
      {
        path,
        title,
        description,
        kind: kindOf(key, schema),
        fallback,
        options: options as Option[],
        empty: emptyOf(schema),
        inner,
      },
    ];
  });
}

const SCHEMA = z.toJSONSchema(settingsSchema, { io: 'input' }) as Schema;
const { tanks, refillStations } = SCHEMA.properties as Record<'tanks' | 'refillStations', Schema>;
const GENERAL = fieldsIn(SCHEMA, []);

export const TANK_FIELDS = fieldsIn((tanks.additionalProperties as Schema).anyOf?.[0] as Schema, []);
export const STATION_FIELDS = fieldsIn(refillStations.items as Schema, []);

/** Those that have anything for the form. */
export const TOPICS = Object.entries(SETTING_GROUPS)
  .map(([heading, group]) => ({ heading, fields: GENERAL.filter(({ path: [key = ''] }) => key in group) }))
  .filter(({ heading, fields }) => heading === 'Tanks' || fields.length > 0);

/** For a key of a tank or a station. */
export function titleOf(key: PropertyKey | undefined): string | undefined {
  return [...STATION_FIELDS, ...TANK_FIELDS].find(({ path }) => path[0] === key)?.title;
}

/** A value as its text field shows it. */
export function shown(value: unknown): string {
  if (Array.isArray(value)) return value.join(', ');
  return value === undefined || value === false ? '' : String(value);
}

/** It throws a Doubt for what could be read in two ways. */
export function read({ kind, empty, path }: Field, typed: string): unknown {
  if (kind === 'position') return toPosition(typed);
  if (typed.trim() === '') return empty;
  if (kind === 'numbers') return toNumbers(typed);
  if (path[0] === 'capacity') return toSeconds(typed);
  return kind === 'number' ? toNumber(typed) : typed.trim();
}
