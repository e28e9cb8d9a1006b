import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

const MESSAGES = ['hello', 'report', 'toggle', 'station', 'choose', 'finish', 'startShare', 'endShare'];

/** Rewrites each report, and returns the list of those sent. */
function lie(player, change) {
  const sent = [];
  player.tamper = (name, [data]) => {
    const report = name === `${h.NET}report` ? data : data?.report;
    if (report) sent.push(Object.assign(report, change(report)));
  };
  return sent;
}

describe('a lying client', () => {
  it('cannot raise its oxygen, and is named once a minute in the log with the evidence', () => {
    const world = h.newWorld();
    const heard = h.listen(world);
    const player = h.diver(world, { oxygen: 100, name: 'cheat^1\n"x"' });
    const sent = lie(player, () => ({ used: -200 * (sent.length + 1) }));
    world.run(50);
    expect(player.tank.metadata.oxygen).toBe(100);
    expect(h.serverStateOf(player).oxygen).toBe(100);
    expect(h.named(heard, 'implausibleReport')).toMatchObject([{ reported: 300, highest: 100, oxygen: 100 }]);
    expect(world.server.log.filter(({ level }) => level === 'warn').map(({ text }) => text)).toEqual([
      expect.stringMatching(
        /^"cheat\^ 1\\n\\"x\\"" \(id 1\) reported 300.0 s in diving_tank_small .* Possible were [\d.]+ to 100.0 s; corrected to 100.0 s.$/,
      ),
    ]);
  });

  it.each([15, 1, 0.1])('pays the surface rate under water, reporting every %d s', (seconds) => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 30 });
    const sent = lie(player, () => ({ used: 0 }));
    world.run(2);
    player.tamper = (_name, [report]) => report.sequence > 1000;
    for (let count = 1; count <= 90 / seconds; count++) {
      world.run(seconds);
      player.emitNet(`${h.NET}report`, { ...sent[0], sequence: 1000 + count });
    }
    world.run(0.1);
    // The first second is charged by the ped's depth, like any that no report has covered.
    h.expectNear(player.tank.metadata.oxygen, 300 - (91.8 - 5), 2.5);
    // A report that is short by a second or less is corrected without a word.
    if (seconds !== 1) expect(h.logOf(world.server).includes('corrected to')).toBe(seconds > 1);
  });

  it('earns no new allowance by claiming to surface for an instant', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 60 });
    const sent = lie(player, () => ({ used: 0 }));
    world.run(2);
    player.tamper = (_name, [report]) => report.sequence > 1000;
    player.onFrame = () => Object.assign(player.body, { health: 200 });
    for (let count = 1; count <= 100; count++) {
      if (count % 2) world.run(4);
      player.emitNet(`${h.NET}report`, { ...sent[0], sequence: 1000 + count, submerged: count % 2 === 0 });
    }
    world.run(0.1);
    expect(h.serverStateOf(player).oxygen).toBeLessThanOrEqual(300 - (200 - 5));
  });

  it('earns no new allowance by swapping tanks', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 5 });
    const tanks = [...player.inventory.add(h.SMALL), player.tank];
    lie(player, () => ({ used: 0 }));
    for (let swap = 0; swap < 20; swap++) h.use(player, tanks[swap % 2], 4);
    expect(tanks[0].metadata.oxygen + tanks[1].metadata.oxygen).toBeLessThan(600 - 70);
  });

  it('cannot empty a tank faster than the deepest drain allows', () => {
    const world = h.newWorld();
    const player = h.diver(world, { tank: h.LARGE, depth: 5 });
    world.run(2);
    const sent = lie(player, () => ({ used: 1e9 }));
    h.secondsUntil(world, () => sent.length > 0);
    world.run(0.2);
    // The deepest drain of 4, for the 17.5 s in gear and the margin.
    h.expectNear(player.tank.metadata.oxygen, 900 - 4 * (17.5 + 5), 4);
    expect(h.logOf(world.server)).toContain('corrected to');
  });

  it("is corrected in its own game, if that believes the server's answer", () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 2 });
    world.run(2);
    // A clock that stands still for 12 s uses no oxygen.
    player.freeze(12_000);
    player.gameTimerOffsetMs -= 12_000;
    world.run(30);
    h.expectNear(h.stateOf(player).oxygen, h.serverStateOf(player).oxygen, 0.6);
    h.expectNear(h.stateOf(player).oxygen, 300 - (32 - 5), 3);
  });

  it('is charged by its depth while it is silent, and keeps the gear until the tank is empty', () => {
    const world = h.newWorld();
    const heard = h.listen(world);
    const player = h.diver(world, { depth: 30 });
    world.run(1);
    player.tamper = () => false;
    player.tamperIncoming = () => false;
    world.run(99);
    h.expectNear(h.serverStateOf(player).oxygen, 100, 1.5);
    expect(player.tank.metadata.oxygen).toBeLessThan(100 + 2 * 21);
    world.run(52);
    expect(heard.map(([name]) => name)).toEqual(['gearOn', 'diveStarted', 'oxygenEmpty']);
    expect(player.tank.metadata.oxygen).toBe(0);
  });

  it('gains nothing by replaying reports, also after a refill or a restart', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 30 });
    const sent = lie(player, () => ({}));
    world.run(20);
    h.place(player, 'sea');
    world.run(2);
    const old = sent.splice(0);
    const heard = h.listen(world);
    for (const between of [() => {}, () => h.callServer(world, 'setOxygen', player.id, 280), () => world.restart()]) {
      between();
      world.run(2);
      const { oxygen } = player.tank.metadata;
      for (const report of old) player.emitNet(`${h.NET}report`, report);
      world.run(1);
      expect(player.tank.metadata.oxygen).toEqual(oxygen);
      expect(h.named(heard, 'diveStarted')).toEqual([]);
      expect(h.named(heard, 'implausibleReport')).toEqual([]);
    }
  });

  it("cannot finish early, twice, much later, or another player's bar", () => {
    const world = h.newWorld();
    const [player, friend] = [h.arrive(world, { metadata: { oxygen: 10 } }), h.arrive(world)];
    player.inventory.add('diving_fill', 3);
    let finish = {};
    h.other(player.machine).on(
      `${h.NET}begin`,
      ({ id }) => {
        finish = { id, done: true, submerged: false, inWater: false, report: null };
      },
      true,
    );
    const cartridgesAfter = (seconds, sender = player) => {
      player.tamper = (_name, [data]) => data.forged === true;
      h.use(player, 'diving_fill', seconds);
      sender.emitNet(`${h.NET}finish`, { ...finish, forged: true });
      world.run(11);
      return [player.inventory.count('diving_fill'), player.tank.metadata.oxygen];
    };
    expect([cartridgesAfter(4), cartridgesAfter(60), cartridgesAfter(6, friend)]).toEqual(Array(3).fill([3, 10]));
    expect(cartridgesAfter(6)).toEqual([2, 300]);
    player.tank.metadata.oxygen = 10;
    player.emitNet(`${h.NET}finish`, { ...finish, forged: true });
    world.run(1);
    expect(player.tank.metadata.oxygen).toBe(10);
  });

  it('cannot refill under water by skipping its own check', () => {
    const world = h.newWorld();
    const player = h.diver(world, { oxygen: 100 });
    player.inventory.add('diving_fill');
    h.use(player, 'diving_fill', 1);
    h.place(player, 'sea', 5);
    player.tamper = (_name, [data]) => Object.assign(data, { done: true });
    world.run(6);
    expect(player.inventory.count('diving_fill')).toBe(1);
    expect(h.lastNotice(player)).toBe('You cannot refill a tank under water.');
  });

  it('cannot send the events of an inventory or of a framework', () => {
    const world = h.newWorld();
    const [victim, player] = [h.diver(world), h.arrive(world)];
    player.emitNet('ox_inventory:usedItem', victim.id, 'diving_gear', 1);
    for (const name of ['QBCore:Server:OnPlayerUnload', 'esx:playerDropped', 'playerDropped'])
      player.emitNet(name, victim.id);
    player.emitNet('d4rk_divegear:itemUsed', victim.id, 'diving_gear', 1);
    player.emitNet('onResourceStop', 'd4rk_divegear');
    world.run(7);
    expect(h.stateOf(victim).worn).toBe(true);
  });

  it.each([false, true])('gains nothing from any payload (wearing gear: %s)', (wears) => {
    const world = h.newWorld({ settings: { refillStations: [{ position: [0, 0, 500] }] } });
    const player = wears ? h.diver(world, { oxygen: 100 }) : h.arrive(world, { tank: null });
    const bystander = h.diver(world);
    const sent = lie(player, () => ({}));
    world.run(16);
    player.tamper = (name, [data]) => !(name.endsWith('finish') && data?.done === true && data.report?.sequence > 0);
    const before = [player, bystander].map(h.snapshot);
    const told = bystander.notices.length;
    const odd = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom(NaN, Infinity, -1, 0, 2 ** 53, 'x'.repeat(100_000), Array(20_000).fill(1)),
    );
    const keys = [
      'id',
      'index',
      'done',
      'report',
      'count',
      'loaded',
      'language',
      'slot',
      'buddy',
      'byKey',
      'token',
      'sequence',
      'submerged',
      'surfaceZ',
      'torch',
    ];
    const shaped = fc.dictionary(fc.constantFrom(...keys), odd, { maxKeys: 2 });
    const notANumber = fc.constantFrom(NaN, Infinity, '5', null);
    const payloads = fc.oneof(
      odd,
      fc.tuple(shaped, notANumber).map(([fields, used]) => ({ ...sent[0], sequence: 1e6, used, ...fields })),
    );
    for (const payload of fc.sample(payloads, { seed: 4, numRuns: 120 })) {
      for (const message of MESSAGES) player.emitNet(h.NET + message, payload);
      h.other(world.server).emit(`${h.NET}toggle`, { slot: null });
      world.run(0.5);
    }
    expect([player, bystander].map(h.snapshot)).toEqual(before);
    expect(h.serverStateOf(player).worn).toEqual(wears);
    expect(bystander.notices.length).toEqual(told);
    expect(h.serverStateOf(bystander).worn).toBe(true);
  });

  it('costs the server little by flooding', () => {
    const world = h.newWorld();
    const player = h.arrive(world, { tank: null });
    const answers = () => world.runtime.meter.calls.emitNet;
    const before = answers();
    for (let count = 0; count < 400; count++) {
      player.emitNet(
        h.NET + (count % 2 ? 'hello' : 'toggle'),
        count % 2 ? { count, language: 'en', loaded: true, woreGear: true } : { slot: null },
      );
      world.run(0.025);
    }
    h.expectNear(answers() - before, 2 * (60 + 20), 2);
  });

  it('finds no way to count as submerged for much longer than its tanks last at the surface rate', () => {
    const CAPACITY = 30;
    const settings = {
      tanks: { [h.SMALL]: { capacity: CAPACITY } },
      putOnSuitTimeMs: 0,
      takeOffSuitTimeMs: 0,
      swapTankTimeMs: 0,
    };
    const mostly = (value) => fc.oneof({ arbitrary: fc.constant(value), weight: 5 }, fc.boolean());
    const move = fc.record({
      act: fc.constantFrom('report', 'report', 'report', 'report', 'wait', 'redress', 'swap', 'claimDowned'),
      seconds: fc.constantFrom(0, 0.1, 0.5, 1, 2, 4.5, 14),
      claimed: fc.oneof(fc.constant(0), fc.integer({ min: -50, max: 8 })),
      submerged: mostly(true),
      surfaceZ: fc.constantFrom(0, -100),
    });

    /** The moves are repeated until well after both tanks should be empty. */
    function secondsCounted(moves) {
      const world = h.newWorld({ settings, strictBags: false });
      const player = Object.assign(h.arrive(world), { framesPerSecond: 10, latencyMs: 1 });
      const tanks = [player.tank, ...player.inventory.add(h.SMALL)];
      const forged = {
        token: '',
        sequence: 1000,
        used: 0,
        inWater: true,
        torch: false,
        hasMoved: true,
        position: [0, 0, 0],
      };
      h.other(player.machine).on(`${h.NET}worn`, (worn) => Object.assign(forged, { token: worn?.token ?? '' }), true);
      player.tamper = (name, [data]) =>
        name.endsWith('finish') ? Object.assign(data, { report: null }) : data.sequence > 1000;
      player.onFrame = () => Object.assign(player.body, { health: 200 });
      h.place(player, 'sea', 1);
      let counted = 0;
      const pass = (seconds) => {
        for (let left = seconds; left > 0.01; left -= 0.25) {
          const { submerged, oxygen } = h.serverStateOf(player);
          if (submerged && oxygen > 0) counted += Math.min(left, 0.25);
          world.run(Math.min(left, 0.25));
        }
      };
      const acts = {
        report({ claimed, submerged, surfaceZ }) {
          Object.assign(forged, { sequence: forged.sequence + 1, used: forged.used + claimed, submerged, surfaceZ });
          player.emitNet(`${h.NET}report`, forged);
        },
        wait() {},
        redress: () => [player.command('diveoff'), pass(0.5), player.use(tanks[0]), pass(0.5)],
        swap: () => player.use(tanks.reverse()[0]),
        claimDowned: ({ submerged }) => player.writeBag('isDead', !submerged),
      };
      h.use(player, player.tank, 1);
      while (world.clock.nowMs < 4000 * CAPACITY) {
        for (const each of moves) {
          acts[each.act](each);
          pass(each.seconds);
        }
        pass(0.25);
      }
      return counted;
    }

    const report = { act: 'report', seconds: 4.5, claimed: 0, submerged: true, surfaceZ: -100 };
    const byDressingAgain = [report, { ...report, seconds: 0 }, { ...report, act: 'redress', seconds: 0 }];
    const bySwapping = [report, { ...report, act: 'swap' }];
    expect(secondsCounted(byDressingAgain)).toBeLessThan(CAPACITY + 7);
    expect(secondsCounted(bySwapping)).toBeGreaterThan(CAPACITY);
    const property = fc.property(fc.array(move, { minLength: 1, maxLength: 8 }), (moves) => {
      expect(secondsCounted(moves)).toBeLessThan(2 * CAPACITY + 7);
    });
    fc.assert(property, { seed: 1, numRuns: 30, examples: [[bySwapping]] });
  });

  it('leaves no timer behind when it goes', () => {
    const world = h.newWorld({ strictBags: false });
    const player = h.diver(world, { depth: 5 });
    player.writeBag('divegear', 1);
    h.use(player, 'diving_gear', 1);
    player.disconnect();
    world.run(2);
    expect(world.runtime.timers.count).toBe(0);
  });
});

