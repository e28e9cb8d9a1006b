import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

/** A diver at 30 m with a spare, whose worn tank runs dry in 5 s. */
function nearlyDry(settings) {
  const world = h.newWorld({ settings });
  const player = h.diver(world, { oxygen: 10, depth: 30 });
  const [spare] = player.inventory.add(h.LARGE);
  const untilDry = () => h.secondsUntil(world, () => h.soundsOf(player).includes('no_oxygen'));
  return { world, player, spare, untilDry };
}

function expectSaved({ world, player }) {
  world.run(60);
  expect(player.body.health).toBe(200);
  expect(h.stateOf(player).tank).toEqual(h.LARGE);
}

describe.each([{}, { removeGearWhenEmpty: true, dressInWater: 'surface' }])('a spare tank, with %j,', (settings) => {
  it.each([2, 3.5, 7])('saves a diver who uses it %d s after running dry', (seconds) => {
    const scene = nearlyDry(settings);
    scene.untilDry();
    scene.world.run(seconds);
    h.use(scene.player, scene.spare, 0);
    expectSaved(scene);
  });

  it('saves one whose word that the bar has ended is dropped', () => {
    const scene = nearlyDry(settings);
    let lost = 0;
    scene.player.tamper = (name) => name !== `${h.NET}finish` || lost++ > 0;
    scene.untilDry();
    scene.world.run(3.5);
    h.use(scene.player, scene.spare, 0);
    expectSaved(scene);
  });

  it('saves one beside a licence script that lets only swaps through', () => {
    const scene = nearlyDry(settings);
    const { server } = scene.world;
    h.other(server).on('d4rk_divegear:beforeGearOn', (_id, { swap }) => Object.assign(server, { cancelling: !swap }));
    scene.untilDry();
    scene.world.run(3.5);
    h.use(scene.player, scene.spare, 0);
    expectSaved(scene);
  });

  it.each(['the gear', 'the empty tank'])('saves one who uses %s, and then the spare', (what) => {
    const scene = nearlyDry(settings);
    scene.untilDry();
    for (const item of [what === 'the gear' ? 'diving_gear' : scene.player.tank, scene.spare]) {
      scene.world.run(2.5);
      h.use(scene.player, item, 0);
    }
    expectSaved(scene);
  });

  it('saves one who uses only the gear, as they did to put it on', () => {
    const scene = nearlyDry(settings);
    scene.player.inventory.add('diving_tank_medium');
    scene.untilDry();
    scene.world.run(3);
    h.use(scene.player, 'diving_gear', 0);
    expectSaved(scene);
  });

  it('saves one whose progress bar sticks at its end', () => {
    const scene = nearlyDry(settings);
    scene.player.screen.barsStick = true;
    scene.untilDry();
    scene.world.run(3.5);
    h.use(scene.player, scene.spare, 0);
    expectSaved(scene);
    expect(scene.player.screen.bar).toBeNull();
  });

  it('saves one who first throws the empty tank away', () => {
    const scene = nearlyDry(settings);
    scene.untilDry();
    scene.world.run(3);
    scene.player.drag(scene.player.tank, scene.world.framework.of('sea floor'));
    scene.world.run(4);
    h.use(scene.player, scene.spare, 0);
    expectSaved(scene);
  });

  it('saves one with a knife in hand', () => {
    const scene = nearlyDry(settings);
    scene.player.armed = true;
    scene.untilDry();
    scene.world.run(3);
    h.use(scene.player, scene.spare, 0);
    expectSaved(scene);
  });

  it('saves one who begins the swap with a second left', () => {
    const scene = nearlyDry({ ...settings, swapTankTimeMs: 4000 });
    scene.world.run(4);
    h.use(scene.player, scene.spare, 0);
    expectSaved(scene);
  });

  it('stays on for one who clicks it again in a panic', () => {
    const scene = nearlyDry(settings);
    scene.untilDry();
    for (let click = 0; click < 5; click++) {
      scene.world.run(0.8);
      scene.player.use(scene.spare);
    }
    expectSaved(scene);
  });
});

