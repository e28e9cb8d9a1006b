import { readFileSync } from 'node:fs';
import { evaluate, parse } from '@humanwhocodes/momoa';
import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

// These fixtures are what released servers have on disk. Add a folder for a new format; never edit one.
const fixture = (name, format = 1) =>
  readFileSync(new URL(`../../fixtures/format-${format}/${name}`, import.meta.url), 'utf8');

describe.each([1, 2])('format %d', (format) => {
  const { kvp, characters } = JSON.parse(fixture('stored.json', format));

  it.each(characters)(
    'opens the worn tank of character $owner',
    ({ owner, tank, metadata, opensWith, framework = 'qbox' }) => {
      const world = h.newWorld({ framework });
      for (const [key, value] of Object.entries(kvp)) world.kvp.set(`d4rk_divegear:${key}`, value);
      world.restartServer();
      const player = world.join('player', owner);
      player.inventory.add('diving_gear');
      const [item] = metadata ? player.inventory.add(tank, 1, metadata) : [];
      h.stroll(player, 6);
      expect(h.stateOf(player)).toMatchObject({ worn: true, tank, oxygen: opensWith });
      const { oxygen, capacity, revision, durability, quality, description, ...others } = metadata ?? {};
      expect(item?.metadata ?? {}).toMatchObject(others);
      if (item) expect(item.metadata.oxygen).toBe(opensWith);
    },
  );
});

describe.each([1, 2, 3])('format %d', (format) => {
  it('opens config.jsonc whole', () => {
    const world = h.newWorld({ config: fixture('config.jsonc', format) });
    const player = world.join('player');
    const welcomes = [];
    h.other(player.machine).on(`${h.NET}welcome`, (welcome) => welcomes.push(welcome), true);
    world.run(1);
    const { $schema, texts, tanks, ...rest } = evaluate(parse(fixture('config.jsonc', format), { mode: 'json5' }));
    const { diving_tank_xl, ...kept } = tanks;
    expect(world.server.log).toEqual([]);
    expect(welcomes[0]).toMatchObject({ texts: texts.en, settings: { ...rest, tanks: kept } });
    expect(welcomes[0].settings.tanks.diving_tank_xl).toBeUndefined();
  });
});

// Each is all that one release left behind when it stopped under two divers at 30 m, on the server and in their games.
describe.each([
  [2, false],
  [3, false],
  [3, true],
  [4, false],
  [4, true],
])('a dive that a stop of format %d cut off (inventory locked: %s)', (format, locked) => {
  it('goes on with the gear, the oxygen and the loan, and the divers get their own lungs back', () => {
    const { stoppedAt, kvp, players } = JSON.parse(fixture('mid-dive.json', format));
    const world = h.newWorld();
    world.stop(world.resourceName);
    const divers = players.map(({ character }) => world.join(character));
    world.run(2);
    world.skippedMs += stoppedAt - world.dateMs;
    for (const [key, value] of Object.entries(kvp)) world.kvp.set(`d4rk_divegear:${key}`, value);
    for (const [index, { items, lungSeconds, carried }] of players.entries()) {
      const player = divers[index];
      for (const { name, count, metadata } of items) player.inventory.add(name, count, metadata);
      player.bags.set(player.id, 'd4rk_divegear:carried', carried, false);
      player.body.setLungs(lungSeconds);
      h.place(player, 'sea', 30);
    }
    const heard = h.listen(world);
    world.framework.locked = locked;
    world.start(world.resourceName);
    world.run(60);
    for (const player of divers) h.place(player, 'sea');
    world.run(4);

    expect(divers.map(h.stateOf)).toMatchObject([
      { tank: h.SMALL, oxygen: expect.closeTo(106, -0.6) },
      { tank: 'diving_tank_medium', oxygen: expect.closeTo(406, -0.6) },
    ]);
    expect(divers.map(({ body }) => [body.health, body.lungSeconds])).toEqual(Array(2).fill([200, 25]));
    expect(h.named(heard, 'diveEnded')).toMatchObject(Array(2).fill({ seconds: expect.closeTo(100, -0.6) }));
  });
});

