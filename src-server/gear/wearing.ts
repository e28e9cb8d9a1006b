import type { TextKey } from '../../src-shared/texts';
import type { GearOffReason, GearOnReason } from '../../types/d4rk_divegear';
import { announce, wornDetails } from '../api/events';
import { clock } from '../bridge/clock';
import { forgetWornTankId, keepWornTankId, lentTanks } from '../bridge/storage';
import { newId } from '../ids';
import { notify } from '../net';
import { checkDowned, sightingOf } from '../players/body';
import { drainFactorOf } from '../players/modifiers';
import type { Diver, Player } from '../players/record';
import { type KnownTank, storedCapacity } from '../rules/tank';
import { writeToReceiver } from '../tanks/handover';
import type { Holdings } from '../tanks/holdings';
import { writeToItem } from '../tanks/items';
import { Supply } from '../tanks/supply';
import { endDive, noteDepth } from './dives';
import { publish, publishBag } from './publish';
import { endSharing } from './sharing';

export type Exit = GearOffReason;

/** Every reason for gear to come off: what the player is told, and whether it is back after the relog or restart. */
const EXITS: Record<Exit, { notice?: TextKey; comesBack?: true }> = {
  used: {},
  downed: { notice: 'gear_downed' },
  item_gone: { notice: 'gear_lost' },
  empty: { notice: 'gear_empty' },
  forbidden: { notice: 'gear_forbidden' },
  export: { notice: 'gear_removed' },
  command: { notice: 'gear_removed' },
  logout: { comesBack: true },
  disconnect: { comesBack: true },
  // The client tells the player, because it outlives the server's half.
  resource_stop: { comesBack: true },
};

/** Makes the tank's storage complete before it is breathed from, so that it can come back whatever changes. */
function prepare(player: Player, tank: KnownTank): KnownTank {
  const isComplete =
    tank.entry !== null && storedCapacity(tank.metadata, player.server.inventory) === tank.kind.capacity;
  return isComplete ? tank : writeToItem(player, tank, tank.oxygen);
}

function connect(player: Player, diver: Diver): void {
  const { id } = diver.supply.tank;
  player.server.wearers.set(id, player);
  keepWornTankId(diver.character.id, id);
  actOnSupply(player);
}

/** A lent tank ends here. Without an inventory it is the player's only one, and stays as they left it. */
function forgetLoan({ server }: Player, { lentTo }: KnownTank): void {
  if (lentTo && server.inventory.hasItems) lentTanks.forget(lentTo);
}

export function putOn(player: Player, held: Holdings, tank: KnownTank, reason: GearOnReason): Diver {
  const supply = new Supply(player, prepare(player, tank), drainFactorOf(player), player.server.settings);
  const diver: Diver = {
    ...{ character: held.character, supply, gearSlot: held.gear?.slot ?? 0, connectedAtMs: -Infinity },
    ...{ token: newId(), fillCount: 0, hasOxygen: tank.oxygen > 0, sequence: 0, inWater: null, surfaceZ: 0 },
    ...{ torch: false, dive: null, allowedUntilMs: null, share: null },
  };
  player.diver = diver;
  player.server.watch();
  announce(player, 'gearOn', { ...wornDetails(diver), reason });
  connect(player, diver);
  return diver;
}

/** The old tank must have been found just now, as `refreshHoldings` does. */
export function swapTank(player: Player, diver: Diver, tank: KnownTank): void {
  const old = diver.supply.tank;
  player.server.wearers.delete(old.id);
  diver.supply.swap(prepare(player, tank));
  forgetLoan(player, old);
  diver.fillCount++;
  diver.allowedUntilMs = null;
  announce(player, 'tankSwapped', wornDetails(diver));
  connect(player, diver);
}

/** Draws the consequences of any change to the supply, and tells everyone. */
export function actOnSupply(player: Player): void {
  const { diver } = player;
  if (!diver) return;
  const hadOxygen = diver.hasOxygen;
  diver.hasOxygen = diver.supply.account.oxygen > 0;
  publish(player);
  if (diver.hasOxygen && player.donor) endSharing(player.donor);
  if (diver.hasOxygen || !hadOxygen) return;

  if (diver.supply.meter.submerged) player.ranDryAtMs = clock.nowMs;
  announce(player, 'oxygenEmpty', wornDetails(diver));
  endSharing(player);
  if (player.server.settings.removeGearWhenEmpty) takeOff(player, 'empty');
}

/** The one way for gear to come off. Returns whether any was worn. */
export function takeOff(player: Player, reason: Exit): boolean {
  const { diver, server } = player;
  if (!diver) return false;
  const { supply, character } = diver;
  const { notice, comesBack } = EXITS[reason];
  endSharing(player);
  player.diver = null;
  server.wearers.delete(supply.tank.id);

  supply.count(sightingOf(player, diver));
  noteDepth(diver);
  // By now the inventory under this id may be the next character's.
  if (reason === 'logout' && server.inventory.getCharacter(player.id)?.id !== character.id) supply.losePlace();
  else supply.find();
  supply.chargeEstimate();
  if (reason === 'item_gone') writeToReceiver(player, supply.tank);

  const comesBackDowned = reason === 'resource_stop' && server.settings.keepGearWhenDowned;
  if (!comesBack || (!comesBackDowned && checkDowned(player, character))) {
    forgetWornTankId(character.id);
    forgetLoan(player, supply.tank);
  }
  // The client is about to stop too, and must still know its tank to grant the diver time.
  if (reason === 'resource_stop') publishBag(player);
  else publish(player);
  if (notice) notify(player, notice);
  endDive(player, diver, reason === 'resource_stop');
  announce(player, 'gearOff', { ...wornDetails(diver), reason });
  return true;
}
