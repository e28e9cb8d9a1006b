import { type TankKind, tankKind } from '../../src-shared/settings';
import { clock } from '../bridge/clock';
import { isStarted } from '../bridge/platform';
import { forgetWornTankId, readWornTankId } from '../bridge/storage';
import { readLentTank } from '../gear/lending';
import { putOn, takeOff } from '../gear/wearing';
import { notify } from '../net';
import { findAgain, type Item, idOf, type KnownTank, mayWear, storedCapacity, type Tank } from '../rules/tank';
import { claim } from '../tanks/claim';
import { type Holdings, isLingering } from '../tanks/holdings';
import { readTank } from '../tanks/items';
import { refreshHoldings } from '../tanks/stock';
import { checkDowned } from './body';
import type { Player } from './record';

/** A character who has just loaded may still be choosing where to spawn, and that may be under water. */
const SPAWN_MS = 30_000;

/** Puts the gear back on after a relog or a restart: now, or as soon as that is possible. */
export function restoreGear(player: Player, news: { loaded: boolean; woreGear: boolean }): void {
  const before = player.restore;
  player.restore = {
    // No event tells when a locked inventory opens again. Anyone else without one is choosing a character.
    waitsForInventory: news.loaded || news.woreGear || before?.waitsForInventory === true,
    hasJustLoaded: news.loaded || before?.hasJustLoaded === true,
    wasDowned: !news.loaded && before?.wasDowned === true,
  };
  tryRestore(player);
  if (player.restore) player.server.watch();
}

export function tryRestore(player: Player): void {
  const { restore } = player;
  if (!restore || isLingering(player)) return;
  const held = refreshHoldings(player);
  const downed = checkDowned(player, held?.character);
  restore.wasDowned ||= downed === true;
  if (!held) restore.waitsForInventory ||= !player.server.inventory.resources.every(isStarted);
  if (!held && restore.waitsForInventory) return;

  const tankId = held && !player.diver ? readWornTankId(held.character.id) : null;
  // Until they spawn, a new character shows the medical state of the one before.
  if (tankId !== null && (downed === null || (downed && restore.hasJustLoaded))) return;
  player.restore = null;
  if (!held || tankId === null) return;

  const staysOff = restore.wasDowned && !restore.hasJustLoaded && !player.server.settings.keepGearWhenDowned;
  if (staysOff) notify(player, 'gear_downed');
  if (staysOff || !putBackOn(player, held, tankId, restore.hasJustLoaded)) forgetWornTankId(held.character.id);
}

function putBackOn(player: Player, held: Holdings, tankId: string, hasJustLoaded: boolean): boolean {
  const { settings, wearers } = player.server;
  // After a crash, the same character can be back before their old connection is dropped.
  const former = wearers.get(tankId);
  if (former?.diver?.character.id === held.character.id) takeOff(former, 'disconnect');

  const lent = readLentTank(player, held.character.id);
  const found = lent?.id === tankId ? { tank: lent, isAllowed: true } : findWornItem(player, held, tankId);
  const isSpent = found?.tank.oxygen === 0 && settings.removeGearWhenEmpty;
  if (!found || isSpent) {
    if (!hasJustLoaded) notify(player, isSpent ? 'gear_empty' : 'gear_lost');
    return false;
  }
  claim(player, held, found.tank, (tank) => {
    if (typeof tank === 'string' || player.diver) return;
    const diver = putOn(player, held, tank, 'restored');
    if (!found.isAllowed) diver.allowedUntilMs = clock.nowMs + (hasJustLoaded ? SPAWN_MS : 0);
  });
  return true;
}

/** The tank is looked for under any name, because the settings may have changed while it was off. */
function findWornItem(player: Player, held: Holdings, tankId: string): { tank: KnownTank; isAllowed: boolean } | null {
  const items = held.items.filter((item) => idOf(item) === tankId);
  const [item] = items;
  if (!item) return null;
  const read = (kind: TankKind): KnownTank => {
    const copies = items.map((copy) => readTank(player, copy, kind));
    return { ...(findAgain(copies, copies[0] as Tank) as Tank), id: tankId };
  };

  const kind = tankKind(player.server.settings, item.name);
  if (kind && held.gear && mayWear(kind, held.character.groups)) return { tank: read(kind), isAllowed: true };
  const capacity = storedCapacity(item.metadata, player.server.inventory) ?? kind?.capacity ?? guessCapacity(item);
  const tank = read({ ...kind, capacity, includesGear: !held.gear });
  return held.gear || tank.entry?.includesGear ? { tank, isAllowed: false } : null;
}

/** A tank of format 1 has only its bar to tell. */
function guessCapacity({ metadata }: Item): number {
  const capacity = Math.round((100 * Number(metadata.oxygen)) / Number(metadata.durability));
  return Number.isFinite(capacity) && capacity > 0 ? capacity : 1;
}
