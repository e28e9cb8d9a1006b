export interface Candidate {
  id: number;
  /** Null for the player's own beam, which is always drawn. */
  distanceMeters: number | null;
}

/** A drawn beam counts as this much nearer, so that two divers at like distances do not trade it to and fro. */
const HOLD_FACTOR = 0.75;

/**
 * Whose beam goes in each of the game's shadow slots. A beam that stays keeps its slot, because a shadow map
 * that changes hands would flicker.
 */
export function chooseBeams(
  candidates: Candidate[],
  before: (number | null)[],
  maxLights: number,
  drawDistanceMeters: number,
): (number | null)[] {
  const rank = ({ id, distanceMeters }: Candidate): number =>
    distanceMeters === null ? -Infinity : before.includes(id) ? distanceMeters * HOLD_FACTOR - 1 : distanceMeters;
  // A beam goes out at the draw distance and comes on a little inside it.
  const inRange = ({ id, distanceMeters }: Candidate): boolean =>
    (distanceMeters ?? 0) <= drawDistanceMeters * (before.includes(id) ? 1 : 0.95);
  const chosen = candidates
    .filter(inRange)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, maxLights)
    .map(({ id }) => id);
  const fresh = chosen.filter((id) => !before.includes(id));
  return Array.from({ length: maxLights }, (_, slot) => {
    const holder = before[slot] ?? null;
    return holder !== null && chosen.includes(holder) ? holder : (fresh.shift() ?? null);
  });
}
