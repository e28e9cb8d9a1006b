import { round } from '../../src-shared/maths';
import type { LoggedDive, LoggedEvent } from '../../types/d4rk_divegear';
import { msSince } from '../bridge/clock';
import { DIVE_LOG_MS, diveLogs, sweeper } from '../bridge/storage';
import { announceLogged } from '../players/events';
import type { Dive, Diver, Player } from '../players/record';

const MOST_DIVES = 20;
const MOST_EVENTS = 8;
const SHORTEST_SECONDS = 15;

/** Oldest first. */
export function readDiveLog(character: string): LoggedDive[] {
  const dives = diveLogs.read(character)?.dives ?? [];
  return dives.filter(({ at, seconds }) => Date.now() - 1000 * (at + seconds) <= DIVE_LOG_MS);
}

function eventsOf({ history }: Player, { startedAtMs, downings }: Dive): LoggedEvent[] {
  const lastEvents = history.filter(({ atMs }) => atMs >= startedAtMs).slice(-MOST_EVENTS);
  return [...downings, ...lastEvents]
    .sort((a, b) => a.atMs - b.atMs)
    .map(({ atMs, name, details }) => ({ ...details, event: name, seconds: round((atMs - startedAtMs) / 1000, 1) }));
}

/** For a dive whose last event has been announced. */
export function logDive(player: Player, diver: Diver, dive: Dive, endedBy: LoggedDive['endedBy']): void {
  const isDip = endedBy === 'surfaced' && dive.seconds < SHORTEST_SECONDS && dive.downings.length === 0;
  if (isDip) return;
  const [x, y, z] = dive.deepestAt ?? [0, 0, 0];
  const { character } = diver;
  const logged: LoggedDive = {
    character,
    at: Math.round((Date.now() - msSince(dive.startedAtMs)) / 1000),
    seconds: round(dive.seconds, 1),
    maxDepth: round(dive.maxDepthMeters, 1),
    position: { x: round(x, 1), y: round(y, 1), z: round(z, 1) },
    tank: diver.supply.store.tank.name,
    endedBy,
    events: eventsOf(player, dive),
  };
  diveLogs.keep(character, { dives: [...readDiveLog(character), logged].slice(-MOST_DIVES) });
  announceLogged(player, logged);
  sweeper.runUnlessDoneToday();
}
