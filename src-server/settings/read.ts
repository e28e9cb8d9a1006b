import JSON5 from 'json5';
import * as z from 'zod';

const MAX_FILE_CHARACTERS = 250_000;

export interface Reading<T> {
  /** Null if there are errors. */
  value: T | null;
  errors: string[];
  warnings: string[];
}

/** Reads a file that an owner typed, and says what is wrong with it in the owner's terms. */
export function readFile<T>(file: string, text: string, schema: z.ZodType<T>): Reading<T> {
  const refuse = (error: string): Reading<T> => ({ value: null, errors: [`${file}: ${error}`], warnings: [] });
  if (text.length > MAX_FILE_CHARACTERS) return refuse(`it is longer than ${MAX_FILE_CHARACTERS} characters.`);

  let input: unknown;
  try {
    input = JSON5.parse(text.trim() === '' ? '{}' : text);
  } catch (error) {
    const { message, lineNumber } = error as Error & { lineNumber: number };
    return refuse(
      `line ${lineNumber}: ${message.replace(/^JSON5: | at \d+:\d+$/g, '')}. Look for a missing comma, quote or ` +
        'bracket there or just before. The file must be one { ... } in JSON, with comments if you like, saved as UTF-8.',
    );
  }

  const result = schema.safeParse(input);
  return {
    value: result.data ?? null,
    errors: (result.error?.issues ?? []).flatMap((issue) => explain(issue, input)).map((line) => `${file}: ${line}`),
    warnings: unknownKeys(schema, input, '').map((line) => `${file}: ${line}`),
  };
}

function isObject(value: unknown): value is Record<PropertyKey, unknown> {
  return typeof value === 'object' && value !== null;
}

function explain(issue: z.core.$ZodIssue, input: unknown): string[] {
  const value = issue.path.reduce((inner, step) => (isObject(inner) ? inner[step] : undefined), input);
  // The first member of each union is the one that an owner means.
  if (issue.code === 'invalid_union' && isObject(value) && issue.errors[0]?.some((inner) => inner.path.length > 0)) {
    return issue.errors[0].flatMap((inner) => explain({ ...inner, path: [...issue.path, ...inner.path] }, input));
  }
  const where = issue.path.join('.') || 'the file';
  if (issue.code === 'invalid_key') return [`"${where}" is not a valid name; this must be ${issue.message}.`];
  const shown = value === undefined ? 'missing' : JSON5.stringify(value, { quote: '"' }).slice(0, 80);
  return [`${where} is ${shown}; it must be ${issue.message}.`];
}

function unknownKeys(schema: unknown, value: unknown, path: string): string[] {
  if (!isObject(value)) return [];
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional) {
    return unknownKeys(schema.unwrap(), value, path);
  }
  if (schema instanceof z.ZodUnion) return unknownKeys(schema.options[0], value, path);
  return Object.entries(value).flatMap(([name, inner]) => {
    const within = (member: unknown): string[] => unknownKeys(member, inner, `${path}${name}.`);
    if (schema instanceof z.ZodRecord) return within(schema.valueType);
    if (schema instanceof z.ZodArray) return within(schema.element);
    if (!(schema instanceof z.ZodObject) || Array.isArray(value) || name === '$schema') return [];
    if (Object.hasOwn(schema.shape, name)) return within(schema.shape[name]);
    const shown = name.slice(0, 64);
    return [`${path}${shown} is not known and is ignored. Did you mean ${nearest(shown, Object.keys(schema.shape))}?`];
  });
}

function nearest(name: string, known: string[]): string {
  // Of two that are as near, a name cut short is the likelier slip.
  const cost = (other: string): number =>
    editDistance(name.toLowerCase(), other.toLowerCase()) - (other.startsWith(name) ? 0.5 : 0);
  return known.reduce((best, other) => (cost(other) < cost(best) ? other : best));
}

function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min((row[j] ?? 0) + 1, (above[j + 1] ?? 0) + 1, (above[j] ?? 0) + (a[i] === b[j] ? 0 : 1)));
    }
    above = row;
  }
  return above[b.length] ?? 0;
}
