/** A native: one letter for each parameter, and what it does. */
export type Native = readonly [signature: string, run: (...args: never[]) => unknown];
export type Natives = Record<string, Native>;

const KINDS: Record<string, [what: string, fits: (value: unknown) => boolean]> = {
  i: ['an int', Number.isInteger],
  f: ['a finite float', Number.isFinite],
  b: ['a boolean', (value) => typeof value === 'boolean'],
  s: ['a string', (value) => typeof value === 'string'],
  n: ['a string or null', (value) => typeof value === 'string' || value === null],
  c: ['a function', (value) => typeof value === 'function'],
  x: ['anything', () => true],
};

/** The game would take these arguments and do something senseless. */
export function misuseOf(name: string, signature: string, args: unknown[]): string | null {
  if (args.length !== signature.length) return `${name} takes ${signature.length} arguments, not ${args.length}`;
  for (let index = 0; index < args.length; index++) {
    const [what, fits] = KINDS[signature[index] as string] as (typeof KINDS)[string];
    if (!fits(args[index])) return `Argument ${index + 1} of ${name} must be ${what}, not ${String(args[index])}`;
  }
  return null;
}

/** Natives never return `true`, also not in front of their out-parameters. */
export function nativeResult(result: unknown): unknown {
  if (Array.isArray(result) && result[0] === true) return [1, ...result.slice(1)];
  return result === true ? 1 : result;
}

/** The game's one-at-a-time hash, as a signed 32-bit number. */
export function hashOf(name: string): number {
  let hash = 0;
  for (const letter of name.toLowerCase()) {
    hash = Math.imul(hash + letter.charCodeAt(0), 1025);
    hash ^= hash >>> 6;
  }
  hash = Math.imul(hash, 9);
  return Math.imul(hash ^ (hash >>> 11), 32_769);
}
