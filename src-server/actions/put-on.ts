import { percentFull } from '../../src-shared/oxygen';
import type { Action } from '../../src-shared/protocol';
import type { BeforeGearOn, GearOnReason } from '../../types/d4rk_divegear';
import { clock } from '../bridge/clock';
import { detailsOf } from '../diver/details';
import type { Holdings } from '../diver/holdings';
import { fillSparesAshore, fillsAshore } from '../diver/self-fill';
import { tankInWater } from '../diver/swapping';
import { putOn, swapTank } from '../diver/wear';
import { type Answer, ask } from '../players/events';
import { confirm } from '../players/net';
import { beginBar } from '../players/prompts';
import type { Diver, Player } from '../players/record';
import { findAgain, type KnownTank, type Tank } from '../rules/tank';
import { type Access, wearable } from '../rules/use';
import { attempt, holdingsIfAble, type Outcome, type Refusal, refusalFor } from './attempt';
import { claim, outcomeOf } from './claim';

// Putting on one of the player's own tanks, or swapping to it: with a progress bar, or at once for an export.

export function accessOf(player: Player, { character, gear }: Holdings): Access {
  const { server } = player;
  const inWater = tankInWater(player);
  return {
    membership: character,
    mayWearSeparateTank: gear !== undefined || server.settings.gearItem === false || inWater?.needsNoGearItem === true,
    wornInWater: inWater?.name,
    // Of a player without gear, only the end of the bar tells whether they are in the water.
    mayFill: (tank) => !inWater && fillsAshore(server, tank),
  };
}

/** Out of the water a swap is no rescue, and must not get round a tank's own time. */
export function actionFor({ diver, offUnderWater }: Player, tank: Tank): Action {
  const takesOwnTime = diver?.report?.inWater === false && tank.kind.putOnSuitTimeMs !== undefined;
  return (diver || offUnderWater) && !takesOwnTime ? 'swap' : 'put_on';
}

export function askBeforeGearOn(
  player: Player,
  holdings: Holdings,
  tank: Tank,
  reason: BeforeGearOn['reason'],
): Answer {
  const details = detailsOf(player, holdings.character.id, tank);
  const isStillUnder = player.offUnderWater !== null;
  const swap = player.diver !== null || (isStillUnder && !details.lent);
  return ask(player, 'beforeGearOn', { ...details, submerged: details.submerged || isStillUnder, reason, swap });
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
  if (!tank) return 'tank_gone';
  if (tank === holdings.worn) return 'failed';
  const tanks = wearable([tank], accessOf(player, holdings));
  return typeof tanks === 'string' ? tanks : tank;
}

function wear(player: Player, { character }: Holdings, tank: KnownTank, reason: GearOnReason): void {
  if (player.diver) swapTank(player, player.diver, tank);
  else putOn(player, character.id, tank, reason);
}

export function beginWearing(player: Player, holdings: Holdings, wanted: Tank): Refusal {
  const answer = askBeforeGearOn(player, holdings, wanted, 'used');
  if (answer !== 'allowed') return refusalFor(answer, 'gear_refused');
  startBar(player, wanted);
  return undefined;
}

function startBar(player: Player, wanted: Tank): void {
  attempt(player, (holdings) => {
    const found = findWearable(player, holdings, wanted);
    if (typeof found === 'string') return found;
    const tank = claim(player, holdings, found, (known) => startBar(player, known));
    if (typeof tank === 'string') return tank;

    const diverBefore = player.diver;
    beginBar(player, actionFor(player, tank), tank, ({ inWater }) => {
      if (!inWater) fillSparesAshore(player);
      endBar(player, tank, diverBefore);
    });
    return undefined;
  });
}

function endBar(player: Player, wanted: Tank, diverBefore: Diver | null): void {
  attempt(player, (holdings) => {
    // A swap is quicker than putting gear on, so only under water may it go on once the gear has come off.
    if (player.diver !== diverBefore && !player.offUnderWater) return 'failed';
    const found = findWearable(player, holdings, wanted);
    if (typeof found === 'string') return found;
    if (found.oxygen === 0) return 'tank_empty';
    const tank = claim(player, holdings, found, (known) => endBar(player, known, diverBefore));
    if (typeof tank === 'string') return tank;

    confirmWearing(player, tank);
    wear(player, holdings, tank, 'used');
    if (player.diver) player.diver.tankOnAtMs = clock.nowMs;
    return undefined;
  });
}

/** For an export: wears the fullest own tank, of one kind if it is named. */
export function wearAtOnce(player: Player, name: string | null): Outcome {
  const holdings = holdingsIfAble(player);
  if (!holdings) return 'failed';
  const isWanted = (tank: Tank): boolean => name === null || tank.name === name;
  if (holdings.worn && isWanted(holdings.worn)) return 'done';
  const tanks = wearable(holdings.spares.filter(isWanted), { ...accessOf(player, holdings), mayFill: () => false });
  const fullest = typeof tanks === 'string' ? undefined : tanks[0];
  if (!fullest || askBeforeGearOn(player, holdings, fullest, 'export') !== 'allowed') return 'failed';
  return claimAndWear(player, fullest);
}

function claimAndWear(player: Player, wanted: Tank): Outcome {
  const holdings = holdingsIfAble(player);
  const found = holdings && findWearable(player, holdings, wanted);
  if (!holdings || typeof found !== 'object') return 'failed';
  const tank = claim(player, holdings, found, (known) => claimAndWear(player, known));
  if (typeof tank === 'string') return outcomeOf(tank);
  wear(player, holdings, tank, 'export');
  return 'done';
}
