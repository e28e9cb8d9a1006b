import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

const CAPACITY = 40;
/** The grants that the docs name. */
const BREATH = 10;
const STOP_GRANT = 50;
/** The client looks four times a second and the server once, and each act changes the supply. */
const SECONDS_AN_ACT = 0.5;
const settings = {
  depthDecay: false,
  putOnSuitTimeMs: 500,
  takeOffSuitTimeMs: 500,
  swapTankTimeMs: 500,
  tanks: { [h.SMALL]: { capacity: CAPACITY } },
};

/** Each returns the seconds that it is granted. One that makes no sense just then is a click all the same. */
const ACTS = {
  useGear({ player }) {
    player.use('diving_gear');
    return 0;
  },
  dropOrPickUp({ player, ground }) {
    const [lying] = ground.items();
    if (lying) player.drag(lying, player.inventory, undefined, ground);
    else player.drag(player.tank, ground);
    return 0;
  },
  restart({ world }) {
    world.restart();
    return STOP_GRANT;
  },
  relog(dive) {
    dive.player.disconnect();
    dive.follow(h.rejoin(dive.player));
    return BREATH;
  },
};

/** The seconds under water until the first harm, less the grants, and the tank's oxygen at that harm. */
function play(steps) {
  const world = h.newWorld({ settings });
  const dive = {
    world,
    ground: world.framework.of('ground'),
    follow: (player) => Object.assign(dive, { player: Object.assign(player, { framesPerSecond: 10 }) }),
  };
  dive.follow(h.diver(world, { depth: 20 }));
  const startMs = world.clock.nowMs;
  // One breath before the tank is first put back on, and one when it runs dry.
  let granted = 2 * BREATH;
  for (const [act, seconds] of steps) {
    if (h.untilDrowning(dive.player, seconds) < Infinity) break;
    granted += ACTS[act](dive) + SECONDS_AN_ACT;
  }
  h.untilDrowning(dive.player, 4 * CAPACITY);
  const seconds = (world.clock.nowMs - startMs) / 1000 - granted;
  const { oxygen = 0 } = dive.player.runtime ? h.stateOf(dive.player) : {};
  // The frame in which a tank arrives has already had its harm.
  world.run(0.1);
  return { seconds, oxygen: dive.player.body.drowning ? oxygen : 0 };
}

describe('any order of taking off, dressing, dropping, restarting and relogging under water', () => {
  const inTurns = Array.from({ length: 12 }, () => ['useGear', 8]);

  it('gives at most twice the tank beyond the grants, and harms nobody who wears oxygen', () => {
    const act = fc.constantFrom('useGear', 'useGear', 'useGear', 'useGear', 'dropOrPickUp', 'restart', 'relog');
    const steps = fc.array(fc.tuple(act, fc.integer({ min: 1, max: 9 })), { minLength: 4, maxLength: 16, size: 'max' });
    const property = fc.property(steps, (all) => {
      const { seconds, oxygen } = play(all);
      expect(seconds).toBeLessThanOrEqual(2 * CAPACITY);
      expect(oxygen).toBe(0);
    });
    fc.assert(property, { seed: 1, numRuns: 30, examples: [[inTurns]] });
  });

  it('gives more than one tank to a diver who wears it in turns, which is accepted', () => {
    expect(play(inTurns).seconds).toBeGreaterThan(1.2 * CAPACITY);
  });
});
