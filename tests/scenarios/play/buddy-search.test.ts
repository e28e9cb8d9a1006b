import { describe, expect, it } from 'vitest';
import { PLACES } from '../../../sim/body';
import * as h from '../../support/helpers';

function sink({ body }, meters) {
  body.teleport([PLACES.sea[0], meters, 0], 10);
  body.diesInWater = false;
}

/** A diver at 10 m, and `count` players without gear from 40 m away. The last of them is the buddy to be. */
function among(count) {
  const world = h.newWorld();
  const diver = h.diver(world, { tank: h.LARGE });
  const others = Array.from({ length: count }, (_, index) => world.join(`other${index}`));
  for (const [index, other] of others.entries()) {
    other.framesPerSecond = 4;
    sink(other, 40 + index / 10);
  }
  diver.body.teleport([PLACES.sea[0], 0, 0], 10);
  world.run(8);
  const isHinted = () => h.gaugeOf(diver).hints.some(({ hint }) => hint === 'share');
  expect(isHinted()).toBe(false);
  return { world, diver, buddy: others.at(-1), isHinted };
}

describe('the search for a buddy', () => {
  it('passes over a buddy without gear who already had a donor when they came into scope', () => {
    const world = h.newWorld();
    const [donor, rescuer] = [h.diver(world), h.diver(world, { at: 'lake' })];
    const [buddy, drowning] = [h.arrive(world), h.arrive(world)];
    const put = (player, y) => player.body.teleport([-20, y, -10]);
    put(donor, -2);
    put(buddy, 0);
    world.run(3);
    donor.press('G');
    world.run(2);
    put(rescuer, 1);
    put(drowning, 3.5);
    world.run(3);
    const heard = h.listen(world);
    rescuer.press('G');
    world.run(1);
    expect(h.named(heard, 'shareStarted')).toMatchObject([{ buddy: drowning.id }]);
  });

  it.each([
    [1, 1.3],
    [20, 1.3],
    [120, 5.6],
  ])('among %d players hints at one who is teleported up within %d s', (count, limit) => {
    const { world, buddy, isHinted } = among(count);
    // The second time, they have only just been seen far away.
    for (let round = 0; round < 2; round++) {
      sink(buddy, 2);
      expect(h.secondsUntil(world, isHinted)).toBeLessThan(limit);
      sink(buddy, 60);
      expect(h.secondsUntil(world, () => !isHinted())).toBeLessThan(0.6);
    }
  });

  it('in a crowd hints at one who swims up as soon as it would alone', () => {
    const { world, buddy, isHinted } = among(100);
    for (const from of [39, 35, 31]) {
      sink(buddy, from);
      world.run(6);
      // At 3 m/s.
      for (let meters = from; meters > 2; meters -= 0.75) {
        sink(buddy, meters);
        world.run(0.25);
      }
      sink(buddy, 2);
      expect(h.secondsUntil(world, isHinted)).toBeLessThan(1.3);
    }
  });

  it('in a crowd hints as soon when the diver is the one who is teleported', () => {
    const { world, diver, isHinted } = among(100);
    for (const wait of [0, 2]) {
      world.run(wait);
      diver.body.teleport([PLACES.sea[0], 45, 0], 10);
      expect(h.secondsUntil(world, isHinted)).toBeLessThan(1.3);
      diver.body.teleport([PLACES.sea[0], 0, 0], 10);
      world.run(1);
    }
  });

  it('in a crowd is made afresh by the key, before any hint', () => {
    const { world, diver, buddy, isHinted } = among(100);
    const heard = h.listen(world);
    sink(buddy, 2);
    expect(isHinted()).toBe(false);
    diver.press('G');
    world.run(0.3);
    expect(h.named(heard, 'shareStarted')).toMatchObject([{ buddy: buddy.id }]);
  });

  it('follows a player to their new ped, far away and in reach', () => {
    const { world, buddy, isHinted } = among(1);
    for (let round = 0; round < 2; round++) {
      buddy.newPed();
      world.run(1);
      sink(buddy, 2);
      world.run(2);
      expect(isHinted()).toBe(true);
    }
  });

  it('finds a newcomer who has the index of a player who left', () => {
    const { world, diver, buddy, isHinted } = among(1);
    const index = diver.game.indexOf(buddy.id);
    buddy.disconnect();
    world.run(0.3);
    const newcomer = world.join('newcomer');
    sink(newcomer, 2);
    expect(h.secondsUntil(world, isHinted)).toBeLessThan(3);
    expect(diver.game.indexOf(newcomer.id)).toBe(index);
  });
});
