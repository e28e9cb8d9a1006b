import { describe, expect, it } from 'vitest';
import { NEW_TANKS } from '../../../setup/presets';
import * as h from '../../support/helpers';

const rated = (tooDeepDepth) => ({ tooDeepDepth });
/** The setup page's ready-made tanks, and what docs/gear.md has the owner add. */
const RECIPES = {
  'A spare air': { tanks: { spare_air: NEW_TANKS.spare_air.settings() } },
  'A rebreather': {
    tanks: { rebreather: NEW_TANKS.rebreather.settings() },
    refillStations: [{ position: [-1686.9, -1072.5, 13.2], pricePerMinute: 20 }],
  },
  'Tanks rated by depth': {
    tooDeepDecayFactor: 3,
    tanks: { [h.SMALL]: rated(40), diving_tank_medium: rated(40), [h.LARGE]: rated(80), diving_tank_xl: rated(140) },
  },
};

function serverWith(recipe) {
  const world = h.newWorld({ settings: RECIPES[recipe] });
  for (const [name, { label }] of Object.entries(NEW_TANKS))
    world.framework.definitions[name] = { label, stack: false, allowArmed: true };
  world.run(4);
  expect(h.logOf(world.server)).toMatch(/^Ready to dive.*$/);
  return world;
}

describe('a spare air', () => {
  it('gets a player without any gear up from 30 m, once', () => {
    const world = serverWith('A spare air');
    const player = h.arrive(world, { tank: 'spare_air' });
    player.inventory.remove('diving_gear', 1);
    player.inventory.add('diving_fill');
    h.place(player, 'sea', 30);
    world.run(4);
    // In a panic they click again, just after it is on.
    h.use(player, 'spare_air', 1.6);
    h.use(player, 'spare_air', 2.4);
    expect(h.modelsOn(player, player)).toEqual(['p_d_scuba_mask_s']);
    player.body.swimTo(0, 1.5);
    world.run(25);
    expect(player.body.health).toBe(200);
    expect(h.stateOf(player).oxygen > 15).toBe(true);
    h.use(player, 'diving_fill');
    expect(h.lastNotice(player)).toBe('This tank cannot be refilled.');
    expect(player.inventory.count('diving_fill')).toBe(1);
  });

  it('goes on in place of a tank that is low', () => {
    const player = h.diver(serverWith('A spare air'), { oxygen: 40, depth: 20 });
    h.use(player, player.inventory.add('spare_air')[0], 3);
    expect(h.stateOf(player).tank).toBe('spare_air');
  });

  it('is no gear for another tank', () => {
    const player = h.arrive(serverWith('A spare air'));
    player.inventory.remove('diving_gear', 1);
    player.inventory.add('spare_air');
    h.use(player, player.tank);
    expect(h.lastNotice(player)).toBe('You need diving gear.');
    h.use(player, 'spare_air', 2);
    expect(h.stateOf(player).tank).toBe('spare_air');
  });
});

describe('a rebreather', () => {
  it('is slow to put on, lasts half an hour at 90 m, and fills only at its station', () => {
    const world = serverWith('A rebreather');
    const player = h.arrive(world, { tank: 'rebreather' });
    h.use(player, 'rebreather', 0);
    h.expectNear(
      h.secondsUntil(world, () => h.stateOf(player).worn),
      12,
      0.5,
    );
    h.place(player, 'sea', 90);
    world.run(60);
    h.expectNear(h.gaugeOf(player).timeLeftSeconds, 1740, 2);

    player.body.teleport([-1686.9, -1072.5, 13.2]);
    world.run(3);
    h.use(player, player.inventory.add('diving_fill')[0]);
    expect(h.lastNotice(player)).toBe('This tank can only be refilled at a station.');
    h.addCash(player, 100);
    player.screen.selectZone();
    world.run(1);
    player.screen.choose(0);
    world.run(7);
    expect(h.stateOf(player).oxygen).toBe(1800);
    expect(player.inventory.count('diving_fill')).toBe(1);
    h.expectNear(h.cashOf(player), 80, 1);
  });
});

it('a swap on land does not put a rebreather on any sooner', () => {
  const player = h.diver(serverWith('A rebreather'), { at: 'shore' });
  h.use(player, player.inventory.add('rebreather')[0], 0);
  h.expectNear(
    h.secondsUntil(player.world, () => h.stateOf(player).tank === 'rebreather'),
    12,
    0.5,
  );
});

describe('tanks rated by depth', () => {
  it('still say "Turn around" to a diver who puts up with the leak, in time to get up', () => {
    const world = serverWith('Tanks rated by depth');
    const player = h.diver(world, { tank: 'diving_tank_medium', depth: 45 });
    world.run(5);
    expect(h.gaugeOf(player).instruction).toBe('too_deep');
    h.secondsUntil(world, () => h.gaugeOf(player).instruction !== 'too_deep');
    expect(h.gaugeOf(player).instruction).toBe('turn_around');
    world.run(4);
    player.body.swimTo(0, 1.5);
    world.run(35);
    expect(h.stateOf(player).oxygen).toBeGreaterThan(0);
  });

  it.each([
    ['diving_tank_medium', 40],
    ['diving_tank_large', 80],
    ['diving_tank_xl', 140],
  ])('%s warns in time for a diver to stop above %d m', async (tank, rating) => {
    const world = serverWith('Tanks rated by depth');
    const player = h.diver(world, { tank });
    player.body.swimTo(rating + 8, 2.5);
    world.run(4);
    expect(h.gaugeOf(player).depthLimit).toBeNull();
    h.secondsUntil(world, () => h.gaugeOf(player).instruction === 'too_deep');
    world.run(3.5);
    player.body.swimTo(player.body.depth);
    world.run(5);
    expect(player.body.depth).toBeLessThan(rating);
    expect(h.gaugeOf(player).depthLimit).toBe(rating);
    expect(h.soundsOf(player).filter((sound) => sound === 'too_deep').length).toBe(1);
  });

  it('leak on both sides alike, until the diver swaps to a deeper one', () => {
    const world = serverWith('Tanks rated by depth');
    const heard = h.listen(world);
    const player = h.diver(world, { tank: 'diving_tank_medium', depth: 60 });
    world.run(50);
    for (const { oxygen, timeLeft } of [h.stateOf(player), h.serverStateOf(player)]) {
      h.expectNear(oxygen, 600 - 50 * 9, 9);
      expect(timeLeft).toBeCloseTo(oxygen / 9, 3);
    }
    h.use(player, player.inventory.add(h.LARGE)[0], 61.5);
    for (const { oxygen } of [h.stateOf(player), h.serverStateOf(player)]) h.expectNear(oxygen, 900 - 60 * 3, 3);
    expect(h.gaugeOf(player)).toMatchObject({ depthLimit: null, instruction: null });
    expect(h.named(heard, 'implausibleReport')).toEqual([]);
  });
});
