import { describe, expect, it } from 'vitest';
import * as h from '../../support/helpers';

/** A lit diver at 5 m, and someone afloat without gear who watches. */
function watched(options) {
  const world = h.newWorld({ ...options, settings: { keepGearWhenDowned: false, ...options?.settings } });
  const watcher = h.arrive(world);
  const wearer = h.diver(world, { depth: 5 });
  wearer.press('J');
  world.run(2);
  return { world, wearer, watcher, both: [wearer, watcher] };
}

function expectDressed({ wearer, both }) {
  h.expectProps(both, [wearer]);
  expect(both.map((viewer) => [viewer.game.lights.length, viewer.game.lightsOf(wearer).length])).toEqual([
    [1, 1],
    [1, 1],
  ]);
}

function expectNothing(viewers) {
  for (const { game } of viewers) {
    expect(game.objects.size).toBe(0);
    expect(game.lights.length).toBe(0);
  }
}

describe.each([{ strictBags: true }, { strictBags: false }])('under entity lockdown with %j', (conditions) => {
  const everywhere = (both, change) => both.map((viewer) => change(viewer.game));

  it.each([
    ['a script deletes the props', ({ both, wearer }) => everywhere(both, (game) => game.deleteFrom(wearer))],
    ['a script detaches them', ({ both, wearer }) => everywhere(both, (game) => game.detachFrom(wearer))],
    [
      'a script makes them solid',
      ({ both }) =>
        everywhere(both, (game) =>
          [...game.objects.values()].map((object) => Object.assign(object, { collision: true })),
        ),
    ],
    ['a ragdoll', ({ wearer }) => wearer.ragdoll(3000)],
    ['a new ped', ({ wearer }) => wearer.newPed()],
    ["the watcher's new ped", ({ watcher }) => watcher.newPed()],
    [
      'a boat ride',
      ({ world, wearer }) => [
        Object.assign(wearer.body, { vehicle: 'boat' }),
        world.run(5),
        wearer.body.leaveVehicle(),
      ],
    ],
    ['a teleport of both', ({ both }) => both.map((player) => h.place(player, 'lake'))],
    [
      'the streamer drops models and props',
      ({ both, wearer }) => everywhere(both, (game) => [game.models.clear(), game.deleteFrom(wearer)]),
    ],
  ])('everyone sees one set and one beam within 2 s after %s', (_what, happen) => {
    // At several points of the watchdog's round.
    for (const phase of [0, 0.35, 0.7]) {
      const scene = watched(conditions);
      scene.world.run(phase);
      happen(scene);
      scene.world.run(2);
      expectDressed(scene);
    }
  });

  it.each([
    ['leaves scope', (player) => h.place(player, 'lake'), (player) => h.place(player, 'sea')],
    [
      'changes bucket',
      (player) => Object.assign(player, { bucket: 3 }),
      (player) => Object.assign(player, { bucket: 0 }),
    ],
    ['swims out of range', (player) => player.body.teleport([-150, 0, -5]), (player) => h.place(player, 'sea')],
    [
      'turns invisible',
      (player) => Object.assign(player.body, { visible: false }),
      (player) => Object.assign(player.body, { visible: true }),
    ],
  ])('a diver who %s leaves nothing behind, and returns dressed', (_what, leave, comeBack) => {
    const scene = watched(conditions);
    leave(scene.wearer);
    scene.world.run(2);
    expectNothing([scene.watcher]);
    comeBack(scene.wearer);
    scene.world.run(2);
    expectDressed(scene);
  });

  it.each([
    ['is downed with a living ped', ({ wearer }) => wearer.down()],
    ['dies', ({ wearer }) => Object.assign(wearer.body, { health: 0 })],
    ['logs out', ({ wearer }) => wearer.logOut()],
    ['disconnects', ({ wearer }) => wearer.disconnect()],
    ['has the resource stop', ({ world }) => world.stop('d4rk_divegear')],
  ])('nothing is left within 2 s when the diver %s', (_what, happen) => {
    const scene = watched(conditions);
    happen(scene);
    scene.world.run(2);
    expectNothing(scene.both.filter((player) => player.connected));
    expect(scene.watcher.runtime?.timers.count ?? 0).toBe(0);
    expect(scene.watcher.game.models.size).toBe(0);
    expect(
      [scene.world.bags.get(scene.wearer.id, 'divegear'), scene.world.bags.get(scene.wearer.id, 'divelight')].some(
        Boolean,
      ),
    ).toBe(false);
  });

  it('a latecomer sees props and beam, though the bag comes long before the ped', () => {
    const scene = watched({ ...conditions, pedDelayMs: 4000 });
    const late = h.arrive(scene.world);
    expectNothing([late]);
    scene.world.run(4);
    expectDressed({ ...scene, both: [scene.wearer, late] });
  });

  it.each([7, true, 'constructor', '__proto__', 'x'.repeat(50_000), { a: [] }, [1], h.LARGE].map((junk) => [junk]))(
    'junk %# in a bag changes nothing for long',
    (junk) => {
      const scene = watched(conditions);
      for (const player of scene.both) for (const key of ['divegear', 'divelight']) player.writeBag(key, junk);
      scene.world.run(2);
      expectDressed(scene);
      expect(scene.world.bags.get(scene.wearer.id, 'divegear')).toBe(h.SMALL);
    },
  );
});

