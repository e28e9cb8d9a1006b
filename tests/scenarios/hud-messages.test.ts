import { describe, expect, it } from 'vitest';
import * as h from './helpers';

describe('what the HUD is told', () => {
  it('is a gauge only while worn and submerged', () => {
    const world = h.newWorld();
    const player = h.diver(world);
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
    expect(h.gaugeOf(player)).toBeNull();
  });

  it.each([100, 250, 1000])('comes at most every %d ms, and only with a change', (hudUpdateIntervalMs) => {
    const world = h.newWorld({ settings: { hudUpdateIntervalMs } });
    const player = h.diver(world);
    const seen = [];
    player.page.real = { receive: (message) => seen.push([world.clock.nowMs, JSON.stringify(message)]), close() {} };
    player.body.swimTo(30);
    world.run(20);
    player.press('J');
    h.use(player, 'diving_gear', 10);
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
    expect(sounded.map(({ sound, gauge }) => [sound, gauge.timeLeftSeconds, gauge.level, gauge.instruction])).toEqual([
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
    expect([player.body.health, h.soundsOf(player)]).toEqual([200, ['too_deep']]);
  });

  it.each([
    ['the pause menu', (player, on) => Object.assign(player.game, { paused: on })],
    ["the game's HUD", (player, on) => Object.assign(player.game, { hudHidden: on })],
    ['its key', (player) => player.press('O')],
    ['setHudVisible', (player, on) => h.callClient(player, 'setHudVisible', !on)],
  ])('hides for %s, and warnings then come as notices', (_what, hide) => {
    const world = h.newWorld();
    const player = h.diver(world, { oxygen: 65, depth: 1 });
    world.run(1);
    hide(player, true);
    world.run(4);
    expect([h.gaugeOf(player), h.soundsOf(player), h.lastNotice(player)]).toEqual([
      null,
      [],
      'Low oxygen: 01:00 of oxygen left.',
    ]);
    hide(player, false);
    world.run(0.5);
    expect(h.gaugeOf(player)).not.toBeNull();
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
    player.press('O');
    player.disconnect();
    const again = h.rejoin(player);
    world.run(3);
    expect([h.stateOf(again).submerged, h.gaugeOf(again)]).toEqual([true, null]);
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
    h.secondsUntil(player.world, () => h.gaugeOf(player));
    expect(h.gaugeOf(player)).toMatchObject(gauge);
  });

  it('has a summary after a real dive, which goes by itself', () => {
    const world = h.newWorld();
    const player = h.diver(world);
    player.body.swimTo(30);
    world.run(40);
    player.body.swimTo(0);
    world.run(11);
    const { summary } = player.page.latest;
    expect([summary.maxDepth, Math.max(...summary.profile)]).toEqual([30, 30]);
    h.expectNear(summary.diveSeconds, 50, 1);
    h.expectNear(summary.usedSeconds, 90, 1);
    h.expectNear(summary.usedPressure, 90, 1);
    world.run(8);
    expect(player.page.latest).toEqual({ gauge: null, summary: null });
  });

  it.each([
    ['a dip', {}, 5],
    ['hudSummary false', { hudSummary: false }, 40],
  ])('has no summary after %s', (_what, settings, seconds) => {
    const player = h.diver(h.newWorld({ settings }), { depth: 10 });
    player.world.run(seconds);
    h.place(player, 'sea');
    player.world.run(3);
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
    const world = h.newWorld({ locale: 'de' });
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
      { ...h.folder, files: { ...h.folder.files, 'locales/de.json': '{\n"a": 1\n"b"' } },
    );
    expect(setupOf(h.arrive(world)).texts.hud_depth).toBe('Depth');
    expect(h.logOf(world.server).match(/locales\/de\.json: line 3/g)).toHaveLength(1);
  });
});
