import { EVENT_PREFIX } from '../../src-shared/protocol';
import type { BeforeGearOn, ServerEvents } from '../../types/d4rk_divegear';
import { afterChange } from '../bridge/change';
import { clock } from '../bridge/clock';
import { askListeners } from '../bridge/platform';
import { isLoan, type Tank } from '../rules/tank';
import type { Player } from './record';

const HISTORY_LENGTH = 12;

/** The event fires once the running change is complete, so a listener may call any export. */
export function announce<E extends keyof ServerEvents>(player: Player, name: E, details: ServerEvents[E]): void {
  player.history = [...player.history.slice(1 - HISTORY_LENGTH), { atMs: clock.nowMs, name, details }];
  afterChange(() => emit(EVENT_PREFIX + name, player.id, details));
}

/** Fires `beforeGearOn` at once. Its listeners can change anything, so read again afterwards. */
export function mayGearGoOn(player: Player, tank: Tank, reason: BeforeGearOn['reason'], swap: boolean): boolean {
  // A listener that itself dresses the player would be asked again, without end.
  if (player.isAsking) return false;
  const details: BeforeGearOn = {
    tank: tank.name,
    tankId: tank.id,
    oxygen: tank.oxygen,
    capacity: tank.kind.capacity,
    reason,
    swap,
    lent: isLoan(tank),
  };
  player.isAsking = true;
  const isAllowed = askListeners(`${EVENT_PREFIX}beforeGearOn`, player.id, details);
  player.isAsking = false;
  return isAllowed;
}
