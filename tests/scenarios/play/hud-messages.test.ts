import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

/** Whether there is a gauge after each step: a press of the key, or some seconds. */
function shownAfter(player, ...steps) {
  return steps.map((step) => {
    if (step === 'O') player.press('O');
    player.world.run(step === 'O' ? 0.1 : step);
    return h.gaugeOf(player) !== null;
  });
}

describe('what the HUD is told', () => {
  it('has the true depth at once after a restart', () => {
    const player = h.diver(h.newWorld(), { depth: 30 });
    player.world.run(5);
    player.page.messages.length = 0;
    player.world.restart();
    player.world.run(3);
    const depths = player.page.messages.flatMap(({ gauge }) => gauge?.depth ?? []);
    expect(new Set(depths)).toEqual(new Set([30]));
  });

  it('has the true depth after a relog in a pool that lies below sea level', () => {
    const first = h.diver(h.newWorld(), { at: 'pool' });
    const { world } = first;
    first.body.swimTo(10);
    world.run(8);
    first.disconnect();
    const player = world.join(first.name);
    player.spawn = { order: 'qbox', menuSeconds: 5, at: first.body.position };
    world.run(12);
    h.expectNear(h.gaugeOf(player).depth, 10, 0.6);
  });

  it.each([
    ['one tank', () => {}, expect.any(Number)],
    ['one tank, through a restart', ({ world }) => world.restart(), expect.any(Number)],
    ['two tanks', (player) => player.use(player.inventory.add(h.LARGE)[0]), null],
  ])('gives the pressure used on the card only for one fill: %s', (_what, happen, usedPressure) => {
    const player = h.diver(h.newWorld());
    player.body.swimTo(10);
    player.world.run(15);
    happen(player);
    player.world.run(10);
    player.body.swimTo(0);
    player.world.run(7);
    expect(player.page.latest.summary).toMatchObject({ usedPressure, usedSeconds: expect.any(Number) });
  });

  it('has the figures in the units that the player has just chosen', () => {
    const player = h.diver(h.newWorld());
    player.body.swimTo(11);
    player.world.run(20);
    player.body.swimTo(0);
    player.world.run(7);
    player.page.post('choose', { hudUnits: 'imperial' });
    expect(player.page.latest).toMatchObject({ setup: { look: { hudUnits: 'imperial' } }, summary: { maxDepth: 36 } });
  });

  it('is a gauge while submerged, and the last breath once the gear is off', () => {
    const world = h.newWorld();
    const player = h.diver(world);
    world.run(6);
    expect(h.gaugeOf(player)).toBeNull();
    h.place(player, 'sea', 45);
    world.run(20.4);
    expect(h.gaugeOf(player)).toMatchObject({
      depth: 45,
      deep: true,
      level: 'normal',
      onReserve: false,
      instruction: null,
    });
    h.expectNear(h.gaugeOf(player).timeLeftSeconds, 100, 1.5);
    h.expectNear(h.gaugeOf(player).pressure, 250, 2);
    h.expectNear(h.gaugeOf(player).diveSeconds, 20, 1);
    player.inventory.remove('diving_gear', 1);
    world.run(2);
    expect(h.gaugeOf(player)).toMatchObject({ instruction: 'no_oxygen', breathSeconds: expect.closeTo(9.5, -0.2) });
    h.place(player, 'sea');
    world.run(1);
    expect(h.gaugeOf(player)).toBeNull();
  });

  it('is a gauge for a few seconds on land after dressing, swapping and refilling, with the keys as bound', () => {
    const world = h.newWorld();
    const player = h.arrive(world, { at: 'shore', metadata: { oxygen: 150 } });
    Object.assign(player.game.bindings.get('divelight'), { key: 'L' });
    Object.assign(player.game.bindings.get('divehud'), { key: 'F7' });
    const spare = player.inventory.add(h.LARGE, 1, { oxygen: 90 })[0];
    player.inventory.add('diving_fill');
    const look = (item, seconds) => {
      h.use(player, item, 1);
      player.screen.choose(0);
      world.run(seconds);
      const { timeLeftSeconds, hints } = h.gaugeOf(player);
      world.run(7);
      return [timeLeftSeconds, hints.map(({ key }) => key), h.gaugeOf(player)];
    };
    expect(look(player.tank, 5)).toEqual([150, ['L', '/divehud'], null]);
    expect(look(spare, 2)).toEqual([90, [], null]);
    expect(look('diving_fill', 6)).toEqual([900, [], null]);
  });

  it.each([
    ['on land', 'shore', 0],
    ['afloat', 'sea', 0],
    ['under a wave', 'sea', 1],
  ])('is a gauge for a moment when the key is pressed %s, and the next dive has its own', (_where, at, depth) => {
    const world = h.newWorld();
    const player = h.diver(world, { at, depth });
    player.press('O');
    h.place(player, at);
    expect(shownAfter(player, 1, 8, 'O', 'O', 8)).toEqual([true, false, true, true, false]);
    h.place(player, 'sea', 5);
    expect(shownAfter(player, 4)).toEqual([true]);
  });

  it('is a gauge for a moment out of the water also for a player who dives without', () => {
    const player = h.diver(h.newWorld(), { depth: 5 });
    expect(shownAfter(player, 4, 'O')).toEqual([true, false]);
    h.surface(player);
    expect(shownAfter(player, 'O', 8)).toEqual([true, false]);
    h.place(player, 'sea', 5);
    expect(shownAfter(player, 4, 'O')).toEqual([false, true]);
  });

  it.each([
    ['car', 'shore', 0, [false, false]],
    ['submarine', 'sea', 20, [false, false]],
    ['car', 'sea', 20, [true, false]],
  ])('answers the key in a %s at the %s, %d m down, only if that is flooded', (vehicle, at, depth, shown) => {
    const player = h.diver(h.newWorld(), { at, depth });
    player.body.vehicle = vehicle;
    expect(shownAfter(player, 10, 'O')).toEqual(shown);
    expect(h.lastNotice(player) === 'Dive gauge hidden.').toBe(shown[0]);
  });

  it('counts the last breath down on a gauge that the player has hidden, until a spare is on', () => {
    const player = h.diver(h.newWorld(), { oxygen: 10, depth: 2 });
    const [spare] = player.inventory.add(h.LARGE);
    expect(shownAfter(player, 4, 'O', 8)).toEqual([true, false, true]);
    expect(h.gaugeOf(player)).toMatchObject({ instruction: 'no_oxygen', breathSeconds: expect.closeTo(8, -0.6) });
    h.use(player, spare, 3);
    expect(h.gaugeOf(player)).toBeNull();
  });

  it('drops the hint to share as soon as the buddy is out of reach', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 10 });
    const buddy = h.arrive(world, { tank: null });
    const isHinted = () => h.gaugeOf(player)?.hints.some(({ hint }) => hint === 'share');
    const [x, y, z] = player.body.position;
    buddy.body.teleport([x + 1, y, z]);
    expect(h.secondsUntil(world, isHinted)).toBeLessThan(3);
    buddy.body.teleport([x + 1, y, z - 4]);
    expect(h.secondsUntil(world, () => !isHinted())).toBeLessThan(0.6);
  });

  it.each([
    [0, 0],
    [4, 0.4],
    [25, 1],
  ])("carries the game's effects volume of %d with each sound", (effectsVolume, gameVolume) => {
    const player = h.diver(h.newWorld(), { oxygen: 65, depth: 1 });
    player.game.effectsVolume = effectsVolume;
    player.world.run(8);
    expect(player.page.messages.flatMap(({ sound }) => sound ?? [])).toEqual([{ warning: 'low_oxygen', gameVolume }]);
  });

  it('counts the last breath down', () => {
    const world = h.newWorld();
    const player = h.diver(world, { oxygen: 4, depth: 2 });
    h.secondsUntil(world, () => player.body.drowning);
    const counted = player.page.messages.flatMap(({ gauge }) => gauge?.breathSeconds ?? []);
    expect([...new Set(counted)].slice(0, 10)).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
  });

  it('gives a spare tank its own warnings', () => {
    const world = h.newWorld();
    const player = h.diver(world, { oxygen: 30, depth: 62 });
    const [spare] = player.inventory.add(h.LARGE, 1, { oxygen: 0.28 * 900 });
    world.run(12);
    player.page.messages.length = 0;
    h.use(player, spare, 4);
    expect(h.gaugeOf(player).instruction).toBeNull();
    expect(h.soundsOf(player)).toEqual([]);
    world.run(25);
    expect(h.soundsOf(player)).toEqual(['low_oxygen', 'turn_around']);
  });

  it('says at once that the tank is empty, however slow the updates', () => {
    const world = h.newWorld({ settings: { hudUpdateIntervalMs: 2000, maxTimeUnderwaterOutOfAir: 0.1 } });
    const player = h.diver(world, { oxygen: 9, depth: 2 });
    h.secondsUntil(world, () => player.body.drowning);
    expect(h.gaugeOf(player).instruction).toBe('no_oxygen');
  });

  it.each([
    ['dies', (player) => Object.assign(player.body, { health: 0 })],
    [
      'dies just under the surface',
      (player) => [h.place(player, 'sea', 0.7), player.world.run(1), Object.assign(player.body, { health: 0 })],
    ],
    ['is downed', (player) => player.down()],
  ])('has no summary for a diver who %s', (_what, fall) => {
    const player = h.diver(h.newWorld(), { depth: 10 });
    player.world.run(30);
    fall(player);
    player.world.run(3);
    h.place(player, 'shore');
    player.world.run(3);
    expect(player.page.messages.filter((message) => message.summary)).toEqual([]);
  });

  it('covers the whole dive in the summary and in diveEnded, across a restart', () => {
    const world = h.newWorld();
    const heard = h.listen(world);
    const player = h.diver(world, { depth: 40 });
    world.run(30);
    h.place(player, 'sea', 10);
    world.run(2);
    world.restart();
    world.run(20);
    h.surface(player);
    expect(h.named(heard, 'diveEnded')).toMatchObject([
      { interrupted: true },
      { interrupted: false, maxDepth: 40, seconds: expect.closeTo(52, -0.6) },
    ]);
    expect(player.page.latest.summary).toMatchObject({ maxDepth: 40, diveSeconds: expect.closeTo(52, -0.6) });
  });

  it.each([100, 250, 1000])('comes at most every %d ms, and only with a change', (hudUpdateIntervalMs) => {
    const world = h.newWorld({ settings: { hudUpdateIntervalMs } });
    const player = h.diver(world);
    world.run(7);
    const seen = [];
    player.page.real = { receive: (message) => seen.push([world.clock.nowMs, JSON.stringify(message)]), close() {} };
    player.body.swimTo(30);
    world.run(20);
    expect(seen.length).toBeGreaterThan(8000 / (hudUpdateIntervalMs * 1.3));
    for (const [index, [atMs, json]] of seen.slice(1).entries()) {
      expect(atMs - seen[index][0]).toBeGreaterThan(hudUpdateIntervalMs - 1);
      expect(json).not.toBe(seen[index][1]);
    }
  });

  it('sounds each warning once, in step with colour and instruction', () => {
    const world = h.newWorld();
    const player = h.diver(world, { oxygen: 90, depth: 1 });
    world.run(89);
    const sounded = player.page.messages.filter((message) => message.sound);
    expect(
      sounded.map(({ sound, gauge }) => [sound.warning, gauge.timeLeftSeconds, gauge.level, gauge.instruction]),
    ).toEqual([
      ['low_oxygen', 60, 'caution', 'low_oxygen'],
      ['turn_around', 36, 'caution', 'turn_around'],
      ['low_oxygen', 30, 'urgent', 'turn_around'],
      ['low_oxygen', 10, 'danger', 'turn_around'],
      ['no_oxygen', 0, 'danger', 'no_oxygen'],
    ]);
  });

  it('warns before the depth that kills, in time to turn', () => {
    const world = h.newWorld();
    const player = h.diver(world, { tank: 'diving_tank_xl' });
    player.body.swimTo(200);
    h.secondsUntil(world, () => h.soundsOf(player).includes('too_deep'));
    expect(h.gaugeOf(player).instruction).toBe('too_deep');
    world.run(5);
    player.body.swimTo(0, 1.5);
    world.run(100);
    expect(player.body.health).toBe(200);
    expect(h.soundsOf(player)).toEqual(['too_deep']);
  });

  it.each([
    ['the pause menu', (player, on) => Object.assign(player.game, { paused: on })],
    ["the game's HUD", (player, on) => Object.assign(player.game, { hudHidden: on })],
    ['its key', (player) => player.press('O')],
    ['setHudVisible', (player, on) => h.callClient(player, 'setHudVisible', !on)],
  ])('hides for %s, and warnings then sound and come as notices', (_what, hide) => {
    const world = h.newWorld();
    const player = h.diver(world, { oxygen: 68, depth: 1 });
    world.run(4);
    hide(player, true);
    world.run(4);
    expect(h.gaugeOf(player)).toBeNull();
    expect(h.soundsOf(player)).toEqual(['low_oxygen']);
    expect(h.lastNotice(player)).toBe('Low oxygen: 01:00 of oxygen left.');
    hide(player, false);
    world.run(1.3);
    expect(h.gaugeOf(player)).not.toBeNull();
  });

  it('hides within 1.3 s of the pause menu, and loses no warning in that time', () => {
    const warned = (pauseAfterSeconds) => {
      const player = h.diver(h.newWorld(), { oxygen: 68, depth: 1 });
      const seconds = h.secondsUntil(player.world, () => h.soundsOf(player).length > 0, pauseAfterSeconds);
      return { player, seconds };
    };
    const warnsAfterSeconds = warned(20).seconds;
    for (const early of [0.1, 0.35, 0.6, 0.85]) {
      const { player } = warned(warnsAfterSeconds - early);
      player.game.paused = true;
      expect(h.secondsUntil(player.world, () => h.gaugeOf(player) === null)).toBeLessThan(1.3);
      player.world.run(1);
      expect(h.lastNotice(player)).toMatch(/^Low oxygen/);
    }
  });

  it("ignores the game's HUD without hudFollowGameHud", () => {
    const player = h.diver(h.newWorld({ settings: { hudFollowGameHud: false } }), { depth: 5 });
    player.game.hudHidden = true;
    player.world.run(2);
    expect(h.gaugeOf(player)).not.toBeNull();
  });

  it('remembers that a player hid it', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 5 });
    world.run(4);
    player.press('O');
    player.disconnect();
    const again = h.rejoin(player);
    world.run(3);
    expect(h.stateOf(again).submerged).toBe(true);
    expect(h.gaugeOf(again)).toBeNull();
    again.press('O');
    world.run(1);
    expect(h.gaugeOf(again)).not.toBeNull();
  });

  it('is nothing at all with hudEnabled false', () => {
    const world = h.newWorld({ settings: { hudEnabled: false } });
    const player = h.diver(world, { oxygen: 65, depth: 4 });
    world.run(58);
    h.place(player, 'sea');
    world.run(2);
    expect(player.runtime.meter.calls.SendNUIMessage).toBeUndefined();
    expect(player.notices.slice(1).map(({ text }) => text.split(':')[0])).toEqual([
      'Low oxygen',
      'Turn around',
      'Low oxygen',
      'Low oxygen',
      'No oxygen',
    ]);
  });

  it.each([
    [{ hudDisplay: 'time' }, { timeLeftSeconds: 75, pressure: null, depth: 30 }],
    [{ hudDisplay: 'pressure' }, { timeLeftSeconds: null, pressure: 150, depth: 30 }],
    [
      { hudUnits: 'imperial', reservePressure: 200 },
      { timeLeftSeconds: 75, pressure: 2176, depth: 98, onReserve: true },
    ],
  ])('follows %j', (settings, gauge) => {
    const player = h.diver(h.newWorld({ settings }), { oxygen: 150, depth: 30 });
    h.secondsUntil(player.world, () => h.gaugeOf(player).depth > 0);
    expect(h.gaugeOf(player)).toMatchObject(gauge);
  });

  it('has a summary after a real dive, which goes by itself', () => {
    const world = h.newWorld();
    const player = h.diver(world);
    player.body.swimTo(30);
    world.run(40);
    player.body.swimTo(0);
    world.run(13);
    const { summary } = player.page.latest;
    expect(summary.maxDepth).toBe(30);
    expect(Math.max(...summary.profile)).toBe(30);
    h.expectNear(summary.diveSeconds, 50, 1);
    h.expectNear(summary.usedSeconds, 90, 1);
    h.expectNear(summary.usedPressure, 90, 1);
    world.run(8);
    expect(player.page.latest).toEqual({ gauge: null, summary: null });
  });

  it('has no summary after a relog in the dive, whose first part it has not seen', () => {
    const player = h.diver(h.newWorld(), { depth: 20 });
    player.world.run(20);
    player.disconnect();
    const again = h.rejoin(player);
    h.place(again, 'inland');
    again.world.run(5);
    h.place(again, 'sea', 20);
    again.world.run(20);
    h.surface(again);
    expect(h.stateOf(again).worn).toBe(true);
    expect(again.page.messages.filter(({ summary }) => summary)).toEqual([]);
  });

  it.each([
    ['a dip', {}, 5],
    ['hudSummary false', { hudSummary: false }, 40],
  ])('has no summary after %s', (_what, settings, seconds) => {
    const player = h.diver(h.newWorld({ settings }), { depth: 10 });
    player.world.run(seconds);
    h.surface(player);
    expect(player.page.messages.filter((message) => message.summary)).toEqual([]);
  });

  it('is everything again after the page reloads', () => {
    const player = h.diver(h.newWorld({ settings: { hudScale: 2 } }), { depth: 10 });
    player.world.run(2);
    player.page.load();
    player.page.messages.length = 0;
    player.world.run(0.45);
    expect(player.page.messages[0]).toMatchObject({ setup: { look: { hudScale: 2 } }, gauge: { depth: 10 } });
  });
});

