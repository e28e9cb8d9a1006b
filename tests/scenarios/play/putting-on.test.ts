import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

const BARS = h.IS_OX ? 'ox_lib' : 'progressbar';
const take = (player, name) => player.inventory.remove(name, 1);

describe('putting the gear on', () => {
  it.each([
    ['You need a tank.', {}, (player) => take(player, h.SMALL)],
    ['The tank is empty.', {}, (player) => Object.assign(player.tank.metadata, { oxygen: 0, durability: 0 })],
    ['You cannot put the gear on in a vehicle.', {}, (player) => Object.assign(player.body, { vehicle: 'car' })],
    ['You cannot do that while you are down.', {}, (player) => player.down()],
    ['Surface to put the gear on.', { dressInWater: 'surface' }, (player) => h.place(player, 'sea', 3)],
    ['Leave the water to put the gear on.', { dressInWater: 'never' }, () => {}],
    ['Your job does not allow this tank.', { tanks: { [h.SMALL]: { groups: { police: 0 } } } }, () => {}],
  ])('refuses with "%s"', (notice, settings, arrange) => {
    const player = h.arrive(h.newWorld({ settings }));
    arrange(player);
    h.use(player, 'diving_gear');
    expect(h.lastNotice(player)).toEqual(notice);
    expect(h.serverStateOf(player).worn).toBe(false);
    expect(player.body.scuba).toBe(false);
  });

  it('names the gear when only a tank is held', () => {
    const player = h.arrive(h.newWorld());
    take(player, 'diving_gear');
    h.use(player, player.tank);
    expect(h.lastNotice(player)).toBe('You need diving gear.');
  });

  it.each([
    ['surface', 'sea'],
    ['never', 'shore'],
  ])('with dressInWater "%s" still works at the %s', (dressInWater, at) => {
    expect(h.serverStateOf(h.diver(h.newWorld({ settings: { dressInWater } }), { at })).worn).toBe(true);
  });

  it.each([
    ['X is pressed', (player) => player.press('X')],
    // QBCore's bar runs on through a fall.
    ...(h.IS_OX ? [['the player falls', (player) => player.ragdoll(500)]] : []),
    ['the player dies', (player) => Object.assign(player.body, { health: 0 })],
    ['the player is downed', (player) => player.down()],
    ['the player gets into a car', (player) => Object.assign(player.body, { vehicle: 'car' })],
    ['the player disconnects', (player) => player.disconnect()],
    ['the player logs out', (player) => player.logOut()],
    ['the resource restarts', (player) => player.world.restart()],
    ['the tank is stolen', (player) => player.inventory.move(player.tank, player.world.framework.of('thief'))],
    ['the gear is stolen', (player) => take(player, 'diving_gear')],
  ])('changes nothing if %s meanwhile', (_what, happen) => {
    const world = h.newWorld();
    const heard = h.listen(world);
    const player = h.arrive(world, { at: 'shore', metadata: { oxygen: 123, tankId: 'a', note: 'mine' } });
    h.use(player, 'diving_gear', 2);
    expect(player.screen.bar).not.toBeNull();
    happen(player);
    world.run(8);
    expect(heard).toEqual([]);
    expect(player.tank.metadata).toEqual({ oxygen: 123, tankId: 'a', note: 'mine' });
    expect(player.body.scuba).toBe(false);
    if (player.connected) {
      expect(player.screen.bar).toBeNull();
      expect(player.body.animation).toBeNull();
    }
  });

  it('follows a tank that is moved during the bar', () => {
    const world = h.newWorld();
    const player = h.arrive(world, { metadata: { oxygen: 100 } });
    player.inventory.add(h.SMALL);
    h.use(player, player.tank, 2);
    player.inventory.move(player.tank, player.inventory, 3);
    world.run(4);
    expect(h.stateOf(player).oxygen).toBe(100);
  });

  it('ends the animation and works again after a progress bar has thrown', () => {
    const player = h.arrive(h.newWorld(), { at: 'shore' });
    player.screen.barsThrow = true;
    h.use(player, 'diving_gear', 1);
    expect(h.lastNotice(player)).toBe('That did not work. Please try again.');
    expect(player.body.animation).toBeNull();
    player.screen.barsThrow = false;
    h.use(player, 'diving_gear');
    expect(h.stateOf(player).worn).toBe(true);
  });

  it('leaves nobody stuck behind a menu that was closed, a lost answer or a restart of the bars', () => {
    const world = h.newWorld();
    const player = h.arrive(world, { at: 'shore' });
    player.inventory.add(h.LARGE);
    h.use(player, 'diving_gear', 1);
    player.screen.closeMenu();
    player.tamper = (name) => name !== `${h.NET}finish`;
    h.use(player, player.tank);
    h.use(player, player.tank, 5);
    expect(h.lastNotice(player)).toBe('Finish what you are doing first.');

    player.tamper = () => true;
    h.use(player, player.tank, 1);
    world.restart(BARS);
    world.start(h.INVENTORY);
    world.run(10);
    expect(player.body.animation).toBeNull();
    h.use(player, player.tank);
    expect(h.stateOf(player).worn).toBe(true);
  });

  it("ends its own bar at a stop, and no other resource's, also after the bars restarted in the middle of one", () => {
    const barAfterStop = (startBar) => {
      const world = h.newWorld();
      const player = h.arrive(world, { at: 'shore' });
      h.use(player, player.tank, 1);
      world.restart(BARS);
      world.start(h.INVENTORY);
      world.run(15);
      startBar(player);
      expect(player.screen.bar).not.toBeNull();
      world.stop('d4rk_divegear');
      world.run(0.5);
      return player.screen.bar?.label;
    };
    const bar = { label: 'Eating', duration: 9000, controlDisables: { disableCombat: true } };
    const eat = ({ machine }) =>
      h
        .other(machine)
        .call(BARS, h.IS_OX ? 'progressBar' : 'Progress', bar, () => {})
        ?.start(() => {});
    expect(barAfterStop((player) => h.use(player, player.tank, 1))).toBeUndefined();
    expect(barAfterStop(eat)).toBe('Eating');
  });

  it('lets a medic wear a job tank from the named grade on', () => {
    const world = h.newWorld({ settings: { tanks: { [h.SMALL]: { groups: { ambulance: 2, police: 0 } } } } });
    const worn = [{ ambulance: 1 }, { ambulance: 2 }, { police: 0 }, { taxi: 9 }].map((groups) => {
      const player = h.arrive(world);
      player.inventory.groups = groups;
      h.use(player, player.tank);
      return h.serverStateOf(player).worn;
    });
    expect(worn).toEqual([false, true, true, false]);
  });

  it("shows a tank's label as text", () => {
    const label = '![x](https://example.com/x.png) **<b>{percent}</b>**';
    const player = h.diver(h.newWorld(), { metadata: { label } });
    expect(h.lastNotice(player)).toBe(`Diving gear on: ${label}, 100% full.`);
    h.callServer(player.world, 'removeGear', player.id);
    player.inventory.add(h.SMALL, 1, { label: ' ', oxygen: 5 });
    h.use(player, 'diving_gear', 1);
    expect(player.screen.menu.options.map(({ title }) => title)).toEqual([label, 'Small Tank']);
  });

  it('ends its bar at a restart, and says so', () => {
    const player = h.arrive(h.newWorld(), { at: 'shore' });
    h.use(player, 'diving_gear', 1);
    player.world.restart();
    player.world.run(0.5);
    expect(player.screen.bar).toBeNull();
    expect(player.body.animation).toBeNull();
    expect(player.notices).toEqual([{ type: 'error', text: 'That did not work. Please try again.' }]);
  });

  it.each(['bar', 'menu'])('closes its %s at a logout, and lets the next character dress at once', (prompt) => {
    const player = h.arrive(h.newWorld());
    const next = player.world.framework.of('next');
    next.add('diving_gear');
    next.add(h.SMALL);
    if (prompt === 'menu') player.inventory.add(h.LARGE);
    h.use(player, 'diving_gear', 1);
    expect(player.screen[prompt]).not.toBeNull();
    player.logOut();
    player.world.run(1);
    expect(player.screen[prompt]).toBeNull();
    player.logIn('next');
    player.world.run(1);
    h.use(player, 'diving_gear');
    expect(h.stateOf(player).worn).toBe(true);
  });

  it('closes its menu at a restart', () => {
    const player = h.arrive(h.newWorld());
    player.inventory.add(h.LARGE);
    h.use(player, 'diving_gear', 1);
    expect(player.screen.menu).not.toBeNull();
    player.world.restart();
    player.world.run(1);
    expect(player.screen.menu).toBeNull();
  });
});

