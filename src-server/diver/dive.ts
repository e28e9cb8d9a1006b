import { WAVE_SECONDS } from '../../src-shared/protocol';
import { clock, msSince, NEVER_MS } from '../bridge/clock';
import { interruptedDives } from '../bridge/storage';
import { announce } from '../players/events';
import type { Dive, Diver, Player } from '../players/record';
import { wornDetails } from './details';

const WAVE_MS = 1000 * WAVE_SECONDS;

function newDive(seconds: number, maxDepthMeters: number): Dive {
  return { startedAtMs: clock.nowMs - 1000 * seconds, maxDepthMeters, isAnnounced: false, surfacedAtMs: null };
}

/** For a diver's first report. Only one who is under water by then can be carrying on after a restart. */
export function resumeDive(diver: Diver, submerged: boolean): void {
  const earlier = interruptedDives.read(diver.character.id);
  if (!earlier) return;
  interruptedDives.forget(diver.character.id);
  if (submerged) diver.dive = newDive(earlier.seconds, earlier.maxDepth);
}

/** Starts and ends dives by the last report. A wave does neither. */
export function followDive(player: Player, diver: Diver): void {
  if (diver.report?.submerged) followUnderWater(player, diver);
  else if (diver.dive) followAtSurface(player, diver, diver.dive);
}

function followUnderWater(player: Player, diver: Diver): void {
  diver.dive ??= newDive(0, 0);
  const { dive } = diver;
  dive.surfacedAtMs = null;
  dive.maxDepthMeters = Math.max(dive.maxDepthMeters, diver.depthMeters);
  if (dive.isAnnounced || msSince(dive.startedAtMs) < WAVE_MS) return;
  dive.isAnnounced = true;
  announce(player, 'diveStarted', wornDetails(diver));
}

function followAtSurface(player: Player, diver: Diver, dive: Dive): void {
  dive.surfacedAtMs ??= clock.nowMs;
  if (!dive.isAnnounced || msSince(dive.surfacedAtMs) >= WAVE_MS) endDive(player, diver);
}

/** An `interrupted` dive goes on after the restart, and then ends with its whole time and depth. */
export function endDive(player: Player, diver: Diver, interrupted = false): void {
  const { dive } = diver;
  diver.dive = null;
  if (!dive?.isAnnounced) return;
  const seconds = ((dive.surfacedAtMs ?? clock.nowMs) - dive.startedAtMs) / 1000;
  const figures = { seconds, maxDepth: dive.maxDepthMeters };
  if (interrupted) interruptedDives.keep(diver.character.id, figures);
  diver.supply.savedAtMs = NEVER_MS;
  announce(player, 'diveEnded', { ...wornDetails(diver), ...figures, interrupted });
}
