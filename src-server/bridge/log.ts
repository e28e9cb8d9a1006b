import { plain } from '../../src-shared/texts';
import { clock, msSince, NEVER_MS } from './clock';
import { nameOf } from './ped';

const QUIET_MS = 60_000;

/** When each topic was last logged. */
export type LoggedAtMs = Record<string, number>;

export function describePlayer(id: number): string {
  return `${JSON.stringify(nameOf(id))} (id ${id})`;
}

/** For lines that could flood the console: one a minute for each topic. Returns whether this one was logged. */
export function warnRarely(loggedAtMs: LoggedAtMs, topic: string, line: () => string): boolean {
  if (msSince(loggedAtMs[topic] ?? NEVER_MS) < QUIET_MS) return false;
  loggedAtMs[topic] = clock.nowMs;
  console.warn(plain(line()));
  return true;
}

export function warnAbout(player: { id: number; loggedAtMs: LoggedAtMs }, topic: string, line: string): boolean {
  return warnRarely(player.loggedAtMs, topic, () => `${describePlayer(player.id)} ${line}`);
}
