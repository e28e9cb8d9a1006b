import { describe, expect, it } from 'vitest';
import { nodeHost } from '../../sim/node/host';
import { World } from '../../sim/world';
import { folder } from '../scenarios/helpers';

/** Runs small scripts in place of the product. */
function running({ client = '', server = '', seconds = 2, ...options }, arrange = () => {}) {
  const files = { ...folder.files, 'dist/client.js': client, 'dist/server.js': `void 0;${server}` };
  const world = new World(nodeHost, { ...folder, files }, options);
  const player = world.join('player');
  arrange(player, world);
  world.run(seconds);
  const lines = (machine) => machine.log.map(({ text }) => text);
  return { world, player, client: lines(player.machine), server: lines(world.server), errors: world.errors.join('\n') };
}

describe('the simulator', () => {
  it('gives the client none of the globals that the game lacks', () => {
    const absent =
      'window self navigator process require module Buffer performance structuredClone queueMicrotask TextEncoder URL atob fetch crypto';
    expect(
      running({ client: `console.log('${absent} exports'.split(' ').filter((name) => name in globalThis))` }).client,
    ).toEqual(['exports']);
  });

  it.each([
    ['an unknown native', { client: 'GetMadeUp()' }, 'GetMadeUp is not defined'],
    ["the other side's native", { server: 'IsPedSwimming(1)' }, 'IsPedSwimming is not defined'],
    ['a fraction for an int, even if caught', { client: 'try { GetPlayerPed(0.5) } catch {}' }, 'must be an int'],
    ['NaN for a float', { client: 'SetPedMaxTimeUnderwater(1, NaN)' }, 'must be a finite float'],
    ['a missing argument', { client: 'GetWaterHeightNoWaves(1, 2)' }, 'takes 3 arguments'],
    ['a rejection in a handler', { client: 'setTimeout(async () => { await 0; throw Error("late") }, 1)' }, 'late'],
    ['an export that it does not model', { server: 'try { exports.ox_inventory.Search } catch {}' }, 'does not model'],
    ['a stale handle on the server', { server: 'GetEntityHealth(12345)' }, 'invalid entity'],
    [
      'a networked prop under lockdown',
      { client: 'CreateObjectNoOffset("a", 0, 0, 0, true, false, false)' },
      'lockdown',
    ],
  ])('fails on %s', (_what, scripts, error) => {
    expect(running(scripts).errors).toContain(error);
  });

  it('models every native that the bundles name, also on paths that no test takes', () => {
    for (const side of ['client', 'server']) {
      const called = [
        ...new Set(
          folder.files[`dist/${side}.js`].match(
            /(?<![\w.$]|new |function |class )[A-Z][a-z]+(?:[A-Z][A-Za-z]+)+(?=\()/g,
          ),
        ),
      ];
      const natives = called.filter((name) => !name.startsWith('Zod'));
      expect(natives.length).toBeGreaterThan(15);
      const result = running({
        [side]: `console.log(${JSON.stringify(natives)}.filter((name) => !(name in globalThis)))`,
      });
      expect(result[side]).toEqual(['']);
    }
  });

  it('runs a 250 ms interval every 300 ms on the server, and ignores a numeric handle', () => {
    const server = 'clearInterval(Number(setInterval(() => console.log(GetGameTimer()), 250)))';
    expect(running({ server, seconds: 1 }).server).toEqual(['300', '600', '900']);
  });

  it('stops an async tick for good after one rejection', () => {
    const client = 'let n = 0; setTick(async () => { console.log(++n); if (n === 2) throw Error("x") })';
    expect(running({ client }).client).toEqual(['1', '2']);
  });

  it('returns 1 and false from natives', () => {
    const client =
      'console.log(JSON.stringify([IsEntityVisible(PlayerPedId()), IsHudHidden(), GetWaterHeightNoWaves(-5, 0, 0), GetWaterHeightNoWaves(5, 0, 0)]))';
    expect(running({ client }).client).toEqual(['[1,false,[1,0],[false,0]]']);
  });

  it('passes events through msgpack, and forgets the source after a nested event', () => {
    const { server } = running({
      client: 'emitNet("a", { u: undefined, m: new Map([[1, 2]]), d: new Date(), n: NaN }); emitNet("local")',
      server:
        'on("local", () => {}); onNet("a", (v) => { const id = source; emit("local"); console.log(JSON.stringify([id, source, v]), v.n) })',
    });
    expect(server).toEqual(['[1,null,{"u":null,"m":{},"d":{},"n":null}] NaN', 'Event local was not safe for net']);
  });

  it('drops events beyond the burst', () => {
    expect(
      running({ client: 'for (let i = 0; i < 250; i++) emitNet("a")', server: 'onNet("a", () => console.log("a"))' })
        .server.length,
    ).toBe(200);
  });

  it("has ox_inventory's traps", () => {
    const server = `setTimeout(() => {
      const ox = exports.ox_inventory;
      const { metadata } = ox.GetSlot(1, 1);
      const seen = [Array.isArray(metadata), Array.isArray(ox.GetInventoryItems(1)), ox.GetSlot('1', 1) === undefined];
      metadata.lost = true;
      ox.SetMetadata(1, 1, metadata);
      ox.SetMetadata(1, 3, { durability: 101 });
      seen.push(ox.GetSlot(1, 1).metadata.lost ?? 'lost', ox.GetSlot(1, 3).metadata.durability, ox.RemoveItem(1, 'money', 1));
      console.log(JSON.stringify(seen));
    }, 1000)`;
    const result = running({ server }, (player) => [1, 3].map((slot) => player.inventory.add('water', 1, {}, slot)));
    expect(result.server).toEqual(['[true,false,true,"lost",0,[false,"not_enough_items"]]']);
  });

  it('refuses an empty tank that has consume = 0, and lets a dead callback swallow a use', () => {
    const { world, player } = running({ server: 'on("ox_inventory:usedItem", (id, name) => console.log(name))' });
    world.framework.definitions.diving_tank_small.consume = 0;
    world.framework.deadCallbacks.add('diving_gear');
    for (const name of ['diving_tank_small', 'diving_gear', 'diving_tank_xl']) {
      player.use(player.inventory.add(name, 1, { durability: 0 })[0]);
      world.run(1);
    }
    expect(world.server.log.map(({ text }) => text)).toEqual(['diving_tank_xl']);
  });

  it('runs a bag handler before storing, and refuses client writes in strict mode', () => {
    const client = `AddStateBagChangeHandler('k', null, (bag, key, value) => console.log(value, Player(1).state.k));
      Player(1).state.set('k', 5, true); console.log(Player(1).state.k)`;
    expect(running({ client, strictBags: false }).client.slice(0, 2)).toEqual(['5 ', '5']);
    expect(running({ client }).client).toEqual([expect.stringContaining('strict mode'), '']);
  });

  it("hands a client's last event to the restarted server, and loses early NUI messages", () => {
    const { world, player } = running({
      client: 'SendNUIMessage({ early: true }); on("onResourceStop", () => emitNet("last"))',
      server: 'const born = GetGameTimer(); onNet("last", () => console.log(born))',
    });
    world.restart();
    world.run(1);
    expect([world.server.log.map(({ text }) => text), player.page.messages]).toEqual([['2000'], []]);
  });

  it('drowns a ped without gear after its 10 s', () => {
    const dive = (seconds) => running({ seconds }, ({ body }) => body.teleport([-20, 0, -5])).player.body;
    expect([dive(9.9).health, dive(12).alive, dive(14.5).alive]).toEqual([200, true, false]);
  });
});
