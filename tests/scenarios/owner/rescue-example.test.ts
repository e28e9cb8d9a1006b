import { describe, expect, it } from 'vitest';
import { startOnClient, startOnServer } from '../../support/example-resource';
import * as h from '../../support/helpers';

const RESCUE = 'divegear_rescue';
const NOTICE = /^A diver is down, 2[45] m deep/;
const MEDICAL = { qbox: 'qbx', qb: 'qb', esx: 'esx' };
const withDispatch = (script) =>
  script.replace('local function dispatch(rescuers, position, text)', '$& print("dispatch", #rescuers, text)');

async function withRescue(player, groups, onDuty = true) {
  Object.assign(player.inventory, { groups, onDuty });
  return Object.assign(player, { seen: await startOnClient(player, RESCUE) });
}

/** A diver at 25 m, and 150 m away a medic afloat in gear. */
async function scene(framework, conditions) {
  const world = h.newWorld({ framework, medical: MEDICAL[framework], ...conditions });
  await startOnServer(world, RESCUE, withDispatch);
  const medic = await withRescue(h.diver(world, { tank: h.LARGE }), { ambulance: 0 });
  const diver = await withRescue(h.diver(world, { tank: h.LARGE }), {});
  diver.body.teleport([-140, 95, 0], 25);
  world.run(3);
  return { world, medic, diver };
}

function shoot({ body, world }) {
  body.health = 0;
  world.run(15);
}

/** By what the gauge shows, and nothing else. */
function followArrow(player) {
  const { world, body, game } = player;
  for (let look = 0; look < 60; look++) {
    const { angle, height, distance } = h.gaugeOf(player).arrow;
    if (angle === null && Math.abs(height) <= 1) return;
    game.cameraYaw -= angle ?? 0;
    const radians = (game.cameraYaw * Math.PI) / 180;
    body.moveTo(
      [body.position[0] - distance * Math.sin(radians), body.position[1] + distance * Math.cos(radians), 0],
      2,
    );
    if (distance < 40) body.swimTo(body.depth - height, 1.5);
    world.run(3);
  }
}

const targetOf = (player) => (h.stateOf(player).guide?.to === 'target' ? h.stateOf(player).guide : null);
const dispatches = (world) => h.logOf(world.server).match(/^dispatch.*/gm) ?? [];

describe.each(Object.keys(MEDICAL))('the rescue example on %s', (framework) => {
  it.each([
    ['is revived', (diver) => diver.revive()],
    ['disconnects', (diver) => diver.disconnect()],
    [
      'is brought ashore',
      (diver) => {
        Object.assign(diver.body, { attached: true, frozen: false });
        h.walkAshore(diver);
      },
    ],
  ])('tells a medic once, and guides them until the casualty %s', async (_what, end) => {
    const { world, medic, diver } = await scene(framework);
    shoot(diver);
    expect(medic.seen.blips).toEqual([{ at: diver.body.position, name: 'Diver in trouble' }]);
    expect(h.gaugeOf(medic).arrow.label).toBe('Diver in trouble');
    followArrow(medic);
    expect(Math.hypot(...medic.body.position.map((part, axis) => part - diver.body.position[axis]))).toBeLessThan(4);
    end(diver);
    world.run(4);
    expect(medic.seen.feed).toEqual([expect.stringMatching(NOTICE)]);
    expect(medic.seen.blips).toEqual([]);
    expect(targetOf(medic)).toBeNull();
    expect(dispatches(world).length).toBe(1);
  });

  it('tells police, but no civilian and nobody off duty, until they go on duty', async () => {
    const { world, medic, diver } = await scene(framework);
    medic.inventory.onDuty = false;
    const officer = await withRescue(h.arrive(world), { police: 2 });
    const civilian = await withRescue(h.diver(world), { taxi: 0 });
    const events = [];
    for (const player of [medic, civilian, diver]) player.tamperIncoming = (name) => void events.push(name);
    shoot(diver);
    expect(officer.seen.feed).toEqual([expect.stringMatching(NOTICE)]);
    expect(events.filter((name) => name.startsWith(RESCUE))).toEqual([]);
    medic.inventory.onDuty = true;
    officer.inventory.onDuty = false;
    world.run(3);
    expect(medic.seen.feed.length).toBe(1);
    expect(officer.seen.blips).toEqual([]);
  });
});

describe('the rescue example', () => {
  it.each([1, 4, 7])('is not flooded by a client that claims to be downed every %d s', async (seconds) => {
    const { world, medic, diver } = await scene('qbox');
    const events = [];
    medic.tamperIncoming = (name) => void events.push(name);
    for (let turn = 0; turn * seconds < 120; turn++) {
      world.framework.setDowned(diver, turn % 2 === 0);
      world.run(seconds);
    }
    expect(medic.seen.feed.length).toBe(1);
    expect(dispatches(world).length).toBe(1);
    expect(events.filter((name) => name.startsWith(RESCUE)).length).toBeLessThan(65);
  });

  it('follows a body that is downed afloat and sinks', async () => {
    const { world, medic, diver } = await scene('qbox', { downedPed: 'sinks' });
    diver.body.swimTo(0);
    world.run(12);
    shoot(diver);
    world.run(30);
    expect(medic.seen.feed.length).toBe(1);
    h.expectNear(targetOf(medic).height, -10, 0.5);
  });

  it('finds a diver who drowned without their gear', async () => {
    const { world, medic, diver } = await scene('qb');
    diver.inventory.slots.clear();
    world.run(30);
    expect(medic.seen.feed).toEqual([expect.stringMatching(NOTICE)]);
  });

  it.each([
    ['d4rk_divegear', async (world) => world.restart(), 1],
    ['itself', (world) => startOnServer(world, RESCUE), 2],
  ])('guides on after a restart of %s', async (_what, restart, notices) => {
    const { world, medic, diver } = await scene('qbox');
    shoot(diver);
    await restart(world);
    world.run(8);
    expect(targetOf(medic).label).toBe('Diver in trouble');
    expect(medic.seen.feed.length).toBe(notices);
  });
});
