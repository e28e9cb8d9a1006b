import { percentFull } from '../../src-shared/oxygen';
import type { BeforeGearOn, GearOnReason } from '../../types/d4rk_divegear';
import { clock, msSince } from '../bridge/clock';
import { fillSparesAshore, fillsAshore } from '../diver/ashore';
import { detailsOf } from '../diver/details';
import type { Holdings } from '../diver/holdings';
import { putOn, swapTank } from '../diver/wear';
import { type Answer, ask } from '../players/events';
import { confirm, notify } from '../players/net';
import { beginBar } from '../players/prompts';
import type { Player } from '../players/record';
import { findAgain, type KnownTank, type Tank } from '../rules/tank';
import { wearable } from '../rules/use';
import { attempt, holdingsIfAble, type Refusal, refusalFor } from './attempt';
import { claim } from './claim';

// Putting on one of the player's own tanks, or swapping to it: with a progress bar, or at once for an export.

/** Drowning takes a few seconds more, and the news of an empty tank takes one. */
const RESCUE_MARGIN_MS = 6000;

/** During the breath after running dry, a tank goes on as quickly as a swap, even if the gear has come off. */
export function isUrgent({ ranDryAtMs, server }: Player): boolean {
  return msSince(ranDryAtMs) < 1000 * server.settings.maxTimeUnderwaterOutOfAir + RESCUE_MARGIN_MS;
}

/** In the water, and just after running dry, lent gear or a set serves a separate tank. It then comes off ashore. */
export function hasGear(player: Player, { gear, worn }: Holdings): boolean {
  const wearsGearInWater = worn?.kind.includesGear === true && player.diver?.report?.inWater === true;
  const needsNoGear = player.server.settings.gearItem === false;
  return needsNoGear || gear !== undefined || wearsGearInWater || isUrgent(player);
}

export function withGear<T extends Tank>(player: Player, holdings: Holdings, tanks: T[]): T[] {
  return hasGear(player, holdings) ? tanks : tanks.filter(({ kind }) => kind.includesGear);
}

/** Whether they are out of the water is only known at the end of the bar, unless they wear gear or have just run dry. */
export function mayFillFirst(player: Player, tank: Tank): boolean {
  return fillsAshore(player.server, tank) && !player.diver?.report?.inWater && !isUrgent(player);
}

export function confirmWearing(player: Player, { label, oxygen, kind }: Tank): void {
  confirm(player, player.diver ? 'tank_swapped' : 'gear_on', {
    tank: label,
    percent: percentFull(oxygen, kind.capacity),
  });
}

/** The tank as it is now, if it can be put on. The same checks hold at the start of the bar and at its end. */
function findWearable(player: Player, holdings: Holdings, wanted: Tank): Tank | NonNullable<Refusal> {
  const tank = findAgain(holdings.tanks, wanted);
  if (!wanted.kind.includesGear && !hasGear(player, holdings)) return 'gear_missing';
  if (!tank) return 'tank_gone';
  if (tank === holdings.worn) return 'failed';
  const tanks = wearable([tank], holdings.character, () => mayFillFirst(player, tank));
  return typeof tanks === 'string' ? tanks : tank;
}

function wear(player: Player, holdings: Holdings, tank: KnownTank, reason: GearOnReason): void {
  // Worn without a gear item, it must not come off for the lack of one. `mayKeepWearing` then ends that ashore.
  const worn = holdings.gear ? tank : { ...tank, kind: { ...tank.kind, includesGear: true } };
  if (player.diver) swapTank(player, player.diver, worn);
  else putOn(player, holdings.character, worn, reason);
}

/** Calls `then` with a tank that may be worn and can be followed, or tells the player why there is none. */
function withWearable(player: Player, wanted: Tank, then: (tank: KnownTank, holdings: Holdings) => void): void {
  attempt(player, (holdings) => {
    const tank = findWearable(player, holdings, wanted);
    if (typeof tank === 'string') return tank;
    claim(player, holdings, tank, (claimed) => {
      if (typeof claimed === 'string') notify(player, claimed);
      else if (claimed.id !== tank.id) withWearable(player, claimed, then);
      else then(claimed, holdings);
    });
    return undefined;
  });
}

/** Someone whose gear has just come off empty is still swapping under water. */
export function askBeforeGearOn(
  player: Player,
  holdings: Holdings,
  tank: Tank,
  reason: BeforeGearOn['reason'],
): Answer {
  const details = detailsOf(player, holdings.character.id, tank);
  const isRescue = !player.diver && !details.lent && isUrgent(player);
  const swap = player.diver !== null || isRescue;
  return ask(player, 'beforeGearOn', { ...details, submerged: details.submerged || isRescue, reason, swap });
}

export function beginWearing(player: Player, holdings: Holdings, wanted: Tank): Refusal {
  const answer = askBeforeGearOn(player, holdings, wanted, 'used');
  if (answer !== 'allowed') return refusalFor(answer, 'gear_refused');
  withWearable(player, wanted, (chosen) => runBar(player, chosen));
  return undefined;
}

function runBar(player: Player, chosen: Tank): void {
  const diverBefore = player.diver;
  const begunAtMs = clock.nowMs;
  const wasUrgent = isUrgent(player);

  function complete(tank: KnownTank, holdings: Holdings): void {
    // A swap is quicker than dressing, so it may put gear on only if the old tank has run dry.
    const isRescue = !player.diver && (wasUrgent || player.ranDryAtMs >= begunAtMs);
    if (player.diver !== diverBefore && !isRescue) {
      notify(player, 'failed');
      return;
    }
    if (tank.oxygen === 0) {
      notify(player, 'tank_empty');
      return;
    }
    confirmWearing(player, tank);
    wear(player, holdings, tank, 'used');
    if (player.diver) player.diver.tankOnAtMs = clock.nowMs;
  }

  // Out of the water a swap is no rescue, and must not get round a tank's own time.
  const takesOwnTime = diverBefore?.report?.inWater === false && chosen.kind.putOnSuitTimeMs !== undefined;
  const isSwap = (diverBefore !== null || wasUrgent) && !takesOwnTime;
  beginBar(player, { action: isSwap ? 'swap' : 'dress', tank: chosen }, ({ inWater }) => {
    if (!inWater) fillSparesAshore(player);
    withWearable(player, chosen, complete);
  });
}

/** Wears the fullest own tank, of one kind if it is named. True also while the inventory is still answering. */
export function wearAtOnce(player: Player, name: string | null): boolean {
  const holdings = holdingsIfAble(player);
  if (!holdings) return false;
  const isWanted = (tank: Tank): boolean => name === null || tank.name === name;
  if (holdings.worn && isWanted(holdings.worn)) return true;
  const tanks = wearable(withGear(player, holdings, holdings.spares.filter(isWanted)), holdings.character);
  const fullest = typeof tanks === 'string' ? undefined : tanks[0];
  if (!fullest) return false;
  return askBeforeGearOn(player, holdings, fullest, 'export') === 'allowed' && claimAndWear(player, fullest);
}

function claimAndWear(player: Player, wanted: Tank): boolean {
  const holdings = holdingsIfAble(player);
  const tank = holdings && findWearable(player, holdings, wanted);
  if (!holdings || typeof tank !== 'object') return false;
  let isOn = true;
  claim(player, holdings, tank, (claimed) => {
    if (typeof claimed === 'string') isOn = false;
    else if (claimed.id !== tank.id) isOn = claimAndWear(player, claimed);
    else wear(player, holdings, claimed, 'export');
  });
  return isOn;
}
