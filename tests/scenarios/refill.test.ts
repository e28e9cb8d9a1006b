import { describe, expect, it } from 'vitest';
import { PLACES } from '../../sim/body';
import { Yielded } from '../../sim/machine';
import * as h from './helpers';

function withCartridges(world, options = {}) {
  const player = h.arrive(world, { metadata: { oxygen: 60, tankId: 'a', note: 'mine' }, ...options });
  player.inventory.add('diving_fill', 2);
  return player;
}

describe('a cartridge', () => {
  it.each([false, true])('fills the tank for exactly one (stacking: %s)', (stack) => {
    const world = h.newWorld();
    world.framework.definitions.diving_fill.stack = stack;
    const heard = h.listen(world);
    const player = withCartridges(world);
    h.use(player, 'diving_fill');
    expect(player.tank.metadata).toEqual({ oxygen: 300, durability: 100, tankId: 'a', note: 'mine' });
    expect(player.inventory.count('diving_fill')).toBe(1);
    expect(heard).toEqual([
      [
        'tankRefilled',
        player.id,
        { tank: h.SMALL, tankId: 'a', oxygen: 300, capacity: 300, by: 'cartridge', price: 0 },
      ],
    ]);
  });

  it('fills the worn tank at the surface', () => {
    const player = withCartridges(h.newWorld());
    h.use(player, player.tank);
    h.use(player, 'diving_fill', 40);
    expect([h.stateOf(player).oxygen, player.tank.metadata.oxygen]).toEqual([300, 300]);
  });

  it('offers only the tanks that have room', () => {
    const world = h.newWorld();
    const player = withCartridges(world);
    player.inventory.add('diving_tank_xl');
    const [empty] = player.inventory.add(h.LARGE, 1, { oxygen: 0, durability: 0 });
    h.use(player, 'diving_fill', 1);
    expect(player.screen.menu.options.map(({ title }) => title)).toEqual(['Large Tank', 'Small Tank']);
    player.screen.choose(0);
    world.run(6);
    expect([empty.metadata.oxygen, player.tank.metadata.oxygen]).toEqual([900, 60]);
  });

  it.each([
    ['You cannot refill a tank under water.', (player) => h.place(player, 'sea', 2)],
    ['You need a tank.', (player) => player.inventory.remove(h.SMALL, 1)],
  ])('is refused with "%s"', (notice, arrange) => {
    const player = withCartridges(h.newWorld());
    arrange(player);
    h.use(player, 'diving_fill');
    expect([h.lastNotice(player), player.inventory.count('diving_fill')]).toEqual([notice, 2]);
  });

  it.each([
    ['X is pressed', (player) => player.press('X')],
    ['the player goes under', (player) => h.place(player, 'sea', 2)],
    ['the player dies', (player) => Object.assign(player.body, { health: 0 })],
    ['the player is downed', (player) => player.down()],
    ['the player disconnects', (player) => player.disconnect()],
    ['the resource restarts', (player) => player.world.restart()],
    ['ox_inventory stops', (player) => player.world.stop('ox_inventory')],
    ['the inventory is locked', (player) => Object.assign(player.world.framework, { locked: true })],
    ['the tank is given away', (player) => player.inventory.move(player.tank, player.world.framework.of('friend'))],
  ])('is kept and fills nothing if %s meanwhile', (_what, happen) => {
    const player = withCartridges(h.newWorld());
    h.use(player, 'diving_fill', 2);
    happen(player);
    player.world.run(8);
    expect([player.tank.metadata.oxygen, player.inventory.count('diving_fill')]).toEqual([60, 2]);
  });

  it('gives no oxygen once it has been given away', () => {
    const player = withCartridges(h.newWorld());
    h.use(player, 'diving_fill', 2);
    player.inventory.remove('diving_fill', 2);
    player.world.run(4);
    expect([player.tank.metadata.oxygen, h.lastNotice(player)]).toEqual([60, 'You need a refill cartridge.']);
  });

  it('gives no oxygen if ox_inventory refuses to take it', () => {
    const world = h.newWorld();
    const player = withCartridges(world);
    world.server.resources.get('ox_inventory').exports.set('RemoveItem', () => [false, 'not_enough_items']);
    h.use(player, 'diving_fill');
    expect(player.tank.metadata.oxygen).toBe(60);
  });

  it.each(['RemoveItem', 'SetMetadata'])('names a failure that comes after %s has waited for a hook', (name) => {
    const world = h.newWorld();
    const player = withCartridges(world);
    const failLater = () => new Yielded((_resolve, reject) => world.clock.after(100, () => reject('hook broke')));
    world.server.resources.get('ox_inventory').exports.set(name, failLater);
    h.use(player, 'diving_fill');
    expect(h.logOf(world.server)).toContain(`ox_inventory's ${name} failed: hook broke`);
  });

  it('is given back if another resource takes the tank in answer to the payment', () => {
    const world = h.newWorld();
    const player = withCartridges(world);
    const [water] = player.inventory.add('water');
    world.framework.onChange = (change) => {
      if (change.kind === 'remove')
        player.inventory.move(player.tank, player.inventory, player.inventory.slotOf(water));
    };
    h.use(player, 'diving_fill');
    expect([player.tank.metadata.oxygen, player.inventory.count('diving_fill'), water.metadata]).toEqual([60, 2, {}]);
  });
});

