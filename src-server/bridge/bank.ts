import type { Settings } from '../../src-shared/settings';
import { tryWrite, type Written } from './inventory/guard';
import { type LoggedAtMs, warnRarely } from './log';
import { isStarted } from './platform';

// A player's bank account. It belongs to the core, whatever the inventory. No core refuses an overdraft by itself.

const REASON = 'd4rk_divegear';

interface CoreBank {
  /** Anything but a number while the core does not know the player. */
  balanceOf(id: number): unknown;
  /** True if it worked. */
  withdraw(id: number, amount: number, hasStayed: () => boolean): boolean | Promise<boolean>;
}

function qbox(name: string, ...args: unknown[]): unknown {
  return globalThis.exports.qbx_core?.[name]?.(...args);
}

const QBOX: CoreBank = {
  balanceOf: (id) => qbox('GetMoney', id, 'bank'),
  withdraw(id, amount, hasStayed) {
    const answer = qbox('RemoveMoney', id, 'bank', amount, REASON);
    if (!(answer instanceof Promise)) return answer === true;
    // Another resource's hook has waited.
    return answer.then(async (isRemoved) => {
      // Qbox says true for a player who has left meanwhile, but has charged only a copy that is never saved.
      if (isRemoved !== true || !hasStayed()) return false;
      const balance = QBOX.balanceOf(id);
      if (typeof balance !== 'number') return false;
      // They have spent the money elsewhere meanwhile.
      if (balance < 0) await qbox('AddMoney', id, 'bank', amount, REASON);
      return balance >= 0;
    });
  },
};

interface QbAccounts {
  PlayerData: { money: { bank: number } };
  Functions: { RemoveMoney(account: string, amount: number, why: string): unknown };
}

function qbPlayer(id: number): QbAccounts | undefined {
  return globalThis.exports['qb-core']?.GetCoreObject?.(['Functions']).Functions.GetPlayer(id);
}

const QBCORE: CoreBank = {
  balanceOf: (id) => qbPlayer(id)?.PlayerData.money.bank,
  withdraw: (id, amount) => qbPlayer(id)?.Functions.RemoveMoney('bank', amount, REASON) === true,
};

interface EsxAccounts {
  getAccount(account: string): { money: number } | undefined;
  removeAccountMoney(account: string, amount: number, why: string): void;
}

function esxPlayer(id: number): EsxAccounts | undefined {
  return globalThis.exports.es_extended?.getSharedObject?.().GetPlayerFromId(id);
}

const ESX: CoreBank = {
  balanceOf: (id) => esxPlayer(id)?.getAccount('bank')?.money,
  withdraw(id, amount) {
    const before = Number(ESX.balanceOf(id));
    // It answers nothing.
    esxPlayer(id)?.removeAccountMoney('bank', amount, REASON);
    return Number(ESX.balanceOf(id)) < before;
  },
};

/** Qbox comes first, because it provides the name qb-core too. */
const CORES = Object.entries({ qbx_core: QBOX, 'qb-core': QBCORE, es_extended: ESX });

function runningBank(): CoreBank | undefined {
  return CORES.find(([resource]) => isStarted(resource))?.[1];
}

const loggedAtMs: LoggedAtMs = {};

function fail(cause: unknown): false {
  warnRarely(loggedAtMs, 'failure', () => `The bank failed: ${(cause as Error)?.message ?? cause}`);
  return false;
}

export function hasInBank(id: number, amount: number): boolean {
  try {
    const balance = runningBank()?.balanceOf(id);
    return typeof balance === 'number' && balance >= amount;
  } catch (error) {
    return fail(error);
  }
}

/** Ask `hasInBank` first. `hasStayed` says whether they have played the same character since this call. */
export function removeFromBank(id: number, amount: number, hasStayed: () => boolean): Written {
  return tryWrite(() => runningBank()?.withdraw(id, amount, hasStayed), fail);
}

export function findBankProblems({ payFrom }: Settings): string[] {
  if (!payFrom.includes('bank') || runningBank()) return [];
  return ['"payFrom" has "bank", but that needs Qbox, QBCore or ESX, and none runs. Set "payFrom": ["cash"].'];
}
