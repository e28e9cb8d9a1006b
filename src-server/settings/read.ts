import { evaluate, type MemberNode, type ValueNode } from '@humanwhocodes/momoa';
import * as z from 'zod';
import { nearest } from './suggest';
import { lineAt, parseText } from './syntax';

const MOST_CHARACTERS = 250_000;
const MOST_IGNORED_KEYS = 500;
/** Of errors, and of warnings. The rest are only counted. */
const MOST_LINES = 20;

export type Path = PropertyKey[];

/** Something to tell the owner about one place in the file. `says` follows the name of that place. */
export interface Finding {
  path: Path;
  says: string;
  /** Where it is in the text, if the path alone would lead to a later key of the same name. */
  offset?: number;
}

/** A key that has no effect: it is unknown, or given again further down. */
export interface Ignored extends Finding {
  value: unknown;
  /** The known key that it was probably meant to be. */
  meant?: string;
}

export interface Reading<T> {
  /** Null if there are errors. */
  value: T | null;
  errors: string[];
  warnings: string[];
  ignored: Ignored[];
  /** Words findings as the lines that the owner reads. */
  toLines(findings: Finding[]): string[];
}

export interface Rules {
  /** Other names that owners use for a key, in lower case. One that is not a key is a sentence of advice. */
  otherNames?: Record<string, string[]>;
  /** Limits that are tested first, so that a huge file is refused before it is checked. */
  refuse?(input: Record<string, unknown>): string | undefined;
}

function isObject(value: unknown): value is Record<PropertyKey, unknown> {
  return typeof value === 'object' && value !== null;
}

function keyOf({ name }: MemberNode): string {
  return name.type === 'String' ? name.value : name.name;
}

/** Of the deepest part of the path that the file has. */
function offsetOf(node: ValueNode, [step, ...rest]: Path, fallback = node.loc.start.offset): number {
  const members = node.type === 'Object' ? node.members.filter((member) => keyOf(member) === step) : [];
  const inner = node.type === 'Array' ? node.elements[step as number] : members.at(-1);
  return inner ? offsetOf(inner.value, rest, inner.loc.start.offset) : fallback;
}

/** Owners count from 1. */
function nameOf(path: Path): string {
  const name = path.map((step) => (typeof step === 'number' ? ` entry ${step + 1}` : `.${String(step).slice(0, 64)}`));
  return (
    name
      .join('')
      .slice(1)
      .replace(/^refillStations entry (\d+)\.?/, 'station $1 ')
      .replace(/ +/g, ' ')
      .trim() || 'the file'
  );
}

function explain(issue: z.core.$ZodIssue, input: unknown): Finding[] {
  const { path } = issue;
  const value = path.reduce((inner, step) => (isObject(inner) ? inner[step] : undefined), input);
  // The first member of each union is the one that an owner means.
  if (issue.code === 'invalid_union' && isObject(value) && issue.errors[0]?.some((inner) => inner.path.length > 0)) {
    return issue.errors[0].flatMap((inner) => explain({ ...inner, path: [...path, ...inner.path] }, input));
  }
  if (issue.code === 'invalid_key') {
    return [{ path, says: `is not a valid name; it must be ${issue.issues[0]?.message ?? issue.message}.` }];
  }
  const shown = value === undefined ? 'missing' : typeof value === 'number' ? String(value) : JSON.stringify(value);
  return [{ path, says: `is ${shown.slice(0, 80)}; it must be ${issue.message}.` }];
}

function unwrap(schema: unknown): unknown {
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional) return unwrap(schema.unwrap());
  return schema instanceof z.ZodUnion ? unwrap(schema.options[0]) : schema;
}

function unknownKey(key: string, known: string[], { otherNames = {} }: Rules): Pick<Ignored, 'says' | 'meant'> {
  const others = Object.hasOwn(otherNames, key.toLowerCase()) ? (otherNames[key.toLowerCase()] ?? []) : [];
  const meant = others.find((name) => known.includes(name)) ?? nearest(key.slice(0, 64), known);
  const advice = meant ? `Did you mean ${meant}?` : (others.find((name) => name.includes(' ')) ?? '');
  return { meant, says: `is not known and is ignored. ${advice}`.trim() };
}

function findIgnored(wrapped: unknown, node: ValueNode, path: Path, rules: Rules): Ignored[] {
  const schema = unwrap(wrapped);
  if (node.type === 'Array' && schema instanceof z.ZodArray) {
    return node.elements.flatMap(({ value }, index) => findIgnored(schema.element, value, [...path, index], rules));
  }
  if (node.type !== 'Object' || !(schema instanceof z.ZodObject || schema instanceof z.ZodRecord)) return [];
  const lastOf = new Map(node.members.map((member) => [keyOf(member), member]));
  return node.members.flatMap((member) => {
    const key = keyOf(member);
    const here = { path: [...path, key], offset: member.loc.start.offset };
    if (lastOf.get(key) !== member) {
      return [
        {
          ...here,
          value: evaluate(member.value),
          says: 'is given again further down, so this one is ignored. Merge the two.',
        },
      ];
    }
    if (schema instanceof z.ZodRecord) return findIgnored(schema.valueType, member.value, here.path, rules);
    if (Object.hasOwn(schema.shape, key)) return findIgnored(schema.shape[key], member.value, here.path, rules);
    if (key === '$schema') return [];
    const isTooMany = node.members.length > MOST_IGNORED_KEYS;
    return [
      { ...here, value: evaluate(member.value), ...unknownKey(key, isTooMany ? [] : Object.keys(schema.shape), rules) },
    ];
  });
}

/** Reads a file that an owner typed, and says what is wrong with it in the owner's terms. */
export function readFile<T>(file: string, text: string, schema: z.ZodType<T>, rules: Rules = {}): Reading<T> {
  const refuse = (error: string): Reading<T> => {
    return { value: null, errors: [`${file}: ${error}`], warnings: [], ignored: [], toLines: () => [] };
  };
  if (text.length > MOST_CHARACTERS) return refuse(`it is longer than ${MOST_CHARACTERS} characters.`);
  const parsed = parseText(text);
  if ('error' in parsed) return refuse(parsed.error);

  const { body } = parsed.tree;
  const input = evaluate(body);
  const refusal = isObject(input) && rules.refuse?.(input);
  if (refusal) return refuse(refusal);
  const ignored = findIgnored(schema, body, [], rules);
  if (ignored.length > MOST_IGNORED_KEYS)
    return refuse(`it has ${ignored.length} unknown or repeated keys; the limit is ${MOST_IGNORED_KEYS}.`);

  const toLines = (findings: Finding[]): string[] => [
    ...findings.slice(0, MOST_LINES).map(({ path, says, offset = offsetOf(body, path) }) => {
      return `${file}: line ${lineAt(parsed.source, offset)}: ${nameOf(path)} ${says}`;
    }),
    ...(findings.length > MOST_LINES ? [`${file}: and ${findings.length - MOST_LINES} more.`] : []),
  ];
  const result = schema.safeParse(input);
  const errors = toLines((result.error?.issues ?? []).flatMap((issue) => explain(issue, input)));
  return { value: result.data ?? null, errors, warnings: toLines(ignored), ignored, toLines };
}
