import { type TankKind, tankKind } from '../../src-shared/settings';
import type { GearOffReason } from '../../types/d4rk_divegear';
import { clock } from '../bridge/clock';
import { isStarted } from '../bridge/platform';
import { forgetWornTankId, readWornTankId, stopNotes, tankEntries } from '../bridge/storage';
import { type Holdings, isLingering } from '../diver/holdings';
import { dropStoredLoan } from '../diver/loan';
import { EXITS, putOn, takeOff } from '../diver/wear';
import { readStopNote } from '../players/character';
import { checkDowned } from '../players/downed';
import { notify } from '../players/net';
import type { Player, Restore } from '../players/record';
import { idOf, measuredCapacity } from '../rules/metadata';
import { findItemAgain, type Item, type KnownTank, type Loan } from '../rules/tank';
import { readTank } from '../tanks/item';
import { msUntilDue, readLoan } from '../tanks/loan';
import { refreshHoldings } from './attempt';
import { claim } from './claim';

/** A character who has just loaded may take this long to choose where to spawn. */
const SPAWN_MS = 30_000;

/** Puts the gear back on after a relog or a restart: now, or as soon as that is possible. */
export function restoreGear(player: Player, news: { loaded: boolean; woreGear: boolean }): void {
  const before = player.restore;
  player.restore = {
    woreGear: news.woreGear && !news.loaded,
    hasJustLoaded: news.loaded || before?.hasJustLoaded === true,
    // No event tells when a locked inventory opens again. Anyone else without one is choosing a character.
    waitsForInventory: news.loaded || news.woreGear || before?.waitsForInventory === true,
    wasDowned: !news.loaded && before?.wasDowned === true,
  };
  tryRestore(player);
  if (player.restore) player.server.watch();
}

export function tryRestore(player: Player): void {
  const { restore } = player;
  if (!restore || isLingering(player)) return;
  const holdings = refreshHoldings(player);
  const isDowned = checkDowned(player, holdings?.character);
  restore.wasDowned ||= isDowned === true;
  if (player.diver) player.restore = null;
  else if (holdings) restoreFromHoldings(player, restore, holdings, isDowned);
  else restoreWithoutInventory(player, restore);
}

function staysOffDowned({ server }: Player, { wasDowned, hasJustLoaded }: Restore): boolean {
  return wasDowned && !hasJustLoaded && !server.settings.keepGearWhenDowned;
}

function restoreWithoutInventory(player: Player, restore: Restore): void {
  const noted = restore.woreGear && !staysOffDowned(player, restore) ? takeStopNote(player) : undefined;
  restore.woreGear = false;
  restore.waitsForInventory ||= !player.server.inventory.resources.every(isStarted);
  if (noted || !restore.waitsForInventory) player.restore = null;
  if (noted) putOn(player, { id: noted.character, groups: {} }, noted.tank, 'restored');
}

/** Who the player was and what they wore when the resource stopped. The item is looked for once the inventory is back. */
function takeStopNote(player: Player): { character: string; tank: KnownTank } | undefined {
  const { settings, wearers } = player.server;
  const note = readStopNote(player);
  stopNotes.forget(String(player.id));
  if (!note) return undefined;
  const { character } = note;
  const tankId = readWornTankId(character);
  if (tankId === null || wearers.has(tankId)) return undefined;
  const loan = readLoan(player, character);
  if (loan?.id === tankId) return { character, tank: loan };

  const entry = tankEntries.read(tankId);
  if (!entry?.capacity) return undefined;
  const kind = {
    ...tankKind(settings, note.tank),
    capacity: entry.capacity,
    includesGear: entry.includesGear === true,
  };
  const item = { name: note.tank, label: '', count: 1, slot: 1, metadata: { tankId } };
  const { stored, revision = 0 } = entry;
  return { character, tank: { ...readTank(player, item, kind), id: tankId, stored, revision } };
}

function restoreFromHoldings(player: Player, restore: Restore, holdings: Holdings, isDowned: boolean | null): void {
  const { character } = holdings;
  const tankId = readWornTankId(character.id);
  // Until they spawn, a new character shows the medical state of the one before.
  const isUnclear =
    isDowned === null || (isDowned && restore.hasJustLoaded && !player.server.settings.keepGearWhenDowned);
  if (tankId !== null && isUnclear) return;
  player.restore = null;
  if (restore.woreGear) stopNotes.forget(String(player.id));
  if (tankId === null) return;

  const tank = staysOffDowned(player, restore) ? 'downed' : findWornTank(player, restore, holdings, tankId);
  if (typeof tank === 'string') {
    leaveOff(player, restore, character.id, tank);
    return;
  }
  claim(player, holdings, tank, (claimed) => {
    if (typeof claimed === 'string' || player.diver) return;
    const diver = putOn(player, character, claimed, 'restored');
    if (restore.hasJustLoaded) diver.spawnsUntilMs = clock.nowMs + SPAWN_MS;
  });
}

type StaysOff = Extract<GearOffReason, 'downed' | 'item_gone' | 'empty' | 'loan_ended'>;

function leaveOff(player: Player, { hasJustLoaded }: Restore, character: string, reason: StaysOff): void {
  dropStoredLoan(player, character, reason === 'loan_ended' ? 'expired' : reason);
  forgetWornTankId(character);
  const { notice } = EXITS[reason];
  // After a relog nobody expects gear that was lost, but a borrower does expect what they have paid for.
  if (notice && (!hasJustLoaded || reason === 'loan_ended')) notify(player, notice);
}

/** A loan that is over still comes back on a borrower who left in the water. It then comes off ashore. */
function isOver(loan: Loan): boolean {
  return loan.wasLeftAshore && (loan.hasEnded || msUntilDue(loan) <= 0);
}

function findWornTank(player: Player, restore: Restore, holdings: Holdings, tankId: string): KnownTank | StaysOff {
  const { settings, wearers } = player.server;
  // After a crash, the same character can be back before their old connection is dropped.
  const former = wearers.get(tankId);
  if (former?.diver?.character.id === holdings.character.id) takeOff(former, 'disconnect');

  const loan = readLoan(player, holdings.character.id);
  // The settings may name another gear item now. What they wore at the stop serves until they are out of the water.
  const hasGear = holdings.gear !== undefined || !restore.hasJustLoaded;
  const tank = loan?.id === tankId ? loan : findWornItem(player, holdings, tankId, hasGear);
  if (!tank) return 'item_gone';
  if (tank === loan && isOver(loan)) return 'loan_ended';
  return tank.oxygen === 0 && settings.removeGearWhenEmpty ? 'empty' : tank;
}

/** The tank is looked for under any name, because the settings may have changed while it was off. */
function findWornItem(player: Player, holdings: Holdings, tankId: string, hasGear: boolean): KnownTank | undefined {
  const items = holdings.items.filter((item) => idOf(item) === tankId);
  const copies = items.map((item) => readTank(player, item, kindToRestore(player, holdings, item)));
  const tank = copies[0] && findItemAgain(copies, copies[0]);
  if (!tank) return undefined;
  const needsNoGear = tank.entry?.includesGear || tankKind(player.server.settings, tank.name)?.includesGear;
  return hasGear || needsNoGear ? { ...tank, id: tankId } : undefined;
}

/** A tank serves on as it was stored until the diver is out of the water, so that no change of settings strands them. */
function kindToRestore({ server }: Player, { gear }: Holdings, item: Item): TankKind {
  const kind = tankKind(server.settings, item.name);
  const capacity = measuredCapacity(item.metadata, kind?.capacity ?? 1, server.inventory);
  return { ...kind, capacity, includesGear: !gear || kind?.includesGear === true };
}
