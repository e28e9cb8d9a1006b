import { tankEntries } from '../bridge/storage';
import { newId } from '../ids';
import type { Player } from '../players/record';
import { waitForInventory } from '../prompts/prompts';
import { type Item, idOf, type KnownTank, nextMetadata, type Tank, toTank } from '../rules/tank';
import type { Holdings } from './holdings';
import { locateTank, writeToItem } from './items';

export type Claimed = KnownTank | 'tank_gone' | 'no_free_slot' | 'failed';

/**
 * Makes sure that the tank can be followed: a single item, with an id that no other in sight has.
 * `then` runs at once unless the inventory has to wait, so it must read the holdings again.
 */
export function claim(player: Player, held: Holdings, tank: Tank, then: (claimed: Claimed) => void): void {
  const { id } = tank;
  const hasTwin = held.tanks.some((other) => other.slot !== tank.slot && other.id === id);
  const isUnique = id !== null && tank.count === 1 && !hasTwin && !player.server.wearers.has(id);
  if (id !== null && (isUnique || tank === held.worn)) then({ ...tank, id });
  else if (tank.count === 1) stamp(player, tank, waitForInventory(player, then));
  else split(player, tank, false, waitForInventory(player, then));
}

function withNewId(tank: Tank): KnownTank {
  return { ...tank, id: newId(), revision: null, entry: null };
}

function stamp(player: Player, tank: Tank, then: (claimed: Claimed) => void): void {
  const stamped = withNewId(tank);
  writeToItem(player, stamped, tank.oxygen, () => {
    const found = locateTank(player, { ...stamped, entry: tankEntries.read(stamped.id) });
    then(typeof found === 'string' ? 'failed' : found);
  });
}

/** One is added first and the stack made smaller afterwards, so a player who quits in between loses nothing. */
function split(player: Player, stack: Tank, isMarked: boolean, then: (claimed: Claimed) => void): void {
  const { inventory } = player.server;
  const single = withNewId(stack);
  const { oxygen, name, kind } = stack;
  // Should we stop before the inventory answers, whoever next reads the new tank pays for it.
  tankEntries.keep(single.id, { oxygen, stored: oxygen, capacity: kind.capacity, revision: 1, unpaidSplit: true });

  inventory.addItem(player.id, name, nextMetadata(single, oxygen, inventory), (ok, slot) => {
    const items = inventory.getItems(player.id)?.filter((item) => item.name === name) ?? [];
    // Another resource's hook may have replaced the metadata, id and all.
    const added = items.find((item) => idOf(item) === single.id) ?? items.find((item) => item.slot === slot);
    if (!added) return then(ok ? 'tank_gone' : 'no_free_slot');

    payForSplit(player, added, single.id, (isPaid) => {
      const tank = { ...toTank(added, kind, null, inventory), oxygen };
      if (!isPaid) then('tank_gone');
      else if (added.count === 1 && tank.id === single.id) then({ ...tank, id: single.id });
      else if (added.count === 1) stamp(player, tank, then);
      else if (isMarked) then('failed');
      else splitMarked(player, { ...tank, count: added.count - 1 }, then);
    });
  });
}

/** The hook gave the new tank the stack's own metadata, so it joined the stack. A mark keeps the two apart. */
function splitMarked(player: Player, stack: Tank, then: (claimed: Claimed) => void): void {
  const { inventory } = player.server;
  inventory.setMetadata(player.id, stack, { ...stack.metadata, splitting: true }, () =>
    split(player, stack, true, (claimed) => {
      const marked = inventory.getItems(player.id)?.find((item) => item.metadata.splitting);
      if (marked) inventory.setMetadata(player.id, marked, stack.metadata);
      then(claimed);
    }),
  );
}

/** Takes one off the stack that `added` came from. If that has gone, `added` goes instead. */
export function payForSplit(player: Player, added: Item, tankId: string, done: (isPaid: boolean) => void): void {
  const { inventory } = player.server;
  const namesakes = inventory.getItems(player.id)?.filter((item) => item.name === added.name) ?? [];
  const stack =
    namesakes.find((item) => item.count > 1) ??
    namesakes.find((item) => item.slot !== added.slot && idOf(item) === null);
  const takeBack = (): void => inventory.removeItem(player.id, added, () => done(false));
  tankEntries.forget(tankId);
  if (stack) inventory.removeItem(player.id, stack, (ok) => (ok ? done(true) : takeBack()));
  else takeBack();
}