describe('props', () => {
  it('are never solid for 2 s, whenever a script makes them so', () => {
    const { world, wearer } = watched();
    const objects = [...wearer.game.objects.values()];
    // Each is made solid again the moment that it has been repaired, which is the worst time.
    for (let round = 0; round < 4; round++) {
      for (const object of objects) object.collision = true;
      expect(h.secondsUntil(world, () => objects.every(({ collision }) => !collision))).toBeLessThan(2);
    }
  });

  it('hang where the settings say, and each tank may have its own', () => {
    const prop = { model: 'xm_prop_x17_scuba_tank', offset: [0.1, 0.2, 0.3] };
    const world = h.newWorld({ settings: { tanks: { [h.LARGE]: { prop } }, maskProp: { rotation: [1, 2, 3] } } });
    const [wearer, watcher] = [h.diver(world), h.arrive(world)];
    const seen = () =>
      watcher.game.objectsOn(wearer).map(({ model, bone, offset, rotation }) => [model, bone, offset, rotation]);
    expect(seen()).toContainEqual(['p_s_scuba_tank_s', 24818, [-0.25, -0.25, 0], [180, 90, 0]]);
    expect(seen()).toContainEqual(['p_d_scuba_mask_s', 12844, [0, 0, 0], [1, 2, 3]]);
    h.use(wearer, wearer.inventory.add(h.LARGE)[0], 3);
    expect(seen()).toContainEqual([prop.model, 24818, prop.offset, [180, 90, 0]]);
    expect(watcher.game.objects.size).toBe(3);
  });

  it('include a head torch whose lens, on its own -y, faces the way of the beam', () => {
    const { wearer } = watched();
    const torch = wearer.game.objectsOn(wearer).find(({ model }) => model === 'prop_cs_police_torch');
    const [aboutX, aboutY, aboutZ] = torch.rotation.map((degrees) => (degrees * Math.PI) / 180);
    expect(torch.bone).toBe(31086);
    expect(aboutX).toBe(0);
    expect(aboutY).toBe(0);
    const head = wearer.body.fromHead(0, 0, 0);
    const lens = wearer.body.fromHead(Math.sin(aboutZ), -Math.cos(aboutZ), 0);
    for (const [axis, part] of wearer.game.lights[0].direction.entries())
      h.expectNear(lens[axis] - head[axis], part, 0.01);
  });

  it('are ignored in a junk bag even while the server cannot mend it', () => {
    const { world, wearer, watcher } = watched({ strictBags: false });
    for (const junk of ['toString', 7, { a: 1 }]) {
      wearer.bags.set(watcher.id, 'divegear', junk, false);
      wearer.bags.set(watcher.id, 'divelight', true, false);
      world.run(2);
      expect(h.modelsOn(wearer, watcher)).toEqual([]);
      expect(wearer.game.lights.length).toBe(1);
    }
  });

  it('are not hung on oneself for a bag whose player is not there', () => {
    const world = h.newWorld();
    const player = h.arrive(world);
    player.bags.set(99, 'divegear', h.SMALL, false);
    world.run(2);
    player.bags.discard(99);
    expectNothing([player]);
    world.run(2);
    expect(player.runtime.timers.count).toBe(0);
  });

  it('cost one warning and one prop for an invalid model', () => {
    const { world, wearer } = watched({ invalidModels: ['prop_cs_police_torch'] });
    world.run(30);
    expect(h.modelsOn(wearer, wearer)).toEqual(h.FULL_SET.slice(0, 2));
    expect(wearer.game.lights.length).toBe(1);
    expect(h.logOf(wearer.machine)).toBe(
      'The model prop_cs_police_torch is not in the game, so that prop is left out.',
    );
  });

  it.each([4, 25])('come once a model has taken %d s, and breathing does not wait', (seconds) => {
    const world = h.newWorld({ modelLoadMs: seconds * 1000 });
    const player = h.diver(world, { depth: 5 });
    world.run(0.6);
    expect(player.game.objects.size).toBe(0);
    expect(player.body.scuba).toBe(true);
    world.run(seconds + 1);
    h.expectProps([player], [player]);
    expect(player.machine.log.length).toBe(seconds > 10 ? 3 : 0);
  });

  it('come once creating works again', () => {
    const scene = watched({ creationFails: true });
    scene.world.run(20);
    scene.world.conditions.creationFails = false;
    scene.world.run(2);
    expectDressed(scene);
  });

  it('are retried ever more slowly while a script deletes them on sight', () => {
    const { world, wearer } = watched();
    wearer.onFrame = () => wearer.game.deleteFrom(wearer);
    world.run(30);
    const created = wearer.runtime.meter.calls.CreateObjectNoOffset;
    world.run(70);
    expect(wearer.runtime.meter.calls.CreateObjectNoOffset - created).toBeLessThanOrEqual(3 * 5);
    expect(wearer.body.health).toBe(200);
    wearer.onFrame = () => {};
    world.run(18);
    h.expectProps([wearer], [wearer]);
    wearer.game.deleteFrom(wearer);
    world.run(2);
    h.expectProps([wearer], [wearer]);
  });

  it('do not float around an invisible diver in their own game', () => {
    const { world, wearer } = watched();
    wearer.body.visible = false;
    world.run(2);
    expect(wearer.game.objects.size).toBe(0);
  });

  it.each([false, true])('leave the first-person view clear (in a boat: %s), for the diver alone', (inVehicle) => {
    const scene = watched();
    const { world, wearer, watcher } = scene;
    Object.assign(wearer.body, { vehicle: inVehicle ? 'boat' : null });
    wearer.game.firstPerson = true;
    world.run(2);
    expect(h.modelsOn(wearer, wearer)).toEqual(['p_s_scuba_tank_s']);
    expect(h.modelsOn(watcher, wearer)).toEqual(h.FULL_SET);
    expect(wearer.game.lights.length).toBe(1);
    wearer.game.firstPerson = false;
    world.run(2);
    expectDressed(scene);
  });

  it('can each be switched off, for all tanks or for one, and the beam stays', () => {
    const own = { prop: false, maskProp: { model: 'p_s_scuba_mask_s' }, torchProp: { model: 'w_me_flashlight' } };
    const settings = { maskProp: false, headTorchProp: false, tanks: { [h.LARGE]: own } };
    const { wearer, watcher } = watched({ settings });
    expect(h.modelsOn(watcher, wearer)).toEqual(['p_s_scuba_tank_s']);
    expect(watcher.game.lights.length).toBe(1);
    h.use(wearer, wearer.inventory.add(h.LARGE)[0], 4);
    expect(h.modelsOn(watcher, wearer)).toEqual(['p_s_scuba_mask_s', 'w_me_flashlight']);
    expect(watcher.game.objectsOn(wearer).map(({ bone }) => bone)).toEqual([12844, 31086]);
  });

  it('and beams are ranged from the camera', () => {
    const { world, wearer, watcher } = watched();
    watcher.body.teleport([-300, 0, 0]);
    world.run(2);
    expectNothing([watcher]);
    watcher.game.camera = [-25, 0, -5];
    world.run(2);
    expectDressed({ wearer, both: [wearer, watcher] });
  });

  it.each([
    ['car', 0],
    ['submarine', 0],
    ['stromberg', 0],
    ['boat', 3],
    ['bike', 3],
    ['bicycle', 3],
    ['quad', 3],
    ['amphibiousQuad', 3],
  ])('and beams in a %s number %d', (vehicle, props) => {
    const { world, wearer, both } = watched();
    h.place(wearer, 'sea');
    wearer.body.vehicle = vehicle;
    world.run(2);
    expect(both.map(({ game }) => [game.objects.size, game.lights.length])).toEqual(Array(2).fill([props, props / 3]));
  });
});
