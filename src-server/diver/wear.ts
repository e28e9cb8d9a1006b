import type { TextKey } from '../../src-shared/texts';
import type { GearOffReason, GearOnReason } from '../../types/d4rk_divegear';
import { clock, NEVER_MS } from '../bridge/clock';
import { newId } from '../bridge/ids';
import type { Character } from '../bridge/inventory/adapter';
import { forgetWornTankId, keepWornTankId } from '../bridge/storage';
import { checkDowned } from '../players/downed';
import { announce } from '../players/events';
import { notify, send } from '../players/net';
import type { Diver, Player } from '../players/record';
import { newMeter, withNewFill } from '../rules/meter';
import { isItem, isLoan, type KnownTank } from '../rules/tank';
import { ItemStore } from '../tanks/item-store';
import { LoanStore } from '../tanks/loan';
import type { Store } from '../tanks/store';
import { wornDetails } from './details';
import { endDive } from './dive';
import { logDive } from './dive-log';
import { writeToReceiver } from './handover';
import { dropStoredLoan, endWornLoan } from './loan';
import { publishBag } from './publish';
import { restOf, staysOnDowned } from './rest';
import { disconnectBuddy } from './share';
import { changeSupply, save } from './supply';

/** Every reason for gear to come off: what the player is told, and whether it is back after the relog or restart. */
export const EXITS: Record<GearOffReason, { notice?: TextKey; comesBack?: true }> = {
  used: {},
  downed: { notice: 'gear_downed' },
  item_gone: { notice: 'gear_lost' },
  empty: { notice: 'gear_empty' },
  forbidden: { notice: 'gear_forbidden' },
  loan_ended: { notice: 'gear_returned' },
  export: { notice: 'gear_removed' },
  command: { notice: 'gear_removed' },
  logout: { comesBack: true },
  disconnect: { comesBack: true },
  // The client tells the player, because it outlives the server's half.
  resource_stop: { comesBack: true },
};

function storeFor(player: Player, tank: KnownTank): Store {
  return isLoan(tank) ? new LoanStore(tank, !player.server.inventory.hasItems) : new ItemStore(player, tank);
}

/** For a tank that has just become the worn one. */
function connect(player: Player, diver: Diver): void {
  const { id } = diver.supply.store.tank;
  player.server.wearers.set(id, player);
  keepWornTankId(diver.character.id, id);
  diver.supply.savedAtMs = NEVER_MS;
  diver.reviewAtMs = clock.nowMs;
}

export function putOn(player: Player, character: Character, tank: KnownTank, reason: GearOnReason): Diver {
  if (reason !== 'restored') dropStoredLoan(player, character.id, 'swapped');
  const diver: Diver = {
    character,
    token: newId(),
    supply: {
      store: storeFor(player, tank),
      oxygen: tank.oxygen,
      meter: newMeter(clock.nowMs, player.surplus),
      rest: restOf(player.server, checkDowned(player, character) === true),
      fillCount: 0,
      savedAtMs: NEVER_MS,
      buddy: null,
    },
    report: null,
    depthMeters: 0,
    dive: null,
    gearSlot: 1,
    tankOnAtMs: NEVER_MS,
    shareKeyAtMs: NEVER_MS,
    stalledAtMs: NEVER_MS,
    reviewAtMs: null,
    forbidden: null,
    isWarnedOfLoan: false,
    spawnsUntilMs: NEVER_MS,
    published: '',
  };
  player.diver = diver;
  player.lastCharacter = character.id;
  player.server.watch();
  announce(player, 'gearOn', { ...wornDetails(diver), reason });
  changeSupply(player, diver, () => connect(player, diver));
  return diver;
}

export function swapTank(player: Player, diver: Diver, tank: KnownTank): void {
  changeSupply(player, diver, (supply) => {
    save(supply);
    endWornLoan(player, diver, 'swapped');
    supply.store.release();
    player.server.wearers.delete(supply.store.tank.id);

    supply.store = storeFor(player, tank);
    supply.oxygen = tank.oxygen;
    supply.meter = withNewFill(supply.meter);
    supply.fillCount++;
    diver.tankOnAtMs = clock.nowMs;
    diver.forbidden = null;
    connect(player, diver);
    announce(player, 'tankSwapped', wornDetails(diver));
  });
}

/** Whether gear that comes off for this reason is put on again when the character or the resource is back. */
function comesBack(player: Player, diver: Diver, reason: GearOffReason): boolean {
  if (!EXITS[reason].comesBack) return false;
  return staysOnDowned(player.server, diver) || !checkDowned(player, diver.character);
}

/** The one way for gear to come off. Returns whether any was worn. */
export function takeOff(player: Player, reason: GearOffReason): boolean {
  const { diver, server } = player;
  if (!diver) return false;
  const { supply, character } = diver;
  const { store } = supply;
  // By now the inventory under this id may be the next character's.
  if (reason === 'logout' && server.inventory.getCharacter(player.id)?.id !== character.id) store.detach();
  changeSupply(player, diver, () => {
    disconnectBuddy(player, diver);
    supply.savedAtMs = NEVER_MS;
  });

  player.diver = null;
  player.surplus = supply.meter.surplus;
  server.wearers.delete(store.tank.id);
  if (reason === 'item_gone' && isItem(store.tank)) writeToReceiver(player, store.tank);

  publishBag(player);
  // At a stop the client is about to stop too, and must still know its tank to grant the diver time.
  if (reason !== 'resource_stop') send(player, 'worn', null);
  const { notice } = EXITS[reason];
  if (notice) notify(player, notice);
  const dive = endDive(player, diver, reason === 'resource_stop');
  announce(player, 'gearOff', { ...wornDetails(diver), reason });

  if (!comesBack(player, diver, reason)) {
    endWornLoan(player, diver, reason);
    forgetWornTankId(character.id);
    store.release();
  } else if (store instanceof LoanStore) {
    store.change({ wasLeftAshore: diver.report?.inWater === false });
  }
  if (dive) logDive(player, diver, dive, reason);
  return true;
}

export function takeOffIfEmpty(player: Player): void {
  if (player.diver?.supply.oxygen === 0 && player.server.settings.removeGearWhenEmpty) takeOff(player, 'empty');
}
