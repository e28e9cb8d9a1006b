import { describe, expect, it } from 'vitest';
import { PLACES } from '../../../sim/body';
import * as h from '../../support/helpers';

const withSmall = (own, general = {}) => h.newWorld({ settings: { ...general, tanks: { [h.SMALL]: own } } });

/** A player without gear, 2 m from the diver. */
function buddyOf(donor) {
  const buddy = h.arrive(donor.world, { tank: null });
  const [x, y, z] = donor.body.position;
  buddy.body.teleport([x, y + 2, z]);
  donor.world.run(2.5);
  return buddy;
}

describe("a tank's own drain", () => {
  it('is what a silent client is charged, and what the menu and a buddy are shown', () => {
    const world = withSmall({ decayRate: 0.25, depthDecay: false });
    const player = h.arrive(world);
    player.inventory.add(h.LARGE);
    h.use(player, 'diving_gear', 1);
    expect(player.screen.menu.options.map(({ description }) => description)).toEqual([
      '100% full, 15:00 at the surface',
      '100% full, 20:00 at the surface',
    ]);
    player.screen.choose(1);
    world.run(7);
    h.place(player, 'sea', 30);
    const buddy = buddyOf(player);
    player.press('G');
    world.run(2);
    h.expectNear(h.gaugeOf(buddy).timeLeftSeconds, 595, 3);

    player.tamper = () => false;
    const before = h.serverStateOf(player).oxygen;
    world.run(60);
    h.expectNear(before - h.serverStateOf(player).oxygen, 30, 1);
  });

  it('bounds a client that claims to use nothing, also after a swap', () => {
    const world = withSmall({ decayRate: 0.25 });
    const player = h.diver(world, { depth: 30 });
    player.tamper = (name, [data]) => {
      Object.assign((name.endsWith('finish') ? data.report : data) ?? {}, { used: 0 });
      return true;
    };
    world.run(64);
    h.expectNear(player.tank.metadata.oxygen, 300 - 0.25 * 55, 1);
    const [large] = player.inventory.add(h.LARGE);
    h.use(player, large, 62.5);
    h.expectNear(large.metadata.oxygen, 900 - 55, 6);
  });
});

it("a tank's own times hold for putting it on and taking it off", () => {
  const player = h.arrive(withSmall({ putOnSuitTimeMs: 1000, takeOffSuitTimeMs: 8000 }));
  for (const seconds of [1, 8]) {
    const { worn } = h.stateOf(player);
    h.use(player, player.tank, 0);
    h.expectNear(
      h.secondsUntil(player.world, () => h.stateOf(player).worn !== worn),
      seconds,
      0.5,
    );
    player.world.run(1);
  }
});

describe('a tank without a torch', () => {
  it('has no prop, beam, hint or place on the gauge, whatever its client says', () => {
    const world = withSmall({ torch: false });
    const watcher = h.arrive(world);
    const player = h.diver(world);
    expect(h.gaugeOf(player)).toMatchObject({ torch: null, hints: [{ hint: 'gauge' }] });
    player.tamper = (_name, [data]) => Boolean(Object.assign(data, { torch: true }));
    player.press('J');
    world.run(20);
    for (const viewer of [player, watcher]) {
      expect(h.modelsOn(viewer, player)).toEqual(h.FULL_SET.slice(0, 2));
      expect(viewer.game.lights).toEqual([]);
    }
    expect(h.stateOf(player).torch).toBe(false);
    expect(h.serverStateOf(player).torch).toBe(false);
  });

  it('puts the light out at a swap', () => {
    const player = h.diver(withSmall({ torch: false }), { tank: h.LARGE, depth: 10 });
    player.press('J');
    h.use(player, player.inventory.add(h.SMALL)[0], 4);
    expect(player.game.lights).toEqual([]);
    expect(h.serverStateOf(player).torch).toBe(false);
  });

  it.each([
    [{}, ['O', 'G']],
    [{ torch: true }, ['J', 'O', 'G']],
  ])('as the general rule takes a key only if a tank has %j', (own, keys) => {
    const player = h.arrive(withSmall(own, { torch: false }));
    expect([...player.game.bindings.values()].map(({ key }) => key)).toEqual(keys);
  });
});

