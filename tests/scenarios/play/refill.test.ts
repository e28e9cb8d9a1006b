import { describe, expect, it } from 'vitest';
import { PLACES } from '../../../sim/body';
import * as h from '../../support/helpers';

function withCartridges(world, options = {}) {
  const player = h.arrive(world, { metadata: { oxygen: 60, tankId: 'a', note: 'mine' }, ...options });
  player.inventory.add('diving_fill', 2);
  return player;
}

describe('a cartridge', () => {
  it('does not fill a lent tank whose loan has ended while the menu was open', () => {
    const player = h.arrive(h.newWorld(), { metadata: { oxygen: 200 } });
    const { world } = player;
    player.inventory.add('diving_fill');
    h.callServer(world, 'equipGear', player.id, { lend: h.LARGE, seconds: 10 });
    h.callServer(world, 'setOxygen', player.id, 100);
    h.use(player, 'diving_fill', 12);
    player.screen.choose(0);
    world.run(7);
    expect(h.stateOf(player).oxygen).toBe(100);
    expect(player.inventory.count('diving_fill')).toBe(1);
    expect(h.lastNotice(player)).toBe(h.TEXTS.gear_ending);
  });

  it('asks first if the worn tank takes none, and its bar names the tank', () => {
    const player = h.diver(h.newWorld({ settings: { tanks: { [h.LARGE]: { refill: 'never' } } } }), {
      tank: h.LARGE,
      oxygen: 400,
    });
    player.inventory.add(h.SMALL, 1, { oxygen: 10 });
    player.inventory.add('diving_fill');
    h.use(player, 'diving_fill', 1);
    expect(player.screen.menu.options.map(({ title }) => title)).toEqual(['Small Tank']);
    player.screen.choose(0);
    player.world.run(1);
    expect(player.screen.bar.label).toBe('Refilling Small Tank');
  });

  it.each([false, true])('fills the tank for exactly one (stacking: %s)', (stack) => {
    const world = h.newWorld();
    world.framework.definitions.diving_fill.stack = stack;
    const heard = h.listen(world);
    const player = withCartridges(world);
    h.use(player, 'diving_fill');
    expect(player.tank.metadata).toMatchObject({ oxygen: 300, [h.BAR]: 100, tankId: 'a', note: 'mine' });
    expect(player.inventory.count('diving_fill')).toBe(1);
    expect(heard).toEqual([
      [
        'tankRefilled',
        player.id,
        expect.objectContaining({ tank: h.SMALL, tankId: 'a', slot: 2, oxygen: 300, by: 'cartridge', price: 0 }),
      ],
    ]);
  });

  it('fills the worn tank at the surface', () => {
    const player = withCartridges(h.newWorld());
    h.use(player, player.tank);
    h.use(player, 'diving_fill', 40);
    expect(h.stateOf(player).oxygen).toBe(300);
    expect(player.tank.metadata.oxygen).toBe(300);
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
    expect(empty.metadata.oxygen).toBe(900);
    expect(player.tank.metadata.oxygen).toBe(60);
  });

  it.each([
    ['You cannot refill a tank under water.', (player) => h.place(player, 'sea', 2)],
    ['You need a tank.', (player) => player.inventory.remove(h.SMALL, 1)],
  ])('is refused with "%s"', (notice, arrange) => {
    const player = withCartridges(h.newWorld());
    arrange(player);
    h.use(player, 'diving_fill');
    expect(h.lastNotice(player)).toEqual(notice);
    expect(player.inventory.count('diving_fill')).toBe(2);
  });

  it.each([
    ['X is pressed', (player) => player.press('X')],
    ['the player goes under', (player) => h.place(player, 'sea', 2)],
    ['the player dies', (player) => Object.assign(player.body, { health: 0 })],
    ['the player is downed', (player) => player.down()],
    ['the player disconnects', (player) => player.disconnect()],
    ['the resource restarts', (player) => player.world.restart()],
    ['the inventory stops', (player) => player.world.stop(h.INVENTORY)],
    ['the inventory is locked', (player) => Object.assign(player.world.framework, { locked: true })],
    ['the tank is given away', (player) => player.inventory.move(player.tank, player.world.framework.of('friend'))],
  ])('is kept and fills nothing if %s meanwhile', (_what, happen) => {
    const player = withCartridges(h.newWorld());
    h.use(player, 'diving_fill', 2);
    happen(player);
    player.world.run(8);
    expect(player.tank.metadata.oxygen).toBe(60);
    expect(player.inventory.count('diving_fill')).toBe(2);
  });

  it('gives no oxygen once it has been given away', () => {
    const player = withCartridges(h.newWorld());
    h.use(player, 'diving_fill', 2);
    player.inventory.remove('diving_fill', 2);
    player.world.run(4);
    expect(player.tank.metadata.oxygen).toBe(60);
    expect(h.lastNotice(player)).toBe('You need a refill cartridge.');
  });

  it('gives no oxygen if the inventory refuses to take it', () => {
    const world = h.newWorld();
    const player = withCartridges(world);
    world.server.resources.get(h.INVENTORY).exports.set('RemoveItem', () => [false, 'not_enough_items']);
    h.use(player, 'diving_fill');
    expect(player.tank.metadata.oxygen).toBe(60);
  });

  it('is the one that was used', () => {
    const player = withCartridges(h.newWorld());
    const [first, second] = player.inventory.items('diving_fill');
    h.use(player, second);
    expect(player.inventory.items('diving_fill')[0]).toBe(first);
    expect(player.inventory.count('diving_fill')).toBe(1);
  });

  it.each([
    ['lacks 2 s', {}, 298],
    ['may not be worn', { tanks: { [h.SMALL]: { groups: { police: 0 } } } }, 60],
  ])('is not spent unasked on a tank that %s', (_what, settings, oxygen) => {
    const player = withCartridges(h.newWorld({ settings }), { metadata: { oxygen } });
    h.use(player, 'diving_fill', 8);
    expect(player.inventory.count('diving_fill')).toBe(2);
    expect(player.screen.menu.options.length).toBe(1);
    player.screen.choose(0);
    player.world.run(6);
    expect(player.inventory.count('diving_fill')).toBe(1);
    expect(player.tank.metadata.oxygen).toBe(300);
  });

  it.each(['another slot', 'a stash'])(
    'fills a tank that another resource moves to %s in answer to the payment',
    (to) => {
      const world = h.newWorld();
      const player = withCartridges(world);
      const [water] = player.inventory.add('water');
      const target = to === 'a stash' ? world.framework.of('stash') : player.inventory;
      world.framework.onChange = ({ kind }) => {
        if (kind === 'remove') player.inventory.move(player.tank, target, player.inventory.slotOf(water));
      };
      h.use(player, 'diving_fill');
      expect(player.inventory.count('diving_fill')).toBe(1);
      expect(water.metadata).toEqual({});
      expect(h.nextRead(world, player.tank, target)).toBe(300);
    },
  );
});

