import type { Warning } from '../../src-shared/hud';
import { round } from '../../src-shared/maths';
import type { Settings } from '../../src-shared/settings';
import type { BareState, ClientDiveState, Guide } from '../../types/d4rk_divegear';
import { type OwnPlayer, shownTankOf, timeLeftSeconds } from './own-player';
import { diveSecondsOf, isOnLastBreath, sharingOf } from './readout';

// What other resources are told of the own player.

/** What the dive itself does not know. */
export interface Surroundings {
  torch: boolean;
  warning: Warning | null;
  hasBuddyInReach: boolean;
  guide: Guide | null;
}

export function stateOf(
  own: OwnPlayer,
  { torch, warning, hasBuddyInReach, guide }: Surroundings,
  settings: Settings,
): ClientDiveState {
  const bare: BareState = {
    worn: false,
    submerged: own.submerged,
    depth: own.depthMeters,
    warning,
    diveSeconds: diveSecondsOf(own),
    canShare: hasBuddyInReach,
    sharing: sharingOf(own),
    breath: isOnLastBreath(own) ? Math.max(0, own.breath.seconds) : null,
    guide,
  };
  if (!own.worn && !own.shared) return bare;

  const supply = shownTankOf(own);
  const timeLeft = timeLeftSeconds(supply, own.depthMeters, settings);
  const supplied = { ...bare, oxygen: supply.oxygen, capacity: supply.capacity, timeLeft };
  return own.worn ? { ...supplied, worn: true, tank: own.worn.tank, torch } : supplied;
}

function roundedGuide(guide: Guide): Guide {
  const coarse = { ...guide, distance: Math.round(guide.distance), angle: Math.round(guide.angle) };
  return guide.height === undefined ? coarse : { ...coarse, height: Math.round(guide.height) };
}

/** For `stateChanged`, which should not fire for every fraction. */
export function rounded(state: ClientDiveState): ClientDiveState {
  if (!('depth' in state)) return state;
  const coarse = { ...state, depth: round(state.depth, 1), guide: state.guide && roundedGuide(state.guide) };
  for (const key of ['oxygen', 'timeLeft', 'breath'] as const) {
    const seconds = state[key];
    if (seconds) coarse[key] = Math.ceil(seconds);
  }
  return coarse;
}
