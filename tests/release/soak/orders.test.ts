import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

const BREATH = 10;
/** The client looks four times a second and the server once, and each act changes the supply. */
const TOLERANCE = 2.5;

const isWorn = (player) => h.serverStateOf(player).worn;
const wornTank = ({ world, inventory, character }) =>
  inventory.items(h.SMALL).find((item) => item.metadata.tankId === world.kvp.get(`d4rk_divegear:worn:${character}`));
const spareOf = (player) => player.inventory.items(h.SMALL).findLast((item) => item !== wornTank(player));

/** Each returns the seconds until the next. One that makes no sense just then is a click all the same. */
const ACTS = {
  takeOff: ({ player }) => (isWorn(player) && player.use('diving_gear') ? 3.5 : 0.5),
  dress: ({ player }) => (!isWorn(player) && player.use(spareOf(player)) ? 5.5 : 0.5),
  swap: ({ player }) => (player.use(spareOf(player)) && isWorn(player) ? 6.5 : 2),
  drop: ({ player, world }) => {
    player.drag((isWorn(player) && wornTank(player)) || spareOf(player), world.framework.of('ground'));
    return 1.5;
  },
  restart: ({ world }) => {
    world.restart();
    return 1.5;
  },
  relog: (dive) => {
    dive.player.disconnect();
    dive.close();
    dive.follow(h.rejoin(dive.player));
    return 2;
  },
};

function ordersOf(names) {
  if (names.length === 0) return [[]];
  return names.flatMap((name) => ordersOf(names.filter((other) => other !== name)).map((rest) => [name, ...rest]));
}

/** For each connection, the seconds that it was under water unhurt beyond what the tanks paid. */
function play(order) {
  const world = h.newWorld({ settings: { depthDecay: false } });
  const player = h.arrive(world);
  const tanks = [player.tank, ...player.inventory.add(h.SMALL, 2)];
  const entryOf = ({ metadata }) => JSON.parse(world.kvp.get(`d4rk_divegear:tank:${metadata.tankId}`) ?? '{}');
  const left = () => tanks.reduce((sum, tank) => sum + (entryOf(tank).oxygen ?? 300), 0);
  const unpaid = [];
  let [unhurt, before, hurtWithOxygen] = [0, left(), 0];

  const dive = {
    world,
    follow(next) {
      dive.player = Object.assign(next, { framesPerSecond: 10 });
      next.onFrame = () => {
        next.body.health = 200;
        if (!next.body.drowning) unhurt += next.body.submerged ? 0.1 : 0;
        else if (isWorn(next)) hurtWithOxygen++;
      };
    },
    close() {
      unpaid.push(unhurt - (before - left()));
      [unhurt, before] = [0, left()];
    },
  };
  h.callServer(world, 'equipGear', player.id);
  dive.follow(player);
  world.run(1.5);
  h.place(player, 'sea', 20);
  world.run(1.5);
  for (const name of order) world.run(ACTS[name](dive));

  // Whatever breath is left comes out now.
  dive.player.inventory.remove('diving_gear', 1);
  for (let second = 0; second < 30 && !dive.player.body.drowning; second++) world.run(1);
  world.run(1);
  dive.close();
  return { unpaid, hurtWithOxygen };
}

describe('every order of take-off, dressing, swap, drop, restart and relog under water', () => {
  it.each(Object.keys(ACTS))('gives one breath a connection, no more and no less, starting with %s', (first) => {
    const orders = ordersOf(Object.keys(ACTS)).filter(([name]) => name === first);
    expect(orders).toHaveLength(120);
    for (const order of orders) {
      const { unpaid, hurtWithOxygen } = play(order);
      const [beforeRelog, afterRelog] = unpaid;
      expect(beforeRelog, order.join()).toBeGreaterThan(-TOLERANCE);
      expect(beforeRelog, order.join()).toBeLessThan(BREATH + TOLERANCE);
      expect(Math.abs(afterRelog - BREATH), order.join()).toBeLessThan(TOLERANCE);
      // The frames in which the news of a tank is on its way.
      expect(hurtWithOxygen, order.join()).toBeLessThanOrEqual(2);
    }
  });
});
