import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

describe.each(['inventory', 'resource'])('when the %s hears of a drop first', (dropOrder) => {
  it.each([
    ['a disconnect', (player) => player.disconnect()],
    ['a crash', (player) => player.crash()],
    [
      'a resource stop',
      (player) => [
        player.world.stop('d4rk_divegear'),
        h.place(player, 'shore'),
        player.disconnect(),
        player.world.start('d4rk_divegear'),
      ],
    ],
    ['a server restart', (player) => player.world.restartServer()],
    ['a logout', (player) => player.logOut()],
  ])('the tank is within 3 s of the truth after %s', (_what, leave) => {
    for (const seconds of [3, 29.5, 44]) {
      const world = h.newWorld({ dropOrder });
      const player = h.diver(world, { depth: 60 });
      const { inventory } = player;
      world.run(seconds);
      leave(player);
      world.run(60);
      h.expectNear(h.nextRead(world, player.tank, inventory), 300 - 3 * seconds, 3);
    }
  });

  it.each([
    ['a relog', 28, (player) => player.disconnect()],
    ['a crash', 28, (player) => [player.crash(), player.world.run(31)]],
    [
      'a scheduled restart',
      148,
      ({ world }) => [Object.assign(world.framework, { locked: true }), world.run(60), world.restartServer()],
    ],
  ])('the gear comes back under water after %s, before the lungs run out', (_what, used, leave) => {
    const world = h.newWorld({ dropOrder });
    const player = h.diver(world, { tank: h.LARGE, depth: 30 });
    world.run(14);
    leave(player);
    const heard = h.listen(world);
    const again = h.rejoin(player);
    world.run(2);
    expect(h.named(heard, 'gearOn')).toMatchObject([{ reason: 'restored' }]);
    h.expectNear(h.named(heard, 'gearOn')[0].oxygen, 900 - used, 3);
    world.run(60);
    expect(again.body.health).toBe(200);
    expect(again.notices).toEqual([]);
  });
});

describe.each(h.IS_OX ? ['qbox', 'esx', 'ox', 'nd'] : ['qb', 'qb2024'])('on %s', (framework) => {
  it('a logout takes the gear off, and it comes back for the same character only', () => {
    const world = h.newWorld({ framework });
    const player = h.diver(world);
    const { character, inventory } = player;
    player.logOut();
    world.run(2);
    expect(h.stateOf(player).worn).toBe(false);

    const second = world.framework.of(42);
    for (const item of inventory.items()) inventory.move(item, second);
    player.logIn(42);
    world.run(3);
    expect(h.stateOf(player).worn).toBe(false);

    player.logOut();
    world.run(2);
    for (const item of second.items()) second.move(item, inventory);
    player.logIn(character);
    world.run(2);
    expect(h.stateOf(player).worn).toBe(true);
  });

  it('without keepGearWhenDowned, being downed takes the gear off for good, and the tank keeps its oxygen', () => {
    const world = h.newWorld({ framework, settings: { keepGearWhenDowned: false } });
    const player = h.diver(world, { depth: 30 });
    world.run(10);
    player.down();
    world.run(2);
    h.expectNear(player.tank.metadata.oxygen, 280, 3);
    player.revive();
    world.restart();
    world.run(3);
    expect(h.stateOf(player).worn).toBe(false);
  });
});

