import { describe, expect, it } from 'vitest';
import { LuaVector } from '../../../sim/wire';
import * as h from '../../support/helpers';

const OFFSHORE = [-1000, 0, 0];
const guideOf = (player) => h.stateOf(player).guide;
const arrowOf = (player) => h.gaugeOf(player).arrow;

function setGuide(player, target, caller = 'other') {
  h.other(player.machine, caller).call(player.world.resourceName, 'setGuide', target);
  player.world.run(0.6);
}

function swim(player, [x, y], speed = 5) {
  const { body, world } = player;
  body.moveTo([x, y, 0], speed);
  h.secondsUntil(world, () => !body.gait, 600);
  world.run(1.5);
}

/** In gear, 10 m under the craft that they have just left. */
function offCraft(options, settings) {
  const world = h.newWorld({ settings });
  const player = h.diver(world, { tank: 'diving_tank_xl' });
  player.framesPerSecond = 20;
  const craft = world.crafts.add(OFFSHORE, options);
  player.board(craft);
  player.body.onDeck = craft.kind === 'car';
  world.run(3);
  player.body.onDeck = false;
  player.body.leaveVehicle();
  world.run(1.5);
  player.body.swimTo(10);
  world.run(5);
  return { world, player, craft };
}

describe('the way back', () => {
  it('leads to where they walked in, by the camera and not the ped', () => {
    const player = h.diver(h.newWorld(), { at: 'shore' });
    swim(player, [-2, 5], 1.5);
    player.body.swimTo(5);
    swim(player, [-60, 5]);
    player.body.heading = 2;
    for (const [yaw, angle] of [
      [0, 90],
      [-90, 0],
      [170, -100],
      [-170, -80],
    ]) {
      player.game.cameraYaw = yaw;
      player.world.run(0.6);
      expect(arrowOf(player)).toEqual({
        to: 'entry',
        label: null,
        distance: expect.closeTo(59, -0.7),
        angle,
        height: null,
      });
    }
  });

  it('brings a diver to a drifting boat by the arrow alone', () => {
    const { world, player, craft } = offCraft({ drift: [0.1, 0.4] });
    swim(player, [-1200, -100]);
    while (arrowOf(player).angle !== null && world.clock.nowMs < 400_000) {
      player.game.cameraYaw -= arrowOf(player).angle;
      const radians = (player.game.cameraYaw * Math.PI) / 180;
      const [x, y] = player.body.position;
      player.body.moveTo([x - 9 * Math.sin(radians), y + 9 * Math.cos(radians), 0], 2.5);
      world.run(2);
    }
    const [x, y] = player.body.position;
    expect(craft.position[1]).toBeGreaterThan(50);
    expect(Math.hypot(craft.position[0] - x, craft.position[1] - y)).toBeLessThan(4);
  });

  it('has where the boat was last seen, and finds it again under a new handle', () => {
    const { world, player } = offCraft({ drift: [0.5, 0] });
    swim(player, [-1500, 0], 10);
    expect(player.game.crafts.size).toBe(0);
    const { distance } = guideOf(player);
    world.run(60);
    expect(guideOf(player)).toMatchObject({ to: 'boat', distance });
    swim(player, OFFSHORE, 10);
    h.expectNear(guideOf(player).distance, [...world.crafts.all][0].position[0] + 1000, 1);
  });

  it("does not follow a car that has got a vanished boat's id", () => {
    const { world, player } = offCraft({ madeBy: 'game' });
    swim(player, [-1500, 0], 10);
    expect(world.crafts.add([-1500, 20, 0], { kind: 'car', model: 'blista' }).networkId).toBe(1);
    world.run(3);
    expect(guideOf(player)).toMatchObject({ to: 'boat', distance: 500 });
  });

  it.each([
    ['a local boat', { madeBy: 'local' }, 'boat'],
    ['a submarine', { kind: 'submarine' }, 'boat'],
    ['a car', { kind: 'car' }, 'entry'],
  ])('after %s leads to the right place', (_what, options, to) => {
    expect(guideOf(offCraft(options).player).to).toBe(to);
  });

  it.each([
    ['on whose deck they stood', () => {}, 'boat'],
    ['that lies 40 m off', ({ player }) => player.body.teleport([-1040, 0, 0]), 'entry'],
    ['that is gone', ({ world, craft }) => world.crafts.all.delete(craft), 'entry'],
  ])('minds a last boat %s', (_what, happen, to) => {
    const scene = offCraft();
    const { world, player, craft } = scene;
    player.body.teleport(craft.position);
    player.body.onDeck = true;
    happen(scene);
    world.run(3);
    expect(guideOf(player)).toBeUndefined();
    player.body.onDeck = false;
    world.run(2);
    expect(guideOf(player).to).toBe(to);
  });

  it('begins where the gear goes on afloat', () => {
    const world = h.newWorld();
    const player = h.arrive(world);
    player.board(world.crafts.add(OFFSHORE));
    player.body.leaveVehicle();
    h.use(player, player.tank, 7);
    expect(guideOf(player).to).toBe('boat');
  });

  it.each([
    ['a look round', (player) => player.body.swimTo(0), 'boat'],
    ['a restart', ({ world }) => world.restart(), 'boat'],
    ['a restart afloat', ({ world, body }) => [body.swimTo(0), world.run(8), world.restart()], 'boat'],
    [
      'taking the gear off and on',
      (player) => [player.body.swimTo(0), player.world.run(8), h.use(player, player.tank, 9), player.use(player.tank)],
      'boat',
    ],
    ['a teleport', ({ body }) => body.teleport([-1300, 0, -10]), undefined],
  ])('is kept or forgotten after %s', (_what, happen, to) => {
    const { world, player } = offCraft();
    swim(player, [-1100, 0]);
    happen(player);
    world.run(15);
    expect(h.stateOf(player).worn).toBe(true);
    expect(guideOf(player)?.to).toBe(to);
    if (to) expect(guideOf(player).distance).toBe(100);
  });

  it('is forgotten after a relog', () => {
    const { world, player } = offCraft();
    player.disconnect();
    const again = h.rejoin(player);
    world.run(5);
    expect(h.stateOf(again)).toMatchObject({ worn: true, submerged: true });
    expect(guideOf(again)).toBeUndefined();
  });
});

