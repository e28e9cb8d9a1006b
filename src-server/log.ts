/** Keeps names and metadata on one line, and free of the console's ^1 colour codes. */
export function plain(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ').replace(/\^(?=\d)/g, '^ ');
}

export function describePlayer(player: number): string {
  return `${plain(JSON.stringify(GetPlayerName(String(player)) ?? ''))} (id ${player})`;
}

const QUIET_MS = 60_000;
const lastLoggedMs = new Map<number, Record<string, number>>();

/** For lines that a player can cause: one a minute, per player and topic. */
export function warnAbout(player: number, topic: string, line: string): void {
  const nowMs = GetGameTimer();
  const topics = lastLoggedMs.get(player) ?? {};
  if (nowMs - (topics[topic] ?? -Infinity) < QUIET_MS) return;
  lastLoggedMs.set(player, { ...topics, [topic]: nowMs });
  console.warn(`${describePlayer(player)} ${plain(line)}`);
}

export function forgetWarnings(player: number): void {
  lastLoggedMs.delete(player);
}
