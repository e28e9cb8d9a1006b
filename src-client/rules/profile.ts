/** The figures of one dive, for its summary. Their size is bounded however long the dive. */
export interface Profile {
  seconds: number;
  maxDepthMeters: number;
  oxygenUsed: number;
  /** As a share of the tank. Null after a swap or a refill, since one fill's pressure cannot be added to another's. */
  tanksUsed: number | null;
  /** The fill that was last breathed from. */
  fill?: string;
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
  /** Undefined without gear. */
  fill: string | undefined;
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

function tanksUsedAfter({ tanksUsed, fill }: Profile, leg: Leg): number | null {
  const isOtherFill = fill !== undefined && leg.fill !== undefined && leg.fill !== fill;
  return tanksUsed === null || isOtherFill ? null : tanksUsed + leg.oxygenUsed / leg.capacity;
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
    tanksUsed: tanksUsedAfter(profile, leg),
    fill: leg.fill ?? profile.fill,
    depthsMeters,
    periodSeconds,
    isWhole: profile.isWhole,
  };
}

/** A dip earns no summary, and untrue figures are worse than none. */
export function earnsSummary({ isWhole, seconds, maxDepthMeters }: Profile): boolean {
  return isWhole && seconds >= LEAST_SUMMARY_SECONDS && maxDepthMeters >= LEAST_SUMMARY_METERS;
}
