import { describe, expect, it } from 'vitest';
import { newLua } from '../../../sim/node/lua';
import { example, readDoc } from '../../support/docs';
import * as h from '../../support/helpers';

describe('the manual', () => {
  it('gives the dive times that the resource gives', () => {
    const rows = [...readDoc('playing.md').matchAll(/^\| (\w+ Tank) \|(.*)\|$/gm)];
    const depths = readDoc('playing.md')
      .match(/^\| Tank \|(.*)\|$/m)[1]
      .match(/\d+/g)
      .map(Number);
    expect(rows.length).toBe(4);
    expect(depths.length).toBe(5);
    for (const [, label, cells] of rows) {
      const tank = Object.keys(h.folder.items).find((name) => h.folder.items[name].label === label);
      const world = h.newWorld();
      for (const [column, cell] of cells.split('|').entries()) {
        const player = h.diver(world, { tank, depth: depths[column] });
        h.secondsUntil(world, () => h.gaugeOf(player).depth > 0);
        const [minutes, seconds] = cell.split(':').map(Number);
        h.expectNear(h.gaugeOf(player).timeLeftSeconds, 60 * minutes + seconds, 1);
        player.disconnect();
      }
    }
  });

  it('has only examples that start without a complaint', () => {
    const blocks = [...readDoc('settings.md').matchAll(/```jsonc\n([\s\S]*?)```/g)];
    expect(blocks.length).toBeGreaterThan(2);
    for (const [, config] of blocks) expect(h.newWorld({ config }).server.log).toEqual([]);
  });

  it('has a shop that sells the six items', async () => {
    const script = `vec3 = function(...) return { ... } end return { ${example('settings.md', 'A shop', 'lua')} }`;
    const [shop] = Object.values((await newLua()).doStringSync(script));
    expect(shop.inventory.map(({ name }) => name).sort()).toEqual(Object.keys(h.folder.items).sort());
    expect(shop.locations.length).toBe(1);
    expect(shop.targets.length).toBe(1);
  });
});
