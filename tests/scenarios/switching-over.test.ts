import { describe, expect, it } from 'vitest';
import { example } from './docs';
import * as h from './helpers';

/** As the Qbox recipe defines them: heavy, and stacking. */
function qboxServer(options) {
  const world = h.newWorld(options);
  Object.assign(world.framework.definitions, {
    diving_gear: { label: 'Diving Gear', weight: 30_000 },
    diving_fill: { label: 'Diving Tube', weight: 3000 },
  });
  return world;
}

const config = example('switching-over.md', 'From qbx_divegear', 'jsonc');

describe('from qbx_divegear', () => {
  it('the old definitions work beside new tanks, with no complaint', () => {
    const world = qboxServer();
    const player = h.arrive(world);
    player.inventory.add('diving_gear', 2);
    h.use(player, 'diving_gear');
    expect([h.stateOf(player).worn, player.inventory.items('diving_gear')]).toEqual([
      true,
      [{ name: 'diving_gear', count: 3, metadata: {} }],
    ]);
    expect(world.server.log.map(({ level }) => level)).toEqual(['log']);
  });

  it('the old event toggles the gear, from the client or from the server', () => {
    const world = qboxServer();
    const player = h.arrive(world);
    h.other(player.machine).emit('qbx_divegear:client:useGear');
    world.run(6);
    expect(h.stateOf(player).worn).toBe(true);
    world.emitNet('qbx_divegear:client:useGear', player.id);
    world.run(6);
    expect(h.stateOf(player).worn).toBe(false);
  });

  it.each([false, true])(
    'a player with only a stack of diving_gear dives, refills and takes it off (hooks wait: %s)',
    (hooksWait) => {
      const world = qboxServer({ config, hookWaitMs: hooksWait ? 100 : 0 });
      const player = h.arrive(world, { tank: null });
      player.inventory.add('diving_gear', 2);
      player.inventory.add('diving_fill', 2);
      h.use(player, 'diving_gear');
      h.place(player, 'sea', 30);
      world.run(30);
      h.place(player, 'sea');
      world.run(2);
      const [stack, worn] = player.inventory.items('diving_gear');
      expect([stack.count, stack.metadata, worn.count]).toEqual([2, {}, 1]);
      h.expectNear(worn.metadata.oxygen, 240, 1);

      h.use(player, 'diving_fill');
      h.use(player, worn);
      expect([worn.metadata.oxygen, player.inventory.count('diving_fill'), h.stateOf(player).worn]).toEqual([
        300,
        1,
        false,
      ]);
      expect(world.server.log.map(({ level }) => level)).toEqual(['log']);
    },
  );

  it('a stack stays whole if there is no slot to split into', () => {
    const player = h.arrive(qboxServer({ config }), { tank: null });
    player.inventory.add('diving_gear');
    player.inventory.size = 1;
    const before = h.snapshot(player);
    h.use(player, 'diving_gear');
    expect([h.lastNotice(player), h.snapshot(player)]).toEqual([
      expect.stringContaining('free inventory slot'),
      before,
    ]);
  });

  it('gear that is a tank still serves a separate tank, also when it is empty', () => {
    const player = h.arrive(qboxServer({ config }));
    player.inventory.items('diving_gear')[0].metadata = { oxygen: 0 };
    h.use(player, 'diving_gear');
    expect(h.stateOf(player).tank).toBe(h.SMALL);
    h.use(player, 'diving_gear');
    expect(h.stateOf(player).worn).toBe(false);
  });
});

describe('from esx_scuba', () => {
  it.each([
    [{ oxy: 25 }, 100],
    [{ oxy: 25, oxygen: 40 }, 40],
    [{}, undefined],
  ])('a scuba_set with %j holds %s s, without any other item', (metadata, oxygen) => {
    const world = h.newWorld({ framework: 'esx', config: example('switching-over.md', 'From esx_scuba', 'jsonc') });
    world.framework.definitions.scuba_set = { label: 'Scuba Set', stack: false };
    const player = h.arrive(world, { tank: 'scuba_set', metadata });
    player.inventory.remove('diving_gear', 1);
    h.use(player, 'scuba_set', 9);
    expect(h.stateOf(player).oxygen).toBe(oxygen);
  });
});
