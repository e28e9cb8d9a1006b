import { expect, it } from 'vitest';
import { nodeHost } from '../../sim/node/host';
import { World } from '../../sim/world';
import * as h from './helpers';

/** A host that lists every map and set that the server's bundle makes. */
function watchingHost(collections) {
  return {
    createScope() {
      const scope = nodeHost.createScope();
      // The first scope is the server's.
      for (const name of collections.length === 0 ? ['Map', 'Set'] : []) {
        const Collection = scope.global[name];
        scope.global[name] = class extends Collection {
          constructor(...args) {
            super(...args);
            collections.push(this);
          }
        };
      }
      return scope;
    },
  };
}

it.each(
  ['qbox', 'esx', 'ox', 'nd'].flatMap((framework) =>
    ['inventory', 'resource'].map((dropOrder) => ({ framework, dropOrder })),
  ),
)('the server keeps nothing of a player who has gone, with %j', (conditions) => {
  const collections = [];
  const world = new World(watchingHost(collections), h.folder, { ...conditions, strictBags: false });
  const player = h.diver(world, { depth: 5, metadata: { oxygen: 999 } });
  player.logOut();
  world.run(2);
  player.logIn(player.name);
  world.run(2);
  h.callServer(world, 'setDrainModifier', player.id, 'x', 2);
  h.use(player, 'diving_gear', 1);
  player.writeBag('divelight', 1);
  world.run(0.2);
  const remembering = () => collections.filter((collection) => collection.has(player.id)).length;
  expect(remembering()).toBeGreaterThanOrEqual(9);

  player.disconnect();
  world.run(2);
  expect([remembering(), world.runtime.timers.count, world.errors]).toEqual([0, 0, []]);
});
