import { describe, expect, it } from 'vitest';
import { PLACES } from '../../../sim/body';
import * as h from '../../support/helpers';

const STATIONS = [{ position: PLACES.inland }, { position: PLACES.shore, radius: 20, pricePerMinute: 3 }];

/** Each sets a scene, and returns the way to try the act and the way to see whether it happened. */
const ACTS = {
  beforeGearOn(world) {
    const player = h.arrive(world);
    return { player, act: () => h.use(player, player.tank), hasHappened: () => h.stateOf(player).worn };
  },
  beforeRefill(world) {
    const player = h.arrive(world, { metadata: { oxygen: 100 } });
    player.inventory.add('diving_fill');
    const hasHappened = () => player.tank.metadata.oxygen === 300 || player.inventory.count('diving_fill') === 0;
    return { player, act: () => h.use(player, 'diving_fill'), hasHappened };
  },
  beforeShare(world) {
    const buddy = h.arrive(world, { tank: null });
    const player = h.diver(world, { depth: 10 });
    const [x, y, z] = player.body.position;
    buddy.body.teleport([x, y + 2, z]);
    world.run(2);
    const act = () => [player.press('G'), world.run(1.5)];
    return { player, act, hasHappened: () => h.isSupplied(buddy) };
  },
};

describe.each([
  ['beforeGearOn', 'You may not use diving gear right now.'],
  ['beforeRefill', 'You may not refill this tank right now.'],
  ['beforeShare', 'You may not share oxygen right now.'],
])('%s', (name, ownText) => {
  it("refuses with our text or the listener's, and then allows", () => {
    const world = h.newWorld();
    const { player, act, hasHappened } = ACTS[name](world);
    const answers = [
      () => Object.assign(world.server, { cancelling: true }),
      () => h.callServer(world, 'refuse', 'No **licence** for {tank} <3'),
      () => {},
    ];
    h.other(world.server).on(`d4rk_divegear:${name}`, () => answers.shift()());
    player.notices.length = 0;
    act();
    act();
    expect(player.notices.map(({ text }) => text)).toEqual([ownText, 'No **licence** for {tank} <3']);
    expect(hasHappened()).toBe(false);
    act();
    expect(hasHappened()).toBe(true);
    expect(answers).toEqual([]);
  });
});

describe('a listener', () => {
  it('hears of the station and the price, but not of an export or an admin', () => {
    const world = h.newWorld({ settings: { refillStations: STATIONS } });
    const player = h.diver(world, { at: 'shore', oxygen: 100 });
    const heard = h.listen(world);
    h.other(world.server).on('d4rk_divegear:beforeRefill', (id, details) => heard.push(['beforeRefill', id, details]));
    h.addCash(player, 10);
    player.screen.selectZone(1);
    world.run(1);
    player.screen.choose(0);
    world.run(7);
    for (const fill of [() => h.callServer(world, 'refillTank', 1, 2), () => h.asAdmin(player, 'divegear refill')]) {
      h.callServer(world, 'setOxygen', 1, 5);
      fill();
    }
    const paid = { by: 'station', price: 10, station: 2, character: 'player1', slot: 2, lent: false };
    expect(heard).toMatchObject([
      ['beforeRefill', 1, { ...paid, oxygen: 100 }],
      ['tankRefilled', 1, { ...paid, oxygen: 300 }],
      ['tankRefilled', 1, { by: 'export', caller: 'other' }],
      ['tankRefilled', 1, { by: 'command', caller: '"player1" (id 1)' }],
    ]);
    expect(heard[1][2].caller).toBeUndefined();
  });

  it('that takes the gear off in beforeShare leaves nobody half connected', () => {
    const world = h.newWorld();
    const { player, act, hasHappened } = ACTS.beforeShare(world);
    h.other(world.server).on('d4rk_divegear:beforeShare', (id) => h.callServer(world, 'removeGear', id));
    act();
    expect(h.stateOf(player).worn).toBe(false);
    expect(hasHappened()).toBe(false);
  });

  it('is named as the caller also when the inventory has waited', () => {
    const world = h.newWorld({ framework: 'own', hookWaitMs: 300, settings: { inventory: 'own_inventory' } });
    const heard = h.listen(world);
    h.callServer(world, 'equipGear', h.arrive(world).id);
    expect(heard).toEqual([]);
    world.run(3);
    expect(h.named(heard, 'gearOn')).toMatchObject([{ reason: 'export', caller: 'other' }]);
  });
});

describe('a wrong argument', () => {
  it.each([
    ['endLoan', [null], 'passed null as id; it must be a server id.'],
    ['endLoan', [1, 7], 'passed 7 as tankId'],
    ['equipGear', [2, { lend: h.SMALL, seconds: '60' }], 'passed "60" as seconds'],
    ['equipGear', [2, { lend: h.SMALL, seconds: 0 }], 'passed 0 as seconds'],
    ['equipGear', [2, { lend: h.SMALL, seconds: Number.NaN }], 'passed NaN as seconds'],
    ['equipGear', [2, { tank: h.SMALL, seconds: 60 }], 'passed 60 as seconds; it must be a number from 1 to'],
    ['getDiveLog', ['ABC123'], 'passed "ABC123" as id'],
    ['getDiveLog', [{ citizenid: 'ABC123' }], 'as id; it must be a server id, or { character = id }.'],
    ['getDiveLog', [{}], 'passed null as character'],
    ['refuse', [7], 'passed 7 as text'],
    ['refuse', ['x'.repeat(301)], 'as text; it must be a string of 1 to 300 characters.'],
    ['refuse', ['No.'], 'called refuse outside beforeGearOn'],
  ])('to %s, %j, is named and changes nothing', (name, args, message) => {
    const world = h.newWorld();
    for (let count = 0; count < 2; count++) h.arrive(world);
    h.callServer(world, 'equipGear', 1, { lend: h.SMALL });
    const heard = h.listen(world);
    const before = [...world.kvp];
    expect(() => h.callServer(world, name, ...args)).toThrow();
    expect(h.logOf(world.server)).toEqual(expect.stringContaining(message));
    expect(heard).toEqual([]);
    expect([...world.kvp]).toEqual(before);
  });
});