describe('a waypoint', () => {
  it('wins within 1 km and has no height, until the game clears it', () => {
    const { world, player } = offCraft();
    player.game.waypoint = [-1000, 1200];
    world.run(1.5);
    expect(guideOf(player).to).toBe('boat');
    player.game.waypoint = [-1000, 100];
    world.run(1.5);
    expect(guideOf(player)).toEqual({ to: 'waypoint', distance: 100, angle: 0 });
    swim(player, [-1000, 95]);
    expect(guideOf(player).to).toBe('boat');
  });
});

describe("a script's target", () => {
  it.each([
    ['a vector3', LuaVector.of(-1000, 30, -22)],
    ['a vector4', LuaVector.of(-1000, 30, -22, 90)],
    ['a table', { x: -1000, y: 30, z: -22, w: 90 }],
    ['three numbers', [-1000, 30, -22]],
  ])('can be %s', (_what, position) => {
    const { player } = offCraft();
    setGuide(player, { position, label: '<b>Wreck</b>' });
    expect(guideOf(player)).toEqual({ to: 'target', label: '<b>Wreck</b>', distance: 30, angle: 0, height: -12 });
  });

  it.each([
    ['position', { position: [1, 2] }],
    ['position', { position: [1, 2, Number.NaN] }],
    ['position', { position: { x: '1', y: 2, z: 3 } }],
    ['position', { position: [1e300, 0, 0] }],
    ['position', { position: LuaVector.of(1, 2) }],
    ['position', { position: 'the wreck' }],
    ['position', { label: 'Wreck' }],
    ['label', { position: [1, 2, 3], label: 7 }],
    ['label', { position: [1, 2, 3], label: 'x'.repeat(201) }],
    ['the target', LuaVector.of(1, 2, 3)],
    ['the target', { coords: [1, 2, 3] }],
    ['the target', false],
  ])('is refused for its %s, and the last one stays: %j', (name, target) => {
    const { world, player } = offCraft();
    setGuide(player, { position: [0, 0, 0], label: 'Kept' }, 'treasure');
    expect(() => setGuide(player, target, 'treasure')).toThrow();
    expect(h.logOf(player.machine)).toMatch(new RegExp(`treasure passed .* as ${name}; it must be`));
    world.run(1);
    expect(guideOf(player).label).toBe('Kept');
  });

  it('is the newest, keeps its rank when it moves, and goes with its resource', () => {
    const { player } = offCraft();
    for (const caller of ['job', 'rescue', 'job']) setGuide(player, { position: [0, 0, 0], label: caller }, caller);
    expect(guideOf(player).label).toBe('rescue');
    player.machine.stop('rescue');
    player.world.run(0.6);
    expect(guideOf(player).label).toBe('job');
    setGuide(player, null, 'job');
    expect(guideOf(player).to).toBe('boat');
  });

  it('is all that "hudGuide": false leaves', () => {
    const { world, player } = offCraft({}, { hudGuide: false });
    player.game.waypoint = [-1000, 100];
    world.run(2);
    expect(arrowOf(player)).toBeNull();
    setGuide(player, { position: [-1000, 2, 0] });
    expect(arrowOf(player)).toEqual({ to: 'target', label: null, distance: 2, angle: null, height: 10 });
  });

  it('keeps the gauge up afloat after the card, in feet too, but not ashore', () => {
    const { world, player } = offCraft({}, { hudUnits: 'imperial' });
    setGuide(player, { position: [-1000, 100, -10] });
    world.run(15);
    player.body.swimTo(0);
    world.run(8);
    expect(player.page.latest.summary).not.toBeNull();
    world.run(10);
    expect(arrowOf(player)).toMatchObject({ distance: 328, height: -33 });
    h.stepAshore(player);
    expect(h.gaugeOf(player)).toBeNull();
  });

  it('reaches stateChanged in whole metres and degrees', () => {
    const { player } = offCraft();
    const states = [];
    h.other(player.machine).on('d4rk_divegear:stateChanged', (state) => states.push(state));
    setGuide(player, { position: [-990, 20, -12.4], label: 'Wreck' });
    expect(states.at(-1).guide).toEqual({ to: 'target', label: 'Wreck', distance: 22, angle: 27, height: -2 });
  });
});