describe('while worn', () => {
  it.each([
    ['a full tank', 300, () => {}],
    ['an empty tank', 1, (player) => player.world.run(2)],
    ['a moved tank', 300, (player) => player.inventory.move(player.tank, player.inventory, 9)],
  ])('using %s takes the gear off and keeps the item', (_what, oxygen, arrange) => {
    const player = h.diver(h.newWorld(), { oxygen, depth: 2 });
    arrange(player);
    h.place(player, 'sea');
    player.world.run(1);
    h.use(player, player.tank);
    expect(h.stateOf(player)).toEqual({ worn: false });
    expect(player.inventory.items(h.SMALL)).toEqual([player.tank]);
  });

  it('comes off in a vehicle', () => {
    const player = h.diver(h.newWorld());
    player.body.vehicle = 'boat';
    h.use(player, 'diving_gear');
    expect(h.stateOf(player).worn).toBe(false);
  });

  it('swaps tanks under water and charges each its own share', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 30 });
    const [spare] = player.inventory.add(h.LARGE);
    world.run(20);
    h.use(player, spare, 11.7);
    h.expectNear(player.tank.metadata.oxygen, 300 - 2 * 21.7, 1);
    h.expectNear(h.stateOf(player).oxygen, 900 - 2 * 10, 1);
    expect(world.bags.get(player.id, 'divegear')).toBe(h.LARGE);
  });

  it('does not take off other gear than a stale bar was for', () => {
    const world = h.newWorld();
    const player = h.diver(world);
    h.use(player, 'diving_gear', 1);
    for (const name of ['removeGear', 'equipGear']) h.callServer(world, name, player.id);
    world.run(6);
    expect(h.serverStateOf(player).worn).toBe(true);
  });

  it('does not turn a quick swap into dressing', () => {
    const world = h.newWorld();
    const player = h.diver(world);
    h.use(player, player.inventory.add(h.LARGE)[0], 0.5);
    take(player, h.SMALL);
    world.run(3);
    expect(h.stateOf(player).worn).toBe(false);
  });

  it('keeps breathing when X is pressed at 30 m', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 30 });
    player.press('X');
    world.run(70);
    expect(h.stateOf(player).worn).toBe(true);
    expect(player.body.health).toBe(200);
  });
});
