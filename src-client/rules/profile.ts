/** The figures of one dive, for its summary. Their size is bounded however long the dive. */
export interface Profile {
  seconds: number;
  maxDepthMeters: number;
  oxygenUsed: number;
  /** In shares of a tank, since a dive can span tanks of several sizes. */
  tanksUsed: number;
  /** The greatest depth in each period. */
  depthsMeters: number[];
  periodSeconds: number;
  /** False if part of the dive is missing from these figures. */
  isWhole: boolean;
}

export interface Leg {
  seconds: number;
  depthMeters: number;
  oxygenUsed: number;
  capacity: number;
}

const MOST_POINTS = 64;
const LEAST_SUMMARY_SECONDS = 15;
const LEAST_SUMMARY_METERS = 3;

export function newProfile(isWhole: boolean): Profile {
  return { seconds: 0, maxDepthMeters: 0, oxygenUsed: 0, tanksUsed: 0, depthsMeters: [], periodSeconds: 1, isWhole };
}

/** Keeps the deeper of each two. */
function halve(depthsMeters: number[]): number[] {
  return depthsMeters.flatMap((depth, index) => (index % 2 ? [] : [Math.max(depth, depthsMeters[index + 1] ?? 0)]));
}

export function withLeg(profile: Profile, leg: Leg): Profile {
  const seconds = profile.seconds + leg.seconds;
  let { periodSeconds } = profile;
  let depthsMeters = [...profile.depthsMeters];
  while (seconds >= MOST_POINTS * periodSeconds) {
    depthsMeters = halve(depthsMeters);
    periodSeconds *= 2;
  }
  const index = Math.floor(seconds / periodSeconds);
  while (depthsMeters.length <= index) depthsMeters.push(leg.depthMeters);
  depthsMeters[index] = Math.max(depthsMeters[index] ?? 0, leg.depthMeters);
  return {
    seconds,
    maxDepthMeters: Math.max(profile.maxDepthMeters, leg.depthMeters),
    oxygenUsed: profile.oxygenUsed + leg.oxygenUsed,
    tanksUsed: profile.tanksUsed + leg.oxygenUsed / leg.capacity,
    depthsMeters,
    periodSeconds,
    isWhole: profile.isWhole,
  };
}

/** A dip earns no summary, and untrue figures are worse than none. */
export function earnsSummary({ isWhole, seconds, maxDepthMeters }: Profile): boolean {
  return isWhole && seconds >= LEAST_SUMMARY_SECONDS && maxDepthMeters >= LEAST_SUMMARY_METERS;
}
