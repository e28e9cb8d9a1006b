import { describe, expect, it } from 'vitest';
import { PLACES } from '../../../sim/body';
import * as h from '../../support/helpers';

const XL = 'diving_tank_xl';
const POLICE = { tanks: { [XL]: { groups: { police: 0 }, onDuty: true } } };
const SERVERS = {
  qbox: { framework: 'qbox', medical: 'qbx' },
  qb: { framework: 'qb', medical: 'qb' },
  esx: { framework: 'esx', medical: 'esx' },
  late: { framework: 'qbox', medical: 'qbx' },
};

function inOwnGear(world) {
  const player = h.arrive(world, { tank: XL });
  player.inventory.groups = { police: 0 };
  h.use(player, player.tank, 7);
  return player;
}

function inLentGear(world) {
  const player = h.arrive(world, { tank: null });
  h.callServer(world, 'equipGear', player.id, { lend: XL, seconds: 600 });
  world.run(2);
  return player;
}

/** Each reason to lose gear: what `gearOff` then says, and what happens while the player is away. */
const REASONS = {
  'being off duty': {
    says: 'forbidden',
    settings: POLICE,
    away: ({ inventory }) => Object.assign(inventory, { onDuty: false }),
  },
  'a loan that has run out': {
    says: 'loan_ended',
    putOn: inLentGear,
    away: ({ world }) => Object.assign(world, { skippedMs: 3_600_000 }),
  },
  'a tank that has left the settings': {
    says: 'forbidden',
    away: ({ world }) => h.restartWith(world, { tanks: { [XL]: false } }),
  },
  'a gear item that is gone': { says: 'forbidden', away: ({ inventory }) => inventory.remove('diving_gear', 1) },
  'being downed': { says: 'downed', isDowned: true },
  'an empty tank': { says: 'empty', settings: { removeGearWhenEmpty: true }, isEmpty: true },
};

/** What else happens between the leaving and the spawn. Each is given the function that brings the player back. */
const BETWEEN = {
  nothing: (comeBack) => comeBack(),
  'a restart in the menu': (comeBack, { menuSeconds }) => {
    const player = comeBack();
    player.world.clock.after(600 + 500 * menuSeconds, () => player.world.restart());
    return player;
  },
  'another character, who is downed': (comeBack, spawn) => {
    const player = comeBack('second', { ...spawn, menuSeconds: 0, previews: [], at: PLACES.inland, isDowned: true });
    player.world.run(12);
    player.logOut();
    player.world.run(2);
    player.spawn = spawn;
    player.logIn(player.name);
    return player;
  },
};

/** A diver leaves at 50 m, and comes back through the spawn script. */
function leaveAndSpawn(order, reason, between, menuSeconds) {
  const { settings, putOn = inOwnGear, away, isDowned, isEmpty } = reason;
  const world = h.newWorld({ ...SERVERS[order], settings, seed: 1 + menuSeconds });
  const first = putOn(world);
  h.place(first, 'sea', 50);
  world.run(3);
  if (isDowned) first.medical.fall();
  if (isEmpty) h.callServer(world, 'setOxygen', first.id, 0);
  world.run(2);
  first.disconnect();
  away?.(first);

  const at = [...first.body.position];
  const spawn = { order, menuSeconds, at, previews: [at, PLACES.inland], isDowned };
  const comeBack = (character = first.name, way = spawn) =>
    Object.assign(world.join(first.name, character), { spawn: way, framesPerSecond: 8 });
  const player = between(comeBack, spawn);
  const heard = h.listen(world);
  const harm = { frames: 0 };
  player.onFrame = () => {
    harm.frames += Number(player.body.drowning);
    // Only the gear is in question for a diver without oxygen.
    if (isEmpty) player.body.health = 200;
  };
  expect(h.secondsUntil(world, () => player.spawn === null, 400)).toBeLessThan(400);
  return { world, player, heard, harm };
}

