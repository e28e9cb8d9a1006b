import { describe, expect, it } from 'vitest';
import { useBridgeExample } from '../../support/community-bridge';
import * as h from '../../support/helpers';

const settings = { tanks: { diving_gear: { capacity: 300 } } };
const held = ({ inventory }) => inventory.items().map(({ count, metadata }) => [count, metadata.oxygen]);

/** A player with a stack of sets for each [count, metadata], and nothing else. */
function withStacks(world, ...stacks) {
  world.framework.definitions.diving_gear.stack = true;
  const player = h.arrive(world, { tank: null });
  player.inventory.slots.clear();
  for (const [count, metadata] of stacks) player.inventory.add('diving_gear', count, metadata);
  return player;
}

describe('beside another stack', () => {
  it.each([
    ['qbox', 0, 300],
    ['qbox', 300, 15],
    ['qb', 0, 300],
    ['qbox', 90, 90],
  ])('on %s with %d s, the used one with %d s shrinks', (framework, other, oxygen) => {
    const player = withStacks(h.newWorld({ framework, settings }), [3, { oxygen: other }], [2, { oxygen, mine: 1 }]);
    h.use(player, player.inventory.slots.get(2));
    expect(held(player)).toEqual([
      [3, other],
      [1, oxygen],
      [1, oxygen],
    ]);
  });

  it.each([
    [
      'restarts',
      ({ world }) => world.restart(),
      [
        [3, 0],
        [1, 300],
        [1, 300],
      ],
    ],
    ['loses the used one', ({ inventory }) => inventory.slots.delete(2), [[3, 0]]],
  ])('a split that %s while a hook waits leaves the other alone', (_what, happen, left) => {
    const player = withStacks(h.newWorld({ settings, hookWaitMs: 1000 }), [3, { oxygen: 0 }], [2, { oxygen: 300 }]);
    h.use(player, player.inventory.slots.get(2), 0.5);
    happen(player);
    player.world.run(2);
    player.setLocale('de');
    player.world.run(2);
    expect(held(player)).toEqual(left);
  });

  it('a new tank that a hook sends into the other is split off the used one', () => {
    const player = withStacks(h.newWorld({ settings }), [3, { oxygen: 300 }], [2, { oxygen: 15 }]);
    player.world.framework.createItemHook = () => ({ oxygen: 300 });
    h.use(player, player.inventory.slots.get(2));
    expect(held(player)).toEqual([
      [3, 300],
      [1, 15],
      [1, 15],
    ]);
  });
});

describe('while the removal from the stack waits', () => {
  const marks = ({ kvp }) => [...kvp.values()].filter((json) => json.includes('unpaid')).length;

  async function removing() {
    const world = h.newWorld({ framework: 'qb' });
    await useBridgeExample(world, settings, true);
    const player = withStacks(world, [3, {}]);
    world.framework.definitions.diving_gear.stack = false;
    player.use('diving_gear');
    h.secondsUntil(world, () => player.inventory.count('diving_gear') === 4);
    world.run(0.1);
    expect([player.inventory.count('diving_gear'), marks(world)]).toEqual([4, 1]);
    return player;
  }

  it('a player who quits pays once when they are back', async () => {
    const player = await removing();
    player.disconnect();
    player.world.run(3);
    const again = h.rejoin(player);
    player.world.run(4);
    expect([again.inventory.count('diving_gear'), marks(player.world)]).toEqual([3, 0]);
  });

  it('a restart does not charge twice', async () => {
    const player = await removing();
    player.world.restart();
    player.world.run(4);
    h.use(player, player.inventory.slots.get(2), 7);
    expect([player.inventory.count('diving_gear'), h.stateOf(player).worn]).toEqual([3, true]);
  });
});

describe('on an inventory that counts up a namesake unless it is given a slot', () => {
  async function arrive() {
    const world = h.newWorld({ framework: 'qb' });
    await useBridgeExample(world, settings);
    return withStacks(world, [2, { oxygen: 30 }], [2, { oxygen: 200 }]);
  }

  it('the example splits into a free slot', async () => {
    const player = await arrive();
    h.use(player, player.inventory.slots.get(2));
    expect([held(player), h.stateOf(player).oxygen]).toEqual([
      [
        [2, 30],
        [1, 200],
        [1, 200],
      ],
      200,
    ]);
  });

  it.each([
    ['no slot', undefined],
    ['no metadata', 9],
  ])('an addItem that passes %s makes no item', async (_what, slot) => {
    const player = await arrive();
    const bridge = player.world.server.resources.get('divegear_bridge');
    bridge.exports.set('addItem', (id, name) => bridge.call('qb-inventory', 'AddItem', id, name, 1, slot));
    for (let clicks = 0; clicks < 3; clicks++) h.use(player, player.inventory.slots.get(2), 1);
    expect([held(player), h.lastNotice(player)]).toEqual([
      [
        [2, 30],
        [2, 200],
      ],
      'That did not work. Please try again.',
    ]);
  });
});

describe.each(['qbox', 'qb'])('after a restart on %s', (framework) => {
  it.each([2, 3])('the slot of a stack of %d still takes the gear off', (count) => {
    const player = withStacks(h.newWorld({ framework, settings }), [count, {}]);
    h.use(player, player.inventory.slots.get(1));
    player.world.restart();
    player.world.run(4);
    expect(h.stateOf(player).worn).toBe(true);
    h.use(player, player.inventory.slots.get(1));
    expect([h.stateOf(player).worn, held(player)]).toEqual([
      false,
      [
        [count - 1, undefined],
        [1, 300],
      ],
    ]);
  });
});

describe('a split that the inventory refuses for its weight', () => {
  it('says so, and leaves the stack whole', () => {
    const world = h.newWorld({ framework: 'qb', settings });
    world.framework.definitions.diving_gear.weight = 40_000;
    const player = withStacks(world, [3, { oxygen: 90 }]);
    h.use(player, 'diving_gear');
    expect([h.lastNotice(player), held(player)]).toEqual([expect.stringContaining('weight'), [[3, 90]]]);
  });
});

describe('a stack of copies of a tank that someone is breathing from', () => {
  it('is split like any other', () => {
    const world = h.newWorld({ settings });
    const wearer = withStacks(world, [1, {}]);
    h.use(wearer, 'diving_gear');
    const player = withStacks(world, [2, wearer.inventory.slots.get(1).metadata]);
    h.callServer(world, 'setOxygen', wearer.id, 100);
    h.use(player, 'diving_gear');
    expect([h.stateOf(player).worn, player.inventory.items().map(({ count }) => count)]).toEqual([true, [1, 1]]);
  });
});
