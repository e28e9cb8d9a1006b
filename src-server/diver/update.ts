import { type Settings, tankKind } from '../../src-shared/settings';
import type { GearOffReason } from '../../types/d4rk_divegear';
import { mayHaveQueuedReports } from '../bridge/clock';
import { type Ped, readPed } from '../bridge/ped';
import { observeHealth } from '../players/health';
import { inform } from '../players/net';
import type { Diver, Player, Supply } from '../players/record';
import { hasDroppedSinceReport, isAshore, whyOffAshore } from './ashore';
import { followCasualty } from './casualty';
import { hasDriftedApart } from './hose';
import { followLoan } from './loan';
import { restsOf } from './rest';
import { fillWornAshore } from './self-fill';
import { disconnectBuddy } from './share';
import { changeSupply, resize } from './supply';
import { takeOff } from './wear';

/**
 * Once a second, and before any action: counts the diver's oxygen, and takes the gear off if it may not stay on.
 * Doubt is no reason for that: a silent client or a missing inventory keeps it on.
 */
export function updateDiver(player: Player): void {
  const { diver } = player;
  if (!diver) return;
  followLoan(player, diver);
  const ped = readPed(player.id);
  countSupply(player, diver, ped);
  followCasualty(player, ped, diver.supply.rests.downed);
  if (diver.hasArrived && diver.supply.rests.downed) diver.wasDowned = true;

  // Gear that came off ahead of those reports would leave a stall unpaid.
  if (mayHaveQueuedReports()) return;
  const isOnLand = isAshore(diver) && !hasDroppedSinceReport(diver, ped);
  const reason = whyOffAnywhere(player, diver) ?? (isOnLand ? whyOffAshore(player, diver) : null);
  if (reason) takeOff(player, reason);
  else if (isOnLand) fillWornAshore(player, diver);
}

function countSupply(player: Player, diver: Diver, ped: Ped | null): void {
  const { server } = player;
  const health = observeHealth(player, ped);
  const isDowned = health === 'unknown' ? diver.supply.rests.downed : health === 'down';
  const rests = restsOf(player, isDowned);
  if (rests.restart && !diver.supply.rests.restart) inform(player, 'tank_resting');
  changeSupply(
    player,
    diver,
    (supply) => {
      supply.rests = rests;
      if (isAshore(diver)) takeCapacityFromSettings(supply, server.settings);
      if (supply.buddy && hasDriftedApart(player, ped, supply.buddy)) disconnectBuddy(player, diver);
    },
    ped,
  );
}

/** Gear that came back after a restart has the capacity that was stored with it. */
function takeCapacityFromSettings(supply: Supply, settings: Settings): void {
  const { tank, presence } = supply.store;
  const kind = tankKind(settings, tank.name);
  if (kind && kind.capacity !== tank.kind.capacity && presence === 'here') resize(supply, kind.capacity);
}

/** The two reasons that do not wait for the shore. */
function whyOffAnywhere({ id, server }: Player, { supply, character, wasDowned }: Diver): GearOffReason | null {
  if (wasDowned && !server.settings.keepGearWhenDowned) return 'downed';
  if (supply.store.presence !== 'gone' && supply.store.gearItem !== 'lost') return null;
  const holder = server.inventory.getCharacter(id);
  if (!holder) return null;
  return holder.id === character ? 'item_gone' : 'logout';
}
