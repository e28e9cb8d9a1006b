import { describe, expect, it } from 'vitest';
import { IntegerKeys, LuaVector } from '../../../sim/wire';
import * as h from '../../support/helpers';

describe.each([50, 400, 1500])("beside another resource's swapItems hook that waits %d ms", (hookWaitMs) => {
  /** Begins the drag so that the next report's write falls into the wait. */
  function dragAcrossReport(player, to, slot) {
    const { world, tank } = player;
    const nextWrite = () => {
      const { revision } = tank.metadata;
      return h.secondsUntil(world, () => tank.metadata.revision !== revision);
    };
    nextWrite();
    world.run(nextWrite() - hookWaitMs / 2000 - 0.04);
    const { revision } = tank.metadata;
    let wasUndone = false;
    world.framework.onChange = ({ kind }) => {
      wasUndone ||= kind === 'write' && tank.metadata.revision > revision && player.inventory.slotOf(tank) === 2;
    };
    player.drag(tank, to, slot);
    world.run(hookWaitMs / 1000 + 0.05);
    expect(wasUndone).toBe(true);
    expect(to.slots.get(slot)).toEqual(tank);
  }

  it('the worn tank stays on when it is dragged to a free slot, and gets its oxygen back', () => {
    const player = h.diver(h.newWorld({ hookWaitMs }), { depth: 30 });
    player.world.run(3);
    dragAcrossReport(player, player.inventory, 9);
    player.world.run(5);
    // The copy that was put back is 30 s behind. By now the item has been written again.
    expect(player.tank.metadata.oxygen - h.stateOf(player).oxygen).toBeLessThan(13);
  });

  it('the worn tank gains nothing by a visit to a stash', () => {
    const world = h.newWorld({ hookWaitMs });
    const player = h.diver(world, { depth: 30 });
    const stash = world.framework.of('stash');
    world.run(3);
    dragAcrossReport(player, stash, 1);
    const { oxygen } = h.stateOf(player);
    world.run(3);
    h.expectNear(h.nextRead(world, player.tank, stash), oxygen - 1, 1.5);
  });

  it('a refill is not undone by a move that began before it', () => {
    const world = h.newWorld({ hookWaitMs });
    const player = h.arrive(world, { metadata: { oxygen: 20, tankId: 'a' } });
    player.drag(player.tank, player.inventory, 9);
    world.run(0.06);
    h.callServer(world, 'refillTank', player.id, 2);
    world.run(2);
    expect(player.tank.metadata.oxygen).toBe(20);
    h.use(player, player.tank);
    expect(h.stateOf(player).oxygen).toBe(300);
  });
});

describe('ox_inventory', () => {
  it('that throws at every call costs one warning a minute, and no gear', () => {
    const world = h.newWorld();
    const divers = Array.from({ length: 5 }, () => h.diver(world, { depth: 10 }));
    const { exports } = world.server.resources.get('ox_inventory');
    for (const name of exports.keys()) exports.set(name, () => JSON.parse('{'));
    world.server.log.length = 0;
    world.run(59);
    expect(world.server.log.filter(({ level }) => level === 'warn')).toHaveLength(1);
    expect(divers.map((player) => h.stateOf(player).worn)).toEqual(Array(5).fill(true));
  });

  it('may throw at the last write, once Qbox has dropped the player', () => {
    const world = h.newWorld({ dropOrder: 'resource' });
    const player = h.diver(world, { depth: 30 });
    world.run(10);
    world.framework.droppedByCore.add(player.id);
    player.disconnect();
    h.expectNear(h.nextRead(world, player.tank, player.inventory), 280, 1.5);
  });

  it("keeps another resource's vector3 through a dive", () => {
    const player = h.arrive(h.newWorld());
    Object.assign(player.tank, { metadata: { found: LuaVector.of(1, 2, 3) } });
    h.use(player, player.tank);
    h.place(player, 'sea', 30);
    player.world.run(20);
    const { found, oxygen } = player.tank.metadata;
    expect([found, oxygen < 300]).toStrictEqual([LuaVector.of(1, 2, 3), true]);
  });

  it("keeps another resource's nested keys, but gives integer keys with gaps back as text", () => {
    const player = h.arrive(h.newWorld());
    const keyed = (...keys) => new IntegerKeys(keys.map((key) => [key, 'x']));
    player.tank.metadata = { list: keyed(1, 2), sparse: keyed(2, 5) };
    h.use(player, player.tank);
    expect([player.tank.metadata.list, player.tank.metadata.sparse]).toStrictEqual([['x', 'x'], { 2: 'x', 5: 'x' }]);
  });
});

describe.each(['esx', 'ox', 'nd'])('on %s, whose unload event also fires at a drop', (framework) => {
  it.each(['inventory', 'resource'])('the gear comes off once, and back with its oxygen (%s first)', (dropOrder) => {
    const world = h.newWorld({ framework, dropOrder });
    const player = h.diver(world, { depth: 30 });
    const heard = h.listen(world);
    world.run(12);
    player.disconnect();
    world.run(1);
    const again = h.rejoin(player);
    h.place(again, 'sea');
    world.run(3);
    expect(h.named(heard, 'gearOff').map(({ reason }) => reason)).toEqual([
      dropOrder === 'inventory' ? 'logout' : 'disconnect',
    ]);
    h.expectNear(h.stateOf(again).oxygen, 276, 1.5);
  });
});

describe.each([[false], [[false, 'not_enough_items']]])('when RemoveItem answers %j', (removalFailure) => {
  it('a cartridge fills nothing', () => {
    const player = h.arrive(h.newWorld(), { metadata: { oxygen: 20 } });
    Object.assign(player.world.framework, { removalFailure });
    h.use(player, player.inventory.add('diving_fill')[0]);
    expect(player.tank.metadata.oxygen).toBe(20);
    expect(h.lastNotice(player)).toBe('That did not work. Please try again.');
  });
});

describe('cash on ox_inventory', () => {
  it('counts in every stack', () => {
    const world = h.newWorld({ settings: { refillStations: [{ position: [-20, 5, 0], pricePerMinute: 10 }] } });
    const player = h.arrive(world, { metadata: { oxygen: 100 } });
    for (const slot of [5, 9]) player.inventory.slots.set(slot, { name: 'money', count: 20, metadata: {} });
    player.screen.selectZone();
    world.run(1);
    player.screen.choose(0);
    world.run(7);
    expect(player.tank.metadata.oxygen).toBe(300);
    expect(h.cashOf(player)).toBe(6);
  });
});
