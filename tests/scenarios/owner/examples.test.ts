import { describe, expect, it } from 'vitest';
import { startLuaResource } from '../../../sim/node/lua';
import { example } from '../../support/docs';
import * as h from '../../support/helpers';

const run = (world, machine, heading, globals) =>
  startLuaResource(world, machine, 'example', example('api.md', heading, 'lua'), globals);

function type(player, command, seconds = 1) {
  player.command(command);
  player.world.run(seconds);
}

describe("the docs' Lua examples", () => {
  it.each(['ox_lib', 'QBCore'])("each logged dive goes to %s's logger", async (logger) => {
    const world = h.newWorld();
    const lines = [];
    h.other(world.server).on('qb-log:server:CreateLog', (_channel, _title, _color, line) => lines.push(line));
    const lib = { logger: (_id, _event, line) => void lines.push(line) };
    await run(world, world.server, "Your server's logger", logger === 'ox_lib' ? { lib } : {});
    const player = h.diver(world, { depth: 12.4 });
    world.run(30);
    h.surface(player);
    expect(lines).toEqual([
      expect.stringMatching(/^player1 dived (29|30) s on diving_tank_small, down to 12 m.*surfaced/),
    ]);
  });

  it('a diving licence keeps the gear off those without one', async () => {
    const world = h.newWorld();
    await run(world, world.server, 'A diving licence', {
      IsPlayerAceAllowed: (id, ace) => world.players.get(id).aces.has(ace),
    });
    const player = h.arrive(world);
    h.use(player, 'diving_gear');
    expect(h.stateOf(player).worn).toBe(false);
    expect(h.lastNotice(player)).toBe('You need a diving licence.');
    h.callServer(world, 'equipGear', player.id, { lend: h.LARGE });
    const tanks = [
      [0, 60],
      [10, 900],
      [10, 60],
    ].map(([depth, oxygen]) => {
      h.place(player, depth ? 'sea' : 'shore', depth);
      h.callServer(world, 'setOxygen', player.id, oxygen);
      world.run(3);
      h.use(player, player.tank);
      return h.stateOf(player).tank;
    });
    expect(tanks).toEqual([h.LARGE, h.LARGE, h.SMALL]);
    h.callServer(world, 'removeGear', player.id);
    h.surface(player);
    player.aces.add('diving.licence');
    h.use(player, 'diving_gear');
    expect(h.stateOf(player).worn).toBe(true);
  });

  it('a licence gives each diver their depth, also after a restart', async () => {
    const world = h.newWorld();
    await run(world, world.server, 'A licence with a depth', {
      IsPlayerAceAllowed: (id, ace) => world.players.get(id).aces.has(ace),
    });
    const player = h.diver(world, { depth: 20 });
    world.run(4);
    expect(h.gaugeOf(player)).toMatchObject({ depthLimit: 18, instruction: 'too_deep' });
    player.aces.add('diving.advanced');
    world.restart();
    world.run(4);
    expect(h.gaugeOf(player)).toMatchObject({ depthLimit: 40, instruction: null });
  });

  it('a diving bell holds an empty tank through a restart, until the diver swims out', async () => {
    const world = h.newWorld();
    await run(world, world.server, 'A diving bell');
    const player = h.diver(world);
    player.body.teleport([-1956.5, -1125.1, -30]);
    world.run(3);
    h.callServer(world, 'setOxygen', player.id, 0);
    world.restart();
    expect(h.untilDrowning(player, 90)).toBe(Infinity);
    expect(h.gaugeOf(player).labels).toEqual(['Diving bell']);
    expect(h.soundsOf(player)).toEqual([]);
    player.body.swimTo(20);
    world.run(5);
    expect(h.soundsOf(player)).toEqual(['no_oxygen']);
  });

  it('a compressor fills all tanks, but only on the boat', async () => {
    const world = h.newWorld();
    await run(world, world.server, 'A compressor on a boat', {
      GetVehiclePedIsIn: (ped) => (world.players.get(ped).body.vehicle ? 7 : 0),
      GetEntityModel: () => 'dinghy'.length,
      GetHashKey: (name) => name.length,
    });
    const player = h.diver(world, { oxygen: 40 });
    player.inventory.add(h.LARGE, 1, { oxygen: 0 });
    const fills = [null, 'boat'].map((vehicle) => {
      player.body.vehicle = vehicle;
      type(player, 'compressor');
      return h.callServer(world, 'getTanks', player.id).map(({ oxygen }) => oxygen);
    });
    expect(fills).toEqual([
      [40, 0],
      [300, 900],
    ]);
    expect(h.stateOf(player).oxygen).toBe(300);
  });

  it('a stock ESX item is spent for one lent tank', async () => {
    const world = h.newWorld({ framework: 'standalone', settings: { inventory: 'none', diveCommandRestricted: true } });
    const [usable, removed] = [{}, []];
    const ESX = {
      RegisterUsableItem: (name, use) => void Object.assign(usable, { [name]: use }),
      GetPlayerFromId: () => ({ removeInventoryItem: (...args) => void removed.push(args) }),
    };
    world.server.add('es_extended').offer({ getSharedObject: () => ESX });
    await run(world, world.server, 'Stock ESX items');
    const player = world.join('player');
    world.run(2);
    for (let use = 0; use < 2; use++) usable.scuba_tank(player.id);
    world.run(1);
    expect(h.stateOf(player).oxygen).toBe(600);
    expect(removed).toEqual([['scuba_tank', 1]]);
    type(player, 'diveoff', 6);
    expect(h.stateOf(player).worn).toBe(false);
  });

  it('a skill bonus makes the second long dive cheaper', async () => {
    const world = h.newWorld();
    await run(world, world.server, 'A skill bonus');
    const player = h.diver(world, { tank: h.LARGE });
    const used = [1, 2].map(() => {
      const before = h.stateOf(player).oxygen;
      h.place(player, 'sea', 30);
      world.run(100);
      h.place(player, 'sea');
      world.run(3);
      return before - h.stateOf(player).oxygen;
    });
    h.expectNear(used[0], 200, 1);
    h.expectNear(used[1], 190, 1);
  });

  it('an own HUD follows the dive while ours stays hidden, also after a restart', async () => {
    const world = h.newWorld();
    const player = h.arrive(world);
    const shown = [];
    await run(world, player.machine, 'Your own HUD', { SendNUIMessage: (message) => void shown.push(message) });
    h.use(player, player.tank);
    h.place(player, 'sea', 30);
    world.run(15.2);
    world.restart();
    world.run(0.1);
    expect(shown.at(-1)).toEqual({ visible: false });
    world.run(15);
    expect(shown.at(-1)).toEqual({ visible: true, percent: 80, depth: 30, canShare: false });
    expect(h.gaugeOf(player)).toBeNull();
  });

  it('a cutscene keeps the HUD hidden across a restart, until it ends', async () => {
    const world = h.newWorld();
    const player = h.diver(world, { depth: 10 });
    const script = `${example('api.md', 'Hiding the HUD', 'lua')} exports('setCutscene', setCutscene)`;
    const GetResourceState = () => (player.runtime ? 'started' : 'stopped');
    await startLuaResource(world, player.machine, 'cinema', script, { GetResourceState });
    h.other(player.machine).call('cinema', 'setCutscene', true);
    world.restart();
    world.run(5);
    expect(h.stateOf(player).submerged).toBe(true);
    expect(h.gaugeOf(player)).toBeNull();
    h.other(player.machine).call('cinema', 'setCutscene', false);
    world.run(1);
    expect(h.gaugeOf(player)).not.toBeNull();
  });

  it("an oxygen ring shows the tank, and else the game's lungs", async () => {
    const world = h.newWorld();
    const player = h.arrive(world, { metadata: { oxygen: 150 } });
    const globals = { PlayerId: () => 0, GetPlayerUnderwaterTimeRemaining: () => player.body.breathLeft };
    const script = `${example('api.md', 'An oxygen ring', 'lua')} exports('ring', oxygenPercent)`;
    await startLuaResource(world, player.machine, 'hud', script, globals);
    const ring = [() => h.place(player, 'sea'), () => h.use(player, player.tank), () => h.place(player, 'sea', 30)].map(
      (step) => {
        step();
        world.run(15);
        return Math.round(h.other(player.machine).call('hud', 'ring'));
      },
    );
    expect(ring).toEqual([100, 50, 40]);
    h.callServer(world, 'setOxygen', player.id, 5);
    const falling = Array.from({ length: 50 }, () => [world.run(0.25), h.other(player.machine).call('hud', 'ring')][1]);
    expect(falling).toEqual([...falling].sort((a, b) => b - a));
    expect(falling.at(-1)).toBe(0);
  });

  it("an oxygen ring falls with the donor's tank, and is then empty", async () => {
    const world = h.newWorld();
    const buddy = h.arrive(world, { tank: null });
    const donor = h.diver(world, { oxygen: 150, depth: 30 });
    const globals = { PlayerId: () => 0, GetPlayerUnderwaterTimeRemaining: () => buddy.body.breathLeft };
    const script = `${example('api.md', 'An oxygen ring', 'lua')} exports('ring', oxygenPercent)`;
    await startLuaResource(world, buddy.machine, 'hud', script, globals);
    buddy.body.teleport(donor.body.position);
    world.run(2);
    donor.press('G');
    const ringAfter = (seconds) => [world.run(seconds), h.other(buddy.machine).call('hud', 'ring')][1];
    for (const percent of [35, 22, 8]) h.expectNear(ringAfter(10), percent, 2);
    h.secondsUntil(world, () => !h.isSupplied(buddy));
    for (let look = 0; look < 3; look++) expect(ringAfter(3)).toBe(0);
  });
});
