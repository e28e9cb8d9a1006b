import { drainAt, STOCK_LUNG_SECONDS } from '../../src-shared/oxygen';
import type { Settings } from '../../src-shared/settings';
import type { DiveState } from '../../types/d4rk_divegear';
import { BARE, clearBags, onBagWrite, writeBag } from '../bridge/bags';
import { send } from '../net';
import { sightingOf } from '../players/body';
import { type Player, playerOf, type Server } from '../players/record';

// What the player, other clients and other resources are told of a diver.

const REPAIR_DELAY_MS = 500;

/** The breath that a donor's tank buys for the buddy. Only a client knows its own lungs, so those count as stock. */
export function buddyBreathSeconds({ maxTimeUnderwater }: Settings): number {
  return maxTimeUnderwater === 'own' || maxTimeUnderwater < 0 ? STOCK_LUNG_SECONDS : maxTimeUnderwater;
}

export function diveStateOf(player: Player): DiveState {
  const { diver } = player;
  if (!diver) return { worn: false };
  const { tank, meter } = diver.supply;
  const sighting = sightingOf(player, diver);
  const oxygen = diver.supply.oxygen(sighting);
  const drain = drainAt(sighting.depthMeters, meter.factor * (diver.share ? 2 : 1), player.server.settings);
  return {
    worn: true,
    submerged: meter.submerged,
    tank: tank.name,
    oxygen,
    capacity: tank.kind.capacity,
    depth: sighting.depthMeters,
    torch: player.bag.divelight,
    timeLeft: oxygen / drain,
  };
}

export function publishBag(player: Player): void {
  const { diver, donor, bag: before } = player;
  player.bag = {
    divegear: diver?.supply.tank.name ?? null,
    divelight: Boolean(diver?.torch && diver.hasOxygen),
    divesupply: donor ? true : (diver?.hasOxygen ?? null),
  };
  writeBag(player.id, player.bag, before);
}

/** Sends the whole truth, never a difference, so that it can be sent again at any time. */
export function publish(player: Player): void {
  const { diver } = player;
  publishBag(player);
  if (!diver) return void send(player, 'worn', null);
  const { supply, token, fillCount, sequence: heard, share } = diver;
  const tank = { capacity: supply.tank.kind.capacity, drainFactor: supply.meter.factor };
  send(player, 'worn', {
    ...tank,
    ...supply.account,
    token,
    fillCount,
    heard,
    tank: supply.tank.name,
    hasBuddy: !!share,
  });
  if (!share) return;
  const breathSeconds = buddyBreathSeconds(player.server.settings);
  send(share.buddy, 'shared', { ...tank, token: share.token, oxygen: supply.oxygen(), breathSeconds });
}

/** Without strict state bags a client can overwrite its own keys; this puts the truth back. */
export function guardBags(server: Server): void {
  clearBags();
  onBagWrite((id, key, value) => {
    const player = value !== (server.players.get(id)?.bag ?? BARE)[key] && playerOf(server, id);
    if (!player || player.isRepairingBag) return;
    // The handler runs before the value is stored, so a repair made here would be overwritten.
    player.isRepairingBag = true;
    setTimeout(() => {
      player.isRepairingBag = false;
      if (!player.isGone) writeBag(id, player.bag);
    }, REPAIR_DELAY_MS);
  });
}
