import { describe, expect, it } from 'vitest';
import { OWN_INVENTORY } from '../../../sim/own/framework';
import { useBridgeExample } from '../../support/community-bridge';
import { example } from '../../support/docs';
import * as h from '../../support/helpers';

const XL = 'diving_tank_xl';
// Under the name of a tank that is an item already.
const TEAMS = JSON.parse(example('settings.md', 'Typing by hand', 'jsonc').replace('police_tank', XL));
const [STATION] = TEAMS.refillStations;
const OFF_DUTY = 'You must be on duty to use this tank.';
const WRONG_JOB = 'Your job does not allow this tank.';

async function open({ viaBridge, ...conditions }, settings = TEAMS) {
  const inventory = conditions.framework === 'own' ? OWN_INVENTORY : 'auto';
  const world = h.newWorld({ ...conditions, settings: { ...settings, inventory } });
  if (viaBridge) await useBridgeExample(world, settings);
  return world;
}

function officer(world, job = {}) {
  const player = h.arrive(world, { name: `officer${world.clock.nowMs}`, tank: XL, metadata: { oxygen: 600 } });
  Object.assign(player.inventory, { groups: { police: 0 }, ...job });
  return player;
}

/** True, or the notice that refuses. */
function tryOn(world, job) {
  const player = officer(world, job);
  h.use(player, player.tank);
  const result = h.stateOf(player).worn || h.lastNotice(player);
  player.disconnect();
  return result;
}

/** The oxygen and the cash, of $500, after a try at the station. */
function tryRefill(world, job, meanwhile = () => {}) {
  const player = officer(world, job);
  h.addCash(player, 500);
  player.body.teleport([10, 0, 1]);
  player.screen.selectZone();
  world.run(1);
  if (player.screen.menu) player.screen.choose(0);
  world.run(2);
  meanwhile(player);
  world.run(5);
  return { oxygen: player.tank.metadata.oxygen, cash: h.cashOf(player), notice: h.lastNotice(player) };
}

const withStation = (keys) => ({ refillStations: [{ ...STATION, position: [10, 0, 1], ...keys }] });
const dutyWarnings = (world) => h.warningsOf(world.server).filter((text) => text.includes('holding the job is enough'));

describe.each([
  { framework: 'qbox' },
  { framework: 'esx' },
  { framework: 'qb' },
  { framework: 'own' },
  { framework: 'qbox', viaBridge: true },
  { framework: 'esx', viaBridge: true },
  { framework: 'qb', viaBridge: true },
])("the docs' team on %j", (server) => {
  it('puts the tank on only with the job or its type, the grade, and duty', async () => {
    const world = await open(server);
    const results = [
      {},
      { groups: { bcso: 0 } },
      { groups: { ambulance: 2 } },
      { groups: { ambulance: 1 } },
      { groups: {} },
      { onDuty: false },
    ].map((job) => tryOn(world, job));
    expect(results).toEqual([true, true, true, WRONG_JOB, WRONG_JOB, OFF_DUTY]);
    expect(dutyWarnings(world)).toEqual([]);
  });

  it('counts a type without onDuty, also off duty', async () => {
    const world = await open(server, { tanks: { [XL]: { groups: { LEO: 1 } } } });
    const results = [1, 0].map((police) => tryOn(world, { groups: { police }, onDuty: false }));
    expect(results).toEqual([true, WRONG_JOB]);
  });

  it('takes the tank from a diver who goes off duty only once they are out of the water', async () => {
    const player = officer(await open(server));
    h.use(player, player.tank);
    h.place(player, 'sea', 10);
    player.inventory.onDuty = false;
    player.world.run(12);
    expect(h.lastNotice(player)).toBe('You may no longer use this gear. It comes off when you leave the water.');
    player.world.run(30);
    expect(h.isSupplied(player)).toBe(true);
    h.place(player, 'shore');
    player.world.run(5);
    expect(h.stateOf(player).worn).toBe(false);
    expect(h.lastNotice(player)).toBe('Your diving gear came off: you may no longer use this tank.');
  });
});

