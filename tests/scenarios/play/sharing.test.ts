import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

function beside(player, other, meters = 2) {
  const [x, y, z] = other.body.position;
  player.body.teleport([x, y + meters, z]);
}

/** A donor at 30 m, and 2 m away a player without gear who has held their breath for 3 s. */
function pair({ oxygen = 900, ...options } = {}) {
  const world = h.newWorld(options);
  const buddy = h.arrive(world, { tank: null });
  const donor = h.diver(world, { tank: h.LARGE, oxygen, depth: 30 });
  const heard = h.listen(world);
  beside(buddy, donor);
  world.run(3);
  return { world, donor, buddy, heard };
}

function sharing(options) {
  const scene = pair(options);
  scene.donor.press('G');
  scene.world.run(1.5);
  expect(h.isSupplied(scene.buddy)).toBe(true);
  return scene;
}

const oxygenOf = (player) => h.serverStateOf(player).oxygen;

describe('sharing oxygen', () => {
  it('goes on through the last minute before a restart, even on the last of a tank', () => {
    const { world, donor, buddy, heard } = sharing({ oxygen: 60 });
    world.warnOfRestart();
    world.run(1);
    const before = oxygenOf(donor);
    world.run(58);
    expect(h.named(heard, 'shareEnded')).toEqual([]);
    expect(h.isSupplied(buddy)).toBe(true);
    h.expectNear(oxygenOf(donor), before, 0.3);
  });

  it('is hinted at, told to both, shown on both gauges, and drains for two', () => {
    const { world, donor, buddy, heard } = pair();
    expect(h.gaugeOf(donor).hints).toEqual([{ hint: 'share', key: 'G' }]);
    expect(h.gaugeOf(buddy)).toBeNull();
    const [before, alone] = [oxygenOf(donor), h.gaugeOf(donor)];
    donor.press('G');
    world.run(60);
    expect([donor, buddy].map(h.lastNotice)).toEqual([
      'You are sharing your oxygen. Stay close.',
      'A diver is sharing their oxygen with you. Stay close.',
    ]);
    const gauges = [donor, buddy].map(h.gaugeOf);
    expect(gauges).toMatchObject([
      { sharing: 'donor', hints: [] },
      { sharing: 'buddy', depth: 30 },
    ]);
    h.expectNear(before - h.stateOf(donor).oxygen, 2 * 2 * 60, 1.5);
    for (const gauge of gauges) h.expectNear(gauge.timeLeftSeconds, oxygenOf(donor) / 4, 1.5);
    h.expectNear(gauges[0].notch / alone.notch, 1.85, 0.1);
    expect(buddy.body.health).toBe(200);
    expect(h.stateOf(buddy)).toEqual(expect.objectContaining({ worn: false, sharing: 'buddy' }));
    expect(heard).toEqual([
      expect.arrayContaining(['diveStarted']),
      ['shareStarted', donor.id, expect.objectContaining({ buddy: buddy.id })],
    ]);
  });

  it.each([
    ['the key again', ({ donor }) => donor.press('G')],
    ["the buddy's key", ({ buddy }) => buddy.press('G')],
    ['more than 6 m', ({ donor, buddy }) => beside(buddy, donor, 6.5)],
    ['the donor surfacing', ({ donor }) => h.place(donor, 'sea')],
    ['the donor disconnecting', ({ donor }) => donor.disconnect()],
    ['the donor logging out', ({ donor }) => donor.logOut()],
    ['the donor being downed', ({ donor }) => donor.down()],
    ['the tank running dry', ({ world, donor }) => h.callServer(world, 'setOxygen', donor.id, 2)],
    ['a restart', ({ world }) => world.restart()],
    ['a stop', ({ world }) => world.stop('d4rk_divegear')],
  ])('ends with %s, and the buddy then has their own lungs, filled', (_what, end) => {
    const scene = sharing({ settings: { maxTimeUnderwater: 50, maxTimeUnderwaterOutOfAir: 1 } });
    const { world, buddy, heard } = scene;
    world.run(20);
    end(scene);
    expect(h.secondsUntil(world, () => !h.isSupplied(buddy))).toBeLessThan(1.6);
    h.expectNear(
      h.secondsUntil(world, () => buddy.body.drowning),
      10,
      0.5,
    );
    expect(h.named(heard, 'shareEnded').length).toBe(1);
    expect(h.named(heard, 'implausibleReport')).toEqual([]);
  });

  it.each([
    ['surfaces', ({ buddy }) => h.place(buddy, 'sea')],
    ['boards a submarine', ({ buddy }) => Object.assign(buddy.body, { vehicle: 'submarine' })],
    ['changes routing bucket', ({ buddy }) => Object.assign(buddy, { bucket: 1 })],
    ['disconnects', ({ buddy }) => buddy.disconnect()],
    ['logs out', ({ buddy }) => buddy.logOut()],
    ['gets a supply', ({ world, buddy }) => h.callServer(world, 'equipGear', buddy.id, { lend: h.SMALL })],
  ])('stops charging the donor when the buddy %s', (_what, end) => {
    const scene = sharing();
    const { world, donor } = scene;
    end(scene);
    world.run(2);
    const before = oxygenOf(donor);
    world.run(20);
    h.expectNear(before - oxygenOf(donor), 40, 0.5);
    expect(h.gaugeOf(donor).sharing).toBeNull();
    expect(h.lastNotice(donor)).toBe('You are no longer sharing oxygen.');
  });

  it('brings both up unhurt, and leaves the buddy with their own lungs and no timer of the dive', () => {
    const { world, donor, buddy } = sharing();
    for (const { body } of [donor, buddy]) body.swimTo(0, 1.5);
    world.run(24);
    h.use(donor, 'diving_gear', 8);
    expect(buddy.body).toMatchObject({ ...h.OWN_LUNGS, health: 200 });
    expect(buddy.runtime.timers.count).toBe(0);
    expect(h.gaugeOf(buddy)).toBeNull();
  });

  it.each([
    [
      'has run dry',
      ({ world, buddy }) => [
        h.callServer(world, 'equipGear', buddy.id, { lend: h.SMALL }),
        h.callServer(world, 'setOxygen', buddy.id, 0),
      ],
    ],
    [
      'is downed and carried, with no signal working',
      ({ world, buddy }) => [
        buddy.down(),
        Object.assign(buddy.body, { carried: true }),
        Object.assign(world.conditions, { signals: {} }),
      ],
    ],
    ['sits in a sunken car', ({ buddy }) => Object.assign(buddy.body, { vehicle: 'car' })],
  ])('saves a buddy who %s', (_what, arrange) => {
    const scene = pair();
    arrange(scene);
    scene.world.run(3);
    scene.donor.press('G');
    scene.world.run(60);
    expect(scene.buddy.body.health).toBe(200);
    expect(h.gaugeOf(scene.buddy).sharing).toBe('buddy');
  });

  it.each([
    [5, {}],
    [30, {}],
    [10, { maxTimeUnderwater: 50 }],
  ])('leaves a buddy their %d s lungs, with %j', (lungSeconds, settings) => {
    const { world, donor, buddy } = pair({ settings });
    buddy.body.lungSeconds = lungSeconds;
    donor.press('G');
    world.run(20);
    for (const { body } of [donor, buddy]) body.swimTo(0);
    world.run(15);
    expect(buddy.body).toMatchObject({ ...h.OWN_LUNGS, lungSeconds, health: 200 });
  });

  it('gives a whole breath afterwards to a buddy who had spent a longer one on an empty tank', () => {
    const { world, donor, buddy } = pair({ settings: { maxTimeUnderwaterOutOfAir: 30 } });
    h.callServer(world, 'equipGear', buddy.id, { lend: h.SMALL });
    h.callServer(world, 'setOxygen', buddy.id, 4);
    world.run(28);
    donor.press('G');
    world.run(20);
    expect(h.serverStateOf(buddy).oxygen).toBe(0);
    expect(h.stateOf(buddy).warning).toBeUndefined();
    donor.press('G');
    h.expectNear(
      h.secondsUntil(world, () => buddy.body.drowning),
      10,
      0.6,
    );
  });

  it('reaches a buddy whose client started only after it began', () => {
    const { world, donor, buddy } = pair();
    buddy.stopResource(world.resourceName);
    donor.press('G');
    world.run(1);
    buddy.startResource(world.resourceName);
    world.run(1);
    expect(h.isSupplied(buddy)).toBe(true);
  });

  it('does not charge the donor for a stall in which both surfaced', () => {
    const { world, donor, buddy } = sharing();
    const before = oxygenOf(donor);
    world.stall(60_000);
    for (const player of [donor, buddy]) h.place(player, 'sea');
    world.run(65);
    expect(before - oxygenOf(donor)).toBeLessThan(5);
  });

  it('works from lent gear, and goes on through a swap', () => {
    const { world, donor, buddy } = pair();
    h.callServer(world, 'removeGear', donor.id);
    h.callServer(world, 'equipGear', donor.id, { lend: h.SMALL });
    world.run(2);
    donor.press('G');
    world.run(20);
    h.use(donor, donor.tank, 60);
    expect(buddy.body.health).toBe(200);
    expect(h.gaugeOf(buddy).sharing).toBe('buddy');
    expect(h.stateOf(donor).tank).toEqual(h.LARGE);
  });

  it.each([
    ['is 4.5 m away', ({ donor, buddy }) => beside(buddy, donor, 4.5)],
    ['has a supply', ({ world, buddy }) => h.callServer(world, 'equipGear', buddy.id, { lend: h.SMALL })],
    ['is in another bucket', ({ buddy }) => Object.assign(buddy, { bucket: 2 })],
    [
      'is above the water',
      ({ donor, buddy }) => [h.place(donor, 'sea', 1), buddy.body.teleport([-20, 5 * donor.id, 0.5])],
    ],
  ])('is neither hinted at nor granted to a modified client, if the other %s', (_what, arrange) => {
    const scene = pair();
    const { world, donor, buddy, heard } = scene;
    arrange(scene);
    world.run(3);
    expect(h.gaugeOf(donor).hints).toEqual([]);
    donor.press('G');
    for (const id of [buddy.id, donor.id, 99, -1]) donor.emitNet(`${h.NET}startShare`, { buddy: id });
    world.run(1);
    expect(h.named(heard, 'shareStarted')).toEqual([]);
    expect(h.lastNotice(donor)).toBe('Nobody within reach needs oxygen.');
  });

  it('goes to the nearest, one at a time, and makes no chain', () => {
    const { world, donor, buddy, heard } = pair();
    const third = h.arrive(world, { tank: null });
    beside(third, donor, -1);
    world.run(1);
    donor.press('G');
    world.run(1);
    for (const sender of [donor, third]) sender.emitNet(`${h.NET}startShare`, { buddy: buddy.id });
    world.run(1);
    expect(h.named(heard, 'shareStarted')).toMatchObject([{ buddy: third.id }]);
  });

  it('begins with any oxygen left, and then leaves the buddy a full breath', () => {
    const { donor, buddy, heard } = pair({ oxygen: 9 });
    donor.press('G');
    expect(h.untilDrowning(buddy)).toBeGreaterThan(10);
    expect(h.named(heard, 'shareStarted')).toHaveLength(1);
  });

  it('costs only its time, and can begin again', () => {
    const { world, donor, heard } = pair({ settings: { maxTimeUnderwater: 50 } });
    const before = oxygenOf(donor);
    for (let press = 0; press < 3; press++) {
      donor.press('G');
      world.run(2);
    }
    h.expectNear(before - oxygenOf(donor), 2 * (4 + 2 + 4), 2.5);
    expect(h.named(heard, 'shareStarted')).toHaveLength(2);
  });

  it.each([0.02, 0.3, 0.8])('takes two taps within %d s for one', (seconds) => {
    const { world, donor, buddy } = pair();
    donor.press('G');
    world.run(seconds);
    donor.press('G');
    world.run(20);
    expect(h.isSupplied(buddy)).toBe(true);
    expect(h.lastNotice(donor)).toBe('You are sharing your oxygen. Stay close.');
    donor.press('G');
    world.run(seconds);
    donor.press('G');
    world.run(2);
    expect(h.isSupplied(buddy)).toBe(false);
  });

  it.each([
    ['large lungs', { lungSeconds: 1800 }, {}],
    ['large lungs, on which a percentage goes wrong', { lungSeconds: 1800 }, { lungPercentage: 'wrong' }],
    ['large lungs that the game caps', { lungSeconds: 1800, scuba: true }, { lungCap: true, scubaBreathes: true }],
    ['drowning switched off', { diesInWater: false }, {}],
  ])('leaves a player who breathes through another script, by %s, as they were', (_how, lungs, conditions) => {
    const { world, donor, buddy } = pair({ lungCap: false, ...conditions });
    Object.assign(buddy.body, lungs);
    donor.press('G');
    world.run(15);
    beside(donor, buddy, 20);
    world.run(120);
    expect(buddy.body).toMatchObject({ health: 200, scuba: false, ...lungs });
    if (!conditions.lungPercentage) {
      expect(h.gaugeOf(buddy)).toBeNull();
      expect(h.soundsOf(buddy)).toEqual([]);
    }
  });

  it.each(['works', 'wrong'])(
    'leaves a free diver at least the 47 s that they had (percentage %s)',
    (lungPercentage) => {
      const { world, donor, buddy } = pair({ lungPercentage });
      buddy.body.lungSeconds = 50;
      for (let press = 0; press < 2; press++) {
        donor.press('G');
        world.run(1.2);
      }
      expect(h.untilDrowning(buddy)).toBeGreaterThan(45.8);
    },
  );

  it('leaves a buddy their lungs through a restart', () => {
    const { world, donor, buddy } = pair();
    buddy.body.lungSeconds = 30;
    donor.press('G');
    world.run(20);
    world.restart();
    h.expectNear(h.untilDrowning(buddy), 30, 1.2);
    expect(buddy.body.lungSeconds).toBe(30);
  });

  it.each([
    ['downed donor', ({ donor }) => donor.down()],
    ['cuffed donor', ({ donor }) => Object.assign(donor.body, { cuffed: true })],
    ['donor beside an invisible player', ({ buddy }) => Object.assign(buddy.body, { visible: false })],
  ])('is not begun by the key of a %s', (what, arrange) => {
    const scene = pair();
    arrange(scene);
    scene.donor.press('G');
    scene.world.run(2);
    expect(h.named(scene.heard, 'shareStarted')).toEqual([]);
    if (what !== 'cuffed donor') expect(h.gaugeOf(scene.donor).hints).toEqual([]);
  });

  it("is not ended by a downed buddy's key, which also calls for help", () => {
    const { world, buddy } = sharing();
    buddy.down();
    buddy.press('G');
    world.run(20);
    expect(h.isSupplied(buddy)).toBe(true);
  });

  it.each([false, true])(
    "raises no alarm for a buddy who is brought up, and is in the donor's summary (gear: %s)",
    (hasGear) => {
      const { world, donor, buddy } = pair();
      if (hasGear) {
        h.callServer(world, 'equipGear', buddy.id, { lend: h.SMALL });
        h.callServer(world, 'setOxygen', buddy.id, 0);
      }
      world.run(2);
      donor.press('G');
      world.run(1);
      buddy.page.messages.length = 0;
      donor.body.swimTo(0, 1.5);
      world.run(0.7);
      buddy.body.swimTo(0, 1.5);
      world.run(24);
      const shown = buddy.page.messages.filter(({ sound, gauge, summary }) => sound || gauge?.instruction || summary);
      expect(shown).toEqual([]);
      expect(buddy.notices.filter(({ type }) => type === 'error')).toEqual([]);
      h.expectNear(donor.page.latest.summary.usedSeconds, 900 - oxygenOf(donor), 1.5);
    },
  );

  it('does not exist with sharing: false', () => {
    const { world, donor, buddy, heard } = pair({ settings: { sharing: false } });
    donor.emitNet(`${h.NET}startShare`, { buddy: buddy.id });
    world.run(4);
    expect(donor.game.bindings.has('diveshare')).toBe(false);
    expect(h.gaugeOf(donor).hints).toEqual([]);
    expect(h.named(heard, 'shareStarted')).toEqual([]);
  });

  it.each([
    [
      'lag jumps',
      ({ world, donor, buddy }, second) => [
        second === 0 && donor.press('G'),
        ...[donor, buddy].map((player) => Object.assign(player, { latencyMs: world.random.pick([40, 2500]) })),
      ],
    ],
    [
      'the buddy says nothing',
      ({ donor, buddy }, second) => second === 0 && [donor.press('G'), Object.assign(buddy, { tamper: () => false })],
    ],
    [
      'the server stalls',
      ({ world, donor }, second) => (second === 0 ? donor.press('G') : second === 10 && world.stall(25_000)),
    ],
  ])("charges all of the buddy's time and accuses nobody when %s", (_what, each) => {
    const scene = pair();
    const { world, donor, buddy, heard } = scene;
    const [before, startMs] = [oxygenOf(donor), world.clock.nowMs];
    for (let second = 0; second < 90; second++) {
      each(scene, second);
      world.run(1);
    }
    const seconds = (world.clock.nowMs - startMs) / 1000;
    expect(buddy.body.health).toBe(200);
    expect(h.named(heard, 'implausibleReport')).toEqual([]);
    expect(before - oxygenOf(donor)).toBeGreaterThanOrEqual(2 * 2 * seconds - 6);
    expect(before - oxygenOf(donor)).toBeLessThanOrEqual(2 * 2 * (seconds + 12));
  });

  it('accuses no donor whose game is frozen while the buddy swims off', () => {
    const { world, donor, buddy, heard } = sharing({ oxygen: 90 });
    h.place(donor, 'sea', 2);
    beside(buddy, donor);
    world.run(2);
    donor.freeze(55_000);
    h.place(buddy, 'shore');
    world.run(58);
    expect(h.named(heard, 'shareEnded')).toHaveLength(1);
    expect(h.named(heard, 'implausibleReport')).toEqual([]);
  });
});

