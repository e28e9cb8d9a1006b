import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

const OURS = 'd4rk_divegear';
const settings = { tanks: { diving_gear: false } };

/** The console's warnings after the server has been changed and the resource started again. */
function warningsAfter(world, change) {
  world.stop(OURS);
  change();
  world.server.log.length = 0;
  world.start(OURS);
  world.run(4);
  return h.warningsOf(world.server).join('\n');
}

describe('"auto"', () => {
  it.each([
    ['qb', 'qb-inventory', 'ox_inventory', 'before'],
    ['qb', 'qb-inventory', 'ox_inventory', 'after'],
    ['esx', 'ox_inventory', 'qb-inventory', 'after'],
  ])('on %s takes %s over a %s that is only on disk, if it starts %s us', (framework, running, onDisk, order) => {
    const world = h.newWorld({ framework, settings });
    world.installed.add(onDisk);
    for (const name of [OURS, running]) world.stop(name);
    world.server.log.length = 0;
    for (const name of order === 'before' ? [running, OURS] : [OURS, running]) world.start(name);
    h.diver(world);
    expect(h.logOf(world.server)).toBe(`Ready to dive. Tanks: 4, refill stations: 0, on ${running}.`);
  });

  it('names the inventory that runs, and does not ask for the one on disk', () => {
    const world = h.newWorld({ framework: 'qb', settings });
    const warnings = warningsAfter(world, () => {
      world.stop('qb-inventory');
      world.start('ps-inventory');
    });
    expect(warnings).toMatch(/^This server runs ps-inventory, not qb-inventory.*docs\/install.md/);
    expect(warnings).not.toContain('ensure');
  });
});

describe('an inventory that provides the name ox_inventory', () => {
  function provide(world) {
    world.start('other_inventory');
    world.providers.set('ox_inventory', 'other_inventory');
    world.versions.set('other_inventory', '1.0.0');
  }

  it('is named with the exports that it lacks', () => {
    const world = h.newWorld({ settings });
    world.stop('ox_inventory');
    expect(warningsAfter(world, () => provide(world))).toMatch(
      /^other_inventory stands in for ox_inventory, but lacks the exports Items, GetInventory, /,
    );
  });

  it.each([
    ['auto', /^other_inventory stands in for ox_inventory, and has the exports.*\n.*1 warning/],
    ['ox_inventory', /^$/],
  ])('and has the exports is named until the owner accepts it: "%s"', (inventory, warnings) => {
    const world = h.newWorld({ settings: { ...settings, inventory } });
    expect(warningsAfter(world, () => provide(world))).toMatch(warnings);
  });
});

describe('the start-up check', () => {
  it.each([
    ['2.37.9', true],
    ['v2.9.0', true],
    ['2.38.0', false],
    ['3.0.0', false],
    ['custom', false],
  ])('on ox_inventory %s names the lowest version: %s', (version, isNamed) => {
    const world = h.newWorld({ settings });
    const warnings = warningsAfter(world, () => world.versions.set('ox_inventory', version));
    expect(warnings.includes('Update it to 2.38.0 or later.')).toBe(isNamed);
  });

  it('names an export that a qb-inventory lacks and we cannot do without', () => {
    const world = h.newWorld({ framework: 'qbFork', settings });
    const { exports, lacks } = world.server.resources.get('qb-inventory');
    lacks.add('SetItemData');
    expect(warningsAfter(world, () => exports.delete('SetItemData'))).toMatch(
      /^This qb-inventory lacks the exports SetItemData, /,
    );
  });
});
