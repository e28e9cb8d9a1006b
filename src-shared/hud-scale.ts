// The same range holds for the owner's setting and for a player's own choice.
export const LEAST_SCALE = 0.5;
export const MOST_SCALE = 3;
