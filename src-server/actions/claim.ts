import { newId } from '../bridge/ids';
import { tankEntries } from '../bridge/storage';
import type { Holdings } from '../diver/holdings';
import { notify } from '../players/net';
import { waitForInventory } from '../players/prompts';
import type { Player } from '../players/record';
import { isLoan, type KnownTank, type Tank, type TankItem } from '../rules/tank';
import { locateTank, startWrite } from '../tanks/item';

export type Unclaimed = 'tank_stacked' | 'failed' | 'pending';

/** Begins the step again, since anything may have changed while the inventory waited. */
type Retry = (tank: KnownTank) => void;

/**
 * Gives the tank as one that can be followed: a single item, with an id that no other in sight has.
 * A new id needs a write. Only if that is `pending` is `retry` called, later.
 */
export function claim(player: Player, holdings: Holdings, tank: Tank, retry: Retry): KnownTank | Unclaimed {
  if (isLoan(tank)) return tank;
  if (tank.count > 1) return 'tank_stacked';
  const { id } = tank;
  if (id !== null && (tank === holdings.worn || isUnique(player, holdings, id))) return { ...tank, id };
  return giveNewId(player, tank, retry);
}

function isUnique({ server }: Player, { tanks }: Holdings, id: string): boolean {
  return !server.wearers.has(id) && tanks.filter((tank) => tank.id === id).length === 1;
}

function giveNewId(player: Player, tank: TankItem, retry: Retry): KnownTank | Unclaimed {
  const renamed = { ...tank, id: newId(), revision: 0, entry: null };
  const findIt = (): KnownTank | undefined => locateTank(player, { ...renamed, entry: tankEntries.read(renamed.id) });
  const { written } = startWrite(player, renamed, tank.oxygen);
  if (!(written instanceof Promise)) return findIt() ?? 'failed';

  waitForInventory(player, written, () => {
    const found = findIt();
    if (found) retry(found);
    else notify(player, 'failed');
  });
  return 'pending';
}

export function outcomeOf(unclaimed: Unclaimed): 'pending' | 'failed' {
  return unclaimed === 'pending' ? 'pending' : 'failed';
}
