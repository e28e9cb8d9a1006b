import { type ArrayNode, type Node, type ObjectNode, parse, type Token, type ValueNode } from '@humanwhocodes/momoa';
import { keyOf, type Path } from '../../src-server/settings/document';
import { parseText } from '../../src-server/settings/syntax';

// Edits config.jsonc in place, so that the owner's comments and spelling stay. The text must be readable.

type Container = ObjectNode | ArrayNode;

interface Source {
  text: string;
  body: ValueNode;
  /** With the comments. */
  tokens: Token[];
  newline: string;
}

const INDENT = '  ';
/** The file, and its lists of tanks and stations, have one entry on a line. */
const DEEPEST_IN_LINES = 1;

const startOf = ({ loc }: Node | Token): number => loc.start.offset;
const endOf = ({ loc }: Node | Token): number => loc.end.offset;
const isComment = ({ type }: Token): boolean => type.endsWith('Comment');

function read(given: string): Source {
  const newline = given.includes('\r\n') ? '\r\n' : '\n';
  const parsed = parseText(given);
  const isEmpty = 'body' in parsed && parsed.body === null;
  const text = isEmpty ? `${given}${given.trim() && newline}{}${newline}` : given;
  const { body, tokens = [] } = parse(text, { mode: 'json5', tokens: true });
  return { text, body, tokens, newline };
}

function isContainer(node: ValueNode): node is Container {
  return node.type === 'Object' || node.type === 'Array';
}

function entriesOf(node: Container): (Node & { value: ValueNode })[] {
  return node.type === 'Object' ? node.members : node.elements;
}

function indexIn(node: Container, step: PropertyKey | undefined): number {
  return node.type === 'Object' ? node.members.findIndex((member) => keyOf(member) === step) : Number(step);
}

function nodeAt(node: ValueNode | undefined, [step, ...rest]: Path): ValueNode | undefined {
  if (!node || step === undefined) return node;
  return isContainer(node) ? nodeAt(entriesOf(node)[indexIn(node, step)]?.value, rest) : undefined;
}

function format(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(format).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const members = Object.entries(value).map(([key, inner]) => `${JSON.stringify(key)}: ${format(inner)}`);
  return members.length > 0 ? `{ ${members.join(', ')} }` : '{}';
}

function splice(text: string, start: number, end: number, added: string): string {
  return text.slice(0, start) + added + text.slice(end);
}

function lineBefore(text: string, offset: number): string {
  return text.slice(Math.max(text.lastIndexOf('\n', offset - 1), text.lastIndexOf('\r', offset - 1)) + 1, offset);
}

function indentAt(text: string, offset: number): string {
  return lineBefore(text, offset).match(/^[ \t]*/)?.[0] ?? '';
}

/** Those inside the node, ready to stand where it stood. */
function commentsIn({ text, tokens, newline }: Source, node: Node): string {
  const inside = tokens.filter(
    (token) => isComment(token) && startOf(token) > startOf(node) && endOf(token) <= endOf(node),
  );
  const lineBreak = newline + indentAt(text, startOf(node));
  return inside.map((token) => text.slice(startOf(token), endOf(token)) + lineBreak).join('');
}

function commaAfter({ tokens }: Source, node: Node | undefined): Token | undefined {
  const next = node && tokens.find((token) => startOf(token) >= endOf(node) && !isComment(token));
  return next?.type === 'Comma' ? next : undefined;
}

function append(source: Source, container: Container, entry: string, depth: number): string {
  const { text, newline } = source;
  const last = entriesOf(container).at(-1);
  const closing = endOf(container) - 1;
  const afterAll = text.slice(0, closing).trimEnd().length;
  const isInLines = depth <= DEEPEST_IN_LINES || container.loc.start.line !== container.loc.end.line;
  const outer = indentAt(text, startOf(container));
  const isLastOnOwnLine = last !== undefined && lineBefore(text, startOf(last)).trim() === '';
  const inner = isLastOnOwnLine ? indentAt(text, startOf(last)) : outer + INDENT;
  const added = isInLines ? `${newline}${inner}${entry}${newline}${outer}` : ` ${entry} `;
  const longer = splice(text, afterAll, closing, added);
  return last && !commaAfter(source, last) ? splice(longer, endOf(last), endOf(last), ',') : longer;
}

/** Makes whatever is missing on the way there. An index past a list's end adds to it. */
export function withValue(text: string, path: Path, value: unknown): string {
  const source = read(text);
  const old = nodeAt(source.body, path);
  if (old) return splice(source.text, startOf(old), endOf(old), commentsIn(source, old) + format(value));

  const outerPath = path.slice(0, -1);
  const step = path.at(-1);
  const isIndex = typeof step === 'number';
  const outer = nodeAt(source.body, outerPath);
  if (!outer || !isContainer(outer)) return withValue(withValue(text, outerPath, isIndex ? [] : {}), path, value);
  return append(source, outer, isIndex ? format(value) : `${format(step)}: ${format(value)}`, outerPath.length);
}

/** Takes the spaces before it along, and its line if that is then empty. */
function cutOut(text: string, start: number, end: number): string {
  const before = text.slice(0, start).replace(/[ \t]+$/, '');
  const restOfLine = text.slice(end).match(/^[ \t]*(\r\n?|\n)/)?.[0];
  const beginsLine = /[\r\n]$/.test(before);
  if (beginsLine && restOfLine) return before + text.slice(end + restOfLine.length);
  return beginsLine ? text.slice(0, start) + text.slice(end).trimStart() : before + text.slice(end);
}

export function withoutValue(given: string, path: Path): string {
  const source = read(given);
  const outer = nodeAt(source.body, path.slice(0, -1));
  if (!outer || !isContainer(outer)) return given;
  const index = indexIn(outer, path.at(-1));
  const [previous, entry] = [entriesOf(outer)[index - 1], entriesOf(outer)[index]];
  if (!entry) return given;

  // From the end, so that the earlier offsets still hold.
  let { text } = source;
  const ownComma = commaAfter(source, entry);
  if (ownComma) text = splice(text, startOf(ownComma), endOf(ownComma), '');
  const comments = commentsIn(source, entry);
  text = comments ? splice(text, startOf(entry), endOf(entry), comments) : cutOut(text, startOf(entry), endOf(entry));
  const lastComma = ownComma ? undefined : commaAfter(source, previous);
  return lastComma ? splice(text, startOf(lastComma), endOf(lastComma), '') : text;
}
