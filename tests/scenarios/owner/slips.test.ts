import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

const GOOD = '{\n"tanks": { "diving_tank_small": { "capacity": 900 } }\n}';

// tests/rules/slips.test.ts makes every slip in the example file. This shows what each kind costs a diver.
describe('a slip in the settings, and a restart with a diver under water', () => {
  it.each([
    ['a missing bracket', GOOD.replace('900 }', '900')],
    ['a value of the wrong type', GOOD.replace('900', '"900"')],
    ['a misspelt key', GOOD.replace('capacity', 'capcity')],
  ])('is named, and costs neither the dive nor oxygen: %s', (_what, slip) => {
    const world = h.newWorld({ config: GOOD });
    const player = h.diver(world, { depth: 30, oxygen: 800 });
    const [spare] = player.inventory.add(h.SMALL, 1, { oxygen: 450, capacity: 900, durability: 50, tankId: 'spare' });
    world.run(1);
    h.restartWith(world, slip);
    world.run(5);
    expect(h.logOf(world.server)).toMatch(/config.jsonc.* line \d/);
    const { worn, capacity } = h.stateOf(player);
    expect([worn, player.body.health, h.isSupplied(player)]).toEqual([true, 200, true]);

    h.restartWith(world, GOOD);
    world.run(1);
    // 5 s at 30 m at the size that the tank then had, and 2 s at its own.
    const breathed = 2 * ((5 * 900) / capacity + 2);
    expect(800 - h.stateOf(player).oxygen).toBeLessThanOrEqual(breathed + 1);
    expect(h.callServer(world, 'getTanks', player.id).at(-1)).toMatchObject({ oxygen: 450, capacity: 900 });
    expect(spare.metadata.oxygen).toBe(450);
  });
});
