import { supplies } from '../../src-shared/oxygen';
import { rulesOf, type Settings } from '../../src-shared/settings';
import type { TextKey } from '../../src-shared/texts';
import { hasTorch, type OwnPlayer } from './own-player';

// Why a key does nothing for a player in gear. Null if it works.

export function whyNoTorch(own: OwnPlayer, settings: Settings): TextKey | null {
  if (own.worn?.rests.downed) return 'downed';
  if (!hasTorch(own, settings)) return 'torch_missing';
  return own.worn?.oxygen ? null : 'torch_empty';
}

export function whyNoSharing({ worn, submerged }: OwnPlayer, settings: Settings): TextKey | null {
  if (!worn) return 'gear_not_worn';
  if (worn.rests.downed) return 'downed';
  if (!rulesOf(settings, worn.tank).sharing) return 'share_unable';
  if (!supplies(worn)) return 'tank_empty';
  return submerged ? null : 'share_afloat';
}

/** Whether the player has oxygen to give, and nobody on it yet. */
export function canShare(own: OwnPlayer, settings: Settings): boolean {
  return whyNoSharing(own, settings) === null && !own.worn?.hasBuddy;
}
