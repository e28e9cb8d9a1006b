import type { Action, ToServer } from '../../src-shared/protocol';
import { rulesOf } from '../../src-shared/settings';
import { asChange } from '../bridge/change';
import { clock, NEVER_MS } from '../bridge/clock';
import { newId } from '../bridge/ids';
import type { Tank } from '../rules/tank';
import { withCaller } from './events';
import { notify, send } from './net';
import type { Player } from './record';

// A player's menu or progress bar. Neither needs a timer: each is judged when it is next touched.

/** A bar can count as done up to 100 ms early, and our clock moves in ticks. */
const EARLY_MS = 250;
/** After this a bar or a write that never answered no longer blocks the next action. */
const BLOCKS_FOR_MS = 5000;
/** After this a bar's answer no longer counts, so that one cannot be saved up. */
const COUNTS_FOR_MS = 30_000;

const DURATIONS = {
  put_on: 'putOnSuitTimeMs',
  take_off: 'takeOffSuitTimeMs',
  swap: 'swapTankTimeMs',
  refill: 'refillTankTimeMs',
} as const;

export interface Offer {
  tank: Tank;
  /** Set at a refill station. */
  price: number | null;
}

/** That of the progress bar that is running. */
export function runningAction({ prompt }: Player): Action | null {
  return prompt && 'action' in prompt && clock.nowMs < prompt.dueAtMs + BLOCKS_FOR_MS ? prompt.action : null;
}

export function isWaiting(player: Player): boolean {
  return clock.nowMs < player.waitsUntilMs;
}

export function isBusy(player: Player): boolean {
  return runningAction(player) !== null || isWaiting(player);
}

/** Keeps the player from other actions until the inventory has answered a write. */
export function waitForInventory(player: Player, write: Promise<boolean>, then: (isWritten: boolean) => void): void {
  const { caller } = player;
  player.waitsUntilMs = clock.nowMs + BLOCKS_FOR_MS;
  write.then(
    asChange((isWritten) => {
      player.waitsUntilMs = NEVER_MS;
      withCaller(player, caller, () => then(isWritten));
    }),
  );
}

/** The tank may have durations of its own. */
export function beginBar(
  player: Player,
  action: Action,
  tank: Tank,
  complete: (finish: ToServer['finish']) => void,
): void {
  const id = newId();
  const durationMs = rulesOf(player.server.settings, tank.name)[DURATIONS[action]];
  player.prompt = { id, action, dueAtMs: clock.nowMs + durationMs, complete };
  send(player, 'begin', { id, action, label: tank.label, durationMs });
}

/** Also closes an open menu. */
export function cancelBar(player: Player): void {
  player.prompt = null;
  send(player, 'begin', null);
}

export function finishBar(player: Player, finish: ToServer['finish']): void {
  const { prompt } = player;
  if (prompt?.id !== finish.id || !('action' in prompt)) return;
  player.prompt = null;
  if (!finish.done) return;
  const lateMs = clock.nowMs - prompt.dueAtMs;
  if (lateMs < -EARLY_MS || lateMs > COUNTS_FOR_MS) notify(player, 'failed');
  else prompt.complete(finish);
}

export function offerMenu(player: Player, action: Action, offers: Offer[], pick: (offer: Offer) => void): void {
  const id = newId();
  player.prompt = { id, pick: (index) => offers[index] && pick(offers[index]) };
  const options = offers.map(({ tank, price }) => {
    return { tank: tank.name, label: tank.label, oxygen: tank.oxygen, capacity: tank.kind.capacity, price };
  });
  send(player, 'menu', { id, action, options });
}

export function chooseInMenu(player: Player, { id, index }: ToServer['choose']): void {
  const { prompt } = player;
  if (prompt?.id !== id || !('pick' in prompt)) return;
  player.prompt = null;
  prompt.pick(index);
}