describe.each(Object.keys(SERVERS))('with the spawn order %s', (order) => {
  describe.each(Object.entries(BETWEEN))('and %s in between', (_what, between) => {
    it.each(Object.entries(REASONS))('%s takes the gear off only ashore', (_why, reason) => {
      for (const menuSeconds of [0, 35, 300]) {
        const { world, player, heard, harm } = leaveAndSpawn(order, reason, between, menuSeconds);
        const lost = () => h.named(heard, 'gearOff').filter((details) => details.reason !== 'resource_stop');
        world.run(25);
        expect(h.serverStateOf(player).worn, `after a menu of ${menuSeconds} s`).toBe(true);

        // A medic tows a downed diver.
        if (reason.isDowned) Object.assign(player.body, { attached: true, frozen: false });
        h.walkAshore(player);
        expect(lost()).toEqual([]);
        if (!reason.isEmpty) expect(harm.frames).toBe(0);
        world.run(5);
        expect(lost()).toMatchObject([{ reason: reason.says }]);
      }
    });
  });

  it('decides nothing for a player who spawns on land, until their first steps', () => {
    const world = h.newWorld({ ...SERVERS[order] });
    const first = inLentGear(world);
    h.place(first, 'shore');
    world.run(3);
    first.disconnect();
    world.skippedMs = 3_600_000;
    const player = world.join(first.name);
    player.spawn = { order, menuSeconds: 5, at: PLACES.shore };
    world.run(90);
    expect(h.stateOf(player).worn).toBe(true);
    h.stroll(player, 5);
    expect(h.stateOf(player).worn).toBe(false);
  });

  it("does not hold the last character's downed flag against the next", () => {
    const world = h.newWorld({ ...SERVERS[order], settings: { keepGearWhenDowned: false } });
    const first = inOwnGear(world);
    first.disconnect();
    const spawn = { order, menuSeconds: 20, at: PLACES.shore };
    const comeBack = (character, way) => Object.assign(world.join(first.name, character), { spawn: way });
    const player = BETWEEN['another character, who is downed'](comeBack, spawn);
    world.run(35);
    h.stroll(player);
    expect(h.stateOf(player).worn).toBe(true);
  });
});

it('a tank that fills by itself does not fill in a preview on land', () => {
  const world = h.newWorld({ ...SERVERS.qb, settings: { tanks: { [h.SMALL]: { refill: 'surface' } } } });
  const first = h.diver(world, { depth: 1 });
  const [spare] = first.inventory.add(h.SMALL, 1, { oxygen: 50, tankId: 'spare' });
  world.run(100);
  first.disconnect();
  const player = world.join(first.name);
  const at = [...first.body.position];
  player.spawn = { order: 'qb', menuSeconds: 60, at, previews: [at, PLACES.inland] };
  world.run(66);
  expect(h.stateOf(player).oxygen).toBeLessThan(200);
  expect(spare.metadata.oxygen).toBe(50);
  h.walkAshore(player);
  world.run(5);
  expect(h.stateOf(player).oxygen).toBe(300);
  expect(spare.metadata.oxygen).toBe(300);
});

it.each([0, 0.2, 0.4, 0.6, 0.8])('a downed flag that comes %d s into a check keeps the gear on', (phase) => {
  const world = h.newWorld({ ...SERVERS.qbox });
  const first = h.diver(world, { depth: 30 });
  world.run(2);
  first.medical.fall();
  world.run(3);
  first.disconnect();
  const player = world.join(first.name);
  player.spawn = { order: 'qbox', menuSeconds: 4 + phase, at: [...first.body.position], isDowned: true };
  world.run(60);
  expect({ worn: h.stateOf(player).worn, stage: player.medical.stage, health: player.body.health }).toEqual({
    worn: true,
    stage: 'last stand',
    health: 150,
  });
});

describe.each([0, 0.2, 0.4, 0.6, 0.8])('%s s into a check', (phase) => {
  it('a loan that ends just after a teleport into the deep stays on', () => {
    const player = inLentGear(h.newWorld());
    h.stepAshore(player);
    player.world.run(phase);
    h.place(player, 'sea', 30);
    player.world.run(0.3);
    h.callServer(player.world, 'endLoan', player.id);
    player.world.run(20);
    expect(h.isSupplied(player)).toBe(true);
  });

  it('a loan that ends just after a drop onto lower land comes off within 5 s', () => {
    const player = inLentGear(h.newWorld());
    h.place(player, 'inland');
    player.world.run(4 + phase);
    h.place(player, 'shore');
    h.callServer(player.world, 'endLoan', player.id);
    player.world.run(5);
    expect(h.stateOf(player).worn).toBe(false);
  });

  it('whoever is revived afloat keeps the gear in their boat', () => {
    const player = inLentGear(h.newWorld());
    player.down();
    player.world.run(20 + 15 * phase);
    player.revive();
    player.world.run(5);
    player.body.vehicle = 'boat';
    player.world.run(5);
    expect(h.stateOf(player).worn).toBe(true);
  });

  it("ESX's respawn, which clears the flag first, takes lent gear off", () => {
    const player = inLentGear(h.newWorld(SERVERS.esx));
    h.place(player, 'sea', 20);
    player.world.run(3);
    player.body.health = 0;
    player.world.run(10 + phase);
    player.medical.respawn();
    player.world.run(3);
    h.stroll(player);
    expect(h.stateOf(player).worn).toBe(false);
  });
});

it('a stored surface that lies below the diver is not believed after a relog', () => {
  const first = h.diver(h.newWorld({ probeFailure: 'river' }), { depth: 20 });
  const { world } = first;
  world.run(3);
  first.disconnect();
  world.run(2);
  const key = `d4rk_divegear:surface:${first.character}`;
  world.kvp.set(key, JSON.stringify({ ...JSON.parse(world.kvp.get(key)), surfaceZ: -36 }));
  const player = h.rejoin(first);
  world.run(6);
  h.expectNear(h.stateOf(player).depth, 20, 0.5);
});
