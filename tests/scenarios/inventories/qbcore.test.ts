import { describe, expect, it } from 'vitest';
import { renderHtml } from '../../../sim/markup';
import * as h from '../../support/helpers';

describe.each(['qb', 'qb2024'])('on %s', (framework) => {
  /** It claims the two stock items while it loads, like the real one. Its coral job needs nothing of them. */
  function startQbDiving(world) {
    const uses = [];
    const diving = world.server.add('qb-diving');
    diving.on('claim', () => {
      const { CreateUseableItem } = diving.call('qb-core', 'GetCoreObject').Functions;
      for (const name of ['diving_gear', 'diving_fill', 'coral_knife'])
        CreateUseableItem(name, () => void uses.push(name));
    });
    diving.emit('claim');
    world.announceStart('qb-diving');
    return uses;
  }

  it.each(['before', 'after'])('our items are ours, and the rest stay with a qb-diving that starts %s us', (order) => {
    const world = h.newWorld({ framework });
    world.framework.definitions.coral_knife = { label: 'Knife' };
    if (order === 'before') world.stop('d4rk_divegear');
    const uses = startQbDiving(world);
    world.start('d4rk_divegear');
    const player = h.arrive(world);
    h.use(player, 'diving_gear');
    h.use(player, player.inventory.add('coral_knife')[0]);
    expect(h.stateOf(player).worn).toBe(true);
    expect(uses).toEqual(['coral_knife']);
    expect(h.warningsOf(world.server)).toEqual([]);
  });

  it('a core that throws at our start costs one line a minute, and works once it answers', () => {
    const world = h.newWorld({ framework });
    const { exports } = world.server.resources.get('qb-core');
    const working = exports.get('GetCoreObject');
    exports.set('GetCoreObject', () => JSON.parse('{'));
    world.restart();
    for (const name of ['a', 'b']) world.start(name);
    world.run(1);
    expect(h.warningsOf(world.server).filter((line) => line.includes('registerItems failed'))).toHaveLength(1);
    exports.set('GetCoreObject', working);
    world.start('c');
    expect(h.stateOf(h.diver(world)).worn).toBe(true);
  });

  it.each(['before', 'after'])('a stopped qbx_core changes nothing, with a core that starts %s us', (order) => {
    const world = h.newWorld({ framework, settings: { tanks: { diving_gear: false } } });
    const names = ['qb-core', 'qb-inventory'];
    world.installed.add('qbx_core');
    for (const name of ['d4rk_divegear', ...names]) world.stop(name);
    world.server.log.length = 0;
    for (const name of order === 'before' ? [...names, 'd4rk_divegear'] : ['d4rk_divegear', ...names])
      world.start(name);
    expect(h.stateOf(h.diver(world)).worn).toBe(true);
    expect(h.warningsOf(world.server)).toEqual([]);
  });

  it('works again after the core and the inventory have restarted', () => {
    const world = h.newWorld({ framework });
    const player = h.diver(world, { depth: 10 });
    world.restart('qb-core');
    world.run(20);
    expect(h.logOf(world.server)).toContain('Restart qb-inventory too.');
    expect(h.logOf(world.server)).not.toMatch(/SCRIPT ERROR|failed/);
    world.restart('qb-inventory');
    player.logIn(player.name);
    world.run(20);
    expect(player.body.health).toBe(200);
    expect(player.tank.metadata.oxygen < 260).toBe(true);
    h.stepAshore(player);
    player.down();
    world.run(2);
    expect(h.stateOf(player).worn).toBe(false);
    player.revive();
    h.use(player, 'diving_gear');
    expect(h.stateOf(player).worn).toBe(true);
  });

  it.each([
    ["is given from the client's stale copy", (player, taker) => player.give(player.tank, taker)],
    [
      "is dropped from the client's stale copy",
      (player, taker) => {
        const ground = player.world.framework.of('drop');
        player.world.framework.drop(player, player.tank, player.inventory, ground);
        ground.move(player.tank, taker.inventory);
      },
    ],
    [
      'is given with forged oxygen',
      (player, taker) => [
        Object.assign(player.tank.metadata, { oxygen: 300, quality: 100, revision: 99 }),
        player.inventory.move(player.tank, taker.inventory),
      ],
    ],
  ])('a drained tank that %s is not refilled', (_what, hand) => {
    const world = h.newWorld({ framework });
    const [taker, player] = [h.arrive(world, { tank: null }), h.diver(world)];
    world.framework.openInventory(player.inventory);
    h.place(player, 'sea', 30);
    world.run(60);
    h.place(player, 'sea');
    world.run(2);
    h.callServer(world, 'removeGear', player.id);
    hand(player, taker);
    world.run(1);
    expect(player.tank.metadata.oxygen).toBe(300);
    h.use(taker, h.SMALL);
    h.expectNear(h.stateOf(taker).oxygen, 180, 1);
  });

  it('a worn tank that is merged into its namesake is gone, and the other keeps its own oxygen', () => {
    const world = h.newWorld({ framework });
    const player = h.diver(world, { depth: 30 });
    const [other] = player.inventory.add(h.SMALL, 1, { oxygen: 50 });
    world.run(10);
    world.framework.merge(player.inventory, player.tank, other);
    world.run(2);
    expect(h.stateOf(player).worn).toBe(false);
    expect(other.metadata).toEqual({ oxygen: 50 });
  });

  it("the tooltip gives the fill above the item's own text, as text, through every write", () => {
    const world = h.newWorld({ framework, settings: { texts: { en: { tank_tooltip: '<b>{percent}%' } } } });
    const player = h.diver(world, { depth: 30, metadata: { description: 'A gift' } });
    world.run(45);
    h.surface(player);
    const { description, display } = player.tank.metadata;
    expect(renderHtml(description)).toEqual(expect.stringMatching(/^<b>(69|70)%\nA gift$/));
    expect(display).toBe(false);
  });

  it('a tooltip of two lines stays two lines, and one that has grown is mended', () => {
    const world = h.newWorld({ framework, settings: { texts: { en: { tank_tooltip: 'Oxygen\n{percent}% full' } } } });
    const description = 'Oxygen\n90% full\n95% full\n100% full\nA gift';
    const player = h.diver(world, { depth: 30, metadata: { description, display: false, revision: 3 } });
    world.run(45);
    h.callServer(world, 'setOxygen', player.id, 0);
    expect(renderHtml(player.tank.metadata.description)).toBe('Oxygen\n0% full\nA gift');
  });

  it.each([
    ['Oxygen: 62.5%', 'A set'],
    ['Oxygen: 62.5%\nA gift', 'A gift'],
  ])("the tooltip drops another resource's percentage from %j", (description, rest) => {
    const tanks = { scuba_set: { capacity: 400, includesGear: true, percentKey: 'oxy' } };
    const world = h.newWorld({ framework, settings: { tanks } });
    world.framework.definitions.scuba_set = { label: 'Set', description: 'A set', stack: false };
    const player = h.diver(world, { tank: 'scuba_set', metadata: { oxy: 62.5, description } });
    h.callServer(world, 'setOxygen', player.id, 100);
    expect(player.tank.metadata.description).toBe(`25% full\n${rest}`);
  });

  it('a diver whose items another resource writes back with text keys breathes on, and pays for it', () => {
    const world = h.newWorld({ framework });
    const player = h.diver(world, { depth: 30 });
    player.inventory.add('water', 1, {}, 9);
    const careless = h.other(world.server);
    const { items } = careless.call('qb-core', 'GetCoreObject').Functions.GetPlayer(player.id).PlayerData;
    careless.call('qb-inventory', 'SetInventory', player.id, items);
    world.run(40);
    expect(player.body.health).toBe(200);
    expect(player.tank.metadata.oxygen).toBe(300);
    player.disconnect();
    world.run(1);
    const again = h.rejoin(player);
    h.place(again, 'sea');
    world.run(3);
    h.expectNear(h.stateOf(again).oxygen, 220, 1.5);
  });

  it('a gang opens a tank too', () => {
    const player = h.arrive(h.newWorld({ framework, settings: { tanks: { [h.SMALL]: { groups: { ballas: 1 } } } } }));
    player.inventory.groups = { taxi: 0, ballas: 1 };
    h.use(player, player.tank);
    expect(h.stateOf(player).worn).toBe(true);
  });

  it.each([
    [
      'is cancelled by another script',
      (player) => [h.use(player, 'diving_gear', 2), h.other(player.machine).emit('progressbar:client:cancel')],
    ],
    [
      'cannot start for a dead ped',
      (player) => [
        Object.assign(player, { onFrame: () => Object.assign(player.body, { health: 0 }) }),
        player.world.emitNet(`${h.NET}begin`, player.id, { id: 'x', action: 'put_on', label: '', durationMs: 5000 }),
      ],
    ],
  ])('a bar that %s counts as cancelled', (_what, happen) => {
    const player = h.arrive(h.newWorld({ framework }), { at: 'shore' });
    happen(player);
    player.world.run(6);
    expect(h.stateOf(player).worn).toBe(false);
    expect(h.lastNotice(player)).toBe('Cancelled.');
  });

  it('the language is qb_locale, also beside an ox_lib that nobody has set', () => {
    const world = h.newWorld({ framework, locale: 'de' });
    const player = h.arrive(world, { tank: null });
    h.other(player.machine, 'ox_lib').emit('ox_lib:setLocale', 'en');
    player.machine.remove('ox_lib');
    h.use(player, 'diving_gear', 1);
    expect(h.lastNotice(player)).toBe(JSON.parse(h.folder.files['locales/de.json']).tank_missing);
  });
});

