import type { TextKey } from '../../src-shared/texts';
import { warnAbout } from '../bridge/log';
import { type Holdings, readHoldings } from '../diver/holdings';
import { updateDiver } from '../diver/update';
import { takeOff } from '../diver/wear';
import { type Answer, isAsking } from '../players/events';
import { isDown } from '../players/health';
import { notify } from '../players/net';
import { isBusy, isWaiting } from '../players/prompts';
import type { Player } from '../players/record';
import { hasBadOxygen, isWritten } from '../rules/metadata';
import type { TankItem } from '../rules/tank';
import { writeToItem } from '../tanks/item';

/** A step happens, or returns the text that says why not. While `pending` it waits for the inventory, and then goes on. */
export type Refusal = TextKey | 'pending' | undefined;

/** How an export's act has gone. */
export type Outcome = 'done' | 'pending' | 'failed';

/** Our own text, unless the listener has shown the player one. */
export function refusalFor(answer: Answer, ownText: TextKey): Refusal {
  return answer === 'refused' ? ownText : undefined;
}

/** Runs one step of an action on what the player holds now: items can move between any two steps. */
export function attempt(player: Player, step: (holdings: Holdings) => Refusal): void {
  const refusal = runStep(player, step);
  if (refusal && refusal !== 'pending') notify(player, refusal);
}

function runStep(player: Player, step: (holdings: Holdings) => Refusal): Refusal {
  if (player.server.isOff) return 'diving_off';
  if (isBusy(player)) return 'busy';
  const holdings = refreshHoldings(player);
  if (isDown(player)) return 'downed';
  return holdings ? step(holdings) : 'inventory_missing';
}

/** For an export, which needs no bar and so is not held up by one. Undefined if the player can take no gear now. */
export function holdingsIfAble(player: Player): Holdings | undefined {
  if (isWaiting(player) || isAsking(player)) return undefined;
  const holdings = refreshHoldings(player);
  return holdings && !isDown(player) ? holdings : undefined;
}

/** Brings the player's gear and tanks up to date, and returns what they hold then. */
export function refreshHoldings(player: Player): Holdings | undefined {
  takeOffIfSomeoneElse(player);
  updateDiver(player);
  const holdings = readHoldings(player);
  if (holdings) player.lastCharacter = holdings.character.id;
  const spares = holdings?.spares ?? [];
  let hasChanged = false;
  for (const tank of spares) {
    warnOfBadOxygen(player, tank);
    if (mend(player, tank, spares)) hasChanged = true;
  }
  return hasChanged ? readHoldings(player) : holdings;
}

/** Not every framework tells of a logout. */
function takeOffIfSomeoneElse(player: Player): void {
  const { diver, server } = player;
  const character = diver && server.inventory.getCharacter(player.id);
  if (diver && character && character.id !== diver.character) takeOff(player, 'logout');
}

function warnOfBadOxygen(player: Player, tank: TankItem): void {
  if (!hasBadOxygen(tank, player.server.inventory)) return;
  const value = JSON.stringify(tank.metadata.oxygen).slice(0, 40);
  const rule = `it must be a number from 0 to ${tank.kind.capacity}, and counts as ${tank.stored}`;
  warnAbout(player, 'metadata', `has a ${tank.name} in slot ${tank.slot} whose oxygen is ${value}; ${rule}.`);
}

/** Makes a spare show what it holds. Returns whether anything may have changed. */
function mend(player: Player, tank: TankItem, spares: TankItem[]): boolean {
  const { id } = tank;
  // Gear that has yet to come back goes by what is stored with its tank, which a write would replace.
  if (id === null || isWaiting(player) || player.awaitsGear) return false;
  const wearer = player.server.wearers.get(id);
  if (wearer) {
    // Whoever handed this over a moment ago must be charged before it is read.
    updateDiver(wearer);
    return true;
  }
  const hasTwin = spares.some((other) => other !== tank && other.id === id);
  if (isWritten(tank) || tank.count > 1 || hasTwin) return false;
  writeToItem(player, { ...tank, id }, tank.oxygen);
  return true;
}