describe.each(['qbox', 'esx', 'qb'])('a station on %s', (framework) => {
  it.each([
    ['an officer on duty nothing', {}, 500],
    ['one off duty the price', { onDuty: false }, 400],
    ['a fired one the price', { groups: {} }, 400],
  ])('charges %s', async (_what, job, cash) => {
    expect(tryRefill(await open({ framework }, withStation({})), job)).toMatchObject({ oxygen: 1200, cash });
  });

  it('fills nothing for free when duty ends during the bar', async () => {
    const goOff = ({ inventory }) => Object.assign(inventory, { onDuty: false });
    expect(tryRefill(await open({ framework }, withStation({})), {}, goOff)).toMatchObject({ oxygen: 600, cash: 500 });
  });

  it('tells its own team to go on duty', async () => {
    const world = await open({ framework }, withStation({ groups: { police: 0 } }));
    expect(tryRefill(world, { onDuty: false })).toEqual({
      oxygen: 600,
      cash: 500,
      notice: 'You must be on duty to use this refill station.',
    });
  });
});

describe.each([
  { framework: 'nd' },
  { framework: 'esx', tellsDuty: false },
  { framework: 'own', tellsDuty: false },
  { framework: 'esx', tellsDuty: false, viaBridge: true },
])('without duty, on %j', (server) => {
  it.each([
    [true, 1],
    [false, 0],
  ])('the job is enough; with onDuty %s the console says so %d times', async (onDuty, times) => {
    const world = await open(server, { tanks: { [XL]: { groups: { police: 0 }, onDuty } } });
    expect(tryOn(world, { onDuty: false })).toBe(true);
    expect(tryOn(world, { groups: {} })).toEqual(WRONG_JOB);
    expect(dutyWarnings(world)).toHaveLength(times);
  });
});

describe('duty', () => {
  const moonlighting = { groups: { police: 3, taxi: 0 }, activeJob: 'taxi' };

  it("is that of the active job on Qbox, where without onDuty another job's type counts too", async () => {
    expect(tryOn(await open({ framework: 'qbox' }), moonlighting)).toBe(OFF_DUTY);
    const world = await open({ framework: 'qbox' }, { tanks: { [XL]: { groups: { leo: 3 } } } });
    expect(tryOn(world, { ...moonlighting, groups: { police: 3, bcso: 0, taxi: 0 } })).toBe(true);
  });

  it('that begins again just before the shore keeps the tank on', async () => {
    const player = officer(await open({ framework: 'qbox' }));
    h.use(player, player.tank);
    player.inventory.onDuty = false;
    h.secondsUntil(player.world, () => h.lastNotice(player).includes('no longer'));
    player.inventory.onDuty = true;
    h.place(player, 'shore');
    player.world.run(15);
    expect(h.stateOf(player).worn).toBe(true);
  });

  it.each([
    ['qbox', 'qbx_core'],
    ['esx', 'es_extended'],
  ])('on %s is not taken on trust while %s is stopped, and is read again afterwards', async (framework, core) => {
    const world = await open({ framework });
    const medic = { groups: { ambulance: 2 } };
    expect(tryOn(world, medic)).toBe(true);
    world.stop(core);
    expect(tryOn(world, medic)).toBe(OFF_DUTY);
    world.start(core);
    expect(tryOn(world, medic)).toBe(true);
  });

  it.each(['qbox', 'esx'])(
    'on %s costs a diver one call for each report, and none if no job is named',
    async (framework) => {
      const coreCalls = ({ runtime }) =>
        Object.entries(runtime.meter.calls).reduce(
          (sum, [name, n]) => sum + (/^(qbx_core|es_ex)/.test(name) ? n : 0),
          0,
        );
      const counts = [];
      for (const settings of [TEAMS, {}]) {
        const player = officer(await open({ framework }, settings));
        h.use(player, player.tank);
        h.place(player, 'sea', 10);
        const before = settings === TEAMS ? coreCalls(player.world) : 0;
        player.world.run(60);
        counts.push(coreCalls(player.world) - before);
      }
      h.expectNear(counts[0], 4, 1);
      expect(counts[1]).toBe(0);
    },
  );
});

describe('gear that may no longer be worn', () => {
  async function offDutyAt(depth) {
    const world = await open({ framework: 'qbox' });
    const player = officer(world);
    h.use(player, player.tank, 7);
    h.place(player, 'sea', depth);
    player.inventory.onDuty = false;
    world.run(12);
    return player;
  }

  it('stays on in a submarine', async () => {
    const player = await offDutyAt(60);
    player.body.vehicle = 'submarine';
    player.world.run(15);
    expect(h.stateOf(player)).toMatchObject({ worn: true, submerged: false });
  });

  it('is not refilled afloat', async () => {
    const player = await offDutyAt(0);
    h.use(player, player.inventory.add('diving_fill')[0]);
    expect(h.stateOf(player).oxygen).toBe(600);
    expect(player.inventory.count('diving_fill')).toBe(1);
  });
});
