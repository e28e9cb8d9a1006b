import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

const modify = (player, factor, label) =>
  h.callServer(player.world, 'setDrainModifier', player.id, 'place', factor, label);
const limit = (player, meters, name = 'licence') =>
  h.callServer(player.world, 'setDepthLimit', player.id, name, meters);

function swimTo(player, depth) {
  player.body.swimTo(depth);
  player.world.run(Math.abs(player.body.depth - depth) + 3);
}

function usedIn(player, seconds) {
  const before = h.serverStateOf(player).oxygen;
  player.world.run(seconds);
  return before - h.serverStateOf(player).oxygen;
}

function inBell(oxygen) {
  const player = h.diver(h.newWorld(), { depth: 30 });
  player.world.run(3);
  modify(player, 0);
  h.callServer(player.world, 'setOxygen', player.id, oxygen);
  player.world.run(2);
  return player;
}

describe('a diving bell', () => {
  it.each([
    [250, []],
    [100, ['low_oxygen']],
    [80, ['turn_around']],
    [0, ['no_oxygen']],
  ])('rests a tank of %d s in silence, and on leaving gives %j', (oxygen, sounds) => {
    const player = inBell(oxygen);
    const heard = h.listen(player.world);
    player.world.run(120);
    h.expectNear(h.serverStateOf(player).oxygen, oxygen, 0.5);
    expect(h.isSupplied(player)).toBe(true);
    expect(h.gaugeOf(player)).toMatchObject({ inBell: true, level: 'normal', instruction: null });
    expect(h.soundsOf(player)).toEqual([]);
    expect(h.onConsole(player.world, 'divegear list')).toContain('resting (bell)');

    modify(player, null);
    player.world.run(0.6);
    expect(h.soundsOf(player)).toEqual(sounds);
    expect(h.gaugeOf(player)).toMatchObject({ inBell: false, instruction: sounds[0] ?? null });
    expect(h.untilDrowning(player, 200)).toBeGreaterThan(oxygen / 2 + 8);
    expect(h.named(heard, 'implausibleReport')).toEqual([]);
  });

  it('supplies a downed wearer with an empty tank, who is not logged as drowned', () => {
    const player = inBell(0);
    player.down();
    expect(h.untilDrowning(player, 60)).toBe(Infinity);
    expect(h.onConsole(player.world, `divegear log ${player.id}`)).toContain('not for lack of oxygen');
  });

  it('supplies a buddy from an empty tank, until the donor leaves it', () => {
    const donor = inBell(0);
    const { world } = donor;
    const buddy = world.join('buddy');
    const [x, y, z] = donor.body.position;
    buddy.body.teleport([x + 1, y, z]);
    world.run(3);
    donor.press('G');
    expect(h.untilDrowning(buddy, 90)).toBe(Infinity);
    expect(h.gaugeOf(buddy)).toMatchObject({ sharing: 'buddy', inBell: true, instruction: null });
    modify(donor, null);
    world.run(1);
    expect(h.gaugeOf(buddy).instruction).toBe('no_oxygen');
    expect(h.untilDrowning(buddy, 30)).toBeGreaterThan(7);
  });

  it('does nothing without gear, and holds once gear goes on', () => {
    const player = h.arrive(h.newWorld());
    modify(player, 0);
    h.place(player, 'sea', 10);
    expect(h.untilDrowning(player)).toBeLessThan(12);
    h.callServer(player.world, 'equipGear', player.id);
    expect(usedIn(player, 30)).toBe(0);
  });

  it('still warns of the depth', () => {
    const player = inBell(100);
    h.place(player, 'sea', 125);
    player.world.run(3);
    expect(h.gaugeOf(player).instruction).toBe('too_deep');
  });

  it('ends with its resource, as do a label and a limit', () => {
    const player = inBell(200);
    modify(player, 0, 'Bell');
    limit(player, 40);
    player.world.server.stop('other');
    player.world.run(1);
    expect(h.gaugeOf(player)).toMatchObject({ inBell: false, labels: [], depthLimit: null });
    h.expectNear(usedIn(player, 20), 40, 1);
  });
});

describe("a modifier's label", () => {
  it('shows while it holds, and a namesake shows once', () => {
    const player = h.diver(h.newWorld(), { depth: 10 });
    modify(player, 3, 'Toxic water');
    h.callServer(player.world, 'setDrainModifier', player.id, 'spill', 1, 'Toxic water');
    player.world.run(3);
    expect(h.gaugeOf(player).labels).toEqual(['Toxic water']);
    modify(player, null);
    h.callServer(player.world, 'setDrainModifier', player.id, 'spill', 1);
    player.world.run(1);
    expect(h.gaugeOf(player).labels).toEqual([]);
  });
});

describe('a depth limit', () => {
  function licensed(settings) {
    const player = h.diver(h.newWorld({ settings }), { tank: h.LARGE, depth: 1 });
    limit(player, 18);
    player.world.run(3);
    return player;
  }

  it('is shown, warns below it, and by default costs nothing', () => {
    const player = licensed();
    expect(h.gaugeOf(player).depthLimit).toBe(18);
    swimTo(player, 17.5);
    expect(h.soundsOf(player)).toEqual([]);
    swimTo(player, 30);
    expect(h.soundsOf(player)).toEqual(['too_deep']);
    h.expectNear(usedIn(player, 20), 40, 1);
    swimTo(player, 16);
    expect(h.gaugeOf(player).instruction).toBeNull();
  });

  it('leaks by tooDeepDecayFactor, on both sides alike', () => {
    const player = licensed({ tooDeepDecayFactor: 3 });
    swimTo(player, 30);
    h.expectNear(usedIn(player, 20), 120, 3);
    h.expectNear(h.stateOf(player).oxygen, h.serverStateOf(player).oxygen, 4);
  });

  it("is the lowest of all, the tank's included", () => {
    const player = licensed({ tanks: { [h.LARGE]: { tooDeepDepth: 25 } } });
    const shown = [
      [40, 'guide'],
      [12, 'guide'],
      [null, 'guide'],
      [30, 'licence'],
      [null, 'licence'],
    ].map((args) => {
      limit(player, ...args);
      player.world.run(1);
      return h.gaugeOf(player).depthLimit;
    });
    expect(shown).toEqual([18, 12, 18, 25, null]);
  });

  it('gives way to an oxygen warning, but a deadly depth does not', () => {
    const player = licensed();
    swimTo(player, 20);
    h.callServer(player.world, 'setOxygen', player.id, 99);
    player.world.run(1);
    expect(h.gaugeOf(player).instruction).toBe('low_oxygen');
    h.place(player, 'sea', 125);
    player.world.run(3);
    expect(h.gaugeOf(player).instruction).toBe('too_deep');
  });

  it('goes with the character', () => {
    const player = licensed();
    player.logOut();
    player.world.run(3);
    player.logIn(player.name);
    player.world.run(8);
    expect(h.gaugeOf(player).depthLimit).toBeNull();
  });
});
