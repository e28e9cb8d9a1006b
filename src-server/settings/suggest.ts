import { closestMatch } from 'leven';

const LONGEST_NAME = 64;

/** The known name that `typed` is a slip of, if any is close. */
export function nearest(typed: string, known: string[], mostEdits = typed.length > 7 ? 2 : 1): string | undefined {
  const fold = (name: string): string => name.toLowerCase().replaceAll('_', '');
  // Of two that are equally close, the one that was only cut short wins.
  const others = known
    .filter((name) => name !== typed)
    .sort((a, b) => Number(b.startsWith(typed)) - Number(a.startsWith(typed)));
  // Two letters that have changed places are two edits.
  const sorted = (name: string): string => [...fold(name)].sort().join('');
  const closest = closestMatch(fold(typed), others.map(fold), { maxDistance: mostEdits });
  return others.find((name) => fold(name) === closest) ?? others.find((name) => sorted(name) === sorted(typed));
}

/** A slip of a key, or else the shortest key of which it is a part: `price` finds `pricePerMinute`. */
export function nearestKey(typed: string, known: string[]): string | undefined {
  const start = typed.slice(0, LONGEST_NAME);
  const wholes = known.filter((key) => start.length >= 3 && key.toLowerCase().includes(start.toLowerCase()));
  return nearest(start, known) ?? wholes.sort((a, b) => a.length - b.length)[0];
}
