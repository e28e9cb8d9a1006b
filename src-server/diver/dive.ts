import { WAVE_SECONDS } from '../../src-shared/protocol';
import { clock, msSince, NEVER_MS } from '../bridge/clock';
import type { Ped } from '../bridge/ped';
import { type EndedDive, interruptedDives } from '../bridge/storage';
import { announce } from '../players/events';
import type { Dive, DiveFigures, Diver, Player } from '../players/record';
import { wornDetails } from './details';
import { closeEntryIfOver, openEntry, reopenEntry } from './dive-log';
import { requestSave } from './saving';

const WAVE_MS = 1000 * WAVE_SECONDS;

function newDive(figures: Partial<DiveFigures> = {}): Dive {
  return {
    startedAtMs: clock.nowMs - 1000 * (figures.seconds ?? 0),
    seconds: 0,
    maxDepthMeters: 0,
    deepestAt: null,
    ...figures,
    isAnnounced: false,
    followedAtMs: clock.nowMs,
    underSinceMs: clock.nowMs,
    upMs: 0,
  };
}

/** For a diver's first report. Only one who is under water by then can be carrying on after a restart. */
export function resumeDive(player: Player, diver: Diver, submerged: boolean): void {
  const entry = reopenEntry(player, diver.character);
  const earlier = interruptedDives.read(diver.character);
  if (!earlier) return;
  interruptedDives.forget(diver.character);
  if (!submerged) return;
  const figures = { ...entry?.dive, seconds: earlier.seconds, maxDepthMeters: earlier.maxDepth };
  // It has lasted longer than a wave already.
  diver.dive = { ...newDive(figures), underSinceMs: NEVER_MS };
  if (entry) player.entry = { ...entry, dive: diver.dive, end: null };
}

/** Starts and ends dives by the last report. A wave does neither. */
export function followDive(player: Player, diver: Diver, ped: Ped | null): void {
  const submerged = diver.report?.submerged === true;
  if (submerged) diver.dive ??= newDive();
  const { dive } = diver;
  if (!dive) return;
  countTime(dive, diver.supply.rests.downed);
  noteDepth(dive, diver.depthMeters, ped);
  dive.underSinceMs = submerged ? (dive.underSinceMs ?? clock.nowMs) : null;

  if (dive.underSinceMs === null) {
    if (!dive.isAnnounced || dive.upMs >= WAVE_MS) surface(player, diver);
  } else if (msSince(dive.underSinceMs) >= WAVE_MS) {
    dive.seconds += dive.upMs / 1000;
    dive.upMs = 0;
    if (!dive.isAnnounced) startDive(player, diver, dive);
  }
}

function startDive(player: Player, diver: Diver, dive: Dive): void {
  dive.isAnnounced = true;
  openEntry(player, diver.character, dive);
  announce(player, 'diveStarted', wornDetails(diver));
}

function noteDepth(dive: Dive, depthMeters: number, ped: Ped | null): void {
  if (ped && (!dive.deepestAt || depthMeters >= dive.maxDepthMeters)) dive.deepestAt = ped.position;
  dive.maxDepthMeters = Math.max(dive.maxDepthMeters, depthMeters);
}

function surface(player: Player, diver: Diver): void {
  endDive(player, diver, 'surfaced');
  closeEntryIfOver(player);
}

/** A client can claim to be downed, so that time must not make a dive longer. */
function countTime(dive: Dive, isDowned: boolean): void {
  const elapsedMs = msSince(dive.followedAtMs);
  dive.followedAtMs = clock.nowMs;
  if (dive.underSinceMs === null) dive.upMs += elapsedMs;
  else if (!isDowned) dive.seconds += elapsedMs / 1000;
}

/** A dive that the resource's stop ends may go on after the restart, with its time and depth. */
export function endDive(player: Player, diver: Diver, endedBy: EndedDive['endedBy']): void {
  const { dive } = diver;
  diver.dive = null;
  if (!dive?.isAnnounced) return;
  const figures = { seconds: dive.seconds, maxDepth: dive.maxDepthMeters };
  const interrupted = endedBy === 'resource_stop';
  if (interrupted) interruptedDives.keep(diver.character, figures);
  if (player.entry) player.entry.end = { tank: diver.supply.store.tank.name, endedBy };
  requestSave(diver.supply);
  announce(player, 'diveEnded', { ...wornDetails(diver), ...figures, interrupted });
}
