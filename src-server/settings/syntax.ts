import { parse, type ValueNode } from '@humanwhocodes/momoa';

// Turns an owner's text into a tree with positions, or shows where the parser stopped. It never guesses why.

export const MOST_DEPTH = 64;
export const NOT_UTF8 = 'The file must be saved as UTF-8.';
const COMMA_IN_NUMBER = 'A number has no comma: write a thousand as 1000, and one and a half as 1.5.';
/** Of a longer line, only this much is shown. */
const SHOWN_CHARACTERS = 100;

export interface Unreadable {
  error: string;
  excerpt: string[];
  /** Where the parser stopped. */
  line?: number;
}

/** `body` is null for a text of only spaces and comments. */
export type Parsed = { body: ValueNode | null } | Unreadable;

function parseJson5(text: string): ValueNode {
  return parse(text, { mode: 'json5' }).body;
}

function tryParse(text: string): ValueNode | null {
  try {
    return parseJson5(text);
  } catch {
    return null;
  }
}

function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

function isCode(line: string): boolean {
  return !/^\s*(\/\/|\/?\*|$)/.test(line);
}

export function parseText(text: string): Parsed {
  try {
    return { body: parseJson5(text) };
  } catch (error) {
    const { message, offset } = error as Error & { offset?: number };
    // Only the overflow of the parser's stack has no place.
    if (offset === undefined) return { error: `it is nested more than ${MOST_DEPTH} deep.`, excerpt: [] };
    if (!message.startsWith('Unexpected end of input')) return showStop(text, offset, explainStop(text, offset));
    if (tryParse(`${text}\n{}`)) return { body: null };
    return showStop(text, text.trimEnd().length, 'The file ends while a bracket, a quote or a comment is still open.');
  }
}

function explainStop(text: string, offset: number): string {
  if (text[offset] === '\0' || text[offset] === '\uFFFD') return NOT_UTF8;
  const before = text.slice(0, offset);
  if (/\d,\d/.test(text.slice(offset - 2, offset + 1))) return COMMA_IN_NUMBER;
  const body = tryParse(before);
  if (!body) return 'The mistake is at the mark, or before it.';
  if (body.type !== 'Object') return 'All settings belong between one { and its }.';
  return "Up to the mark it is a whole file, so the rest belongs inside the file's { }, or is too much.";
}

function showStop(text: string, offset: number, says: string): Unreadable {
  const lines = linesOf(text.slice(0, offset));
  const column = (lines.at(-1) ?? '').length + 1;
  return {
    error: `line ${lines.length}, column ${column}: it cannot be read any further. ${says}`,
    excerpt: excerptAt(text, offset),
    line: lines.length,
  };
}

/** The line at `offset` with a mark under it, after the line of code before it. */
export function excerptAt(text: string, offset: number): string[] {
  const earlier = linesOf(text.slice(0, offset));
  const shownStart = (earlier.pop() ?? '').slice(-SHOWN_CHARACTERS);
  const shownEnd = linesOf(text.slice(offset, offset + SHOWN_CHARACTERS))[0];
  const codeIndex = earlier.map(isCode).lastIndexOf(true);
  const code = earlier[codeIndex];
  // A tab is wider than the one space that stands for it under the line.
  const row = (label: number | string, shown: string): string =>
    `${String(label).padStart(6)} | ${shown.replaceAll('\t', ' ')}`;
  return [
    ...(code === undefined ? [] : [row(codeIndex + 1, code.slice(-SHOWN_CHARACTERS))]),
    row(earlier.length + 1, shownStart + shownEnd),
    row('', `${' '.repeat(shownStart.length)}^`),
  ];
}
