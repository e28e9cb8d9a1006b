import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

describe('the server exports', () => {
  it('getDiveState is current between reports', () => {
    const world = h.newWorld();
    const player = h.arrive(world, { at: 'lake' });
    expect(h.serverStateOf(player)).toEqual({ worn: false, downed: false });
    h.use(player, player.tank);
    player.press('J');
    player.body.swimTo(60);
    world.run(2);
    const reports = player.runtime.meter.calls.emitNet;
    for (let second = 0; second < 12; second++) {
      world.run(1);
      const state = h.callServer(world, 'getDiveState', String(player.id));
      const figures = { oxygen: expect.any(Number), depth: expect.any(Number), timeLeft: expect.any(Number) };
      const { diveSeconds, canShare, guide, ...onBothSides } = h.stateOf(player);
      expect(state).toEqual({ ...onBothSides, ...figures, downed: false });
      h.expectNear(state.timeLeft, state.oxygen / (1 + state.depth / 30), 0.01);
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
    world.run(11);
    expect(player.body.drowning).toBe(true);
    expect(h.soundsOf(player).at(-1)).toBe('no_oxygen');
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
      world.run(4);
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
    ['setDrainModifier', [1, 'x', -1], 'passed -1 as factor; it must be a number from 0, or nil.'],
    ['setDrainModifier', [1, 'x', 1, 'x'.repeat(65)], 'as label; it must be a string of 1 to 64 characters.'],
    ['setDepthLimit', [1, 'x', -18], 'passed -18 as metres; it must be a number from 1 to 1000, or nil.'],
    ['setDepthLimit', [1, 18], 'passed 18 as name'],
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
    const world = h.newWorld({ settings: { keepGearWhenDowned: false } });
    const heard = h.listen(world);
    const player = h.diver(world, { metadata: { oxygen: 200, tankId: 'a' }, depth: 30 });
    world.run(40);
    h.place(player, 'sea');
    world.run(20);
    h.place(player, 'sea', 5);
    world.run(4);
    player.down();
    world.run(20);
    const tank = { tank: h.SMALL, tankId: 'a', capacity: 300 };
    expect(heard).toMatchObject([
      ['gearOn', player.id, { ...tank, oxygen: 200, reason: 'used' }],
      ['diveStarted', player.id, tank],
      [
        'diveEnded',
        player.id,
        { ...tank, maxDepth: 30, seconds: expect.closeTo(40, 0), oxygen: expect.closeTo(120, -0.3) },
      ],
      ['diveStarted', player.id, tank],
      ['diveEnded', player.id, { maxDepth: 5 }],
      ['gearOff', player.id, { ...tank, reason: 'downed' }],
    ]);
  });

  it('take no wave for a dive, and waves cost no more writes than a dive', () => {
    const world = h.newWorld({ waveMeters: 0.6 });
    const player = h.diver(world, { depth: 0.5, oxygen: 200 });
    world.run(6);
    const heard = h.listen(world);
    let writes = 0;
    world.framework.onChange = () => writes++;
    player.page.messages.length = 0;
    world.run(60);
    expect(heard).toEqual([]);
    expect(player.page.messages.filter(({ gauge }) => gauge)).toEqual([]);
    expect(writes).toBeLessThanOrEqual(4);
    expect(h.stateOf(player).oxygen).toBeLessThan(180);
  });

  it('end a dive in waves, which then cost only the time under them', () => {
    const world = h.newWorld({ waveMeters: 0.6, settings: { depthDecay: false } });
    const player = h.diver(world, { depth: 10 });
    const heard = h.listen(world);
    world.run(20);
    h.place(player, 'sea');
    world.run(8);
    expect(heard.map(([name]) => name)).toEqual(['diveStarted', 'diveEnded']);
    expect(player.page.latest.summary?.maxDepth).toBe(10);
    const before = h.stateOf(player).oxygen;
    let underSeconds = 0;
    player.onFrame = () => {
      underSeconds += Number(player.body.submerged) / 60;
    };
    world.run(300);
    h.expectNear(before - h.stateOf(player).oxygen, underSeconds, 0.15 * underSeconds);
  });

  it('count one dive through a moment at the surface, with all of its time', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 10 });
    const heard = h.listen(world);
    for (const [depth, seconds] of [
      [10, 20],
      [0, 1.2],
      [5, 20],
      [0, 5],
    ]) {
      h.place(player, 'sea', depth);
      world.run(seconds);
    }
    expect(heard).toMatchObject([
      ['diveStarted', 1, {}],
      ['diveEnded', 1, { seconds: expect.closeTo(41.2, -0.3), maxDepth: 10 }],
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
    expect(h.named(heard, 'gearOff').length).toBe(1);
    expect(h.stateOf(player).worn).toBe(false);
    expect(world.bags.get(player.id, 'divegear')).toBeNull();
    expect(world.runtime.timers.count).toBe(0);
    expect(h.named(heard, 'diveEnded').length).toBe(h.named(heard, 'diveStarted').length);
  });
});

