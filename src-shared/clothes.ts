/** The game's component ids, by the names that the settings use. */
export const COMPONENTS = {
  mask: 1,
  arms: 3,
  legs: 4,
  bag: 5,
  shoes: 6,
  accessory: 7,
  undershirt: 8,
  vest: 9,
  decals: 10,
  top: 11,
} as const;

export type Part = keyof typeof COMPONENTS;
