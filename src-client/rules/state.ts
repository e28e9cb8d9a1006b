import type { Warning } from '../../src-shared/hud';
import { round } from '../../src-shared/maths';
import type { Settings } from '../../src-shared/settings';
import type { BareState, ClientDiveState } from '../../types/d4rk_divegear';
import { type Dive, supplyOf, timeLeftSeconds } from './dive';
import { diveSecondsOf, isOnLastBreath, sharingOf } from './readout';

// What other resources are told of the own player.

/** What the dive itself does not know. */
export interface Surroundings {
  torch: boolean;
  warning: Warning | null;
  hasBuddyInReach: boolean;
}

export function stateOf(
  dive: Dive,
  { torch, warning, hasBuddyInReach }: Surroundings,
  settings: Settings,
): ClientDiveState {
  const bare: BareState = {
    worn: false,
    submerged: dive.submerged,
    depth: dive.depthMeters,
    warning,
    diveSeconds: diveSecondsOf(dive),
    canShare: hasBuddyInReach,
    sharing: sharingOf(dive),
    breath: isOnLastBreath(dive) ? Math.max(0, dive.breath.seconds) : null,
  };
  if (!dive.worn && !dive.shared) return bare;

  const supply = supplyOf(dive);
  const timeLeft = timeLeftSeconds(supply, dive.depthMeters, settings);
  const supplied = { ...bare, oxygen: supply.oxygen, capacity: supply.capacity, timeLeft };
  return dive.worn ? { ...supplied, worn: true, tank: dive.worn.tank, torch } : supplied;
}

/** For `stateChanged`, which should not fire for every fraction. */
export function rounded(state: ClientDiveState): ClientDiveState {
  if (!('depth' in state)) return state;
  const coarse = { ...state, depth: round(state.depth, 1) };
  for (const key of ['oxygen', 'timeLeft', 'breath'] as const) {
    const seconds = state[key];
    if (seconds) coarse[key] = Math.ceil(seconds);
  }
  return coarse;
}
