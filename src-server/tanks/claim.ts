import { tankEntries } from '../bridge/storage';
import { newId } from '../ids';
import type { Player } from '../players/record';
import { waitForInventory } from '../prompts/prompts';
import { findSurplus, type KnownTank, nextMetadata, type Tank, toTank, type UnpaidSplit } from '../rules/tank';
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

/** The slot stays on the tank, so that it still takes the gear off after a restart. */
function splitFrom(stack: Tank, tank: Tank): Tank {
  return { ...tank, metadata: { ...tank.metadata, splitFrom: stack.slot } };
}

function namesakesOf(player: Player, { name, kind }: Tank): Tank[] {
  const { inventory } = player.server;
  const items = inventory.getItems(player.id) ?? [];
  return items.filter((item) => item.name === name).map((item) => toTank(item, kind, null, inventory));
}

/** One is added first and the stack made smaller afterwards, so a player who quits in between loses nothing. */
function split(player: Player, stack: Tank, isMarked: boolean, then: (claimed: Claimed) => void): void {
  const { inventory } = player.server;
  const single = withNewId(splitFrom(stack, stack));
  const { oxygen, name, kind } = stack;
  const before = namesakesOf(player, stack);
  const unpaidSplit = { oxygen: stack.stored, slot: stack.slot };
  // Should we stop before the inventory answers, whoever next reads the new tank pays for it.
  tankEntries.keep(single.id, { oxygen, stored: oxygen, capacity: kind.capacity, revision: 1, unpaidSplit });

  inventory.addItem(player.id, name, nextMetadata(single, oxygen, inventory), (ok, slot) => {
    const after = namesakesOf(player, stack);
    // Another resource's hook may have replaced the metadata, id and all.
    const added = after.find((tank) => tank.id === single.id) ?? after.find((tank) => tank.slot === slot);
    if (added?.count === 1) {
      return payForSplit(player, { ...added, id: single.id }, unpaidSplit, (isPaid) => {
        const tank = { ...added, oxygen };
        if (!isPaid) then('tank_gone');
        else if (tank.id === single.id) then({ ...tank, id: single.id });
        else stamp(player, splitFrom(stack, tank), then);
      });
    }
    const surplus = added ?? (ok ? findSurplus(before, after) : undefined);
    if (!surplus) return then(ok ? 'tank_gone' : 'no_free_slot');
    inventory.removeItem(player.id, surplus, (isTakenBack) => {
      if (isTakenBack) tankEntries.forget(single.id);
      if (!isTakenBack || !added || isMarked) then('failed');
      else splitMarked(player, stack, { ...added, count: added.count - 1 }, then);
    });
  });
}

/** The hook gave the new tank the metadata of a stack, so it joined that one. A mark keeps the two apart. */
function splitMarked(player: Player, stack: Tank, joined: Tank, then: (claimed: Claimed) => void): void {
  const { inventory } = player.server;
  inventory.setMetadata(player.id, joined, { ...joined.metadata, splitting: true }, () =>
    split(player, stack, true, (claimed) => {
      const marked = inventory.getItems(player.id)?.find((item) => item.metadata.splitting);
      if (marked) inventory.setMetadata(player.id, marked, joined.metadata);
      then(claimed);
    }),
  );
}

/** Takes one off the stack that `added` came from. If that has gone, `added` goes instead. */
export function payForSplit(
  player: Player,
  added: KnownTank,
  from: UnpaidSplit,
  done: (isPaid: boolean) => void,
): void {
  const { inventory } = player.server;
  // The stack may have moved, but one with other oxygen would make or destroy some.
  const stacks = namesakesOf(player, added).filter(
    ({ slot, stored, count, id }) => slot !== added.slot && stored === from.oxygen && (count > 1 || id === null),
  );
  const stack = stacks.find(({ slot }) => slot === from.slot) ?? stacks[0];
  const mark = (isAsked: boolean): void => {
    const entry = tankEntries.read(added.id);
    if (entry) tankEntries.keep(added.id, { ...entry, unpaidSplit: { ...from, isAsked } });
  };
  const finish = (isSettled: boolean, isPaid: boolean): void => {
    if (isSettled) tankEntries.forget(added.id);
    else mark(false);
    done(isPaid);
  };
  const takeBack = (): void => inventory.removeItem(player.id, added, (ok) => finish(ok, false));
  mark(true);
  if (stack) inventory.removeItem(player.id, stack, (ok) => (ok ? finish(true, true) : takeBack()));
  else takeBack();
}
