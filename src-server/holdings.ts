import { type Character, getCharacter, getSlots } from './bridge/inventory';
import { readUnwritten } from './bridge/storage';
import { type Diver, estimateOxygen } from './diver';
import type { Divers } from './divers';
import { warnAbout } from './log';
import { hasBadOxygen, type KnownTank, type Slot, settle, type Tank } from './rules/tank';
import { isGear, stamp, tanksAmong } from './tanks';

/** What a player has for diving at this instant. Never kept across a menu or a progress bar. */
export interface Holdings extends Character {
  player: number;
  slots: Slot[];
  gear: Slot | undefined;
  tanks: Tank[];
  diver: Diver | undefined;
  /** The one among `tanks` that the diver wears. */
  worn: Tank | undefined;
}

/** Undefined while the inventory is missing. */
export function readHoldings(divers: Divers, player: number): Holdings | undefined {
  const { settings } = divers;
  const character = getCharacter(player);
  const slots = getSlots(player);
  if (!character || !slots) return undefined;
  const found = tanksAmong(slots, settings);

  // Whoever handed one of these over a moment ago must be charged before it is read.
  for (const diver of divers.all()) {
    if (diver.player === player && diver.owner !== character.owner) divers.takeOff(diver, 'logout');
    else if (diver.player === player || found.some(({ id }) => id === diver.tank.id)) divers.check(diver);
  }

  const diver = divers.get(player);
  const tanks = found.map((tank): Tank => {
    if (tank.slot === diver?.tank.slot) return { ...diver.tank, oxygen: estimateOxygen(diver, settings) };
    if (hasBadOxygen(tank)) {
      const value = JSON.stringify(tank.metadata.oxygen).slice(0, 40);
      const rule = `it must be a number from 0 to ${tank.kind.capacity}, and counts as ${tank.stored}`;
      warnAbout(player, 'metadata', `has a ${tank.name} in slot ${tank.slot} whose oxygen is ${value}; ${rule}.`);
    }
    return { ...tank, oxygen: settle(tank.stored, tank.id === null ? null : readUnwritten(tank.id)) };
  });
  const gear = slots.find((slot) => isGear(slot, settings));
  return { ...character, player, slots, gear, tanks, diver, worn: tanks.find(({ slot }) => slot === diver?.tank.slot) };
}

/** Makes sure that the tank can be followed: a single item, with an id that no other in sight has. */
export function claim(divers: Divers, held: Holdings, tank: Tank): KnownTank | 'tank_gone' | 'no_free_slot' {
  const { id } = tank;
  const isCopy = (): boolean =>
    held.tanks.some((other) => other !== tank && other.id === id) || divers.all().some((diver) => diver.tank.id === id);
  const keepsId = id !== null && (tank === held.worn || (tank.count === 1 && !isCopy()));
  return keepsId ? { ...tank, id } : stamp(held.player, tank);
}