describe('a refill station', () => {
  const position = [PLACES.shore[0], 5, 1];

  function atStation(station, cash = 100) {
    const world = h.newWorld({ settings: { refillStations: [{ position, pricePerMinute: 10, ...station }] } });
    const player = h.arrive(world, { at: 'shore', metadata: { oxygen: 90 } });
    player.inventory.add('money', cash);
    return player;
  }

  function refill(player, meanwhile = () => {}) {
    player.screen.selectZone();
    player.world.run(1);
    const offer = player.screen.menu?.options[0].description.replaceAll('\\', '');
    player.screen.choose(0);
    player.world.run(2);
    meanwhile();
    player.world.run(4);
    return {
      offer,
      oxygen: player.tank.metadata.oxygen,
      cash: player.inventory.count('money'),
      notice: h.lastNotice(player),
    };
  }

  it('does not exist by default', () => {
    const player = h.arrive(h.newWorld());
    expect([player.screen.zones.size, player.game.blips.size]).toEqual([0, 0]);
  });

  it('shows its price and charges for the missing oxygen only', () => {
    expect(refill(atStation({}))).toEqual({
      offer: '30% full, 01:30 at the surface · Refill for $35',
      oxygen: 300,
      cash: 65,
      notice: 'Small Tank is full again. You paid $35.',
    });
  });

  it("fills the tank when another resource's hook makes the payment wait", () => {
    const player = atStation({});
    player.world.conditions.hookWaitMs = 100;
    expect(refill(player)).toMatchObject({ oxygen: 300, cash: 65 });
  });

  it('fills nothing for too little cash', () => {
    expect(refill(atStation({}, 34))).toMatchObject({ oxygen: 90, cash: 34, notice: 'You need $35 in cash.' });
  });

  it('fills nothing if the cash goes during the bar', () => {
    const player = atStation({});
    expect(refill(player, () => player.inventory.remove('money', 90))).toMatchObject({ oxygen: 90, cash: 10 });
  });

  it('checks the distance at the start and at the end', () => {
    const far = { oxygen: 90, cash: 100, notice: 'You are too far from the refill station.' };
    expect(refill(atStation({ position: [40, 5, 1] }))).toMatchObject(far);
    const player = atStation({});
    expect(refill(player, () => h.place(player, 'inland'))).toMatchObject(far);
  });

  it('serves its groups, and some of them for free', () => {
    const results = [{}, { police: 0 }, { police: 3 }].map((groups) => {
      const player = atStation({ groups: { police: 0 }, freeFor: { police: 2 } });
      player.inventory.groups = groups;
      const { oxygen, cash } = refill(player);
      return [oxygen, cash];
    });
    expect(results).toEqual([
      [90, 100],
      [300, 65],
      [300, 100],
    ]);
  });

  it('has one blip and one zone through restarts and a change of language, and costs nothing while idle', () => {
    const player = atStation({ blip: {} });
    const { world } = player;
    for (const happen of [() => world.restart(), () => world.restart('ox_target'), () => player.setLocale('de')]) {
      happen();
      world.run(4);
      expect([player.screen.zones.size, player.game.blips.size]).toEqual([1, 1]);
    }
    expect([...player.game.blips.values()]).toEqual([
      { position, sprite: 729, name: JSON.parse(h.folder.files['locales/de.json']).station_blip },
    ]);
    expect([player.runtime.timers.count, world.runtime.timers.count]).toEqual([0, 0]);
  });
});