describe('the gear', () => {
  it('comes off for a new character on the same id, without any logout event', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 30 });
    const { character, inventory } = player;
    for (const item of inventory.items()) world.framework.of('second').add(item.name, 1, item.metadata);
    world.run(10);
    player.logIn('second');
    world.run(2);
    expect(h.stateOf(player).worn).toBe(false);
    player.logIn(character);
    world.run(1);
    h.expectNear(h.stateOf(player).oxygen, 279, 3);
  });

  it.each([
    ['taking it off', (player) => [h.use(player, 'diving_gear'), player.disconnect()]],
    [
      'losing the tank while away',
      (player) => [player.disconnect(), player.inventory.remove(h.SMALL, 1), player.inventory.add(h.SMALL)],
    ],
  ])('does not come back after %s', (_what, leave) => {
    const player = h.diver(h.newWorld());
    leave(player);
    const again = h.rejoin(player);
    player.world.run(4);
    expect(h.stateOf(again).worn).toBe(false);
  });

  it("comes back although the new ped's health has not reached the server", () => {
    for (const delay of [0.3, 0.45, 0.6]) {
      const player = h.diver(h.newWorld());
      player.disconnect();
      const again = h.rejoin(player);
      player.world.run(delay);
      again.newPed();
      player.world.run(3);
      expect(h.stateOf(again).worn).toBe(true);
    }
  });

  it('stays on when a new ped is looked at twice before its health arrives', () => {
    const player = h.diver(h.newWorld());
    player.newPed();
    for (let look = 0; look < 10; look++) {
      h.callServer(player.world, 'setOxygen', player.id, 100);
      player.world.run(0.05);
    }
    expect(h.serverStateOf(player).worn).toBe(true);
  });

  it('comes back for a player who joined while inventories were locked', () => {
    const player = h.diver(h.newWorld({ framework: 'qbox' }));
    player.disconnect();
    player.world.framework.locked = true;
    const again = h.rejoin(player);
    player.world.run(20);
    player.world.framework.locked = false;
    player.world.run(2);
    expect(h.stateOf(again).worn).toBe(true);
  });

  it('comes back after a restart for a player who rejoined before their crashed connection was dropped', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 30 });
    world.run(10);
    player.crash();
    world.run(15);
    const again = h.rejoin(player);
    world.run(20);
    world.restart();
    world.run(3);
    // 10 s before the crash and 23 s since the return.
    h.expectNear(h.stateOf(again).oxygen, 300 - 2 * 33, 4);
  });

  it('comes back for a character who is picked after a downed one, once they have spawned', () => {
    const world = h.newWorld({ framework: 'qbox' });
    const player = h.diver(world);
    for (const [character, happen] of [
      ['second', () => player.down()],
      [player.name, () => [world.run(8), player.revive()]],
    ]) {
      player.logOut();
      world.run(2);
      player.logIn(character);
      happen();
    }
    world.run(2);
    expect(h.stateOf(player).worn).toBe(true);
  });

  it('comes back for a player who joined during a stop, if the inventory starts after the resource', () => {
    const world = h.newWorld();
    const player = h.diver(world);
    player.disconnect();
    world.stop(world.resourceName);
    const again = h.rejoin(player);
    world.run(5);
    world.stop(h.INVENTORY);
    world.start(world.resourceName);
    world.run(3);
    world.start(h.INVENTORY);
    world.run(5);
    expect(h.stateOf(again).worn).toBe(true);
  });

  it('needs no timer for a player who is choosing a character at a restart', () => {
    const world = h.newWorld();
    world.join('undecided', null);
    world.run(2);
    world.restart();
    world.run(5);
    expect(world.runtime.timers.count).toBe(0);
  });

  it('comes back when the first hello is lost', () => {
    const player = h.diver(h.newWorld(), { depth: 10 });
    player.tamper = () => false;
    player.world.restart();
    player.world.run(3);
    player.tamper = () => true;
    player.world.run(3);
    expect(h.stateOf(player).worn).toBe(true);
  });

  describe.each([
    ['stopped', (world, isAway) => (isAway ? world.stop(h.INVENTORY) : world.start(h.INVENTORY))],
    ['locked', (world, isAway) => Object.assign(world.framework, { locked: isAway })],
  ])('after a restart while the inventory is %s', (_how, setAway) => {
    function restarted(lend) {
      const world = h.newWorld();
      const player = lend ? h.arrive(world, { tank: null }) : h.diver(world);
      if (lend) h.callServer(world, 'equipGear', player.id, { lend });
      h.place(player, 'sea', 30);
      world.run(10);
      setAway(world, true);
      world.restart();
      return player;
    }

    it.each([undefined, h.SMALL])('comes back at once, and pays for the whole dive (lent: %s)', (lend) => {
      const player = restarted(lend);
      const { world } = player;
      world.run(90);
      h.surface(player);
      setAway(world, false);
      world.run(8);
      expect(player.body.health).toBe(200);
      expect(h.stateOf(player).worn).toBe(true);
      h.expectNear(h.callServer(world, 'getTanks', player.id)[0].oxygen, 100, 5);
      if (!lend) h.expectNear(player.tank.metadata.oxygen, 100, 5);
    });

    it.each([undefined, h.SMALL])('comes off if the inventory then names another character (lent: %s)', (lend) => {
      const player = restarted(lend);
      player.world.run(3);
      player.character = 'second';
      setAway(player.world, false);
      player.world.run(4);
      expect(h.stateOf(player).worn).toBe(false);
    });

    it('keeps a refill that was made meanwhile', () => {
      const player = restarted();
      player.world.run(3);
      h.callServer(player.world, 'setOxygen', player.id, 300);
      player.world.run(2);
      setAway(player.world, false);
      player.world.run(4);
      h.expectNear(h.stateOf(player).oxygen, 288, 2);
    });

    it('does not go to whoever has that server id after a restart of the server', () => {
      const { world } = restarted();
      world.stop(world.resourceName);
      world.restartServer();
      const stranger = world.join('stranger', null);
      stranger.tamper = (_name, [hello]) => Object.assign(hello, { woreGear: true });
      world.run(3);
      expect(stranger.id).toBe(1);
      expect(h.stateOf(stranger).worn).toBe(false);
    });
  });

  it.each([
    ['a locked inventory', (world, on) => Object.assign(world.framework, { locked: on })],
    ['a restart of the inventory', (world, on) => (on ? world.stop(h.INVENTORY) : world.start(h.INVENTORY))],
    [
      'a restart of the resource that draws the bars',
      (world, on) => {
        const name = h.IS_OX ? 'ox_lib' : 'progressbar';
        return on ? world.stop(name) : [name, h.INVENTORY].map((each) => world.start(each));
      },
    ],
  ])('stays on through %s, and the tank is written afterwards', (_what, trouble) => {
    const world = h.newWorld();
    const heard = h.listen(world);
    const player = h.diver(world, { depth: 30 });
    trouble(world, true);
    world.run(60);
    h.place(player, 'sea');
    world.run(5);
    trouble(world, false);
    world.run(4);
    expect(h.named(heard, 'gearOff')).toEqual([]);
    expect(player.body.health).toBe(200);
    expect(h.stateOf(player).worn).toBe(true);
    h.expectNear(player.tank.metadata.oxygen, 180, 1);
  });
});

