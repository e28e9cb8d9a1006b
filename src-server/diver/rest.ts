import type { Rest } from '../../src-shared/protocol';
import { clock } from '../bridge/clock';
import type { Server } from '../players/record';

export function restOf({ restUntilMs }: Server, isDowned: boolean): Rest | null {
  if (isDowned) return 'downed';
  return clock.nowMs < restUntilMs ? 'restart' : null;
}
