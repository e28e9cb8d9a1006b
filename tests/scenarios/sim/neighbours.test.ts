import { describe, expect, it } from 'vitest';
import { PLACES } from '../../../sim/body';
import { setCuffs } from '../../../sim/neighbours/police';
import * as h from '../../support/helpers';

const AT_DEPTH = [-20, 0, -30];

describe('a spawn script', () => {
  it.each([
    ['qbox', 'with'],
    ['qb', 'before'],
    ['esx', 'after'],
  ])('on %s sets the downed flag %s the move', (framework, expected) => {
    const world = h.newWorld({ framework });
    const player = world.join('diver');
    player.spawn = { order: framework, menuSeconds: 10, at: AT_DEPTH, isDowned: true };
    const seconds = {};
    for (let passed = 0; passed < 30; passed += 0.25) {
      world.run(0.25);
      if (player.body.depth === 30) seconds.move ??= passed;
      if (world.framework.isDowned(player)) seconds.flag ??= passed;
    }
    const lead = seconds.move - seconds.flag;
    expect(Math.abs(lead) <= 0.25 ? 'with' : lead > 0 ? 'before' : 'after').toBe(expected);
  });

  it('on QBCore moves the real ped into the sea and out again for each preview', () => {
    const world = h.newWorld({ framework: 'qb' });
    const player = world.join('diver');
    player.spawn = { order: 'qb', menuSeconds: 15, at: AT_DEPTH, previews: [AT_DEPTH, PLACES.inland] };
    const depths = [3, 5, 5, 8].map((seconds) => {
      world.run(seconds);
      return player.body.depth;
    });
    expect(depths).toEqual([0, 30, 0, 30]);
  });
});

describe('a medical script', () => {
  function drown(medical) {
    const world = h.newWorld({ medical });
    const player = h.arrive(world);
    h.place(player, 'sea', 20);
    const stages = [];
    player.onFrame = () => {
      const stage = player.body.alive ? player.medical.stage : 'gap';
      if (stage !== stages.at(-1)) stages.push(stage);
    };
    world.run(70);
    return { world, player, stages };
  }

  it('leaves a gap, and then a last stand that drowns again', () => {
    expect(drown('qbx').stages).toEqual(['up', 'gap', 'last stand', 'gap', 'dead']);
  });

  it('on ESX freezes the corpse, and clears the flag before it respawns them without items', () => {
    const { world, player } = drown('esx');
    expect(player.body).toMatchObject({ frozen: true, invincible: false });
    player.medical.respawn();
    expect({ downed: world.framework.isDowned(player), depth: player.body.depth }).toEqual({
      downed: false,
      depth: 20,
    });
    world.run(1);
    expect({ items: player.inventory.items(), depth: player.body.depth }).toEqual({ items: [], depth: 0 });
  });
});

it('a ped leaves the sea only at the surface', () => {
  const world = h.newWorld();
  const { body } = h.arrive(world);
  Object.assign(body, { diesInWater: false }).teleport(PLACES.sea, 10);
  body.moveTo(PLACES.shore);
  world.run(30);
  expect(body.depth).toBe(10);
  body.swimTo(0);
  world.run(15);
  expect(body.position).toEqual(PLACES.shore);
});

it.each([
  ['qbox', false],
  ['qb', true],
])("on %s, a cuffed player's use of an item reaches the server: %s", (framework, isUsed) => {
  const player = h.arrive(h.newWorld({ framework }));
  setCuffs(player, true);
  expect(player.use('diving_gear')).toBe(isUsed);
});

it.each([
  ['qbox', 'group.admin', true],
  ['qb', 'qbcore.god', true],
  ['qb', 'qbcore.admin', false],
  ['esx', 'group.owner', false],
])('on %s, %s may run every command: %s', (framework, group, isAllowed) => {
  expect(h.newWorld({ framework }).staff.allows(group, 'command.anything')).toBe(isAllowed);
});