describe('language', () => {
  const textsOf = (code) => JSON.parse(h.folder.files[`locales/${code}.json`]);
  const setupOf = (player) => player.page.messages.findLast((message) => message.setup).setup;

  it("is the player's own, and follows a change", () => {
    const world = h.newWorld({ framework: 'qbox', locale: 'de' });
    const player = h.arrive(world, { tank: null });
    expect(player.game.bindings.get('divelight').label).toBe(textsOf('de').key_torch);
    for (const [chosen, code] of [
      ['fr', 'fr'],
      ['pt-BR', 'pt-br'],
      ['de-ch', 'de'],
      ['xx', 'en'],
      ['../config', 'en'],
    ]) {
      player.setLocale(chosen);
      h.use(player, 'diving_gear', 1);
      expect(setupOf(player)).toMatchObject({ language: code, texts: textsOf(code) });
      expect(h.lastNotice(player)).toBe(textsOf(code).tank_missing.replace(/\s/g, ' '));
    }
  });

  it("is the server's for a player who has chosen none", () => {
    expect(setupOf(h.arrive(h.newWorld({ locale: 'tr' }))).language).toBe('tr');
  });

  it("falls back to English key by key, and takes the owner's texts first", () => {
    const files = { ...h.folder.files, 'locales/pl.json': '\uFEFF{"hud_depth": "Głębokość", "hud_torch": "Latarka"}' };
    const settings = { texts: { pl: { hud_torch: 'Światło' }, en: { hud_pressure: 'Gas' } } };
    const player = h.arrive(h.newWorld({ locale: 'pl', settings }, { ...h.folder, files }));
    expect(setupOf(player).texts).toMatchObject({
      hud_depth: 'Głębokość',
      hud_torch: 'Światło',
      hud_pressure: 'Gas',
      hud_dive_time: 'Dive time',
    });
  });

  it('names a broken locale file once, and uses English', () => {
    const world = h.newWorld(
      { locale: 'de' },
      { ...h.folder, files: { ...h.folder.files, 'locales/de.json': '{\n"a": 1\n"b": 2 }' } },
    );
    expect(setupOf(h.arrive(world)).texts.hud_depth).toBe('Depth');
    expect(h.logOf(world.server).match(/locales\/de\.json: line 3/g)).toHaveLength(1);
  });
});
