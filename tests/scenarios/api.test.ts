import { describe, expect, it } from 'vitest';
import { startLuaResource } from '../../sim/node/lua';
import { example } from './docs';
import * as h from './helpers';

describe('the server exports', () => {
  it('getDiveState is current between reports', () => {
    const world = h.newWorld();
    const player = h.arrive(world, { at: 'lake' });
    expect(h.serverStateOf(player)).toEqual({ worn: false });
    h.use(player, player.tank);
    player.press('J');
    player.body.swimTo(60);
    world.run(2);
    const reports = player.runtime.meter.calls.emitNet;
    for (let second = 0; second < 12; second++) {
      world.run(1);
      const state = h.callServer(world, 'getDiveState', String(player.id));
      expect(state).toEqual({ ...h.stateOf(player), oxygen: expect.any(Number), depth: expect.any(Number) });
      h.expectNear(state.oxygen, h.stateOf(player).oxygen, 1);
      h.expectNear(state.depth, player.body.depth, 0.01);
    }
    expect(player.runtime.meter.calls.emitNet).toBe(reports);
  });

  it('equipGear and removeGear work at once, and only with the items', () => {
    const world = h.newWorld();
    const [player, bare] = [h.arrive(world), h.arrive(world, { tank: null })];
    player.inventory.add(h.LARGE);
    expect([player.id, player.id, bare.id, 77].map((id) => h.callServer(world, 'equipGear', id))).toEqual([
      true,
      true,
      false,
      false,
    ]);
    world.run(0.2);
    expect(h.stateOf(player).tank).toBe(h.LARGE);
    expect([1, 2].map(() => h.callServer(world, 'removeGear', player.id))).toEqual([true, false]);
    player.down();
    expect(h.callServer(world, 'equipGear', player.id)).toBe(false);
  });

  it('setOxygen sets tank, gauge and lungs, within the capacity', () => {
    const world = h.newWorld();
    const heard = h.listen(world);
    const player = h.diver(world, { oxygen: 100, depth: 30 });
    world.run(3);
    expect(h.callServer(world, 'setOxygen', player.id, 1e6)).toBe(true);
    expect(player.tank.metadata.oxygen).toBe(300);
    world.run(20);
    h.expectNear(h.stateOf(player).oxygen, 260, 1);
    h.callServer(world, 'setOxygen', player.id, -1);
    world.run(2);
    expect([player.body.drowning, h.soundsOf(player).at(-1)]).toEqual([true, 'no_oxygen']);
    expect(heard.map(([name]) => name)).toEqual(['gearOn', 'diveStarted', 'oxygenEmpty']);
    expect(h.callServer(world, 'setOxygen', h.arrive(world).id, 5)).toBe(false);
  });

  it('drain modifiers multiply, outlast dressing, and go with nil, their resource or a logout', () => {
    const world = h.newWorld();
    const heard = h.listen(world);
    const player = h.arrive(world, { tank: h.LARGE });
    const set = (resource, name, factor) =>
      h.other(world.server, resource).call('d4rk_divegear', 'setDrainModifier', player.id, name, factor);
    const rate = () => {
      world.run(1);
      const before = h.stateOf(player).oxygen;
      world.run(16);
      return Math.round((before - h.stateOf(player).oxygen) / 1.6) / 10;
    };
    set('skills', 'bonus', 0.25);
    h.use(player, player.tank);
    h.place(player, 'sea', 30);
    const rates = [rate()];
    for (const change of [
      () => set('drugs', 'bonus', 10),
      () => set('skills', 'bonus', 0.5),
      () => world.server.stop('drugs'),
      () => set('skills', 'bonus', null),
    ]) {
      change();
      rates.push(rate());
    }
    set('skills', 'bonus', 3);
    player.logOut();
    world.run(2);
    player.logIn(player.name);
    expect([...rates, rate(), h.named(heard, 'implausibleReport')]).toEqual([0.5, 5, 10, 1, 2, 2, []]);
  });

  it.each([
    ['getDiveState', [], 'other passed null as id; it must be a server id.'],
    ['equipGear', ['abc'], 'passed "abc" as id'],
    ['removeGear', [1.5], 'passed 1.5 as id'],
    ['setOxygen', [1, NaN], 'passed NaN as seconds; it must be a finite number.'],
    ['setOxygen', [1, '5'], 'passed "5" as seconds'],
    ['setDrainModifier', [1, 5, 1], 'passed 5 as name'],
    ['setDrainModifier', [1, 'x', 0], 'passed 0 as factor; it must be a number above 0, or nil.'],
    ['setDrainModifier', [1, 'x', Infinity], 'passed Infinity as factor'],
  ])('%s refuses %j', (name, args, message) => {
    const player = h.diver(h.newWorld(), { oxygen: 100 });
    expect(() => h.callServer(player.world, name, ...args)).toThrow('An error occurred');
    expect(h.logOf(player.world.server)).toContain(message);
    expect(h.serverStateOf(player).oxygen).toBe(100);
  });
});

