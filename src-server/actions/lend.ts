import { type TankKind, tankKind } from '../../src-shared/settings';
import type { Holdings } from '../diver/holdings';
import { callLoanIn, currentLoan, endStoredLoan } from '../diver/loan';
import { updateDiver } from '../diver/update';
import { putOn } from '../diver/wear';
import { characterOf } from '../players/character';
import { notify } from '../players/net';
import { beginBar } from '../players/prompts';
import type { Player } from '../players/record';
import type { Loan } from '../rules/tank';
import { isInTeam } from '../rules/team';
import { newLoan, readLoan } from '../tanks/loan';
import { attempt, holdingsIfAble, type Refusal, refusalFor } from './attempt';
import { actionFor, askBeforeGearOn, confirmWearing } from './put-on';
import { beginTakingOff } from './take-off';

/** For an export. With `seconds` the loan ends by itself. */
export function lendAtOnce(player: Player, name: string, kind: TankKind, seconds: number | null): boolean {
  const holdings = holdingsIfAble(player);
  if (!holdings || player.diver) return false;
  const endsAtMs = seconds === null ? null : Date.now() + Math.round(1000 * seconds);
  const loan = { ...newLoan(player, holdings.character.id, name, kind), endsAtMs };
  if (askBeforeGearOn(player, holdings, loan, 'export') !== 'allowed') return false;
  putOn(player, holdings.character.id, loan, 'export');
  return true;
}

/** For an export: ends the player's loan, or only that of one tank. Returns whether it was running. */
export function endLoan(player: Player, tankId: string | null): boolean {
  const character = characterOf(player);
  const loan = character ? currentLoan(player, character) : undefined;
  if (!loan || loan.id !== (tankId ?? loan.id)) return false;
  const wearer = player.server.wearers.get(loan.id);
  if (!wearer?.diver) return endStoredLoan(player, loan, 'ended');
  const wasRunning = callLoanIn(wearer, wearer.diver, 'ended');
  updateDiver(wearer);
  return wasRunning;
}

/** `/dive [tank]`, on a server without items. */
export function toggleLoan(player: Player, typedName: string | undefined): void {
  if (player.diver) beginTakingOff(player);
  else beginLoan(player, typedName);
}

function beginLoan(player: Player, typedName: string | undefined): void {
  const { settings } = player.server;
  const open = Object.entries(settings.tanks).flatMap(([name, kind]) => (isInTeam({ groups: {} }, kind) ? [name] : []));
  const name = typedName ? open.find((other) => [typedName, `diving_tank_${typedName}`].includes(other)) : open[0];
  const kind = tankKind(settings, name);
  if (!name || !kind) {
    notify(player, 'tank_unknown', { tanks: open.join(', ') });
    return;
  }
  attempt(player, (holdings) => {
    const loan = newLoan(player, holdings.character.id, name, kind);
    const answer = askBeforeGearOn(player, holdings, loan, 'used');
    if (answer !== 'allowed') return refusalFor(answer, 'gear_refused');
    beginBar(player, actionFor(player, loan), loan, ({ submerged }) => {
      attempt(player, (now) => wearLoan(player, now, loan, submerged));
    });
    return undefined;
  });
}

/** Under water a new tank holds no more than was left in the last one, or the command would be endless air. */
function oxygenUnderWater(player: Player, loan: Loan): number {
  const last = readLoan(player, loan.borrower);
  if (!last || last.oxygen === last.kind.capacity) return loan.oxygen;
  return last.oxygen * Math.min(1, loan.kind.capacity / last.kind.capacity);
}

function wearLoan(player: Player, { character }: Holdings, full: Loan, submerged: boolean): Refusal {
  if (player.diver) return 'failed';
  const loan = submerged ? { ...full, oxygen: oxygenUnderWater(player, full) } : full;
  if (loan.oxygen === 0) return 'tank_empty';
  confirmWearing(player, loan);
  putOn(player, character.id, loan, 'used');
  return undefined;
}
