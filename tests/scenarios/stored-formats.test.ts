import { readFileSync } from 'node:fs';
import JSON5 from 'json5';
import { describe, expect, it } from 'vitest';
import * as h from './helpers';

// These fixtures are what released servers have on disk. Add a folder for a new format; never edit one.
const fixture = (name) => readFileSync(new URL(`../fixtures/format-1/${name}`, import.meta.url), 'utf8');
const { kvp, characters } = JSON.parse(fixture('stored.json'));

describe('format 1', () => {
  it.each(characters)('opens the worn tank of character $owner', ({ owner, tank, metadata, opensWith }) => {
    const world = h.newWorld();
    for (const [key, value] of Object.entries(kvp)) world.kvp.set(`d4rk_divegear:${key}`, value);
    world.restartServer();
    const player = world.join('player', owner);
    player.inventory.add('diving_gear');
    const [item] = player.inventory.add(tank, 1, metadata);
    world.run(3);
    expect(h.stateOf(player)).toMatchObject({ worn: true, tank, oxygen: opensWith });
    expect(item.metadata).toEqual({ ...metadata, oxygen: opensWith, durability: expect.any(Number) });
  });

  it('is what is written today', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 30 });
    world.run(20);
    player.disconnect();
    const { metadata } = player.tank;
    expect(Object.keys(metadata).sort()).toEqual(['durability', 'oxygen', 'tankId']);
    expect([...world.kvp.keys()]).toEqual(['d4rk_divegear:worn:player1', `d4rk_divegear:tank:${metadata.tankId}`]);
    const [worn, unwritten] = world.kvp.values();
    expect([worn, JSON.parse(unwritten)]).toEqual([
      metadata.tankId,
      { oxygen: expect.closeTo(260, 0), stored: metadata.oxygen, at: world.dateMs },
    ]);
  });

  it('opens config.jsonc whole', () => {
    const world = h.newWorld({ config: fixture('config.jsonc') });
    const player = world.join('player');
    const welcomes = [];
    h.other(player.machine).on(`${h.NET}welcome`, (welcome) => welcomes.push(welcome), true);
    world.run(1);
    const {
      $schema,
      texts,
      tankProp,
      tanks: { diving_tank_xl, ...tanks },
      ...rest
    } = JSON5.parse(fixture('config.jsonc'));
    expect(world.server.log).toEqual([]);
    expect(welcomes[0]).toMatchObject({
      texts: texts.en,
      settings: { ...rest, tanks: { ...tanks, diving_tank_large: { prop: tankProp } } },
    });
    expect(welcomes[0].settings.tanks.diving_tank_xl).toBeUndefined();
  });

  it("opens the player's choice to hide the HUD", () => {
    const world = h.newWorld();
    const first = h.diver(world, { depth: 5 });
    first.kvp.set('d4rk_divegear:hudHidden', 'true');
    world.restart();
    world.run(3);
    expect([h.stateOf(first).submerged, h.gaugeOf(first)]).toEqual([true, null]);
  });

  it('ignores a KVP entry that it cannot read', () => {
    const world = h.newWorld();
    world.kvp.set('d4rk_divegear:tank:a', '{"oxygen":');
    expect(h.stateOf(h.diver(world, { metadata: { oxygen: 99, tankId: 'a' } })).oxygen).toBe(99);
  });
});