describe('a listener that calls an export', () => {
  it('is stopped, and named, if it and another undo each other without end', () => {
    const world = h.newWorld();
    const player = h.arrive(world);
    const heard = h.listen(world);
    const answer = (resource, event, ...call) => {
      const script = h.other(world.server, resource);
      script.on(`d4rk_divegear:${event}`, () => {
        try {
          script.call(world.resourceName, ...call);
        } catch {
          // A Lua listener would end here, with the error in the console.
        }
      });
    };
    answer('lender', 'gearOff', 'equipGear', player.id, { lend: h.SMALL });
    answer('remover', 'gearOn', 'removeGear', player.id);
    h.use(player, player.tank);
    expect(h.named(heard, 'gearOff').length).toBe(5);
    expect(h.logOf(world.server)).toContain('remover and lender answered one diving event after another');
    expect(h.callServer(world, 'setOxygen', player.id, 100)).toBe(true);
  });

  const names = (heard) => heard.map(([name]) => name);

  it('causes events that come after those already on their way', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 10 });
    world.run(4);
    h.other(world.server, 'early').on('d4rk_divegear:diveEnded', (id) => h.callServer(world, 'equipGear', id));
    const heard = h.listen(world);
    h.callServer(world, 'removeGear', player.id);
    expect(names(heard)).toEqual(['diveEnded', 'gearOff', 'gearOn']);
    expect(h.serverStateOf(player).worn).toBe(true);
  });

  it.each(
    ['inventory', 'resource'].flatMap((dropOrder) => [
      [dropOrder, 'disconnects', (player) => player.disconnect()],
      [dropOrder, 'logs out', (player) => player.logOut()],
      [dropOrder, 'has the resource stop', ({ world }) => world.stop('d4rk_divegear')],
    ]),
  )('cannot dress a player who is leaving (%s first, %s)', (dropOrder, _what, leave) => {
    const world = h.newWorld({ dropOrder });
    const player = h.diver(world, { depth: 10 });
    const [results, late] = [[], h.other(world.server, 'late')];
    const dress = (id) => results.push(h.callServer(world, 'equipGear', id));
    late.on('d4rk_divegear:gearOff', dress);
    late.on('playerDropped', () => dress(player.id));
    leave(player);
    world.run(5);
    expect(new Set(results)).toEqual(new Set([false]));
    expect(world.runtime?.timers.count ?? 0).toBe(0);
  });

  it('does not hide a dive by setting the oxygen faster than reports travel', () => {
    const world = h.newWorld();
    const heard = h.listen(world);
    const player = Object.assign(h.diver(world), { latencyMs: 400 });
    player.body.swimTo(20);
    for (let call = 0; call < 40; call++) {
      h.callServer(world, 'setOxygen', player.id, 200);
      world.run(0.25);
    }
    expect(names(heard)).toEqual(['gearOn', 'diveStarted']);
    expect(h.serverStateOf(player).submerged).toBe(true);
    h.expectNear(h.stateOf(player).oxygen, 200, 1.5);
  });
});

describe('the client', () => {
  it('hides the HUD while any running resource wants it hidden', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 5 });
    const set = (resource, visible) =>
      h.other(player.machine, resource).call('d4rk_divegear', 'setHudVisible', visible);
    const shown = [
      () => [set('cinema', false), set('camera', false)],
      () => set('camera', true),
      () => player.machine.stop('cinema'),
    ].map((step) => {
      step();
      world.run(1);
      return h.gaugeOf(player) !== null;
    });
    expect(shown).toEqual([false, false, true]);
  });

  it('gives the warning and the time left in its state', () => {
    const player = h.diver(h.newWorld(), { oxygen: 80, depth: 30 });
    player.world.run(3.5);
    expect(h.stateOf(player)).toMatchObject({ warning: 'turn_around', timeLeft: expect.closeTo(37, 0) });
  });

  it.each([true, false])(
    'fires stateChanged on a change only, at the HUD rate at most (hudEnabled: %s)',
    (hudEnabled) => {
      const world = h.newWorld({ settings: { hudEnabled } });
      const player = h.arrive(world);
      const states = [];
      h.other(player.machine).on('d4rk_divegear:stateChanged', (state) => states.push([world.clock.nowMs, state]));
      h.use(player, player.tank, 20);
      expect(states.map(([, state]) => state)).toEqual([
        {
          worn: true,
          submerged: false,
          tank: h.SMALL,
          oxygen: 300,
          capacity: 300,
          depth: 0,
          torch: false,
          timeLeft: 300,
          diveSeconds: 0,
          canShare: false,
          guide: { to: 'entry', distance: 0, angle: 0 },
        },
      ]);
      player.body.swimTo(30);
      world.run(15);
      h.use(player, player.tank, 0);
      h.secondsUntil(world, () => !h.stateOf(player).worn);
      expect(states.at(-2)[1]).toMatchObject({ worn: true, depth: 30 });
      expect(states.at(-1)[1]).toMatchObject({ worn: false });
      // The last says that the gear is off, which does not wait.
      expect(Math.min(...states.slice(1, -1).map(([atMs], index) => atMs - states[index][0]))).toBeGreaterThan(249);
    },
  );

  it('refuses a setHudVisible that is not true or false', () => {
    const player = h.arrive(h.newWorld());
    expect(() => h.callClient(player, 'setHudVisible', 0)).toThrow();
    expect(h.logOf(player.machine)).toContain('other passed 0 as visible');
  });
});
