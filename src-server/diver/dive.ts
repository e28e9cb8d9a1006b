import { WAVE_SECONDS } from '../../src-shared/protocol';
import { clock, msSince, NEVER_MS } from '../bridge/clock';
import type { Ped } from '../bridge/ped';
import { interruptedDives } from '../bridge/storage';
import { announce } from '../players/events';
import type { Dive, Diver, Happening, Player } from '../players/record';
import { wornDetails } from './details';
import { logDive } from './dive-log';
import { requestSave } from './saving';

const WAVE_MS = 1000 * WAVE_SECONDS;
const MOST_DOWNINGS = 3;

function newDive(seconds: number, maxDepthMeters: number): Dive {
  return {
    startedAtMs: clock.nowMs - 1000 * seconds,
    seconds,
    maxDepthMeters,
    deepestAt: null,
    isDowned: false,
    downings: [],
    isAnnounced: false,
    followedAtMs: clock.nowMs,
    underSinceMs: clock.nowMs,
    upMs: 0,
  };
}

/** For a diver's first report. Only one who is under water by then can be carrying on after a restart. */
export function resumeDive(diver: Diver, submerged: boolean): void {
  const earlier = interruptedDives.read(diver.character);
  if (!earlier) return;
  interruptedDives.forget(diver.character);
  // It has lasted longer than a wave already.
  if (submerged) diver.dive = { ...newDive(earlier.seconds, earlier.maxDepth), underSinceMs: NEVER_MS };
}

/** Starts and ends dives by the last report. A wave does neither. */
export function followDive(player: Player, diver: Diver, ped: Ped | null): void {
  const submerged = diver.report?.submerged === true;
  if (submerged) diver.dive ??= newDive(0, 0);
  const { dive } = diver;
  if (!dive) return;
  noteDowned(player, diver, dive);
  countTime(dive);
  noteDepth(dive, diver.depthMeters, ped);
  dive.underSinceMs = submerged ? (dive.underSinceMs ?? clock.nowMs) : null;

  if (dive.underSinceMs === null) {
    if (!dive.isAnnounced || dive.upMs >= WAVE_MS) surface(player, diver);
  } else if (msSince(dive.underSinceMs) >= WAVE_MS) {
    dive.seconds += dive.upMs / 1000;
    dive.upMs = 0;
    if (!dive.isAnnounced) announce(player, 'diveStarted', wornDetails(diver));
    dive.isAnnounced = true;
  }
}

function noteDowned({ donor }: Player, diver: Diver, dive: Dive): void {
  const wasDowned = dive.isDowned;
  dive.isDowned = diver.supply.rest === 'downed';
  if (wasDowned || !dive.isDowned) return;
  const details = { ...wornDetails(diver), donor: donor?.id };
  const downing: Happening = { atMs: clock.nowMs, name: 'downed', details };
  dive.downings = [...dive.downings, downing].slice(-MOST_DOWNINGS);
}

function noteDepth(dive: Dive, depthMeters: number, ped: Ped | null): void {
  if (ped && (!dive.deepestAt || depthMeters >= dive.maxDepthMeters)) dive.deepestAt = ped.position;
  dive.maxDepthMeters = Math.max(dive.maxDepthMeters, depthMeters);
}

function surface(player: Player, diver: Diver): void {
  const dive = endDive(player, diver);
  if (dive) logDive(player, diver, dive, 'surfaced');
}

/** A client can claim to be downed, so that time must not make a dive longer. */
function countTime(dive: Dive): void {
  const elapsedMs = msSince(dive.followedAtMs);
  dive.followedAtMs = clock.nowMs;
  if (dive.underSinceMs === null) dive.upMs += elapsedMs;
  else if (!dive.isDowned) dive.seconds += elapsedMs / 1000;
}

/** Returns the dive, unless it was a wave. One that is `interrupted` goes on after the restart, with its time and depth. */
export function endDive(player: Player, diver: Diver, interrupted = false): Dive | null {
  const { dive } = diver;
  diver.dive = null;
  if (!dive?.isAnnounced) return null;
  const figures = { seconds: dive.seconds, maxDepth: dive.maxDepthMeters };
  if (interrupted) interruptedDives.keep(diver.character, figures);
  requestSave(diver.supply);
  announce(player, 'diveEnded', { ...wornDetails(diver), ...figures, interrupted });
  return dive;
}
