import type { Framework } from './framework';
import type { Inventory } from './inventory';
import { Yielded } from './machine';
import type { Realm } from './realm';

// The cores' bank accounts. None of the three refuses an overdraft.

const QB_MINUS_LIMIT = -5000;

function withdraw(framework: Framework, id: number, inventory: Inventory, count: number): void {
  inventory.bank -= count;
  framework.onChange({ kind: 'remove', player: id, item: { name: 'bank', count, metadata: {} } });
}

/** `Functions.RemoveMoney('bank', …)`. */
export function removeFromQbBank(
  framework: Framework,
  id: number,
  inventory: Inventory,
  count: number,
): boolean | undefined {
  if (count < 0) return undefined;
  if (inventory.bank - count < QB_MINUS_LIMIT) return false;
  withdraw(framework, id, inventory, count);
  return true;
}

/** The functions of an `xPlayer`. A removal answers nothing. */
export function esxAccountsOf(framework: Framework, id: number, inventory: Inventory): object {
  return {
    getAccount: (name: string) => (name === 'bank' ? { name, money: inventory.bank } : undefined),
    removeAccountMoney(name: string, count: number): void {
      if (name !== 'bank' || !(count > 0)) throw new Error(`Tried To Set Account ${name} To An Invalid Number`);
      withdraw(framework, id, inventory, count);
    },
  };
}

export interface QboxCore extends Framework {
  /** Another resource's `addMoney` and `removeMoney` hooks. False refuses. */
  moneyHook: () => boolean;
  /** A string would be taken for a citizen id, so it finds nobody. */
  inCore(id: number): Inventory | undefined;
}

/** The player is looked up before the hooks. If they leave meanwhile, the change is made to a copy that is never saved. */
export function qboxMoneyExports(core: QboxCore, world: Realm): Record<string, (...args: never[]) => unknown> {
  function change(id: number, account: string, apply: (inventory: Inventory) => void): unknown {
    const inventory = core.inCore(id);
    if (!inventory || !['cash', 'bank'].includes(account)) return false;
    function afterHooks(): boolean {
      if (!core.moneyHook()) return false;
      if (inventory && core.inCore(id) === inventory) apply(inventory);
      if (account === 'cash' && !world.server.resources.has('ox_inventory')) throw new Error('No such export SetItem');
      return true;
    }
    const { hookWaitMs } = world.conditions;
    return hookWaitMs === 0 ? afterHooks() : Yielded.after((run) => world.onServer(hookWaitMs, run), afterHooks);
  }

  return {
    GetMoney: (id: number, account: string) => {
      const inventory = core.inCore(id);
      if (!inventory) return false;
      return account === 'bank' ? inventory.bank : core.cashOf(inventory);
    },
    AddMoney: (id: number, account: string, count: number) =>
      change(id, account, (inventory) => {
        if (account === 'cash') core.addCash(inventory, count);
        else inventory.bank += count;
        core.onChange({
          kind: 'add',
          player: id,
          item: { name: account === 'cash' ? 'money' : 'bank', count, metadata: {} },
        });
      }),
    RemoveMoney: (id: number, account: string, count: number) => {
      if (account !== 'bank') throw new Error('Only the bank is modelled.');
      return change(id, account, (inventory) => withdraw(core, id, inventory, Math.round(count)));
    },
  };
}