describe('taking the gear off under water beside a spare', () => {
  it.each([
    ['runs to its end', () => {}, undefined],
    ['stops with X', (player) => player.press('X'), h.SMALL],
    // ox_inventory ignores every click while a bar runs.
    ...(h.IS_OX ? [] : [['gives way to the spare', (player) => h.use(player, h.LARGE, 0), h.LARGE]]),
  ])('has its bar, and %s', (_what, meanwhile, tank) => {
    const player = h.diver(h.newWorld(), { depth: 10 });
    player.inventory.add(h.LARGE);
    player.world.run(2);
    h.use(player, 'diving_gear', 3);
    expect(player.screen.bar.label).toBe('Taking off diving gear');
    meanwhile(player);
    player.world.run(4);
    expect(h.stateOf(player).tank).toBe(tank);
  });
});

describe('gear that comes off by no act of the player', () => {
  it.each([
    ['by the server or its staff', (player) => player.world.command(`divegear remove ${player.id}`)],
    ['by the server or its staff', (player) => h.callServer(player.world, 'removeGear', player.id)],
    ['because you are down', (player) => [h.stepAshore(player), player.down()]],
  ])('says that it was %s (%#)', (why, happen) => {
    const player = h.diver(h.newWorld(), { depth: 10 });
    happen(player);
    player.world.run(2);
    expect(h.lastNotice(player)).toContain(why);
  });
});

describe('a job that is lost', () => {
  const settings = { tanks: { [h.SMALL]: { groups: { police: 0 } } } };

  it.each([
    ['takes the tank off ashore, with a notice in the water', {}, false],
    ['and given back in the water changes nothing', { police: 0 }, true],
  ])('%s', (_what, groupsLater, isWorn) => {
    const player = h.arrive(h.newWorld({ settings }));
    const { world, inventory } = player;
    inventory.groups = { police: 0 };
    h.use(player, player.tank);
    h.place(player, 'sea', 10);
    inventory.groups = {};
    world.run(30);
    expect(h.isSupplied(player)).toBe(true);
    expect(h.lastNotice(player)).toEqual(expect.stringContaining('when you leave'));
    inventory.groups = groupsLater;
    world.run(12);
    h.place(player, 'shore');
    world.run(3);
    expect(h.stateOf(player).worn).toBe(isWorn);
  });
});

describe('a tank that is no longer allowed after a restart', () => {
  const police = { tanks: { [h.LARGE]: { capacity: 1000, groups: { police: 0 } } } };
  const CHANGES = [
    ['its job is lost', (player) => Object.assign(player.inventory, { groups: {} }) && police],
    ['it has left the settings', () => ({ tanks: { [h.LARGE]: false } })],
  ];

  function officer(at) {
    const player = h.arrive(h.newWorld({ settings: police }), { tank: h.LARGE, at });
    player.inventory.groups = { police: 0 };
    h.use(player, player.tank);
    return player;
  }

  it.each(CHANGES)('serves on at its stored capacity until the diver is out of the water, if %s', (_what, change) => {
    const player = officer('sea');
    const { world } = player;
    const [watcher, heard] = [h.arrive(world), h.listen(world)];
    h.place(player, 'sea', 30);
    world.run(20);
    h.restartWith(world, change(player));
    world.run(80);
    expect(player.body.health).toBe(200);
    expect(h.stateOf(player).capacity).toBe(1000);
    h.expectNear(h.stateOf(player).oxygen, 800, 3);
    h.expectProps([player, watcher], [player]);
    h.place(player, 'sea');
    world.run(5);
    expect(h.stateOf(player).worn).toBe(true);
    h.stepAshore(player);
    expect(h.named(heard, 'gearOff').at(-1).reason).toBe('forbidden');
    expect(h.lastNotice(player)).toBe('Your diving gear came off: you may no longer use this tank.');
  });

  it.each(CHANGES)('comes off at the first steps on land, if %s', (_what, change) => {
    const player = officer('shore');
    h.restartWith(player.world, change(player));
    h.stroll(player);
    expect(h.stateOf(player).worn).toBe(false);
  });

  it('waits for a player who relogs and takes their time to spawn under water', () => {
    const player = officer('sea');
    player.inventory.groups = {};
    player.disconnect();
    const again = h.rejoin(player);
    h.place(again, 'inland');
    again.world.run(15);
    h.place(again, 'sea', 30);
    again.world.run(60);
    expect(again.body.health).toBe(200);
    expect(h.stateOf(again).worn).toBe(true);
  });
});