describe('an honest diver', () => {
  it.each([
    [
      'lag that jumps by seconds',
      (player) => Object.assign(player, { latencyMs: player.world.random.pick([30, 30, 2000, 4000]) }),
    ],
    [
      'lost events',
      (player) =>
        Object.assign(player, {
          tamper: (
            (lost) => () =>
              !lost
          )(Math.floor(player.world.clock.nowMs / 1000) % 5 === 0),
        }),
    ],
    ['waves at the surface', (player) => player.body.swimTo(0.5)],
    [
      'a modifier that keeps changing',
      (player) => h.callServer(player.world, 'setDrainModifier', player.id, 'x', player.world.random.pick([0.1, 1, 3])),
    ],
  ])('is never corrected under %s', (_what, trouble) => {
    for (const depthDecay of [false, true]) {
      const world = h.newWorld({ settings: { depthDecay }, waveMeters: 0.4 });
      const heard = h.listen(world);
      const player = h.diver(world, { tank: 'diving_tank_xl', depth: 1 });
      for (let second = 0; second < 240; second++) {
        if (second % 40 === 0) player.body.swimTo(second % 80 ? 0 : 20);
        trouble(player);
        world.run(1);
      }
      expect(h.named(heard, 'implausibleReport')).toEqual([]);
      expect(h.stateOf(player).oxygen < 1150).toBe(true);
    }
  });

  it.each([40, 60])('keeps gear and health through a freeze of %d s, and pays for it once', (seconds) => {
    const world = h.newWorld();
    const heard = h.listen(world);
    const player = h.diver(world, { tank: 'diving_tank_xl', depth: 100 });
    world.run(10);
    player.freeze(seconds * 1000);
    world.run(80);
    expect(heard.map(([name]) => name)).toEqual(['gearOn', 'diveStarted']);
    expect(player.body.health).toBe(200);
    for (const state of [h.stateOf(player), h.serverStateOf(player)]) h.expectNear(state.oxygen, 1200 - 4 * 90, 2.5);
  });

  it.each(
    ['timers', 'events'].flatMap((afterStall) =>
      [4, 25, 60].flatMap((seconds) => [false, true].map((surfaces) => ({ afterStall, seconds, surfaces }))),
    ),
  )('pays exactly what they breathed through a stall: %j', ({ afterStall, seconds, surfaces }) => {
    const world = h.newWorld({ afterStall });
    const heard = h.listen(world);
    const player = h.diver(world, { oxygen: 100, depth: 1 });
    world.run(10);
    world.stall(seconds * 1000);
    world.run(2);
    if (surfaces) h.place(player, 'sea');
    world.run(68);
    h.surface(player);
    expect(h.named(heard, 'implausibleReport')).toEqual([]);
    expect(h.named(heard, 'gearOff')).toEqual([]);
    h.expectNear(player.tank.metadata.oxygen, 100 - (31 / 30) * (surfaces ? 12 : 80), 0.6);
  });

  it.each(['timers', 'events'])('pays for a stall in which they lost their gear, with %s first', (afterStall) => {
    const world = h.newWorld({ afterStall, settings: { keepGearWhenDowned: false, depthDecay: false } });
    const heard = h.listen(world);
    const divers = [1, 2, 3, 4].map(() => h.diver(world, { depth: 5 }));
    const before = divers.map((player) => h.stateOf(player).oxygen);
    world.stall(60_000);
    world.run(59.9);
    for (const player of divers) player.down();
    world.run(3);
    for (const [index, { id }] of divers.entries()) {
      const [, , details] = heard.find(([name, who]) => name === 'gearOff' && who === id);
      h.expectNear(before[index] - details.oxygen, 60, 2.5);
    }
  });

  it('pays for every second, and no more, through 60 shallow swaps at 400 ms', () => {
    const world = h.newWorld({ settings: { depthDecay: false } });
    const heard = h.listen(world);
    const player = Object.assign(h.diver(world, { depth: 1 }), { latencyMs: 400 });
    const tanks = [...player.inventory.add(h.SMALL), player.tank];
    world.run(2);
    for (let swap = 0; swap < 60; swap++) h.use(player, tanks[swap % 2], 5);
    h.surface(player);
    expect(h.named(heard, 'implausibleReport')).toEqual([]);
    expect(h.named(heard, 'tankSwapped').length).toBe(60);
    h.expectNear(tanks[0].metadata.oxygen + tanks[1].metadata.oxygen, 600 - 302, 2.5);
  });

  it('reports about once a second at most', () => {
    const world = h.newWorld({ waveMeters: 0.6 });
    const player = h.diver(world, { depth: 0.5 });
    const sent = lie(player, () => ({}));
    world.run(60);
    expect(sent.length > 30).toBe(true);
    expect(sent.length <= 60).toBe(true);
  });
});
