import { tankEntries } from '../bridge/storage';
import { newId } from '../ids';
import type { Player } from '../players/record';
import { waitForInventory } from '../prompts/prompts';
import type { KnownTank, Tank } from '../rules/tank';
import type { Holdings } from './holdings';
import { locateTank, writeToItem } from './items';

export type Claimed = KnownTank | 'tank_stacked' | 'failed';

/**
 * Makes sure that the tank can be followed: a single item, with an id that no other in sight has.
 * `then` runs at once unless the inventory has to wait, so it must read the holdings again.
 */
export function claim(player: Player, held: Holdings, tank: Tank, then: (claimed: Claimed) => void): void {
  const { id } = tank;
  const hasTwin = held.tanks.some((other) => other.slot !== tank.slot && other.id === id);
  const isUnique = id !== null && !hasTwin && !player.server.wearers.has(id);
  if (tank.count > 1) then('tank_stacked');
  else if (id !== null && (isUnique || tank === held.worn)) then({ ...tank, id });
  else stamp(player, tank, waitForInventory(player, then));
}

function stamp(player: Player, tank: Tank, then: (claimed: Claimed) => void): void {
  const stamped = { ...tank, id: newId(), revision: null, entry: null };
  writeToItem(player, stamped, tank.oxygen, () => {
    const found = locateTank(player, { ...stamped, entry: tankEntries.read(stamped.id) });
    then(typeof found === 'string' ? 'failed' : found);
  });
}
