import { describe, expect, it } from 'vitest';
import { OLD_RESOURCES } from '../../../setup/presets';
import { GLASSES, HAT } from '../../../sim/body';
import { readDoc } from '../../support/docs';
import * as h from '../../support/helpers';

/** As the Qbox recipe defines them: heavy, and stacking. The page has the owner add allowArmed. */
function qboxServer(options, allowArmed = true) {
  const world = h.newWorld(options);
  Object.assign(world.framework.definitions, {
    diving_gear: { label: 'Diving Gear', weight: 30_000, allowArmed },
    diving_fill: { label: 'Diving Tube', weight: 3000 },
  });
  return world;
}

const configFrom = (old) => JSON.stringify(OLD_RESOURCES[old].settings, null, 1);
const config = configFrom('qbx_divegear');

describe("the setup page's settings for a peer", () => {
  it.each([
    ['qbx_divegear', 'diving_gear', 100],
    ['qb-diving', 'diving_gear', 200],
    ['esx_scuba', 'scuba_set', 400],
    ['trx_divingjob', 'dive_tank_al40', 240],
  ])('"%s" lets %s last its %d s at 40 m, with no early "Turn around"', (old, tank, seconds) => {
    const world = h.newWorld({ config: configFrom(old) });
    const player = world.join('player');
    for (const name of [tank]) {
      world.framework.definitions[name] = { label: name, stack: false };
      player.inventory.add(name, 1, { oxy: 100 });
    }
    world.run(2);
    h.use(player, tank, 7);
    h.place(player, 'sea', 40);
    world.run(30);
    expect(h.soundsOf(player)).toEqual([]);
    h.expectNear(h.stateOf(player).timeLeft, seconds - 30, 1);
  });
});

describe('from qbx_divegear', () => {
  it.each(['qbox', 'qb'])('the console on %s sends the owner to the page, which knows their figure', (framework) => {
    const world = qboxServer({ framework });
    const player = h.arrive(world, { tank: null });
    h.use(player, 'diving_gear');
    expect(h.lastNotice(player)).toBe('You need a tank.');
    expect(h.logOf(world.server)).toMatch(/^Players who own only diving_gear\D*open setup.html\D*$/m);
  });

  it('the old definitions work beside new tanks, with no complaint', () => {
    const world = qboxServer({ settings: { tanks: { diving_gear: false } } });
    const player = h.arrive(world);
    player.inventory.add('diving_gear', 2);
    h.use(player, 'diving_gear');
    expect(h.stateOf(player).worn).toBe(true);
    expect(player.inventory.items('diving_gear')).toEqual([{ name: 'diving_gear', count: 3, metadata: {} }]);
    expect(world.server.log.map(({ level }) => level)).toEqual(['log']);
  });

  it('the old event toggles the gear, from the client or from the server', () => {
    const world = qboxServer();
    const player = h.arrive(world);
    h.other(player.machine).emit('qbx_divegear:client:useGear');
    world.run(6);
    expect(h.stateOf(player).worn).toBe(true);
    world.emitNet('qbx_divegear:client:useGear', player.id);
    world.run(6);
    expect(h.stateOf(player).worn).toBe(false);
  });

  it.each([false, true])(
    'a player with only a stack of diving_gear takes one off it, dives, refills and takes it off (hooks wait: %s)',
    (hooksWait) => {
      const world = qboxServer({ config, hookWaitMs: hooksWait ? 100 : 0 });
      const player = h.arrive(world, { tank: null });
      player.inventory.add('diving_gear');
      player.inventory.add('diving_fill', 2);
      h.use(player, 'diving_gear');
      expect(h.lastNotice(player)).toContain('Take one off the stack');
      h.use(player, player.inventory.add('diving_gear', 1, {}, 9)[0]);
      h.place(player, 'sea', 30);
      world.run(30);
      h.surface(player);
      const [stack, worn] = player.inventory.items('diving_gear');
      expect(stack.count).toBe(2);
      expect(stack.metadata).toEqual({});
      expect(worn.count).toBe(1);
      h.expectNear(worn.metadata.oxygen, 70, 1);

      h.use(player, 'diving_fill');
      h.use(player, worn);
      expect(worn.metadata.oxygen).toBe(100);
      expect(player.inventory.count('diving_fill')).toBe(1);
      expect(h.stateOf(player).worn).toBe(false);
      expect(world.server.log.map(({ level }) => level)).toEqual(['log']);
    },
  );
});