describe.each(['qb2024', 'qbFork'])('on %s, which cannot write to a slot', (framework) => {
  function withThreeTanks() {
    const world = h.newWorld({ framework });
    const player = h.diver(world, { depth: 15 });
    const [, third] = player.inventory.add(h.SMALL, 2, { oxygen: 200 });
    return { world, player, third };
  }

  it('an overloaded diver swaps to the third tank of one name, and only that is written', () => {
    const { world, player, third } = withThreeTanks();
    world.framework.definitions.anvil = { label: 'Anvil', weight: 200_000 };
    player.inventory.add('anvil');
    h.use(player, third, 20);
    h.surface(player);
    const [first, second] = player.inventory.items(h.SMALL).map(({ metadata }) => metadata);
    expect(player.inventory.count(h.SMALL)).toBe(3);
    expect(first.oxygen > 280).toBe(true);
    expect(second).toEqual({ oxygen: 200 });
    expect(third.metadata.oxygen).toBeLessThan(190);
  });

  it('the other tanks keep their name when the write throws', () => {
    const { world, player, third } = withThreeTanks();
    const { exports } = world.server.resources.get('qb-inventory');
    const write = exports.get('SetItemData');
    exports.set('SetItemData', (...args) => (args[2] === 'info' ? JSON.parse('{') : write(...args)));
    h.use(player, third);
    expect(h.logOf(world.server).includes('setMetadata failed')).toBe(true);
    expect(player.inventory.count(h.SMALL)).toBe(3);
  });
});

it.each(['timers', 'events'])('a tank that is handed over in a stall keeps its drain, with %s first', (afterStall) => {
  const world = h.newWorld({ framework: 'qb', afterStall });
  const giver = h.diver(world);
  const taker = h.arrive(world, { tank: null });
  world.framework.openInventory(giver.inventory);
  h.place(giver, 'sea', 30);
  world.run(100);
  h.surface(giver);
  taker.body.teleport(giver.body.position);
  world.run(1);
  const { oxygen } = h.stateOf(giver);
  giver.give(giver.tank, taker);
  h.secondsUntil(world, () => taker.inventory.items(h.SMALL).length > 0, 3);
  world.stall(3000);
  h.use(taker, h.SMALL, 12);
  h.expectNear(h.stateOf(taker).oxygen, oxygen, 10);
});
