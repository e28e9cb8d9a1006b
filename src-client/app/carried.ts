import type { Vector } from '../../src-shared/maths';
import { isResting } from '../../src-shared/oxygen';
import type { Settings } from '../../src-shared/settings';
import { type Breath, LUNG_CAP_SECONDS } from '../rules/breath';
import { newOwnPlayer, type OwnPlayer, timeLeftSeconds } from '../rules/own-player';
import { newProfile, type Profile } from '../rules/profile';
import type { Trail } from '../senses/way-back';

/** What one run of the resource leaves for the next. That may be a later release, so its keys keep their names. */
export interface Carried {
  woreGear: boolean;
  breath: Breath;
  /** Set for a diver who was under water. */
  dive: { profile?: Profile; surfaceZ: number; position?: Vector | null } | null;
  trail?: Trail | null;
}

/** What a stop of the resource grants a submerged diver. */
export function stopSecondsOf({ worn, breath, depthMeters }: OwnPlayer, settings: Settings): number {
  if (!worn) return breath.seconds;
  const tankSeconds = isResting(worn.rests) ? Infinity : timeLeftSeconds(worn, depthMeters, settings);
  return Math.max(breath.seconds, Math.min(LUNG_CAP_SECONDS, tankSeconds));
}

/** Until their gear is back, a diver has what the game has left them of that grant. */
export function resumedOwnPlayer(carried: Carried, lungSeconds: number): OwnPlayer {
  const { surfaceZ = 0, position } = carried.dive ?? {};
  return {
    ...newOwnPlayer(),
    woreGear: true,
    submerged: true,
    depthMeters: position ? Math.max(0, surfaceZ - position[2]) : 0,
    isDiving: true,
    breath: { seconds: lungSeconds, ownSeconds: carried.breath.ownSeconds },
    profile: carried.dive?.profile ?? newProfile(false),
  };
}