describe('the server events', () => {
  it('come once for each change', () => {
    const world = h.newWorld();
    const heard = h.listen(world);
    const player = h.diver(world, { metadata: { oxygen: 200, tankId: 'a' }, depth: 30 });
    world.run(40);
    h.place(player, 'sea');
    world.run(20);
    h.place(player, 'sea', 5);
    world.run(2);
    player.down();
    world.run(20);
    const tank = { tank: h.SMALL, tankId: 'a', capacity: 300 };
    expect(heard).toMatchObject([
      ['gearOn', player.id, { ...tank, oxygen: 200, reason: 'used' }],
      ['diveStarted', player.id, tank],
      [
        'diveEnded',
        player.id,
        { ...tank, maxDepth: 30, seconds: expect.closeTo(40, 0), oxygen: expect.closeTo(120, 0) },
      ],
      ['diveStarted', player.id, tank],
      ['diveEnded', player.id, { maxDepth: 5 }],
      ['gearOff', player.id, { ...tank, reason: 'downed' }],
    ]);
  });

  it.each(['gearOn', 'diveStarted', 'oxygenEmpty', 'diveEnded'])('allow a %s listener to take the gear off', (name) => {
    const world = h.newWorld({ settings: { maxTimeUnderwaterOutOfAir: 50 } });
    const heard = h.listen(world);
    h.other(world.server, 'late').on(`d4rk_divegear:${name}`, (id) => h.callServer(world, 'removeGear', id));
    const player = h.arrive(world, { metadata: { oxygen: 3 } });
    h.use(player, player.tank);
    for (const depth of [3, 0]) {
      h.place(player, 'sea', depth);
      world.run(5);
    }
    expect([
      h.named(heard, 'gearOff').length,
      h.stateOf(player).worn,
      world.bags.get(player.id, 'divegear'),
      world.runtime.timers.count,
    ]).toEqual([1, false, null, 0]);
    expect(h.named(heard, 'diveEnded').length).toBe(h.named(heard, 'diveStarted').length);
  });
});

describe('the client', () => {
  it.each([true, false])(
    'fires stateChanged on a change only, at the HUD rate at most (hudEnabled: %s)',
    (hudEnabled) => {
      const world = h.newWorld({ settings: { hudEnabled } });
      const player = h.arrive(world);
      const states = [];
      h.other(player.machine).on('d4rk_divegear:stateChanged', (state) => states.push([world.clock.nowMs, state]));
      h.use(player, player.tank, 20);
      expect(states.map(([, state]) => state)).toEqual([
        { worn: true, submerged: false, tank: h.SMALL, oxygen: 300, capacity: 300, depth: 0, torch: false },
      ]);
      player.body.swimTo(30);
      world.run(15);
      h.use(player, player.tank);
      expect([states.at(-2)[1].depth, states.at(-1)[1]]).toEqual([30, { worn: false }]);
      expect(Math.min(...states.slice(1).map(([atMs], index) => atMs - states[index][0]))).toBeGreaterThan(249);
    },
  );

  it('refuses a setHudVisible that is not true or false', () => {
    const player = h.arrive(h.newWorld());
    expect(() => h.callClient(player, 'setHudVisible', 0)).toThrow();
    expect(h.logOf(player.machine)).toContain('other passed a number as visible');
  });
});

describe("the docs' Lua examples", () => {
  it('a treasure job pays only a diver who is deep enough, once a dive', async () => {
    const world = h.newWorld();
    world.framework.definitions.goldbar = { label: 'Gold' };
    await startLuaResource(world, world.server, 'treasure', example('api.md', 'A treasure job', 'lua'));
    const player = h.diver(world);
    const found = [0, 10, 30, 30, 0, 30].map((depth) => {
      h.place(player, 'sea', depth);
      world.run(3);
      player.command('dig');
      world.run(1);
      return player.inventory.count('goldbar');
    });
    expect(found).toEqual([0, 0, 1, 1, 1, 2]);
  });

  it('a skill bonus makes the second long dive cheaper', async () => {
    const world = h.newWorld();
    await startLuaResource(world, world.server, 'skills', example('api.md', 'A skill bonus', 'lua'));
    const player = h.diver(world, { tank: h.LARGE });
    const used = [1, 2].map(() => {
      const before = h.stateOf(player).oxygen;
      h.place(player, 'sea', 30);
      world.run(100);
      h.place(player, 'sea');
      world.run(3);
      return before - h.stateOf(player).oxygen;
    });
    h.expectNear(used[0], 200, 1);
    h.expectNear(used[1], 190, 1);
  });

  it('an own HUD follows the dive while ours stays hidden, also after a restart', async () => {
    const world = h.newWorld();
    const player = h.arrive(world);
    const shown = [];
    await startLuaResource(world, player.machine, 'myhud', example('api.md', 'Your own HUD', 'lua'), {
      SendNUIMessage: (message) => void shown.push(message),
    });
    h.use(player, player.tank);
    h.place(player, 'sea', 30);
    world.run(15.2);
    world.restart();
    world.run(0.1);
    expect(shown.at(-1)).toEqual({ visible: false });
    world.run(15);
    expect([shown.at(-1), h.gaugeOf(player)]).toEqual([{ visible: true, percent: 80, depth: 30 }, null]);
  });
});
