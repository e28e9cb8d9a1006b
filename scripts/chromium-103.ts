import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { parse, type Token, tokTypes } from 'acorn';

// The game's browser is Chromium 103. A bundler lowers some syntax for it, but adds no built-ins and passes
// unknown CSS through. JavaScript syntax is checked exactly; the rest are lists of what later versions brought.

const anyOf = (names: string): string => `(?:${names.trim().split(/\s+/).join('|')})`;

const NEWER_CSS = [
  // Older than 103, but reported to draw black over the game.
  'backdrop-filter',
  `@${anyOf('container scope starting-style position-try view-transition function')}\\b`,
  `:${anyOf('has state dir modal popover-open user-valid user-invalid open details-content view-transition')}(?![\\w-])(?![;}])`,
  ':nth-(?:last-)?child\\([^)]* of ',
  '@media[^{]*[<>=]',
  `(?<![\\w.-])${anyOf(`color-mix color oklch oklab lch lab light-dark contrast-color linear anchor anchor-size
    calc-size round mod rem abs sign sin cos tan asin acos atan atan2 pow sqrt hypot log exp if shape xywh
    image-set sibling-index sibling-count`)}\\(`,
  '\\b(?:rgb|hsl|hwb)a?\\(from\\b',
  '-gradient\\([^,)]*\\bin \\w+',
  `(?<![\\w#-])-?[\\d.]+${anyOf('[dsl]v(?:h|w|i|b|min|max) cq(?:h|w|i|b|min|max) vi vb r?lh r?cap r?ic rex rch')}\\b`,
  `(?<=^|[{;\\s"'])${anyOf(`translate scale rotate container(?:-type|-name)? text-wrap[\\w-]* white-space-collapse
    text-box[\\w-]* field-sizing anchor-name position-(?:anchor|area|try[\\w-]*) view-transition-[\\w-]+
    (?:animation|scroll|view)-timeline[\\w-]* animation-(?:composition|range) transition-behavior interpolate-size
    scrollbar-(?:color|width) mask(?:-image|-size|-position|-repeat|-mode|-clip|-origin|-composite)?
    initial-letter font-size-adjust corner-shape`)}(?=\\s*:)`,
  '\\b(?:subgrid|allow-discrete|auto-phrase)\\b',
].map((source) => new RegExp(source, 'gi'));

const NEWER_BUILT_INS = [
  `\\.${anyOf(`toSorted toReversed toSpliced with isWellFormed toWellFormed union intersection difference
    symmetricDifference isSubsetOf isSupersetOf isDisjointFrom transferToFixedLength toBase64 toHex getOrInsert
    getOrInsertComputed checkVisibility startViewTransition showPopover hidePopover togglePopover moveBefore
    setHTMLUnsafe getHTML`)}(?=\\(|\\?\\.\\()`,
  `\\b${anyOf(`(?:Object|Map)\\.groupBy Array\\.fromAsync Promise\\.(?:withResolvers|try) RegExp\\.escape
    Error\\.isError Math\\.(?:f16round|sumPrecise) JSON\\.(?:rawJSON|isRawJSON) Uint8Array\\.from(?:Base64|Hex)
    URL\\.(?:canParse|parse) AbortSignal\\.any Response\\.json Atomics\\.pause Intl\\.DurationFormat
    Symbol\\.(?:dispose|asyncDispose) scheduler\\.yield Iterator\\.\\w+ Temporal\\.\\w+ Float16Array
    (?:Async)?DisposableStack`)}\\b`,
  // Iterator helpers. Without arguments, these three give an iterator and not an array.
  `\\.(?:keys|values|entries)\\(\\)\\.${anyOf('map filter take drop flatMap reduce toArray forEach some every find')}\\b`,
].map((source) => new RegExp(source, 'g'));

function matchesOf(patterns: RegExp[], text: string): string[] {
  return patterns.flatMap((pattern) => text.match(pattern) ?? []);
}

function hasNesting(css: string): boolean {
  const inStyleRule: boolean[] = [];
  for (const [, prelude = '', mark] of css.matchAll(/([^{};]*)([{};])/g)) {
    if (mark === '}') inStyleRule.pop();
    if (mark !== '{') continue;
    if (inStyleRule.includes(true)) return true;
    inStyleRule.push(!prelude.trim().startsWith('@'));
  }
  return false;
}

function checkCss(source: string): string[] {
  const css = source.replace(/\/\*[\s\S]*?\*\/|"[^"]*"|'[^']*'|url\([^)]*\)/g, '');
  return [...matchesOf(NEWER_CSS, css), ...(hasNesting(css) ? ['nested rule'] : [])];
}

function checkJavaScript(source: string): string[] {
  const tokens: Token[] = [];
  try {
    // Chromium 103 has all the syntax of ES2023, and none of any later edition.
    parse(source, { ecmaVersion: 2023, sourceType: 'module', onToken: tokens });
  } catch (error) {
    const { message, pos } = error as SyntaxError & { pos: number };
    return [`syntax near "${source.slice(Math.max(0, pos - 20), pos + 20)}": ${message}`];
  }

  let code = '';
  const styles: string[] = [];
  for (const { type, start, end } of tokens) {
    const text = source.slice(start, end);
    if (type === tokTypes.string) styles.push(text.slice(1, -1));
    else if (type === tokTypes.template) styles.push(text);
    // A space keeps a keyword apart from the name after it.
    else code += /\w$/.test(code.slice(-1)) && /^\w/.test(text) ? ` ${text}` : text;
  }
  return [
    ...matchesOf([...NEWER_BUILT_INS, /backdropFilter/gi], code),
    // Svelte keeps inline styles and transitions in strings.
    ...styles.flatMap((style) => matchesOf(NEWER_CSS, style)),
  ];
}

function checkHtml(source: string): string[] {
  const inside = (pattern: RegExp): string[] => [...source.matchAll(pattern)].map((match) => match[1] ?? '');
  return [
    ...inside(/<script\b[^>]*>([\s\S]*?)<\/script>/gi).flatMap(checkJavaScript),
    ...inside(/<style\b[^>]*>([\s\S]*?)<\/style>/gi).flatMap(checkCss),
    ...inside(/\sstyle="([^"]*)"/gi).flatMap(checkCss),
  ];
}

const CHECKS: Record<string, (source: string) => string[]> = {
  '.css': checkCss,
  '.html': checkHtml,
  '.js': checkJavaScript,
  '.mjs': checkJavaScript,
};

/** One "file: feature" for each thing in the built page that the game's browser cannot do. */
export function findTooNew(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).flatMap((file) => {
    const findings = CHECKS[extname(file)]?.(readFileSync(join(folder, file), 'utf8'));
    return [...new Set(findings)].map((finding) => `${file}: ${finding}`);
  });
}
