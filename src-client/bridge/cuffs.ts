import { isHandcuffedInFramework } from './framework';
import { ownPed, ownServerId } from './players';

/** Of ox_police and ND_Police, and of wasabi_police. */
const CUFFED_KEYS = ['isCuffed', 'cuffed'];
/** Also counts an animation that plays on the upper body alone. */
const ANY_TASK = 3;

/** Each police script has signs of its own. Not `invBusy`: a progress bar or a revival clears that, cuffed or not. */
export function isCuffed(): boolean {
  const ped = ownPed();
  if (IsPedCuffed(ped) || IsEntityPlayingAnim(ped, 'mp_arresting', 'idle', ANY_TASK)) return true;
  const { state } = Player(ownServerId());
  return CUFFED_KEYS.some((key) => state[key]) || isHandcuffedInFramework();
}
