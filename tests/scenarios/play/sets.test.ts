import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

const settings = { tanks: { diving_gear: { capacity: 300 } } };

/** A player with `count` all-in-one sets, and nothing else. */
function withSets(count) {
  const world = h.newWorld({ settings });
  const player = h.arrive(world, { tank: null });
  player.inventory.add('diving_gear', count - 1);
  return player;
}

const wornId = ({ world, name }) => world.kvp.get(`d4rk_divegear:worn:${name}`);

describe('gear that is a tank', () => {
  it.each([2, 3])('goes on and off with two presses of the same slot, of %d', (count) => {
    const player = withSets(count);
    const worn = [1, 2].map(() => {
      h.use(player, player.inventory.slots.get(1));
      return h.stateOf(player).worn;
    });
    expect(worn).toEqual([true, false]);
    expect(player.inventory.count('diving_gear')).toEqual(count);
  });

  it('offers the menu beside separate tanks', () => {
    const player = withSets(2);
    for (const name of [h.SMALL, 'diving_tank_xl']) player.inventory.add(name);
    h.use(player, 'diving_gear', 1);
    expect(player.screen.menu.options[0].title).toBe('Twin Tank');
    player.screen.choose(0);
    player.world.run(6);
    expect(h.stateOf(player).tank).toBe('diving_tank_xl');
    h.use(player, 'diving_gear');
    expect(h.stateOf(player).worn).toBe(false);
  });

  it.each(['its slot', 'the old client event'])('swaps to a spare set at 20 m, used through %s', (route) => {
    const player = withSets(3);
    h.use(player, 'diving_gear');
    h.place(player, 'sea', 20);
    player.world.run(30);
    const before = wornId(player);
    const spare = player.inventory.items().find(({ metadata }) => !metadata.tankId);
    if (route === 'its slot') player.use(spare);
    else h.other(player.machine).emit('qbx_divegear:client:useGear', { slot: player.inventory.slotOf(spare) });
    player.world.run(3);
    expect(wornId(player) !== before).toBe(true);
    expect(h.stateOf(player).oxygen > 295).toBe(true);
  });

  it('rescues a diver whose separate tank is empty', () => {
    const player = withSets(2);
    h.use(player, player.inventory.add(h.SMALL, 1, { oxygen: 5 })[0]);
    h.place(player, 'sea', 20);
    player.world.run(6);
    h.use(player, 'diving_gear', 30);
    expect(h.stateOf(player).tank).toBe('diving_gear');
    expect(player.body.health).toBe(200);
  });

  it('in a stack is plain gear for a separate tank', () => {
    const player = withSets(1);
    player.inventory.slots.get(1).count = 3;
    player.inventory.add(h.SMALL);
    const worn = [1, 2].map(() => {
      h.use(player, 'diving_gear');
      return h.stateOf(player).tank;
    });
    expect(worn).toEqual([h.SMALL, undefined]);
    expect(player.inventory.slots.get(1)).toEqual({ name: 'diving_gear', count: 3, metadata: {} });
  });

  it('in a stack takes nothing off a diver who wears another set', () => {
    const player = withSets(2);
    const stack = Object.assign(player.inventory.slots.get(2), { count: 2 });
    h.use(player, 'diving_gear');
    h.place(player, 'sea', 20);
    h.use(player, stack);
    expect(h.stateOf(player).worn).toBe(true);
    expect(h.lastNotice(player)).toEqual(expect.stringContaining('off the stack'));
  });
});
