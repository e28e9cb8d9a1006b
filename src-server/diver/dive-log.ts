import { round } from '../../src-shared/maths';
import type { LoggedDive } from '../../types/d4rk_divegear';
import { clock, msSince } from '../bridge/clock';
import { DIVE_LOG_MS, diveLogs, type EndedDive, interruptedDives, openEntries, sweeper } from '../bridge/storage';
import { addToEntry, announceLogged } from '../players/events';
import type { Dive, LogEntry, Player, Server } from '../players/record';
import { publicPosition } from '../rules/log';
import { recentLossOf } from './swapping';

// One dive is one entry. It opens with the dive, and is final once the diver is known to be safe, ashore or gone.

const MOST_DIVES = 20;
const SHORTEST_SECONDS = 15;

function loggedOf({ character, dive, events }: LogEntry, tank: string): LoggedDive {
  return {
    character,
    at: Math.round((Date.now() - msSince(dive.startedAtMs)) / 1000),
    seconds: round(dive.seconds, 1),
    maxDepth: round(dive.maxDepthMeters, 1),
    position: publicPosition(dive.deepestAt ?? [0, 0, 0]),
    tank,
    events,
  };
}

function endedOf(entry: LogEntry | null): EndedDive | null {
  return entry?.end ? { ...loggedOf(entry, entry.end.tank), ...entry.end } : null;
}

function readFinal(character: string): EndedDive[] {
  const dives = diveLogs.read(character)?.dives ?? [];
  return dives.filter(({ at, seconds }) => Date.now() - 1000 * (at + seconds) <= DIVE_LOG_MS);
}

function readOpen({ players }: Server, character: string): LoggedDive[] {
  for (const { entry, diver } of players.values()) {
    const tank = entry?.end?.tank ?? diver?.supply.store.tank.name;
    if (entry?.character === character && tank) return [loggedOf(entry, tank)];
  }
  const stored = openEntries.read(character)?.dive;
  if (!stored) return [];
  const mayGoOn = interruptedDives.read(character) !== null;
  return [mayGoOn ? { ...stored, endedBy: undefined } : stored];
}

/** Oldest first, with the running dive. */
export function readDiveLog(server: Server, character: string): LoggedDive[] {
  return [...readFinal(character), ...readOpen(server, character)].slice(-MOST_DIVES);
}

/** For a dive that has turned out to be no wave. */
export function openEntry(player: Player, character: string, dive: Dive): void {
  if (player.entry?.dive === dive) return;
  closeEntry(player);
  const entry: LogEntry = { character, dive, events: [], end: null };
  // Someone who is downed afloat may sink only later.
  const downing = player.casualty && player.history.filter(({ name }) => name === 'downed').pop();
  for (const happening of player.history) {
    if (happening.atMs >= dive.startedAtMs || happening === downing) addToEntry(entry, happening);
  }
  player.entry = entry;
}

/** For an entry whose dive has ended. */
export function closeEntry(player: Player): void {
  const dive = endedOf(player.entry);
  player.entry = null;
  if (!dive) return;
  const wasDowned = dive.events.some(({ event }) => event === 'downed');
  if (dive.endedBy === 'surfaced' && dive.seconds < SHORTEST_SECONDS && !wasDowned) return;
  diveLogs.keep(dive.character, { dives: [...readFinal(dive.character), dive].slice(-MOST_DIVES) });
  announceLogged(player, dive);
  sweeper.runUnlessDoneToday();
}

export function closeEntryIfOver(player: Player): void {
  if (player.entry?.end && !player.casualty && !recentLossOf(player)) closeEntry(player);
}

/** For the resource's stop. */
export function storeEntry(player: Player): void {
  const dive = endedOf(player.entry);
  player.entry = null;
  if (dive) openEntries.keep(dive.character, { dive });
}

/** Opens the entry again that a stop has stored. Unless something goes on in it, the next check closes it. */
export function reopenEntry(player: Player, character: string): LogEntry | null {
  const stored = openEntries.read(character)?.dive;
  if (!stored) return null;
  openEntries.forget(character);
  closeEntry(player);
  const { at, seconds, maxDepth, position, tank, endedBy, events } = stored;
  const startedAtMs = clock.nowMs - (Date.now() - 1000 * at);
  player.entry = {
    character,
    dive: { startedAtMs, seconds, maxDepthMeters: maxDepth, deepestAt: [position.x, position.y, position.z] },
    events,
    end: { tank, endedBy },
  };
  return player.entry;
}
