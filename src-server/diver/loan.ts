import { formatTime } from '../../src-shared/texts';
import type { LoanEndReason } from '../../types/d4rk_divegear';
import { loanEntries, readWornTankId } from '../bridge/storage';
import { announce } from '../players/events';
import { inform } from '../players/net';
import type { Diver, Player } from '../players/record';
import { isLoan, type Loan } from '../rules/tank';
import { keepLoan, LoanStore, msUntilDue, readLoan } from '../tanks/loan';
import { warnOfEnd } from './ashore';
import { detailsOf, wornDetails } from './details';

// The end of a loan. `hasEnded` is stored as `loanEnded` fires, so that it fires once.

const WARNING_MS = 60_000;

/** Returns whether a loan was running. Its gear stays on for now. */
export function endWornLoan(player: Player, diver: Diver, reason: LoanEndReason): boolean {
  const { store } = diver.supply;
  if (!(store instanceof LoanStore) || store.tank.hasEnded) return false;
  store.change({ hasEnded: true });
  announce(player, 'loanEnded', { ...wornDetails(diver), reason });
  return true;
}

/** The loan that this character wears, or will wear again when their gear is back. */
export function currentLoan(player: Player, character: string): Loan | undefined {
  const loan = readLoan(player, character);
  return loan && loan.id === readWornTankId(character) ? loan : undefined;
}

/** For a loan that is not being worn. Returns whether it was running. */
export function endStoredLoan(player: Player, loan: Loan, reason: LoanEndReason): boolean {
  if (loan.hasEnded) return false;
  keepLoan({ ...loan, hasEnded: true });
  announce(player, 'loanEnded', { ...detailsOf(player, loan.borrower, loan), reason });
  return true;
}

/** For gear that was to come back, and now never will. */
export function dropStoredLoan(player: Player, character: string, reason: LoanEndReason): void {
  const loan = currentLoan(player, character);
  if (!loan) return;
  endStoredLoan(player, loan, reason);
  if (player.server.inventory.hasItems) loanEntries.forget(character);
}

/** For a loan that a script or its time ends, so that its gear is still to come off. Returns whether it was running. */
export function callLoanIn(player: Player, diver: Diver, reason: 'ended' | 'expired'): boolean {
  const wasRunning = endWornLoan(player, diver, reason);
  warnOfEnd(player, diver);
  return wasRunning;
}

/** Warns of the end of a timed loan, and ends it. */
export function followLoan(player: Player, diver: Diver): void {
  const { tank } = diver.supply.store;
  if (!isLoan(tank) || tank.hasEnded) return;
  const leftMs = msUntilDue(tank);
  if (leftMs <= 0) {
    callLoanIn(player, diver, 'expired');
  } else if (leftMs <= WARNING_MS && !diver.isToldOfLoan) {
    diver.isToldOfLoan = true;
    inform(player, 'loan_ending', { time: formatTime(Math.ceil(leftMs / 1000)) });
  }
}
