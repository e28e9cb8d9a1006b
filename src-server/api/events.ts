import { round } from '../../src-shared/maths';
import { EVENT_PREFIX } from '../../src-shared/protocol';
import type { BeforeGearOn, ServerEvents, TankDetails } from '../../types/d4rk_divegear';
import { clock } from '../bridge/clock';
import { askListeners } from '../bridge/platform';
import { afterChange } from '../change';
import type { Diver, Player } from '../players/record';
import type { KnownTank, Tank } from '../rules/tank';

const HISTORY_LENGTH = 12;

export function detailsOf(tank: KnownTank, oxygen: number): TankDetails {
  return { tank: tank.name, tankId: tank.id, oxygen: round(oxygen, 2), capacity: tank.kind.capacity };
}

export function wornDetails({ supply }: Diver): TankDetails {
  return detailsOf(supply.tank, supply.oxygen());
}

/** The event fires once the running change is complete, so a listener may call any export. */
export function announce<E extends keyof ServerEvents>(player: Player, name: E, details: ServerEvents[E]): void {
  player.history = [...player.history.slice(1 - HISTORY_LENGTH), { atMs: clock.nowMs, name, details }];
  afterChange(() => emit(EVENT_PREFIX + name, player.id, details));
}

/** Fires `beforeGearOn` at once. Its listeners can change anything, so read again afterwards. */
export function mayGearGoOn(
  player: Player,
  tank: Tank,
  reason: BeforeGearOn['reason'],
  swap = player.diver !== null,
): boolean {
  // A listener that itself dresses the player would be asked again, without end.
  if (player.isAsking) return false;
  const details: BeforeGearOn = {
    ...{ tank: tank.name, tankId: tank.id, oxygen: tank.oxygen, capacity: tank.kind.capacity },
    ...{ reason, swap, lent: tank.lentTo !== undefined },
  };
  player.isAsking = true;
  const isAllowed = askListeners(`${EVENT_PREFIX}beforeGearOn`, player.id, details);
  player.isAsking = false;
  return isAllowed;
}
