import { describe, expect, it } from 'vitest';
import { run } from '../../sim/soak/run';
import { describeFailure, shrink } from '../../sim/soak/shrink';
import { folder } from '../support/helpers';
import {
  overlooking,
  PLANTS,
  plantIn,
  withForbiddenGearKept,
  withGearTakenInWater,
  withLastingBell,
  withLoanEndedTwice,
  withOverdraft,
  withoutMinimumDrain,
  withRefillPaidTwice,
  withRisingTank,
  withSharingEndedByRest,
  withSilentSwap,
  withSpawnTimer,
} from './plants';

const inventory = 'ox_inventory';

const MOST_SEEDS = 60;

/** The first seed from `seed` on that breaks the rule. A change to the soak's draws moves it, and costs only time. */
function seedThatBreaks(rule, seed, setup) {
  const seeds = Array.from({ length: MOST_SEEDS }, (_, index) => seed + index);
  const found = seeds.find((other) => run({ folder, inventory, ...setup, seed: other }).violation?.rule === rule);
  if (found !== seed) console.log(`Seed ${seed} no longer breaks "${rule}". Start from ${found} to save time.`);
  return found;
}

describe("the soak's checks", { timeout: 300_000 }, () => {
  it.each([
    ['there is no minimum drain', 'time under water is paid for', 3, withoutMinimumDrain],
    ['a tank fills itself', 'a tank rises only by a refill', 2, withRisingTank],
    ['forbidden gear comes off in the water', 'gear comes off only for a reason', 9, withGearTakenInWater],
    ['forbidden gear stays on', 'forbidden gear comes off ashore', 3, withForbiddenGearKept],
    ['a timer stands in for moving', 'gear comes off only for a reason', 2, withSpawnTimer],
    ["a restart's rest ends a sharing", 'a sharing ends only for a reason', 14, withSharingEndedByRest],
    ['a loan ends twice', 'each loan ends once', 4, withLoanEndedTwice],
    ['a swap ends no loan', 'each loan ends once', 7, withSilentSwap],
    ['the bank is overdrawn', 'no account is overdrawn', 3, withOverdraft],
    ['a refill is paid twice', 'each refill is paid for once', 1, withRefillPaidTwice],
    ['a bell outlasts its resource', "the gauge shows scripts' terms", 7, withLastingBell],
  ])('notice when %s', async (_fault, rule, seed, plant) => {
    expect(seedThatBreaks(rule, seed, { folder: await plant(folder) })).toBeDefined();
  });

  it.each([
    ['a buddy is left without breath', 'harm comes only after the breath', 2],
    ['a downed diver drowns', 'nobody drowns with oxygen', 56],
    ['a breath never ends', 'a breath ends', 3],
    ['a sunken car goes unnoticed', 'nobody drowns with oxygen', 12],
    ['a buddy is not charged for', 'time under water is paid for', 2],
    ['a tank is charged double', 'a tank is charged only for what was breathed', 2],
    ['no warning is shown', 'harm comes only after a warning', 3],
    ['clothes are misread', 'clothes match the gear', 4],
  ])('notice when %s', (fault, rule, seed) => {
    const plant = plantIn(PLANTS[fault]);
    expect(seedThatBreaks(rule, seed, { host: plant.host })).toBeDefined();
    expect(plant.hits).toBeGreaterThan(0);
  });

  it.each([
    ['groups', 'forbidden gear never goes on', 8],
    ['freeFor', 'just the team fills for free', 21],
    ['refill', 'a refill comes only from an allowed source', 71],
    ['sharing', 'a tank without sharing has no buddy', 31],
    ['torch', 'props match wearers', 19],
    ['tooDeepDecayFactor', 'time under water is paid for', 6],
  ])('notice when the setting %s is overlooked', (key, rule, seed) => {
    expect(seedThatBreaks(rule, seed, { host: overlooking(key) })).toBeDefined();
  });

  it('shrink a fault to a few steps, and replay it exactly', () => {
    const plant = plantIn(PLANTS['props are never deleted']);
    const setup = { folder, inventory, seed: 2, host: plant.host };
    const kept = shrink(setup);
    expect(plant.hits).toBeGreaterThan(0);
    expect(kept.length).toBeLessThanOrEqual(4);
    expect(run(setup, kept)).toEqual(run(setup, kept));
    expect(describeFailure(setup, kept)).toMatch(
      /^Seed \d+ broke "(no prop floats|props match wearers)"[\s\S]*--inventory ox_inventory --seed \d+ --only \d/,
    );
    expect(run({ ...setup, host: undefined }, kept).violation).toBeNull();
  });
});
