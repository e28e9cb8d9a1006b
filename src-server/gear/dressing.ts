import { percentFull } from '../../src-shared/oxygen';
import { mayGearGoOn } from '../api/events';
import { clock } from '../bridge/clock';
import { confirm, notify } from '../net';
import type { Diver, Player } from '../players/record';
import { beginBar, cancelBar, isBusy, offerMenu, runningBar } from '../prompts/prompts';
import { findAgain, GEAR_ITEM, type KnownTank, labelOf, type Tank } from '../rules/tank';
import { meaningOfUse, wearable } from '../rules/use';
import { claim } from '../tanks/claim';
import type { Holdings } from '../tanks/holdings';
import { attempt, type Refusal, refreshHoldings } from '../tanks/stock';
import { putOn, swapTank, takeOff } from './wearing';

// What a player does with gear and tanks: from the use of an item, through menu and progress bar, to wearing.

/** Drowning takes a few seconds more, and the news of an empty tank takes one. */
const RESCUE_MARGIN_MS = 6000;
/** A diver in a panic clicks the spare again after it is already on. */
const DOUBLE_USE_MS = 3000;

/** During the breath after running dry, a tank goes on as quickly as a swap, even if the gear has come off. */
function isUrgent({ ranDryAtMs, server }: Player): boolean {
  return clock.nowMs - ranDryAtMs < 1000 * server.settings.maxTimeUnderwaterOutOfAir + RESCUE_MARGIN_MS;
}

function meaningOf(player: Player, held: Holdings, used: Tank | undefined): ReturnType<typeof meaningOfUse> {
  return meaningOfUse(used, {
    tanks: held.tanks,
    worn: held.worn,
    groups: held.character.groups,
    isUrgent: isUrgent(player),
  });
}

/** Every use of gear or a tank ends here. `name` is null where only the slot is known, and both for a plain toggle. */
export function useGear(player: Player, name: string | null, slot: number | null): void {
  const { diver } = player;
  const usedIn = (held: Holdings | undefined): Tank | undefined =>
    held?.tanks.find((tank) => tank.slot === slot && tank.name === (name ?? tank.name));

  if (diver) {
    const held = refreshHoldings(player);
    // Taking off needs no inventory, so that gear can always come off.
    const isGone = !usedIn(held) && name !== null && name !== GEAR_ITEM;
    const meaning = held ? meaningOf(player, held, usedIn(held)) : 'undress';
    if (player.diver === diver && meaning === 'undress' && !isGone) return void toggleUndressing(player, diver, held);
    const rescues = diver.supply.meter.submerged && Array.isArray(meaning);
    if (rescues && runningBar(player)?.action === 'undress') cancelBar(player);
  }

  attempt(player, (held) => {
    const used = usedIn(held);
    if (!used && name !== null && name !== GEAR_ITEM) return 'tank_gone';
    if (!held.gear) return 'gear_missing';
    const tanks = meaningOf(player, held, used);
    if (typeof tanks === 'string') return tanks === 'undress' ? 'failed' : tanks;
    if (tanks.length === 1) return beginWearing(player, tanks[0] as Tank);
    const offers = tanks.map((tank) => ({ tank, price: null }));
    offerMenu(player, 'dress', offers, (tank) => attempt(player, () => beginWearing(player, tank)));
    return undefined;
  });
}

export function toggleUndressing(player: Player, diver: Diver, held?: Holdings): void {
  const { submerged } = diver.supply.meter;
  if (runningBar(player)?.withBar === false) {
    cancelBar(player);
    return void notify(player, 'cancelled');
  }
  if (isBusy(player)) return void notify(player, 'busy');
  if (submerged && clock.nowMs - diver.connectedAtMs < DOUBLE_USE_MS) return;

  const spares = held?.tanks.filter((tank) => tank !== held.worn) ?? [];
  // An inventory may ignore every click while a bar runs, and a spare must stay usable under water.
  const withBar = !submerged || typeof wearable(spares, diver.character.groups) === 'string';
  const complete = (): void => {
    if (player.diver !== diver) return;
    confirm(player, 'gear_off');
    takeOff(player, 'used');
  };
  beginBar(player, 'undress', complete, withBar);
}

/** The tank as it is now, if it can be put on. The same checks hold at the start of the bar and at its end. */
export function findWearable(held: Holdings, wanted: Tank): Tank | NonNullable<Refusal> {
  const tank = findAgain(held.tanks, wanted);
  if (!held.gear) return 'gear_missing';
  if (!tank) return 'tank_gone';
  if (tank === held.worn) return 'failed';
  const tanks = wearable([tank], held.character.groups);
  return typeof tanks === 'string' ? tanks : tank;
}

/** Calls `then` with a tank that may be worn and can be followed, or tells the player why there is none. */
function withWearable(player: Player, wanted: Tank, then: (tank: KnownTank, held: Holdings) => Refusal): void {
  attempt(player, (held) => {
    const tank = findWearable(held, wanted);
    if (typeof tank === 'string') return tank;
    claim(player, held, tank, (claimed) => {
      if (typeof claimed === 'string') return void notify(player, claimed);
      // A new id means a write, and the inventory may have taken its time over it.
      if (claimed.id !== tank.id) return withWearable(player, claimed, then);
      const refusal = then(claimed, held);
      if (refusal) notify(player, refusal);
    });
    return undefined;
  });
}

function beginWearing(player: Player, wanted: Tank): Refusal {
  if (!mayGearGoOn(player, wanted, 'used', player.diver !== null || isUrgent(player))) return 'gear_refused';
  withWearable(player, wanted, (chosen) => {
    const [before, begunAtMs, wasUrgent] = [player.diver, clock.nowMs, isUrgent(player)];
    const complete = (tank: KnownTank, held: Holdings): Refusal => {
      const { diver } = player;
      // A swap is quicker than dressing, so it may end as one only if the old tank has run dry.
      const isRescue = !diver && (wasUrgent || player.ranDryAtMs >= begunAtMs);
      if (diver !== before && !isRescue) return 'failed';
      confirmWearing(player, tank);
      if (diver) swapTank(player, diver, tank);
      else putOn(player, held, tank, 'used');
      if (player.diver) Object.assign(player.diver, { connectedAtMs: before || wasUrgent ? clock.nowMs : -Infinity });
      return undefined;
    };
    beginBar(player, before || wasUrgent ? 'swap' : 'dress', () => withWearable(player, chosen, complete));
    return undefined;
  });
  return undefined;
}

export function confirmWearing(player: Player, tank: Tank): void {
  const values = { tank: labelOf(tank), percent: percentFull(tank.oxygen, tank.kind.capacity) };
  confirm(player, player.diver ? 'tank_swapped' : 'gear_on', values);
}
