import { evaluate, type MemberNode, type ValueNode } from '@humanwhocodes/momoa';
import { MOST_DEPTH, NOT_UTF8, parseText, type Unreadable } from './syntax';

// An owner's file as plain values, and the way from a place in it to a line that the owner can read.

export const MOST_CHARACTERS = 250_000;
const MOST_VALUES = 50_000;
/** Of mistakes, and of warnings. The rest are only counted. */
const MOST_LINES = 20;
/** It is there for the owner's editor. */
const SCHEMA_KEY = '$schema';

export type Path = PropertyKey[];

/** Something to tell the owner about one place in the file. `says` follows the name of that place. */
export interface Finding {
  path: Path;
  says: string;
}

export interface TypedNumber {
  path: Path;
  typed: string;
}

export interface Document {
  /** `{}` for an empty file. */
  value: unknown;
  /** It has only spaces and comments. */
  isEmpty: boolean;
  /** Those that the value no longer shows, or that no schema looks for. */
  mistakes: Finding[];
  /** Each number that is the value of a key, as it was typed. */
  numbers: TypedNumber[];
  toLines(findings: Finding[]): string[];
}

export function isObject(value: unknown): value is Record<PropertyKey, unknown> {
  return typeof value === 'object' && value !== null;
}

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((inner, step) => (isObject(inner) && Object.hasOwn(inner, step) ? inner[step] : undefined), value);
}

export function keyOf({ name }: MemberNode): string {
  return name.type === 'String' ? name.value : name.name;
}

function childrenOf(node: ValueNode): [step: string | number, value: ValueNode, line: number][] {
  if (node.type === 'Object') return node.members.map((member) => [keyOf(member), member.value, member.loc.start.line]);
  return node.type === 'Array' ? node.elements.map(({ value }, index) => [index, value, value.loc.start.line]) : [];
}

/** Of the deepest part of the path that the file has. A repeated key leads to its last use. */
function lineOf(node: ValueNode, [wanted, ...rest]: Path): number | undefined {
  const child = childrenOf(node)
    .filter(([step]) => step === wanted)
    .at(-1);
  return child && (lineOf(child[1], rest) ?? child[2]);
}

/** Owners count from 1. */
export function nameOf(path: Path): string {
  const steps = path.map((step) => (typeof step === 'number' ? ` entry ${step + 1}` : `.${String(step).slice(0, 64)}`));
  const name = steps.join('').slice(1);
  return name.replace(/^refillStations entry (\d+)/, 'station $1').replace(/^(station \d+)\./, '$1 ') || 'the file';
}

/** The repeated keys and the garbled texts, or the limit that the tree is past. */
function inspect(body: ValueNode): Finding[] | string {
  const mistakes: Finding[] = [];
  const queue: [ValueNode, Path][] = [[body, []]];
  for (const [node, path] of queue) {
    if (path.length > MOST_DEPTH) return `it is nested more than ${MOST_DEPTH} deep.`;
    // U+FFFD is what accents become in a file that was not saved as UTF-8.
    const words = `${String(path.at(-1))} ${node.type === 'String' ? node.value : ''}`;
    if (words.includes('\uFFFD')) mistakes.push({ path, says: `has a letter that cannot be read. ${NOT_UTF8}` });

    const children = childrenOf(node);
    if (queue.length + children.length > MOST_VALUES) return `it has more than ${MOST_VALUES} values.`;
    const firstLines = new Map<PropertyKey, number>();
    for (const [step, child, line] of children) {
      const childPath = [...path, step];
      const firstLine = firstLines.get(step);
      if (firstLine === undefined || step === SCHEMA_KEY) firstLines.set(step, line);
      else
        mistakes.push({ path: childPath, says: `is given twice, first on line ${firstLine}. Make the two into one.` });
      queue.push([child, childPath]);
    }
  }
  return mistakes;
}

function numbersIn(node: ValueNode, path: Path, text: string): TypedNumber[] {
  const isOfKey = node.type === 'Number' && typeof path.at(-1) === 'string';
  if (isOfKey) return [{ path, typed: text.slice(node.loc.start.offset, node.loc.end.offset) }];
  return childrenOf(node).flatMap(([step, child]) => numbersIn(child, [...path, step], text));
}

function describe(file: string, body: ValueNode | null, findings: Finding[]): string[] {
  const lines = findings.slice(0, MOST_LINES).map(({ path, says }) => {
    const line = body && lineOf(body, path);
    return `${file}: ${line ? `line ${line}: ` : ''}${nameOf(path)} ${says}`;
  });
  if (findings.length > MOST_LINES) lines.push(`${file}: and ${findings.length - MOST_LINES} more.`);
  return lines;
}

/** The document, or the lines that say why it cannot be read. `explain` may know that better than the parser. */
export function readDocument(
  file: string,
  text: string,
  explain?: (stop: Unreadable) => Unreadable | null,
): Document | { errors: string[] } {
  if (text.length > MOST_CHARACTERS) return { errors: [`${file}: it is longer than ${MOST_CHARACTERS} characters.`] };
  const parsed = parseText(text);
  if ('error' in parsed) {
    const { error, excerpt } = explain?.(parsed) ?? parsed;
    return { errors: [`${file}: ${error}`, ...excerpt] };
  }
  const { body } = parsed;
  const mistakes = body ? inspect(body) : [];
  if (typeof mistakes === 'string') return { errors: [`${file}: ${mistakes}`] };

  const value: unknown = body ? evaluate(body) : {};
  if (isObject(value)) delete value[SCHEMA_KEY];
  const numbers = body ? numbersIn(body, [], text) : [];
  return { value, isEmpty: !body, mistakes, numbers, toLines: (findings) => describe(file, body, findings) };
}
