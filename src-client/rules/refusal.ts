import type { Action } from '../../src-shared/protocol';
import type { Settings } from '../../src-shared/settings';
import type { TextKey } from '../../src-shared/texts';

/** What the server cannot see of a player who wants to do something. */
export interface Posture {
  submerged: boolean;
  inWater: boolean;
  /** `crew` is the seat of a boat or a submarine. */
  seat: 'crew' | 'other' | null;
  isCuffed: boolean;
}

function refusalToPutOn({ submerged, inWater, seat }: Posture, { dressInWater }: Settings): TextKey | null {
  // A crew must not have to put the gear on outside, and someone in a sunken car needs it more than anyone.
  if (seat === 'crew' && !submerged) return null;
  if (seat && !submerged) return 'in_vehicle';
  if (dressInWater === 'never' && inWater) return 'in_water';
  return dressInWater === 'surface' && submerged ? 'under_water' : null;
}

export function refusalOf(action: Action, posture: Posture, settings: Settings): TextKey | null {
  // Cuffs must not drown anyone.
  const givesOxygen = posture.submerged && (action === 'put_on' || action === 'swap');
  if (posture.isCuffed && !givesOxygen) return 'cuffed';
  if (action === 'refill' && posture.submerged) return 'refill_under_water';
  return action === 'put_on' ? refusalToPutOn(posture, settings) : null;
}
