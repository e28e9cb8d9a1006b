import type { Rest } from '../../src-shared/protocol';
import { clock } from '../bridge/clock';
import type { Diver, Server } from '../players/record';

export function restOf({ restUntilMs }: Server, isDowned: boolean): Rest | null {
  if (isDowned) return 'downed';
  return clock.nowMs < restUntilMs ? 'restart' : null;
}

/** Gear stays on a downed diver only while it keeps the water from them. Before their first report, it may. */
export function staysOnDowned({ settings }: Server, { supply, report, depthMeters }: Diver): boolean {
  const liesUnderWater = !report || depthMeters > 0;
  return settings.keepGearWhenDowned && supply.oxygen > 0 && liesUnderWater;
}