describe('the logs and loans of format 3', () => {
  const { storedAt, kvp } = JSON.parse(fixture('logs-and-loans.json', 3));

  function opened(character, secondsLater) {
    const world = h.newWorld();
    world.skippedMs += storedAt + 1000 * secondsLater - world.dateMs;
    for (const [key, value] of Object.entries(kvp)) world.kvp.set(`d4rk_divegear:${key}`, value);
    world.restartServer();
    const heard = h.listen(world);
    const player = world.join('player', character);
    h.place(player, 'sea');
    world.run(3);
    return { world, player, ends: h.named(heard, 'loanEnded').map(({ reason }) => reason) };
  }

  it.each(['TIMED001', 'ENDED002'])('give the whole log of %s', (character) => {
    const { world } = opened(character, 60);
    expect(h.callServer(world, 'getDiveLog', { character })).toEqual(JSON.parse(kvp[`log:${character}`]).dives);
  });

  it.each([
    ['TIMED001', 60, []],
    ['TIMED001', 3600, ['expired']],
    ['ENDED002', 60, []],
  ])('give %s, %d s later, gear in the water', (character, secondsLater, expectedEnds) => {
    const { player, ends } = opened(character, secondsLater);
    expect(h.stateOf(player).worn).toBe(true);
    expect(ends).toEqual(expectedEnds);
  });
});

describe('what is stored', () => {
  it('at a stop has the keys of format 4', () => {
    const world = h.newWorld();
    const [own, borrower] = [h.diver(world), h.arrive(world, { tank: null })];
    h.callServer(world, 'equipGear', borrower.id, { lend: h.LARGE });
    for (const player of [own, borrower]) h.place(player, 'sea', 30);
    world.run(10);
    world.stop(world.resourceName);
    const shapesOf = (entries) =>
      entries
        .map(([key, value]) => [key.split(':')[0], value[0] === '{' ? Object.keys(JSON.parse(value)) : []].join())
        .sort();
    const stored = [...world.kvp].map(([key, value]) => [key.replace('d4rk_divegear:', ''), value]);
    expect(shapesOf(stored)).toEqual(shapesOf(Object.entries(JSON.parse(fixture('mid-dive.json', 4)).kvp)));
  });

  it('in format 2 for a split stack still opens', () => {
    const world = h.newWorld();
    const entry = {
      oxygen: 90,
      stored: 99,
      capacity: 300,
      revision: 1,
      shownBefore: 120,
      unpaidSplit: { oxygen: 99, slot: 1 },
    };
    world.kvp.set('d4rk_divegear:tank:a', JSON.stringify({ ...entry, at: world.dateMs }));
    const player = h.diver(world, { metadata: { oxygen: 99, tankId: 'a', revision: 1, splitFrom: 1 } });
    expect(h.stateOf(player).oxygen).toBe(90);
    expect(player.tank.metadata.splitFrom).toBe(1);
  });

  it('at a disconnect is the item, its entry, the worn id, the log and the surface', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 30 });
    world.run(20);
    player.disconnect();
    const { metadata } = player.tank;
    expect(Object.keys(metadata).sort()).toEqual(['capacity', 'durability', 'oxygen', 'revision', 'tankId']);
    const kvp = Object.fromEntries([...world.kvp].map(([key, value]) => [key.replace('d4rk_divegear:', ''), value]));
    expect(kvp).toEqual({
      config: '{}',
      'log:player1': expect.any(String),
      'surface:player1': expect.any(String),
      'worn:player1': metadata.tankId,
      [`tank:${metadata.tankId}`]: expect.any(String),
    });
    expect(JSON.parse(kvp[`tank:${metadata.tankId}`])).toEqual({
      ...{ oxygen: expect.closeTo(260, -0.3), stored: metadata.oxygen, capacity: 300 },
      ...{ revision: metadata.revision, at: world.dateMs },
    });
  });

  it('includes the last good settings of format 2', () => {
    const world = h.newWorld({ config: '{ broken' });
    world.kvp.set('d4rk_divegear:config', fixture('config.jsonc', 2));
    world.restart();
    expect(h.stateOf(h.diver(world, { at: 'shore' })).capacity).toBe(240);
  });

  it("includes the player's choice to hide the HUD", () => {
    const world = h.newWorld();
    const first = h.diver(world, { depth: 5 });
    first.kvp.set('d4rk_divegear:hudHidden', 'true');
    world.restart();
    world.run(3);
    expect(h.stateOf(first).submerged).toBe(true);
    expect(h.gaugeOf(first)).toBeNull();
  });

  it('and cannot be read is ignored', () => {
    const world = h.newWorld();
    world.kvp.set('d4rk_divegear:tank:a', '{"oxygen":');
    expect(h.stateOf(h.diver(world, { metadata: { oxygen: 99, tankId: 'a' } })).oxygen).toBe(99);
  });
});

