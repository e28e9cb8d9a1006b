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
  it('a treasure job pays once for each site, however the gear is toggled or the client lies', async () => {
    const world = h.newWorld();
    world.framework.definitions.goldbar = { label: 'Gold' };
    await run(world, world.server, 'A treasure job');
    const player = h.diver(world, { tank: h.LARGE });
    const found = [
      () => [
        h.place(player, 'shore'),
        Object.assign(player, { tamper: (_name, [data]) => Object.assign(data, { submerged: true, surfaceZ: 500 }) }),
      ],
      () => [Object.assign(player, { tamper: () => true }), h.place(player, 'sea', 32)],
      () => player.body.teleport([-2838, -376, -32]),
      () => ['removeGear', 'equipGear'].map((name) => h.callServer(world, name, player.id)),
      () => player.body.teleport([-3288, -67, -48]),
    ].map((step) => {
      step();
      world.run(16);
      type(player, 'dig');
      return player.inventory.count('goldbar');
    });
    expect(found).toEqual([0, 0, 1, 1, 2]);
  });

  it('a salvage job lends gear at the foreman, and takes it back', async () => {
    const world = h.newWorld();
    await run(world, world.server, 'A salvage job');
    const player = h.arrive(world, { tank: null });
    const tanks = [0, 1, 1].map((isNear) => {
      player.body.teleport([-1605, isNear ? 5259 : 0, 2]);
      type(player, 'salvage');
      return h.stateOf(player).tank;
    });
    expect(tanks).toEqual([undefined, h.LARGE, undefined]);
  });

  it('a diving licence keeps the gear off those without one', async () => {
    const world = h.newWorld();
    await run(world, world.server, 'A diving licence', {
      IsPlayerAceAllowed: (id, ace) => world.players.get(id).aces.has(ace),
    });
    const player = h.arrive(world);
    h.use(player, 'diving_gear');
    expect(h.stateOf(player).worn).toBe(false);
    player.aces.add('diving.licence');
    h.use(player, 'diving_gear');
    expect(h.stateOf(player).worn).toBe(true);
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
    expect([fills, h.stateOf(player).oxygen]).toEqual([
      [
        [40, 0],
        [300, 900],
      ],
      300,
    ]);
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
    expect([h.stateOf(player).oxygen, removed]).toEqual([600, [['scuba_tank', 1]]]);
    type(player, 'stopdiving');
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
    expect([shown.at(-1), h.gaugeOf(player)]).toEqual([{ visible: true, percent: 80, depth: 30 }, null]);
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
    expect([h.stateOf(player).submerged, h.gaugeOf(player)]).toEqual([true, null]);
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
    h.callServer(world, 'setOxygen', player.id, 0);
    world.run(5);
    h.expectNear(h.other(player.machine).call('hud', 'ring'), 50, 4);
  });
});