describe('a refill station', () => {
  const position = [PLACES.shore[0], 5, 1];

  function atStation(station, cash = 100) {
    const world = h.newWorld({ settings: { refillStations: [{ position, pricePerMinute: 10, ...station }] } });
    const player = h.arrive(world, { at: 'shore', metadata: { oxygen: 90 } });
    h.addCash(player, cash);
    return player;
  }

  function refill(player, meanwhile = () => {}) {
    player.screen.selectZone();
    player.world.run(1);
    const offer = player.screen.menu?.options[0].description;
    player.screen.choose(0);
    player.world.run(2);
    meanwhile();
    player.world.run(4);
    return {
      offer,
      oxygen: player.tank.metadata.oxygen,
      cash: h.cashOf(player),
      notice: h.lastNotice(player),
    };
  }

  it('does not exist by default', () => {
    const player = h.arrive(h.newWorld());
    expect(player.screen.zones.size).toBe(0);
    expect(player.game.blips.size).toBe(0);
  });

  it('shows its price and charges for the missing oxygen only', () => {
    expect(refill(atStation({}))).toEqual({
      offer: '30% full, 01:30 at the surface · Refill for $35',
      oxygen: 300,
      cash: 65,
      notice: 'Small Tank is full again. You paid $35.',
    });
  });

  it('rounds the price up', () => {
    expect(refill(atStation({ pricePerMinute: 1.2 }))).toMatchObject({ oxygen: 300, cash: 95 });
  });

  it.each(['menu', 'bar'])('never charges more than it quoted, if the job is lost during the %s', (when) => {
    const player = atStation({ freeFor: { police: 0 } });
    const { world, screen, inventory } = player;
    inventory.groups = { police: 0 };
    screen.selectZone();
    world.run(1);
    if (when === 'menu') inventory.groups = {};
    screen.choose(0);
    world.run(1);
    inventory.groups = {};
    world.run(6);
    expect(h.cashOf(player)).toBe(100);
    expect(player.tank.metadata.oxygen).toBe(90);
    expect(h.lastNotice(player)).toBe('The price has changed. Please choose again.');
    expect(screen.menu.options[0].description).toContain('$35');
  });

  it("reaches the ground from a ped's position, however small its radius", () => {
    expect([...atStation({ radius: 0.5 }).screen.zones.values()][0].radius).toBeGreaterThan(1.2);
  });

  it('fills nothing for too little cash', () => {
    expect(refill(atStation({}, 34))).toMatchObject({ oxygen: 90, cash: 34, notice: 'You need $35 in cash.' });
  });

  it('fills nothing if the cash goes during the bar', () => {
    const player = atStation({});
    expect(refill(player, () => h.addCash(player, -90))).toMatchObject({ oxygen: 90, cash: 10 });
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

  it("leaves no zone at a stop, and never removes another resource's", () => {
    const player = atStation({});
    const target = h.IS_OX ? 'ox_target' : 'qb-target';
    const shop = h.other(player.machine, 'shop');
    const options = [{ label: 'Shop' }];
    // One of its zones gets the id that ours had before the restart.
    const shops = ['a', 'b', 'c', 'd'];
    const first = new Map([['shop', shop], ...player.machine.resources]);
    player.machine.resources.clear();
    for (const [name, resource] of first) player.machine.resources.set(name, resource);
    shop.on('onClientResourceStart', (name) => {
      for (const id of shops) {
        if (name === 'ox_target') shop.call(name, 'addSphereZone', { coords: position, radius: 1, options });
        if (name === 'qb-target') shop.call(name, 'AddCircleZone', id, { x: 0, y: 0, z: 0 }, 1, { name }, { options });
      }
    });
    player.world.restart(target);
    player.world.run(1);
    const labels = () => [...player.screen.zones.values()].map(({ label }) => label);
    expect(labels()).toEqual([...shops.map(() => 'Shop'), 'Refill a tank']);
    player.world.stop('d4rk_divegear');
    player.world.run(1);
    expect(labels()).toEqual(shops.map(() => 'Shop'));
  });

  it('has one blip and one zone through restarts and a change of language, and costs nothing while idle', () => {
    const player = atStation({ blip: {} });
    const { world } = player;
    world.convars.set('qb_locale', 'de');
    for (const happen of [
      () => world.restart(),
      () => world.restart(h.IS_OX ? 'ox_target' : 'qb-target'),
      () => player.setLocale('de'),
    ]) {
      happen();
      world.run(4);
      expect(player.screen.zones.size).toBe(1);
      expect(player.game.blips.size).toBe(1);
    }
    expect([...player.game.blips.values()]).toEqual([
      { position, sprite: 729, name: JSON.parse(h.folder.files['locales/de.json']).station_blip },
    ]);
    expect(player.runtime.timers.count).toBe(0);
    expect(world.runtime.timers.count).toBe(0);
  });
});
