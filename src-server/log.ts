import { clock } from './bridge/clock';
import { nameOf } from './bridge/ped';

const QUIET_MS = 60_000;

/** When each topic was last logged. */
export type LoggedAtMs = Record<string, number>;

/** Keeps names and metadata on one line, and free of the console's ^1 colour codes. */
export function plain(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ').replace(/\^(?=\d)/g, '^ ');
}

export function describePlayer(id: number): string {
  return `${plain(JSON.stringify(nameOf(id)))} (id ${id})`;
}

/** For lines that could flood the console: one a minute for each topic. */
export function warnRarely(loggedAtMs: LoggedAtMs, topic: string, line: () => string): void {
  if (clock.nowMs - (loggedAtMs[topic] ?? -Infinity) < QUIET_MS) return;
  loggedAtMs[topic] = clock.nowMs;
  console.warn(plain(line()));
}

export function warnAbout(player: { id: number; loggedAtMs: LoggedAtMs }, topic: string, line: string): void {
  warnRarely(player.loggedAtMs, topic, () => `${describePlayer(player.id)} ${line}`);
}
