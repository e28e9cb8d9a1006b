import { round } from '../src-shared/maths';
import { type Settings, tankKind } from '../src-shared/settings';
import { addItem, getEmptySlot, getSlot, getSlots, removeItem, setMetadata } from './bridge/inventory';
import { forgetUnwritten, keepUnwritten } from './bridge/storage';
import { newId } from './ids';
import { findAgain, GEAR_ITEM, type KnownTank, type Slot, type Tank, toTank, withOxygen } from './rules/tank';

export function tanksAmong(slots: Slot[], settings: Settings): Tank[] {
  return slots.flatMap((slot) => {
    const kind = tankKind(settings, slot.name);
    return kind ? [toTank(slot, kind)] : [];
  });
}

export function isGear(slot: Slot | undefined, settings: Settings): boolean {
  return slot?.name === GEAR_ITEM || tankKind(settings, slot?.name)?.includesGear === true;
}

/** The tank as its slot holds it now, if that is still the same item with the same figure. */
function reread(player: number, tank: Tank): Tank | undefined {
  const slot = getSlot(player, tank.slot);
  const now = slot?.name === tank.name ? toTank(slot, tank.kind) : undefined;
  return now?.id === tank.id && now.stored === tank.stored && now.count === tank.count ? now : undefined;
}

/** One slot read while the tank stays put; a search when it has moved or changed. */
export function follow(player: number, tank: KnownTank, settings: Settings): KnownTank | 'gone' | 'no_inventory' {
  let found = reread(player, tank);
  if (!found) {
    const slots = getSlots(player);
    if (!slots) return 'no_inventory';
    const singles = tanksAmong(slots, settings).filter(({ count }) => count === 1);
    found = findAgain(singles, tank);
  }
  return found ? { ...found, id: tank.id } : 'gone';
}

/** Null if the tank is no longer in its slot; nothing is written then. */
export function writeOxygen(player: number, tank: KnownTank, oxygen: number): KnownTank | null {
  const now = reread(player, tank);
  if (!now) return null;
  const stored = round(oxygen, 2);
  const metadata = withOxygen(now, stored);
  setMetadata(player, now.slot, metadata);
  forgetUnwritten(tank.id);
  return { ...now, id: tank.id, metadata, stored, oxygen: stored };
}

/** Writes the figure if it has changed, or keeps it for the tank's next read. Returns the tank as it is then. */
export function saveOxygen(player: number, tank: KnownTank, oxygen: number): KnownTank {
  const figure = round(oxygen, 2);
  if (figure === tank.stored) return tank;
  return writeOxygen(player, tank, figure) ?? keepOxygen(tank, figure);
}

export function keepOxygen(tank: KnownTank, oxygen: number): KnownTank {
  const figure = round(oxygen, 2);
  if (figure !== tank.oxygen) keepUnwritten(tank.id, { oxygen: figure, stored: tank.stored });
  return { ...tank, oxygen: figure };
}

/** Gives the tank an id of its own, splitting it off its stack first. */
export function stamp(player: number, tank: Tank): KnownTank | 'tank_gone' | 'no_free_slot' {
  const now = reread(player, tank);
  if (!now) return 'tank_gone';
  const id = newId();
  // Unwritten use is kept under the old id, so it has to be written now.
  const metadata = { ...(tank.oxygen === now.stored ? now.metadata : withOxygen(now, tank.oxygen)), tankId: id };

  const slot = now.count === 1 ? now.slot : getEmptySlot(player);
  if (!slot) return 'no_free_slot';
  if (slot === now.slot) setMetadata(player, slot, metadata);
  else if (!addItem(player, now.name, 1, metadata, slot)) return 'no_free_slot';
  else if (!removeItem(player, now.name, 1, now.slot)) {
    removeItem(player, now.name, 1, slot);
    return 'tank_gone';
  }
  return { ...toTank({ ...now, slot, count: 1, metadata }, tank.kind), id };
}
