import { expect, it } from 'vitest';
import * as h from './helpers';

/** Every map and set that the server's bundle fills from now on. */
function watchCollections(world) {
  const collections = new Set();
  const { global } = world.runtime.scope;
  for (const [{ prototype }, method] of [
    [global.Map, 'set'],
    [global.Set, 'add'],
  ]) {
    const original = prototype[method];
    prototype[method] = function (...args) {
      collections.add(this);
      return original.apply(this, args);
    };
  }
  return collections;
}

it.each(
  ['qbox', 'esx', 'ox', 'nd'].flatMap((framework) =>
    ['inventory', 'resource'].map((dropOrder) => ({ framework, dropOrder })),
  ),
)('the server keeps nothing of a player who has left, with %j', (conditions) => {
  const world = h.newWorld(conditions);
  const collections = watchCollections(world);
  const player = h.diver(world, { depth: 10 });
  const keeping = () => [...collections].filter((collection) => collection.has(player.id)).length;
  h.callServer(world, 'setDrainModifier', player.id, 'skill', 0.5);
  player.inventory.add(h.LARGE, 1, { oxygen: 'junk' });
  h.use(player, 'diving_gear', 1);
  expect(keeping()).toBeGreaterThanOrEqual(5);

  player.disconnect();
  world.run(2);
  expect([keeping(), world.runtime.timers.count]).toEqual([0, 0]);
});
