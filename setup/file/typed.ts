import { THOUSANDS } from '../../src-server/settings/thousands';

// What an owner types or pastes into a field. Anything that is not understood goes on as text, for the parser to refuse.

/** It could be read in two ways. The message follows "It". */
export class Doubt extends Error {}

const NUMBER = /[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/gi;

export function toNumber(given: string): number | string {
  const typed = given.trim();
  const pointed = typed.replace(/^\$\s*|\s*\$$/, '').replace(',', '.');
  if (THOUSANDS.test(pointed)) {
    throw new Doubt(
      `can be read in two ways. Write ${pointed.replace('.', '')} for the large number, or ${pointed}0 for the small one.`,
    );
  }
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(pointed) ? Number(pointed) : typed;
}

/** Also 25:00 and 25 min, since the page shows times in minutes. */
export function toSeconds(typed: string): number | string {
  const [, minutes, seconds = 0] = typed.trim().match(/^(\d+)(?::([0-5]\d)|\s*min(?:utes?)?)$/i) ?? [];
  return minutes ? 60 * Number(minutes) + Number(seconds) : toNumber(typed);
}

export function toNumbers(typed: string): (number | string)[] {
  return (typed.match(/[^\s,;[\]]+/g) ?? []).map(toNumber);
}

/** From vec3(…), vector4(…), a table with x, y and z, or bare numbers. A fourth number is a heading. */
export function toPosition(given: string): number[] {
  const typed = given.replace(/[\p{Pd}−]/gu, '-');
  const named = ['x', 'y', 'z'].map(
    (axis) => typed.match(new RegExp(`\\b${axis}\\W{0,3}?[:=][\\s"']*(${NUMBER.source})(?!,?\\d)`, 'i'))?.[1],
  );
  if (named.every(Boolean)) return named.map(Number);

  const bare = typed.replace(/\bvec(tor)?\d/i, '');
  const numbers = bare.match(NUMBER) ?? [];
  // As in -794,5 -1510,8 or -1,510.8, 1.6: with two kinds of gap, a comma may be part of a number.
  const hasCommaInNumber = /(?<![\d.])\d+,\d/.test(bare) && /\d[,;]?\s+[-\d]|;/.test(bare);
  if (hasCommaInNumber || named.some(Boolean) || numbers.length < 3 || numbers.length > 4) {
    throw new Doubt('must have three or four numbers, like vec4(-794.5, -1510.8, 1.6, 90) or -794.5, -1510.8, 1.6.');
  }
  return numbers.slice(0, 3).map(Number);
}
