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

/** The game calls these ped props, and gives them ids and natives of their own. */
export const HEADWEAR = {
  hat: 0,
  glasses: 1,
} as const;

/** The drawable of no hat, and of no glasses. 0 is a hat. */
export const BARE = -1;

export type Component = keyof typeof COMPONENTS;
export type Headwear = keyof typeof HEADWEAR;
export type Part = Component | Headwear;

export function isHeadwear(part: Part): part is Headwear {
  return part in HEADWEAR;
}
