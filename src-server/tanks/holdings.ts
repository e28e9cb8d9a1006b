import { type Settings, tankKind } from '../../src-shared/settings';
import { clock } from '../bridge/clock';
import type { Character } from '../bridge/inventory/adapter';
import { sightingOf } from '../players/body';
import type { Player } from '../players/record';
import { GEAR_ITEM, type Item, type Tank, toTank } from '../rules/tank';
import { readTank } from './items';

/** The old character's inventory is still there for a moment after a logout. */
const LINGER_MS = 1000;

/** What a player has for diving at this instant. Never kept across a menu or a progress bar. */
export interface Holdings {
  character: Character;
  items: Item[];
  gear: Item | undefined;
  tanks: Tank[];
  /** The one among `tanks` that is worn. */
  worn: Tank | undefined;
}

export function isGear(item: Item | undefined, settings: Settings): boolean {
  return item?.name === GEAR_ITEM || tankKind(settings, item?.name)?.includesGear === true;
}

export function isLingering(player: Player): boolean {
  return clock.nowMs - player.loggedOutAtMs < LINGER_MS;
}

/** Undefined while the player has no inventory. It changes nothing; `refreshHoldings` brings things up to date first. */
export function readHoldings(player: Player): Holdings | undefined {
  const { settings, inventory, wearers, isOff } = player.server;
  const character = isOff || player.isGone || isLingering(player) ? undefined : inventory.getCharacter(player.id);
  const items = character && inventory.getItems(player.id);
  if (!character || !items) return undefined;

  const { diver } = player;
  const worn = diver ? { ...diver.supply.tank, oxygen: diver.supply.oxygen(sightingOf(player, diver)) } : undefined;
  const others = items.flatMap((item) => {
    const kind = tankKind(settings, item.name);
    if (!kind || item.slot === worn?.slot) return [];
    const tank = readTank(player, item, kind);
    // A copy of a tank that is being worn has only its own metadata to go by.
    return [tank.id !== null && wearers.has(tank.id) ? toTank(item, kind, null, inventory) : tank];
  });
  const tanks = worn ? [...others, worn].sort((a, b) => a.slot - b.slot) : others;
  return { character, items, gear: items.find((item) => isGear(item, settings)), tanks, worn };
}
