import fc from 'fast-check';

/** Numbers in hundredths, which shrink to something readable. */
export const between = (min, max) =>
  fc.integer({ min: Math.round(min * 100), max: Math.round(max * 100) }).map((value) => value / 100);

export const check = (property, numRuns = 200) => fc.assert(property, { seed: 1, numRuns });
