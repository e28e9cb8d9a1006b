import { type Body, everydayClothes } from '../../body';

/** Which parts of the figure are in something other than everyday clothes. */
export interface Suit {
  top: boolean;
  arms: boolean;
  legs: boolean;
  fins: boolean;
}

/** The game's component numbers. What has no part of its own in the figure counts as the top. */
const COMPONENTS: Record<keyof Suit, number[]> = { top: [1, 5, 7, 8, 9, 10, 11], arms: [3], legs: [4], fins: [6] };
const EVERYDAY = everydayClothes();

export function suitOf({ clothes }: Body): Suit {
  const differs = (part: keyof Suit): boolean =>
    COMPONENTS[part].some((component) => String(clothes[component]) !== String(EVERYDAY[component]));
  return { top: differs('top'), arms: differs('arms'), legs: differs('legs'), fins: differs('fins') };
}
