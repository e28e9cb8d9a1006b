import type { TextKey } from '../src-shared/texts';
import type { Actions } from './actions';
import { isDowned } from './bridge/players';
import type { Divers } from './divers';
import { type Holdings, readHoldings } from './holdings';
import { refuse } from './net';

export interface Diving {
  divers: Divers;
  actions: Actions;
}

/** A step either happens or returns the text that says why not. */
export type Refusal = TextKey | undefined;

/** Runs one step of an action on what the player holds now: items can move between any two steps. */
export function attempt({ divers, actions }: Diving, player: number, step: (held: Holdings) => Refusal): void {
  const run = (): Refusal => {
    if (actions.isBusy(player)) return 'busy';
    if (isDowned(player)) return 'downed';
    const held = readHoldings(divers, player);
    return held ? step(held) : 'inventory_missing';
  };
  const refusal = run();
  if (refusal) refuse(player, refusal);
}