describe('sharing', () => {
  it('is neither hinted at nor granted on a tank that has none', () => {
    const donor = h.diver(withSmall({ sharing: false }), { depth: 10 });
    const buddy = buddyOf(donor);
    expect(h.gaugeOf(donor).hints.map(({ hint }) => hint)).not.toContain('share');
    donor.emitNet(`${h.NET}startShare`, { buddy: buddy.id });
    donor.world.run(1);
    expect(h.isSupplied(buddy)).toBe(false);
  });

  it('works on the one tank that has it, and ends with a full breath at a swap to another', () => {
    const donor = h.diver(withSmall({ sharing: true }, { sharing: false }), { depth: 10 });
    const buddy = buddyOf(donor);
    donor.press('G');
    donor.world.run(15);
    expect(h.isSupplied(buddy)).toBe(true);
    h.use(donor, donor.inventory.add(h.LARGE)[0], 2);
    h.expectNear(h.untilDrowning(buddy), 10, 1.5);
  });
});

describe('refill', () => {
  it.each([
    ['any', 300, 300],
    ['station', 100, 300],
    ['never', 100, 100],
    ['surface', 100, 100],
  ])('"%s" leaves %d s after a cartridge and %d after a station, and takes nothing else', (refill, ...expected) => {
    const world = withSmall(
      { refill },
      { refillStations: [{ position: PLACES.shore, radius: 20, pricePerMinute: 3 }] },
    );
    const [first, second] = expected.map(() => h.arrive(world, { at: 'shore', metadata: { oxygen: 100 } }));
    h.use(first, first.inventory.add('diving_fill')[0]);
    h.addCash(second, 10);
    second.screen.selectZone();
    world.run(1);
    if (second.screen.menu) second.screen.choose(0);
    world.run(7);
    expect([first, second].map(({ tank }) => tank.metadata.oxygen)).toEqual(expected);
    expect(first.inventory.count('diving_fill')).toEqual(expected[0] === 300 ? 0 : 1);
    expect(h.cashOf(second)).toEqual(expected[1] === 300 ? 0 : 10);
  });

  it('"never" is passed over for a tank that a cartridge can fill, and yields to an export and to an admin', () => {
    const world = withSmall({ refill: 'never' });
    const player = h.diver(world, { oxygen: 10 });
    const [large] = player.inventory.add(h.LARGE, 1, { oxygen: 100 });
    h.use(player, player.inventory.add('diving_fill')[0], 1);
    player.screen.choose(0);
    world.run(6);
    expect(h.stateOf(player).oxygen).toBe(10);
    expect(large.metadata.oxygen).toBe(900);
    for (const fill of [() => h.callServer(world, 'refillTank', 1, 2), () => world.command('divegear refill 1')]) {
      h.callServer(world, 'setOxygen', player.id, 10);
      fill();
      expect(h.serverStateOf(player).oxygen).toBe(300);
    }
  });

  it('"surface" fills the worn tank and the spares ashore, but not afloat', () => {
    const player = h.diver(withSmall({ refill: 'surface' }), { depth: 30 });
    player.world.run(20);
    const [spare] = player.inventory.add(h.SMALL);
    h.use(player, spare, 20);
    h.surface(player);
    const oxygen = () => [player.tank, spare].map(({ metadata }) => metadata.oxygen);
    player.world.run(20);
    expect(Math.max(...oxygen())).toBeLessThan(270);
    h.place(player, 'shore');
    player.world.run(3);
    expect(oxygen()).toEqual([300, 300]);
  });

  it.each([
    ['shore', 'Diving gear on: Small Tank, 100% full.'],
    ['sea', 'The tank is empty.'],
  ])('"surface" is no dead end for an empty tank that is off: at "%s" it says "%s"', (at, notice) => {
    const player = h.arrive(withSmall({ refill: 'surface' }), { at, metadata: { oxygen: 0 } });
    h.use(player, 'diving_gear');
    expect(h.lastNotice(player)).toEqual(notice);
    expect(h.stateOf(player).worn).toEqual(at === 'shore');
  });

  it('"station" without a station is warned of', () => {
    expect(h.logOf(withSmall({ refill: 'station' }).server)).toMatch(/refill is "station", but there is no station/);
  });
});