describe('a tank whose capacity changes', () => {
  const withCapacity = (capacity) => ({ tanks: { [h.SMALL]: { capacity } } });

  it.each([3000, 90])('from format 1 keeps its share under a mistyped %d, also by its KVP entry', (capacity) => {
    const world = h.newWorld({ settings: withCapacity(capacity) });
    world.kvp.set('d4rk_divegear:tank:b', JSON.stringify({ oxygen: 240, stored: 288, at: world.dateMs }));
    const divers = ['a', 'b'].map((tankId) =>
      h.diver(world, { at: 'shore', metadata: { oxygen: 288, durability: 96, tankId } }),
    );
    expect(divers.map((player) => h.stateOf(player).oxygen / capacity)).toEqual(
      [0.96, 0.8].map((n) => expect.closeTo(n)),
    );
    h.restartWith(world, withCapacity(300));
    for (const player of divers) h.stroll(player);
    expect(divers.map((player) => h.stateOf(player).oxygen)).toEqual([288, 240]);
  });

  it.each([
    ['an item', (world) => h.diver(world, { depth: 3 })],
    [
      'a loan',
      (world) => {
        const player = h.arrive(world, { tank: null });
        h.callServer(world, 'equipGear', player.id, { lend: h.SMALL });
        h.place(player, 'sea', 3);
        return player;
      },
    ],
  ])('keeps its size in a dive, and takes the new one ashore: %s', (_what, dive) => {
    const world = h.newWorld({ settings: withCapacity(1800) });
    const player = dive(world);
    world.run(5);
    h.restartWith(world, withCapacity(180));
    world.run(120);
    h.surface(player);
    const { oxygen, capacity } = h.stateOf(player);
    expect(oxygen).toEqual(expect.closeTo(1662, -0.8));
    expect(capacity).toBe(1800);
    h.stepAshore(player);
    expect(h.stateOf(player)).toMatchObject({ oxygen: expect.closeTo(oxygen / 10, 1), capacity: 180 });
    h.restartWith(world, withCapacity(1800));
    h.stroll(player);
    expect(h.stateOf(player)).toMatchObject({ oxygen: expect.closeTo(oxygen, 0), capacity: 1800 });
  });

  it('keeps its share in KVP too, and its bar agrees', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 30 });
    world.run(12);
    player.disconnect();
    h.restartWith(world, withCapacity(900));
    h.expectNear(h.nextRead(world, player.tank, player.inventory), 3 * 276, 4);
    expect(player.tank.metadata.durability).toBeCloseTo(player.tank.metadata.oxygen / 9, 1);
  });

  it.each([
    ['has no capacity', { oxygen: 150, durability: 50 }, 150],
    ['was written by another resource', { oxygen: 200, capacity: 300, durability: 50 }, 200],
    ['agrees with its bar', { oxygen: 150, capacity: 300, durability: 50 }, 450],
  ])('and that %s opens as it should', (_what, metadata, oxygen) => {
    const player = h.diver(h.newWorld({ settings: withCapacity(900) }), { metadata });
    expect(h.stateOf(player).oxygen).toEqual(oxygen);
    expect(player.tank.metadata.durability).toEqual(expect.closeTo(oxygen / 9, 1));
  });
});