describe('the worn tank', () => {
  it.each([
    ['given away', (player, stash) => player.inventory.move(player.tank, stash)],
    [
      'swapped for a look-alike',
      (player, stash) => stash.move(stash.add(h.SMALL, 1, { oxygen: 200 })[0], player.inventory, 2),
    ],
    [
      'confiscated with everything',
      (player, stash) => player.inventory.items().map((item) => player.inventory.move(item, stash)),
    ],
  ])('%s stops the breathing within 2 s, and is charged when next read', (_what, lose) => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 30 });
    const stash = world.framework.of('stash');
    world.run(28);
    lose(player, stash);
    const left = h.snapshot(player);
    expect(h.secondsUntil(world, () => !player.body.scuba)).toBeLessThan(2);
    expect(h.snapshot(player)).toEqual(left);
    expect(h.lastNotice(player)).toEqual(expect.stringContaining('no longer in your inventory'));
    h.expectNear(h.nextRead(world, player.tank, stash), 244, 3);
  });

  it('is charged for a descent that was never reported', () => {
    const world = h.newWorld();
    const player = h.diver(world);
    player.body.swimTo(60);
    world.run(14);
    const { oxygen } = h.stateOf(player);
    player.disconnect();
    h.expectNear(h.nextRead(world, player.tank, player.inventory), oxygen, 1.5);
  });

  it('is charged before a taker who is quicker than the check can read it', () => {
    const world = h.newWorld();
    const [taker, player] = [h.arrive(world, { tank: null }), h.diver(world, { depth: 30 })];
    world.run(14);
    const { tankId } = player.tank.metadata;
    player.inventory.move(player.tank, taker.inventory);
    expect(h.callServer(world, 'equipGear', taker.id)).toBe(true);
    h.expectNear(h.serverStateOf(taker).oxygen, 272, 1);
    expect(h.serverStateOf(player).worn).toBe(false);
    expect(player.tank.metadata.tankId).toEqual(tankId);
  });

  it('is followed through moves, and nothing is written to what takes its slot', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 30 });
    const others = [...player.inventory.add('water'), ...player.inventory.add(h.SMALL)];
    for (let second = 0; second < 60; second++) {
      player.inventory.move(player.tank, player.inventory, 1 + (second % 5));
      world.run(1);
    }
    h.use(player, 'diving_gear');
    expect(others.map((item) => item.metadata)).toEqual([{}, {}]);
    h.expectNear(player.tank.metadata.oxygen, 300 - 2 * 65.2, 1.5);
  });

  it('is listed once right after a move', () => {
    const player = h.diver(h.newWorld());
    player.inventory.move(player.tank, player.inventory, 9);
    expect(h.callServer(player.world, 'getTanks', player.id)).toMatchObject([{ slot: 9, worn: true }]);
  });

  it('shows its true bar within seconds of being handed over', () => {
    const world = h.newWorld();
    const [taker, player] = [h.arrive(world, { tank: null }), h.diver(world, { depth: 100 })];
    taker.body.teleport(player.body.position);
    taker.body.diesInWater = false;
    world.run(59);
    player.give(player.tank, taker);
    world.run(2);
    h.expectNear(player.tank.metadata[h.BAR], (100 * (300 - 4 * 59.5)) / 300, 1.5);
  });

  it('leaves a new tank full, and the old one low for whoever finds it', () => {
    const world = h.newWorld();
    const player = h.diver(world, { oxygen: 32, depth: 30 });
    const ground = world.framework.of('drop');
    world.run(10);
    h.place(player, 'sea');
    player.inventory.move(player.tank, ground);
    world.run(2);
    h.use(player, player.inventory.add(h.SMALL)[0]);
    expect(h.stateOf(player).oxygen).toBe(300);
    h.expectNear(h.nextRead(world, player.tank, ground), 12, 1);
  });

  it('is told from its copies, which get ids of their own', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 30 });
    world.run(20);
    const copied = structuredClone(player.tank.metadata);
    const [near] = player.inventory.add(h.SMALL, 1, copied);
    const friend = h.diver(world, { metadata: copied });
    world.run(10);
    player.inventory.move(near, player.inventory, 2);
    world.run(20);
    expect(near.metadata).toEqual(copied);
    expect(h.stateOf(friend).oxygen).toEqual(copied.oxygen);
    h.use(player, near, 3);
    expect(new Set([player.tank, near, friend.tank].map((item) => item.metadata.tankId)).size).toBe(3);
    // 59 s of diving, and 1.5 s for the swap.
    h.expectNear(player.tank.metadata.oxygen, 300 - 2 * 60.5, 1);
  });

  it('is never written to once it has become a stack', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 30 });
    world.run(10);
    player.tank.count = 2;
    const before = h.snapshot(player);
    world.run(20);
    expect(h.stateOf(player).worn).toBe(false);
    expect(h.snapshot(player)).toEqual(before);
  });

  it('keeps a refill by another resource, while worn or while it owes oxygen', () => {
    const world = h.newWorld({ framework: 'qbox' });
    const player = h.diver(world, { depth: 30 });
    world.run(40);
    player.tank.metadata = { ...player.tank.metadata, oxygen: 300 };
    world.run(5);
    h.expectNear(h.stateOf(player).oxygen, 291, 2);
    player.disconnect();
    player.tank.metadata = { ...player.tank.metadata, oxygen: 300 };
    expect(h.nextRead(world, player.tank, player.inventory)).toBe(300);
  });

  it.each([
    [29, 1],
    [31, 0],
  ])('after %d days has %d unwritten figure in KVP', (days, entries) => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 30 });
    world.run(10);
    player.disconnect();
    world.skippedMs = days * 86_400_000;
    world.restart();
    expect([...world.kvp.keys()].filter((key) => key.includes('tank:')).length).toBe(entries);
  });
});

describe('a restart under water', () => {
  it('brings no gear back for a player who logs out just after it', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 5 });
    player.latencyMs = 800;
    world.restart();
    player.logOut();
    world.run(8);
    expect(h.serverStateOf(player).worn).toBe(false);
  });

  it('warns a diver who has only just lost their gear', () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 5 });
    world.run(1);
    h.callServer(world, 'removeGear', player.id);
    world.stop(world.resourceName);
    world.run(1);
    expect(h.lastNotice(player)).toBe(JSON.parse(h.folder.files['locales/en.json']).gear_stopped);
  });
});
