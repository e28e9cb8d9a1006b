import { parseConfig } from '../src-server/settings/config';

// The texts that are hardest on the settings' parser, at any size.

const ROUNDS = 5;

/** Repeats a piece until the text has about `size` characters. */
function filled(size: number, open: string, piece: (index: number) => string, close: string): string {
  let text = open;
  for (let index = 0; text.length + piece(index).length + close.length <= size; index++) text += piece(index);
  return text + close;
}

function languageOf(index: number): string {
  const letter = (place: number): string => String.fromCharCode(97 + (Math.floor(index / 26 ** place) % 26));
  return letter(2) + letter(1) + letter(0);
}

export const HARD_TEXTS: Record<string, (size: number) => string> = {
  'valid texts': (size) => filled(size, '{texts:{', (n) => `${languageOf(n)}:{gear_off:"Stowed."},`, '}}'),
  'unclosed comments': (size) => filled(size, '{', () => '/* ', ''),
  'open brackets': (size) => '['.repeat(size),
  'keys named null': (size) => filled(size, '{', () => 'null:1,', '}'),
  'one key, repeated': (size) => filled(size, '{', () => 'hudScale:1,', '}'),
  'unknown keys': (size) => filled(size, '{', (n) => `key${n}:1,`, '}'),
  'unknown texts': (size) => filled(size, '{texts:{', (n) => `${languageOf(n)}:{gear_of:"a"},`, '}}'),
  'tanks without a capacity': (size) => filled(size, '{tanks:{', (n) => `tank${n}:{},`, '}}'),
  'bad values': (size) => filled(size, '{warnAtSeconds:[', () => '"bad",', ']}'),
  'a bracket too few': (size) => filled(size, '{\n', (n) => `key${n}:1,\n`, ''),
  'points in thousands': (size) => filled(size, '{', (n) => `key${n}:1.500,`, '}'),
  'a slip at the very end': (size) => filled(size, '{\n', (n) => `key${n}:1,\n`, '=}'),
};

/** The best of a few rounds. */
export function parseMs(text: string): number {
  const times = Array.from({ length: ROUNDS }, () => {
    const startMs = performance.now();
    parseConfig(text);
    return performance.now() - startMs;
  });
  return Math.min(...times);
}