describe("another resource's HUD", () => {
  it('can draw a whole rescue from stateChanged, with ours off', () => {
    const { world, donor, buddy } = pair({ settings: { hudEnabled: false } });
    const last = new Map();
    for (const player of [donor, buddy]) {
      h.other(player.machine).on('d4rk_divegear:stateChanged', (state) => last.set(player, state));
    }
    const after = (seconds) => [world.run(seconds), [last.get(donor), last.get(buddy)]][1];
    expect(after(1)).toMatchObject([{ canShare: true, diveSeconds: 3 }, undefined]);

    donor.press('G');
    const [giving, breathing] = after(5);
    expect(giving).toMatchObject({ worn: true, canShare: false, sharing: 'donor' });
    expect(breathing).toMatchObject({ worn: false, sharing: 'buddy', capacity: 900, depth: 30, submerged: true });
    for (const key of ['oxygen', 'timeLeft']) h.expectNear(breathing[key], giving[key], 2);
    expect(giving.breath).toBeUndefined();
    expect(breathing.breath).toBeUndefined();

    donor.press('G');
    const [, holding] = after(4.5);
    expect(holding.breath).toBe(6);
    expect(holding.warning).toBe('no_oxygen');
    expect(holding.sharing).toBeUndefined();
    expect(holding.oxygen).toBeUndefined();
    h.place(buddy, 'sea');
    expect(after(2)).toEqual([expect.objectContaining({ canShare: false }), { worn: false }]);
  });
});

it('a buddy whose lungs a script enlarges during the sharing has all of them afterwards', () => {
  const { world, donor, buddy } = sharing();
  buddy.body.lungSeconds = 25;
  world.run(3);
  donor.press('G');
  h.expectNear(h.untilDrowning(buddy), 25, 1.5);
});
