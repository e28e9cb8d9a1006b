import { newId } from '../bridge/ids';
import { tankEntries } from '../bridge/storage';
import type { Holdings } from '../diver/holdings';
import { waitForInventory } from '../players/prompts';
import type { Player } from '../players/record';
import { isLoan, type KnownTank, type Tank, type TankItem } from '../rules/tank';
import { locateTank, writeToItem } from '../tanks/item';

export type Claimed = KnownTank | 'tank_stacked' | 'failed';

/**
 * Makes sure that the tank can be followed: a single item, with an id that no other in sight has.
 * A new id needs a write, which may wait. So `then` must read the holdings again if the id has changed.
 */
export function claim(player: Player, holdings: Holdings, tank: Tank, then: (claimed: Claimed) => void): void {
  const { id } = tank;
  if (isLoan(tank)) then(tank);
  else if (tank.count > 1) then('tank_stacked');
  else if (id !== null && (tank === holdings.worn || isUnique(player, holdings, id))) then({ ...tank, id });
  else giveNewId(player, tank, waitForInventory(player, then));
}

function isUnique({ server }: Player, { tanks }: Holdings, id: string): boolean {
  return !server.wearers.has(id) && tanks.filter((tank) => tank.id === id).length === 1;
}

function giveNewId(player: Player, tank: TankItem, then: (claimed: Claimed) => void): void {
  const renamed = { ...tank, id: newId(), revision: 0, entry: null };
  writeToItem(player, renamed, tank.oxygen, () => {
    const found = locateTank(player, { ...renamed, entry: tankEntries.read(renamed.id) });
    then(typeof found === 'string' ? 'failed' : found);
  });
}
