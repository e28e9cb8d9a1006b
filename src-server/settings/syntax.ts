import { type DocumentNode, parse, type Token, tokenize } from '@humanwhocodes/momoa';

// Turns an owner's text into a tree with positions, or says what to change and on which line.

const MODE = { mode: 'json5' } as const;
const MOST_DEPTH = 64;
const CLOSER_OF: Record<string, string> = { LBrace: '}', LBracket: ']' };
const isOpener = (token: Token): boolean => token.type in CLOSER_OF;
const isCloser = (token: Token): boolean => token.type === 'RBrace' || token.type === 'RBracket';
const startOf = (token: Token): number => token.loc.start.offset;

export type Parsed = { tree: DocumentNode; source: string } | { error: string };

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}

/** Without comments, and only as far as the text can be split. */
function tokensOf(text: string): { tokens: Token[]; isWhole: boolean } {
  for (let end = text.length; ; ) {
    try {
      const tokens = tokenize(text.slice(0, end), MODE).filter(({ type }) => !type.endsWith('Comment'));
      return { tokens, isWhole: end === text.length };
    } catch (error) {
      // Back to the start of the bad line, or of a comment that is never closed.
      const at = Math.min(end - 1, (error as { offset: number }).offset);
      end = Math.max(
        0,
        at === end - 1 && text.includes('/*') ? text.lastIndexOf('/*', at - 1) : text.lastIndexOf('\n', at - 1),
      );
    }
  }
}

/** The bracket that lacks its partner. Indentation tells which: counting alone would always blame the outermost. */
function findUnclosed(text: string, tokens: Token[]): Token | undefined {
  const open: { token: Token; indent: number; isInline: boolean }[] = [];
  let [indent, suspect]: [number, Token | undefined] = [0, undefined];
  for (const [index, token] of tokens.entries()) {
    const before = tokens[index - 1];
    const inner = open.at(-1);
    if (!before || /[\r\n]/.test(text.slice(before.loc.end.offset, startOf(token)))) {
      indent = token.loc.start.column;
      const isIndented = inner && (before !== inner.token || indent > inner.indent);
      if (inner && before === inner.token) inner.isInline = indent > inner.indent;
      const hasLeft = inner && indent <= inner.indent - Number(isCloser(token));
      if (open.length > 1 && isIndented && inner.isInline && hasLeft) suspect ??= inner.token;
    }
    if (isOpener(token)) open.push({ token, indent, isInline: true });
    if (isCloser(token) && open.pop() && inner && CLOSER_OF[inner.token.type] !== text[startOf(token)])
      suspect ??= inner.token;
  }
  return open.length > 0 ? (suspect ?? open.at(-1)?.token) : undefined;
}

/** What people type from habit, by the text at the error. */
const HABITS: [at: RegExp, fix: string][] = [
  [/^[\0\uFFFD]/, 'the file is not plain text. It must be saved as UTF-8'],
  [/^(true|false)\b/i, 'write true and false in lower case'],
  [/^vec(tor)?[34]?\s*\(/, 'write a position as [x, y, z], without vec3( )'],
  [/^=/, 'write : instead of ='],
  [/^;/, 'write , instead of ;'],
  [/^(--?|#)/, 'a comment starts with //'],
  [/^[“”„‘’]/, 'use straight quotes, like "this"'],
  [/^[\r\n]/, 'a text in quotes is not closed on this line'],
];

function explain(text: string, offset: number): [offset: number, fix: string] {
  const rest = text.slice(offset);
  const { tokens, isWhole } = tokensOf(text);
  const unclosed = isWhole ? findUnclosed(text, tokens) : undefined;
  if (unclosed)
    return [
      startOf(unclosed),
      `the ${text[startOf(unclosed)]} on this line is never closed. Add its ${CLOSER_OF[unclosed.type]}`,
    ];

  const earlier = tokensOf(text.slice(0, offset)).tokens;
  const beforeLast = earlier.at(-2);
  const last = earlier.at(-1);
  const followsValue = last !== undefined && !isOpener(last) && last.type !== 'Comma' && last.type !== 'Colon';
  const habit = HABITS.find(([at]) => at.test(rest) && !(followsValue && /^(\w|-\.?\d)/.test(rest)));
  if (habit) return [offset, habit[1]];
  if (rest.trim() === '')
    return [
      text.lastIndexOf('/*') === -1 ? offset : text.lastIndexOf('/*'),
      'a comment or a text in quotes is never closed',
    ];
  if (tokens[0] && !isOpener(tokens[0])) return [startOf(tokens[0]), 'the file must start with {, before this line'];
  if (/\d,$/.test(text.slice(0, offset)) && /^\d/.test(rest)) return [offset, 'write decimals with a point, like 1.5'];
  if (/^[:,\]}]/.test(rest) || (last?.type === 'Comma' && /^[\d{[-]/.test(rest))) {
    return [offset, `the ${rest[0]} is out of place. Look for a missing { or [ before it, or one ${rest[0]} too many`];
  }
  if (followsValue) {
    const isInList =
      earlier.filter(({ type }) => type === 'LBracket').length >
      earlier.filter(({ type }) => type === 'RBracket').length;
    const isKey = !isInList && beforeLast?.type !== 'Colon' && (last.type === 'String' || last.type === 'Identifier');
    return [last.loc.end.offset, isKey ? 'a : is missing after the key' : 'a comma is missing after the value'];
  }
  return [offset, `${rest.match(/[^\s,]{1,40}/)?.[0] ?? ','} is not understood. A text needs quotes, like "this"`];
}

export function parseText(text: string): Parsed {
  const { tokens, isWhole } = tokensOf(text);
  let depth = 0;
  const tooDeep = tokens.find((token) => {
    depth += Number(isOpener(token)) - Number(isCloser(token));
    return depth > MOST_DEPTH;
  });
  if (tooDeep) return { error: `line ${lineAt(text, startOf(tooDeep))}: it is nested more than ${MOST_DEPTH} deep.` };

  // A file of only comments is an empty one.
  const source = isWhole && tokens.length === 0 ? '{}' : text;
  try {
    return { tree: parse(source, MODE), source };
  } catch (error) {
    const [offset, fix] = explain(source, (error as { offset?: number }).offset ?? 0);
    return { error: `line ${lineAt(source, offset)}: ${fix}.` };
  }
}
