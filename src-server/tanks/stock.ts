import type { TextKey } from '../../src-shared/texts';
import { checkDiver } from '../gear/checks';
import { takeOff } from '../gear/wearing';
import { warnAbout } from '../log';
import { notify } from '../net';
import { checkDowned } from '../players/body';
import type { Player } from '../players/record';
import { isBusy, isWaiting } from '../prompts/prompts';
import { hasBadOxygen, type KnownTank, type Tank } from '../rules/tank';
import { type Holdings, readHoldings } from './holdings';
import { isWritten, writeToItem } from './items';

/** A step either happens or returns the text that says why not. */
export type Refusal = TextKey | undefined;

/** Brings the player's gear and tanks up to date, and returns what they hold then. */
export function refreshHoldings(player: Player): Holdings | undefined {
  const { diver, server } = player;
  const character = diver && server.inventory.getCharacter(player.id);
  if (diver && character?.id === diver.character.id) diver.character = character;
  else if (character) takeOff(player, 'logout');
  checkDiver(player);

  const held = readHoldings(player);
  const others = held?.tanks.filter((tank) => tank !== held.worn) ?? [];
  return others.filter((tank) => mend(player, tank, others)).length > 0 ? readHoldings(player) : held;
}

/** Returns whether anything may have changed. */
function mend(player: Player, tank: Tank, others: Tank[]): boolean {
  const { wearers, inventory } = player.server;
  if (hasBadOxygen(tank, inventory)) {
    const value = JSON.stringify(tank.metadata.oxygen).slice(0, 40);
    const rule = `it must be a number from 0 to ${tank.kind.capacity}, and counts as ${tank.stored}`;
    warnAbout(player, 'metadata', `has a ${tank.name} in slot ${tank.slot} whose oxygen is ${value}; ${rule}.`);
  }
  if (tank.id === null || isWaiting(player)) return false;

  const wearer = wearers.get(tank.id);
  // Whoever handed this over a moment ago must be charged before it is read.
  if (wearer) checkDiver(wearer);
  else if (isWritten(tank) || tank.count > 1 || others.some((other) => other !== tank && other.id === tank.id))
    return false;
  else writeToItem(player, tank as KnownTank, tank.oxygen);
  return true;
}

/** Runs one step of an action on what the player holds now: items can move between any two steps. */
export function attempt(player: Player, step: (held: Holdings) => Refusal): void {
  const run = (): Refusal => {
    if (player.server.isOff) return 'diving_off';
    if (isBusy(player)) return 'busy';
    const held = refreshHoldings(player);
    if (checkDowned(player, held?.character)) return 'downed';
    return held ? step(held) : 'inventory_missing';
  };
  const refusal = run();
  if (refusal) notify(player, refusal);
}
