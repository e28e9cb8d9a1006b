import type { TextKey } from '../../src-shared/texts';
import type { GearOffReason, GearOnReason } from '../../types/d4rk_divegear';
import { clock, NEVER_MS } from '../bridge/clock';
import { newId } from '../bridge/ids';
import { forgetWornTankId, keepWornTankId, lastSurfaces } from '../bridge/storage';
import { announce } from '../players/events';
import { isDown } from '../players/health';
import { notify, send } from '../players/net';
import type { Diver, Player } from '../players/record';
import { newMeter, withNewFill } from '../rules/meter';
import { isItem, isLoan, type KnownTank } from '../rules/tank';
import { ItemStore } from '../tanks/item-store';
import { LoanStore } from '../tanks/loan';
import type { Store } from '../tanks/store';
import { endCasualty } from './casualty';
import { wornDetails } from './details';
import { endDive } from './dive';
import { writeToReceiver } from './handover';
import { dropStoredLoan, endWornLoan } from './loan';
import { publishBag } from './publish';
import { restsOf } from './rest';
import { requestSave, save } from './saving';
import { disconnectBuddy } from './share';
import { changeSupply } from './supply';
import { offUnderWaterOf } from './swapping';

/** Every reason for gear to come off: what the player is told, and whether it is back after the relog or restart. */
const EXITS: Record<GearOffReason, { notice?: TextKey; comesBack?: true }> = {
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
  keepWornTankId(diver.character, id);
  requestSave(diver.supply);
}

export function putOn(player: Player, character: string, tank: KnownTank, reason: GearOnReason): void {
  if (reason !== 'restored') dropStoredLoan(player, character, 'swapped');
  const diver: Diver = {
    character,
    token: newId(),
    supply: {
      store: storeFor(player, tank),
      oxygen: tank.oxygen,
      meter: newMeter(clock.nowMs, player.surplus),
      rests: restsOf(player, isDown(player)),
      fillCount: 0,
      savedAtMs: NEVER_MS,
      buddy: null,
    },
    lastSurface: reason === 'restored' ? lastSurfaces.read(character) : null,
    report: null,
    depthMeters: 0,
    dive: null,
    tankOnAtMs: NEVER_MS,
    shareKeyAtMs: NEVER_MS,
    hasArrived: reason !== 'restored',
    wasDowned: false,
    isToldOfLoan: false,
    isToldOfEnd: false,
    published: '',
  };
  player.diver = diver;
  player.offUnderWater = null;
  player.lastCharacter = character;
  announce(player, 'gearOn', { ...wornDetails(diver), reason });
  changeSupply(player, diver, () => connect(player, diver));
}

export function swapTank(player: Player, diver: Diver, tank: KnownTank): void {
  changeSupply(player, diver, (supply) => {
    save(supply);
    endWornLoan(player, diver, 'swapped');
    supply.store.release();
    player.server.wearers.delete(supply.store.tank.id);

    supply.store = storeFor(player, tank);
    supply.store.find();
    supply.oxygen = tank.oxygen;
    supply.meter = withNewFill(supply.meter);
    supply.fillCount++;
    diver.tankOnAtMs = clock.nowMs;
    diver.isToldOfEnd = false;
    connect(player, diver);
    announce(player, 'tankSwapped', wornDetails(diver));
  });
}

function lostItemOf({ server }: Player, { tank, presence }: Store): string {
  const { gearItem } = server.settings;
  return presence === 'gone' || !gearItem ? tank.name : gearItem;
}

/** The one way for gear to come off. Returns whether any was worn. */
export function takeOff(player: Player, reason: GearOffReason): boolean {
  const { diver, server } = player;
  if (!diver) return false;
  const { supply, character } = diver;
  const { store } = supply;
  // By now the inventory under this id may be the next character's.
  if (reason === 'logout' && server.inventory.getCharacter(player.id)?.id !== character) store.detach();
  changeSupply(player, diver, () => {
    disconnectBuddy(player, diver);
    requestSave(supply);
  });

  const { notice, comesBack } = EXITS[reason];
  if (comesBack) endCasualty(player, 'left');
  const offUnderWater = offUnderWaterOf(diver);
  player.diver = null;
  player.offUnderWater = comesBack ? null : offUnderWater;
  player.surplus = supply.meter.surplus;
  server.wearers.delete(store.tank.id);
  if (reason === 'item_gone' && isItem(store.tank)) writeToReceiver(player, store.tank);

  publishBag(player);
  // At a stop the client is about to stop too, and must still know its tank to grant the diver time.
  if (reason !== 'resource_stop') send(player, 'worn', null);
  if (notice) notify(player, notice);
  endDive(player, diver, reason);
  const item = reason === 'item_gone' ? lostItemOf(player, store) : undefined;
  announce(player, 'gearOff', { ...wornDetails(diver), reason, item });

  if (!comesBack) {
    endWornLoan(player, diver, reason);
    forgetWornTankId(character);
    store.release();
  } else if (offUnderWater) {
    const { surfaceZ, position } = offUnderWater;
    lastSurfaces.keep(character, { surfaceZ, position });
  }
  return true;
}
