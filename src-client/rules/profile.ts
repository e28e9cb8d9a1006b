/** The dive in progress. Its size is bounded however long the dive. */
export interface DiveLog {
  seconds: number;
  maxDepthMeters: number;
  oxygenUsed: number;
  /** Summed share of a tank, since a dive can span tanks of several sizes. */
  tanksUsed: number;
  /** The greatest depth in each period. */
  profile: number[];
  periodSeconds: number;
}

const MAX_POINTS = 64;

export function newLog(): DiveLog {
  return { seconds: 0, maxDepthMeters: 0, oxygenUsed: 0, tanksUsed: 0, profile: [], periodSeconds: 1 };
}

export function logStep(
  log: DiveLog,
  elapsedSeconds: number,
  depthMeters: number,
  used: number,
  capacity: number,
): DiveLog {
  const seconds = log.seconds + elapsedSeconds;
  let { periodSeconds } = log;
  let profile = [...log.profile];
  while (seconds >= MAX_POINTS * periodSeconds) {
    profile = profile.flatMap((depth, index, all) => (index % 2 === 0 ? [Math.max(depth, all[index + 1] ?? 0)] : []));
    periodSeconds *= 2;
  }
  const index = Math.floor(seconds / periodSeconds);
  while (profile.length <= index) profile.push(depthMeters);
  profile[index] = Math.max(profile[index] ?? 0, depthMeters);
  return {
    seconds,
    maxDepthMeters: Math.max(log.maxDepthMeters, depthMeters),
    oxygenUsed: log.oxygenUsed + used,
    tanksUsed: log.tanksUsed + used / capacity,
    profile,
    periodSeconds,
  };
}

/** A dip under a wave earns no summary. */
export function isRealDive(log: DiveLog): boolean {
  return log.seconds >= 15 && log.maxDepthMeters >= 3;
}
