import type { TextKey } from '../../src-shared/texts';
import type { Account } from '../../types/d4rk_divegear';
import { hasInBank, removeFromBank } from '../bridge/bank';
import type { Written } from '../bridge/inventory/guard';
import type { Player } from '../players/record';

// The money for a refill at a station.

/** The first of `payFrom` that covers the whole price. */
export function accountFor({ id, server }: Player, price: number): Account | undefined {
  return server.settings.payFrom.find((account) =>
    account === 'cash' ? server.inventory.getCash(id) >= price : hasInBank(id, price),
  );
}

export function whyUnpaid({ server }: Player): TextKey {
  const { payFrom } = server.settings;
  if (!payFrom.includes('bank')) return 'cash_missing';
  return payFrom.includes('cash') ? 'money_missing' : 'bank_missing';
}

export function payMoney(player: Player, account: Account, price: number): Written {
  if (account === 'cash') return player.server.inventory.removeCash(player.id, price);
  const { loggedOutAtMs } = player;
  return removeFromBank(player.id, price, () => !player.isGone && player.loggedOutAtMs === loggedOutAtMs);
}
