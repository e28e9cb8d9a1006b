import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lungModeOf } from '../../src-client/rules/breath';
import { newOwnPlayer, sourceOf, stepOwnPlayer, withShared, withWorn } from '../../src-client/rules/own-player';
import { parseConfig } from '../../src-server/settings/config';
import { between, check } from '../support/arbitrary';

const DEFAULTS = { ...parseConfig('').config.settings, depthDecay: false };
const DONOR = { oxygen: 500, capacity: 900, drainFactor: 2, surfaceZ: 0 };

/** A player with lungs of their own, who is moved through a dive in steps of a quarter of a second. */
function newPlayer(own = {}, ownSeconds = 30) {
  const settings = { ...DEFAULTS, ...own };
  let dive = { ...newOwnPlayer(), breath: { seconds: 0, ownSeconds } };
  let dressings = 0;
  const player = {
    get dive() {
      return dive;
    },
    breath: () => dive.breath.seconds,
    mode: () => lungModeOf(dive.breath, sourceOf(dive)),
    wear(oxygen, rest = null) {
      const terms = { drainFactor: 1, rests: rest ? { [rest]: true } : {}, depthLimit: null };
      const tank = { token: `t${dressings++}`, oxygen, capacity: 300, usedUpTo: 0, ...terms };
      dive = withWorn(dive, tank, settings);
      return player;
    },
    takeOff() {
      dive = withWorn(dive, null, settings);
      return player;
    },
    share(shared) {
      dive = withShared(dive, shared && { rests: {}, depthLimit: null, ...shared }, settings);
      return player;
    },
    at(depth, seconds = 0, stepSeconds = 0.25) {
      dive = stepOwnPlayer(dive, { position: [0, 0, 0], depthMeters: depth }, 0, settings);
      for (let left = seconds; left > 0; left -= stepSeconds)
        dive = stepOwnPlayer(dive, { position: [0, 0, 0], depthMeters: depth }, stepSeconds, settings);
      return player;
    },
  };
  return player;
}

describe('the breath', () => {
  it.each([
    ['own', 30],
    [-1, 30],
    [50, 50],
  ])('is full above water, which with maxTimeUnderwater %j is %d s', (maxTimeUnderwater, seconds) => {
    expect(newPlayer({ maxTimeUnderwater }).wear(0).at(5, 20).at(null).breath()).toBe(seconds);
  });

  it('falls under water without a supply, and at 0 the player drowns', () => {
    const player = newPlayer().wear(300).at(5, 10).takeOff().at(5, 29);
    expect(player.breath()).toBe(1);
    expect(player.mode()).toBe('holding');
    expect(player.at(5, 1).mode()).toBe('drowning');
  });

  it('rises by a second each second on a tank, up to full, and the tank does not pay for that', () => {
    const player = newPlayer().wear(300).at(5).takeOff().at(5, 20).wear(100).at(5, 5);
    expect(player.breath()).toBe(15);
    expect(player.dive.worn.oxygen).toBe(95);
    expect(player.at(5, 60).breath()).toBe(30);
  });

  it.each([0, 25])('is set to maxTimeUnderwaterOutOfAir when the tank runs dry, after %d s were held', (held) => {
    expect(newPlayer().wear(300).at(5).takeOff().at(5, held).wear(2).at(5, 2).breath()).toBe(10);
  });

  it('is not set again by an empty tank that is put on or told of', () => {
    expect(
      newPlayer()
        .wear(2)
        .at(5, 2 + 6)
        .wear(0)
        .breath(),
    ).toBe(4);
  });

  it.each(['downed', 'restart', 'bell'])('is kept by a tank that rests (%s), which drains nothing', (rest) => {
    const player = newPlayer().wear(5, rest).at(30, 600);
    expect(player.dive.worn.oxygen).toBe(5);
    expect(player.dive.used).toBe(0);
    expect(player.mode()).toBe('supplied');
  });

  it('loses no more to a frozen game than to a slow frame', () => {
    expect(newPlayer().wear(0).at(5, 60, 60).breath()).toBe(28.5);
  });

  it('is left to the game after 10 s of drowning', () => {
    expect(newPlayer().wear(0).at(5, 40).mode()).toBe('own');
  });

  it('never lets a player drown with oxygen, and at most doubles a tank that is worn in turns', () => {
    const turns = fc.array(fc.tuple(between(0.25, 40), between(0.25, 40)), { minLength: 1, maxLength: 6 });
    const breaths = fc.record({ maxTimeUnderwater: between(1, 50), maxTimeUnderwaterOutOfAir: between(0.1, 50) });
    check(
      fc.property(breaths, between(1, 120), turns, (own, capacity, all) => {
        const player = newPlayer(own).wear(capacity).at(5);
        let [oxygen, seconds] = [capacity, 0];
        const stay = (limit) => {
          for (let left = limit; left > 0 && player.mode() !== 'drowning'; left -= 0.25) {
            player.at(5, 0.25);
            seconds += 0.25;
          }
        };
        for (let turn = 0; player.mode() !== 'drowning'; turn++) {
          const [onSeconds, offSeconds] = all[turn % all.length];
          if (oxygen > 0) expect(player.wear(oxygen).mode()).toBe('supplied');
          stay(onSeconds);
          oxygen = player.dive.worn?.oxygen ?? 0;
          if (player.mode() === 'drowning') expect(oxygen).toBe(0);
          player.takeOff();
          stay(offSeconds);
        }
        expect(seconds).toBeLessThanOrEqual(2 * capacity + own.maxTimeUnderwater + own.maxTimeUnderwaterOutOfAir + 1);
      }),
    );
  });
});

describe("a buddy's breath", () => {
  const own = { maxTimeUnderwater: 50, maxTimeUnderwaterOutOfAir: 1 };

  it.each([
    ['at once', 0, DONOR],
    ['after a minute', 60, DONOR],
    ["when the donor's tank runs dry", 2, { ...DONOR, oxygen: 4 }],
  ])('is their own lungs, filled, if the sharing ends %s', (_when, seconds, donor) => {
    expect(newPlayer(own).at(20, 25).share(donor).at(20, seconds).share(null).breath()).toBe(30);
  });

  it('is never shorter than the one that they had', () => {
    const player = newPlayer({ maxTimeUnderwaterOutOfAir: 40 }).wear(1).at(20, 3);
    expect(player.share(DONOR).at(20, 5).share(null).breath()).toBe(38);
  });

  it('is a full one for a buddy whose own tank had run dry', () => {
    expect(newPlayer(own).wear(1).at(20, 1.5).share(DONOR).share(null).breath()).toBe(50);
  });
});

describe('a dive', () => {
  it('starts after 2 s under and ends after 2 s up, while the drain does not wait', () => {
    const player = newPlayer().wear(300);
    const legs = [
      [1, 1.75],
      [null, 1],
      [1, 2],
      [null, 1.75],
      [1, 2],
      [null, 1],
      [1, 0.25],
      [null, 1],
    ];
    const isDiving = legs.map(([depth, seconds]) => player.at(depth, seconds).dive.isDiving);
    expect(isDiving).toEqual([false, false, true, true, true, true, true, false]);
    expect(player.dive.used).toBe(6);
  });
});
