import { announce, wornDetails } from '../api/events';
import { clock } from '../bridge/clock';
import { interruptedDives } from '../bridge/storage';
import type { Diver, Player } from '../players/record';

// A dive lasts from a report that says submerged to one that does not.

export function startDive(player: Player, diver: Diver): void {
  // Only a diver who is under water from their first report can be carrying on after a restart.
  const earlier = diver.inWater === null ? interruptedDives.read(diver.character.id) : null;
  diver.dive = { startedAtMs: clock.nowMs - 1000 * (earlier?.seconds ?? 0), maxDepthMeters: earlier?.maxDepth ?? 0 };
  noteDepth(diver);
  announce(player, 'diveStarted', wornDetails(diver));
}

export function noteDepth({ dive, supply }: Diver): void {
  if (dive) dive.maxDepthMeters = Math.max(dive.maxDepthMeters, supply.meter.depthMeters);
}

/** An `interrupted` dive goes on after the restart, and then ends with its whole time and depth. */
export function endDive(player: Player, diver: Diver, interrupted = false): void {
  const { dive } = diver;
  if (!dive) return;
  diver.dive = null;
  const figures = { seconds: (clock.nowMs - dive.startedAtMs) / 1000, maxDepth: dive.maxDepthMeters };
  if (interrupted) interruptedDives.keep(diver.character.id, figures);
  announce(player, 'diveEnded', { ...wornDetails(diver), ...figures, interrupted });
}