describe('from esx_scuba', () => {
  function switched(change = (text) => text) {
    const config = change(configFrom('esx_scuba'));
    const world = h.newWorld({ framework: 'esx', config });
    world.framework.definitions.scuba_set = { label: 'Scuba Set', stack: false, allowArmed: true };
    return world;
  }

  it("the page's station fills an empty set for the old price", () => {
    const player = h.arrive(switched(), { tank: 'scuba_set' });
    h.addCash(player, 1000);
    player.body.teleport([-1686.9, -1072.5, 13.2]);
    player.screen.selectZone();
    player.world.run(1);
    player.screen.choose(0);
    player.world.run(7);
    expect(player.tank.metadata.oxy).toBe(100);
    expect(h.cashOf(player)).toBe(0);
  });

  it("the page's line for fins changes only the shoes, and bares the head", () => {
    const [fins] = readDoc('switching-over.md').match(/"wetsuit": \{.*\}/);
    const player = h.arrive(
      switched((text) => text.replace('"wetsuit": true', fins)),
      { tank: 'scuba_set', metadata: { oxy: 50 } },
    );
    const before = structuredClone(player.body.clothes);
    h.use(player, 'scuba_set', 8);
    const changed = Object.entries(player.body.clothes).filter(
      ([part, piece]) => String(piece) !== String(before[part]),
    );
    expect(changed.map(([part, [drawable]]) => [part, drawable])).toEqual([
      ['6', 67],
      [`${HAT}`, -1],
      [`${GLASSES}`, -1],
    ]);
  });

  it.each([
    [{ oxy: 25 }, 100],
    [{ oxy: 25, oxygen: 40 }, 40],
    [{}, undefined],
  ])('a scuba_set with %j holds %s s, without any other item', (metadata, oxygen) => {
    const world = h.newWorld({ framework: 'esx', config: configFrom('esx_scuba') });
    world.framework.definitions.scuba_set = { label: 'Scuba Set', stack: false };
    const player = h.arrive(world, { tank: 'scuba_set', metadata });
    player.inventory.remove('diving_gear', 1);
    h.use(player, 'scuba_set', 9);
    expect(h.stateOf(player).oxygen).toBe(oxygen);
  });

  it('a set dives and refills with no stale figure on it', () => {
    const world = h.newWorld({ framework: 'esx', config: configFrom('esx_scuba') });
    world.framework.definitions.scuba_set = { label: 'Scuba Set', stack: false, allowArmed: true };
    const player = h.arrive(world, { tank: null });
    player.inventory.slots.clear();
    player.inventory.add('scuba_set', 1, { oxy: 62.5, description: 'Oxy Capacity: 62.5%' });
    player.inventory.add('diving_fill');
    h.use(player, 'scuba_set');
    h.place(player, 'sea', 30);
    world.run(50);
    h.surface(player);
    const worn = player.inventory.items('scuba_set').at(-1);
    expect(worn.metadata.description).toBeUndefined();
    expect(worn.metadata.oxy).toEqual(expect.closeTo(50, 0));
    expect(player.body.clothes[6][0]).toBe(67);
    h.use(player, 'diving_fill', 1);
    player.screen.choose(0);
    world.run(6);
    expect(worn.metadata.oxy).toBe(100);
    expect(player.inventory.count('scuba_set')).toBe(1);
    expect(h.logOf(world.server)).toEqual(expect.stringMatching(/^Ready to dive/));
  });
});
