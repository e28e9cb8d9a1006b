import { round } from '../../src-shared/maths';
import { EVENT_PREFIX } from '../../src-shared/protocol';
import type { LoggedDive, ServerEvents, ServerQuestions, TankDetails } from '../../types/d4rk_divegear';
import { afterChange } from '../bridge/change';
import { clock } from '../bridge/clock';
import { askListeners } from '../bridge/platform';
import { withEvent } from '../rules/log';
import { send } from './net';
import type { Happening, LogEntry, Player, Question } from './record';

const HISTORY_LENGTH = 12;

/** Whatever is announced of the player meanwhile names `caller` as the one who did it. */
export function withCaller<T>(player: Player, caller: string | null, run: () => T): T {
  const outer = player.caller;
  player.caller = caller;
  try {
    return run();
  } finally {
    player.caller = outer;
  }
}

function signed<T extends Pick<TankDetails, 'caller'>>({ caller }: Player, details: T): T {
  return caller ? { ...details, caller } : details;
}

export function addToEntry(entry: LogEntry, { atMs, name, details }: Happening): void {
  const seconds = round(Math.max(0, atMs - entry.dive.startedAtMs) / 1000, 1);
  entry.events = withEvent(entry.events, { ...details, event: name, seconds });
}

/** For staff: in `divegear show`, and in the dive log. */
export function remember(player: Player, name: Happening['name'], details: TankDetails): void {
  const happening = { atMs: clock.nowMs, name, details };
  player.history = [...player.history.slice(1 - HISTORY_LENGTH), happening];
  if (player.entry) addToEntry(player.entry, happening);
}

/** The event fires once the running change is complete, so a listener may call any export. */
export function announce<E extends keyof ServerEvents>(player: Player, name: E, unsigned: ServerEvents[E]): void {
  const details = signed(player, unsigned);
  remember(player, name, details);
  afterChange(() => emit(EVENT_PREFIX + name, player.id, details));
}

export function announceLogged({ id }: Player, dive: LoggedDive): void {
  afterChange(() => emit(`${EVENT_PREFIX}diveLogged`, id, dive));
}

/** With `explained`, the listener has given a reason of its own, and the player has been shown it. */
export type Answer = 'allowed' | 'refused' | 'explained';

export function isAsking(player: Player): boolean {
  return player.server.questions.some((question) => question.player === player);
}

/** Fires the event at once. Its listeners can change anything, so read again afterwards. */
export function ask<Q extends keyof ServerQuestions>(player: Player, name: Q, details: ServerQuestions[Q]): Answer {
  // A listener that itself puts gear on the player would be asked again, without end.
  if (isAsking(player)) return 'refused';
  const { questions } = player.server;
  const question: Question = { player, refusal: null };
  questions.push(question);
  const isAllowed = askListeners(EVENT_PREFIX + name, player.id, signed(player, details));
  questions.pop();

  if (question.refusal === null) return isAllowed ? 'allowed' : 'refused';
  send(player, 'refusal', { text: question.refusal });
  return 'explained';
}
