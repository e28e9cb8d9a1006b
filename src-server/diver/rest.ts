import type { Rests } from '../../src-shared/protocol';
import { clock } from '../bridge/clock';
import type { Player } from '../players/record';

export function isInBell({ modifiers }: Player): boolean {
  return modifiers.some(({ factor }) => factor === 0);
}

export function restsOf(player: Player, isDowned: boolean): Rests {
  return {
    downed: isDowned,
    restart: clock.nowMs < player.server.restUntilMs,
    bell: isInBell(player),
  };
}
