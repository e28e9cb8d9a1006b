import { tankKind } from '../../src-shared/settings';
import { msSince } from '../bridge/clock';
import type { Character } from '../bridge/inventory/adapter';
import type { Diver, Player } from '../players/record';
import { toTank } from '../rules/metadata';
import { type Item, isLoan, type KnownTank, publicSlotOf, type Tank, type TankItem } from '../rules/tank';
import { findAmong, readTank } from '../tanks/item';
import { wornStateOf } from './details';
import { tankInWater } from './swapping';

/** The old character's inventory is still there for a moment after a logout. */
const LINGER_MS = 1000;

/** What a player has for diving at this instant. Never kept across a menu or a progress bar. */
export interface Holdings {
  character: Character;
  items: Item[];
  gear: Item | undefined;
  /** In slot order, after any loan. */
  tanks: Tank[];
  /** The one among `tanks` that is worn, and all the others. */
  worn: KnownTank | undefined;
  spares: TankItem[];
}

function isLingering(player: Player): boolean {
  return msSince(player.loggedOutAtMs) < LINGER_MS;
}

/** It may have moved, or gone, since the last check. */
function wornAmong(player: Player, diver: Diver, items: Item[]): KnownTank | undefined {
  const { tank } = diver.supply.store;
  const found = isLoan(tank) ? tank : findAmong(player, items, tank);
  return found && { ...found, oxygen: wornStateOf(player, diver).oxygen };
}

function readSpare(player: Player, item: Item): TankItem[] {
  const { settings, inventory, wearers } = player.server;
  const inWater = tankInWater(player);
  // A spare of the worn kind serves even if that kind has left the settings.
  const kind = tankKind(settings, item.name) ?? (item.name === inWater?.name ? inWater.kind : undefined);
  if (!kind) return [];
  const tank = readTank(player, item, kind);
  const wornStore = tank.id === null ? undefined : wearers.get(tank.id)?.diver?.supply.store;
  // A copy of a tank that its wearer still holds has only its own metadata to go by.
  const isCopy = wornStore !== undefined && wornStore.presence !== 'gone';
  return [isCopy ? toTank(item, kind, null, inventory) : tank];
}

/** Undefined while the player has no inventory. It changes nothing; `refreshHoldings` brings things up to date first. */
export function readHoldings(player: Player): Holdings | undefined {
  const { settings, inventory, isOff } = player.server;
  if (isOff || player.isGone || isLingering(player)) return undefined;
  const character = inventory.getCharacter(player.id);
  const items = character && inventory.getItems(player.id);
  if (!character || !items) return undefined;

  const worn = player.diver ? wornAmong(player, player.diver, items) : undefined;
  const wornSlot = worn && publicSlotOf(worn);
  const spares = items.filter(({ slot }) => slot !== wornSlot).flatMap((item) => readSpare(player, item));
  const tanks = worn ? [worn, ...spares].sort((a, b) => publicSlotOf(a) - publicSlotOf(b)) : spares;
  const gear = items.find(({ name }) => name === settings.gearItem);
  return { character, items, gear, tanks, worn, spares };
}
