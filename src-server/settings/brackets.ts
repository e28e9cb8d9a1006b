import { type Token, tokenize } from '@humanwhocodes/momoa';
import { excerptAt, type Unreadable } from './syntax';

// A parser notices a closing bracket too few or too many only further down, at a line that is correct. So each likely
// repair is tried instead. This only advises: the file is still not applied.

/** Each try reads the whole file again, so all tries together may read only this many characters. */
const MOST_CHARACTERS = 1_000_000;
const PAIRS = [
  ['{', '}'],
  ['[', ']'],
] as const;

/** A token that is no comment. */
interface Word {
  text: string;
  loc: Token['loc'];
}

interface Repair {
  /** Puts `added` in place of `removed` words, from this one on. */
  index: number;
  removed: number;
  added: string;
  lines: [first: number, last: number];
  offset: number;
}

/** What a repaired text means: a text that is the same for the same settings, or why it means none. */
export type Reading = { settings: string } | 'has mistakes' | 'unreadable';

function wordsOf(text: string): Word[] {
  try {
    const tokens = tokenize(text, { mode: 'json5' }).filter(({ type }) => !type.endsWith('Comment'));
    return tokens.map(({ loc }) => ({ text: text.slice(loc.start.offset, loc.end.offset), loc }));
  } catch {
    return [];
  }
}

/** A bracket can end anything that is complete. Its comma may have been lost with it. */
function additionsOf(words: Word[], bracket: string): Repair[] {
  return words.flatMap(({ text, loc }, index): Repair[] => {
    const next = words[index + 1];
    const isBeforeEnd = !next || /^[,}\]]$/.test(next.text);
    const isAfterValue = !/^[,:{[]$/.test(text) && next?.text !== ':';
    if (!isBeforeEnd && !isAfterValue) return [];
    const lines: Repair['lines'] = [loc.end.line, next?.loc.start.line ?? loc.end.line];
    return [
      { index: index + 1, removed: 0, added: isBeforeEnd ? bracket : `${bracket},`, lines, offset: loc.end.offset },
    ];
  });
}

/** Its comma may have been doubled with it. */
function removalsOf(words: Word[], bracket: string): Repair[] {
  return words.flatMap(({ text, loc: { start } }, index): Repair[] => {
    if (text !== bracket) return [];
    const isBetweenCommas = words[index - 1]?.text === ',' && words[index + 1]?.text === ',';
    return [
      { index, removed: isBetweenCommas ? 2 : 1, added: '', lines: [start.line, start.line], offset: start.offset },
    ];
  });
}

function repaired(words: Word[], { index, removed, added }: Repair): string {
  const texts = words.map(({ text }) => text);
  texts.splice(index, removed, added);
  return texts.join(' ');
}

/** How oddly the brackets would pair up without this word: over several lines, or at different indents. */
function disorderWithout(words: Word[], removedIndex: number): number {
  const openings: { line: number; indent: number }[] = [];
  let disorder = 0;
  let indent = 0;
  for (const [index, { text, loc }] of words.entries()) {
    const { line, column } = loc.start;
    if (words[index - 1]?.loc.end.line !== line) indent = column;
    if (/^[{[]$/.test(text)) openings.push({ line, indent });
    const opening = /^[}\]]$/.test(text) && index !== removedIndex ? openings.pop() : undefined;
    if (opening && opening.line !== line) disorder += opening.indent === indent ? 1 : 3;
  }
  return disorder;
}

/** Of brackets in a row any one can go, but the owner should be shown the one that looks wrong. */
function likeliest(words: Word[], repairs: Repair[]): Repair | undefined {
  const disorders = repairs.map(({ index, removed }) => (removed ? disorderWithout(words, index) : 0));
  return repairs[disorders.indexOf(Math.min(...disorders))];
}

function placeOf(first: Repair, last: Repair): string {
  const [from, to] = [first.lines[0], last.lines[1]];
  return from === to ? `line ${from}` : `lines ${from} to ${to}`;
}

function adviceFor({ added, removed }: Repair, bracket: string): string {
  if (added) return `Put a ${bracket}${added === bracket ? '' : ' and a comma'} at the mark.`;
  return `Delete the ${bracket} at the mark${removed > 1 ? ', and the comma after it' : ''}.`;
}

/** Null unless one closing bracket more or less would make the text readable. */
export function findBracketSlip(
  text: string,
  stop: Unreadable,
  readingOf: (text: string) => Reading,
): Unreadable | null {
  if (!stop.line) return null;
  const words = wordsOf(text);
  const count = (bracket: string): number => words.filter((word) => word.text === bracket).length;
  const [slip, ...others] = PAIRS.filter(([opening, closing]) => count(opening) !== count(closing));
  if (!slip || others.length > 0) return null;
  const [opening, bracket] = slip;
  const missing = count(opening) - count(bracket);
  if (Math.abs(missing) > 1) return null;

  const problem = missing > 0 ? `a ${bracket} is missing` : `there is a ${bracket} too many`;
  const unknown = {
    error:
      `its ${opening} and ${bracket} do not add up: ${problem}, or the slip is in a ${opening}. It cannot be told ` +
      `where, only that it is not after line ${stop.line}.`,
    excerpt: [],
  };
  const repairs = missing > 0 ? additionsOf(words, bracket) : removalsOf(words, bracket);
  const length = words.reduce((sum, word) => sum + word.text.length + 1, 0);
  if (repairs.length * length > MOST_CHARACTERS) return unknown;

  const readings = repairs.map((repair) => readingOf(repaired(words, repair)));
  if (readings.every((reading) => reading === 'unreadable')) return null;
  const valid = repairs.filter((_repair, index) => typeof readings[index] === 'object');
  const [first, last] = [valid[0], valid.at(-1)];
  const marked = likeliest(words, valid);
  if (!first || !last || !marked) return unknown;
  const different = new Set(readings.flatMap((reading) => (typeof reading === 'object' ? reading.settings : [])));
  if (different.size > 1)
    return { error: `${placeOf(first, last)}: ${problem}, but it cannot be told exactly where.`, excerpt: [] };
  return {
    error: `${placeOf(first, last)}: ${problem}. ${adviceFor(marked, bracket)}`,
    excerpt: excerptAt(text, marked.offset),
  };
}
