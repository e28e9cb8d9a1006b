import { WAVE_SECONDS } from '../../src-shared/protocol';
import { clock, msSince, NEVER_MS } from '../bridge/clock';
import { interruptedDives } from '../bridge/storage';
import { announce } from '../players/events';
import type { Dive, Diver, Player } from '../players/record';
import { wornDetails } from './details';

const WAVE_MS = 1000 * WAVE_SECONDS;

function newDive(seconds: number, maxDepthMeters: number): Dive {
  return { seconds, maxDepthMeters, isAnnounced: false, followedAtMs: clock.nowMs, underSinceMs: clock.nowMs, upMs: 0 };
}

/** For a diver's first report. Only one who is under water by then can be carrying on after a restart. */
export function resumeDive(diver: Diver, submerged: boolean): void {
  const earlier = interruptedDives.read(diver.character.id);
  if (!earlier) return;
  interruptedDives.forget(diver.character.id);
  // It has lasted longer than a wave already.
  if (submerged) diver.dive = { ...newDive(earlier.seconds, earlier.maxDepth), underSinceMs: NEVER_MS };
}

/** Starts and ends dives by the last report. A wave does neither. */
export function followDive(player: Player, diver: Diver): void {
  const submerged = diver.report?.submerged === true;
  if (submerged) diver.dive ??= newDive(0, 0);
  const { dive } = diver;
  if (!dive) return;
  countTime(dive, diver.supply.rest === 'downed');
  dive.maxDepthMeters = Math.max(dive.maxDepthMeters, diver.depthMeters);
  dive.underSinceMs = submerged ? (dive.underSinceMs ?? clock.nowMs) : null;

  if (dive.underSinceMs === null) {
    if (!dive.isAnnounced || dive.upMs >= WAVE_MS) endDive(player, diver);
  } else if (msSince(dive.underSinceMs) >= WAVE_MS) {
    dive.seconds += dive.upMs / 1000;
    dive.upMs = 0;
    if (!dive.isAnnounced) announce(player, 'diveStarted', wornDetails(diver));
    dive.isAnnounced = true;
  }
}

/** A client can claim to be downed, so that time must not make a dive longer. */
function countTime(dive: Dive, isDowned: boolean): void {
  const elapsedMs = msSince(dive.followedAtMs);
  dive.followedAtMs = clock.nowMs;
  if (dive.underSinceMs === null) dive.upMs += elapsedMs;
  else if (!isDowned) dive.seconds += elapsedMs / 1000;
}

/** An `interrupted` dive goes on after the restart, and then ends with its whole time and depth. */
export function endDive(player: Player, diver: Diver, interrupted = false): void {
  const { dive } = diver;
  diver.dive = null;
  if (!dive?.isAnnounced) return;
  const figures = { seconds: dive.seconds, maxDepth: dive.maxDepthMeters };
  if (interrupted) interruptedDives.keep(diver.character.id, figures);
  diver.supply.savedAtMs = NEVER_MS;
  announce(player, 'diveEnded', { ...wornDetails(diver), ...figures, interrupted });
}
