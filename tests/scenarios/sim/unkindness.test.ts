import { describe, expect, it } from 'vitest';
import { nodeHost } from '../../../sim/node/host';
import { World } from '../../../sim/world';
import { folder } from '../../support/helpers';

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
    [
      'an export that it does not model',
      { server: 'try { exports.ox_inventory.CustomDrop } catch {}' },
      'does not model',
    ],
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
      const natives = called.filter((name) => !/^Zod|^Unexpected|^ErrorWith/.test(name));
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
    expect(world.server.log.map(({ text }) => text)).toEqual(['2000']);
    expect(player.page.messages).toEqual([]);
  });

  it('lets AddItem take over a slot that filled while a hook waited, and resumes the caller only on a tick', () => {
    const server = `setTimeout(async () => {
      await exports.ox_inventory.AddItem(1, 'diving_gear', 1, null, 1);
      console.log(GetGameTimer());
    }, 990)`;
    const result = running({ server, hookWaitMs: 120 }, (player, { clock }) =>
      clock.after(1050, () => player.inventory.add('water', 5)),
    );
    expect(result.player.inventory.items()).toEqual([{ name: 'diving_gear', count: 6, metadata: {} }]);
    expect(result.server).toEqual(['1150']);
  });

  it.each([
    ['to a free slot undoes', 5, true, 'before'],
    ['onto another item keeps', 2, true, 'during'],
    ['that is vetoed keeps', 5, false, 'during'],
  ])('has a move %s a write made while its hook waited', (_what, slot, isAllowed, note) => {
    const { world, player } = running({ hookWaitMs: 200 });
    const [item] = player.inventory.add('diving_gear', 1, { note: 'before' });
    player.inventory.add('water');
    world.framework.swapItemsHook = () => isAllowed;
    player.drag(item, player.inventory, slot);
    world.run(0.1);
    item.metadata = { note: 'during' };
    world.run(1);
    expect(item.metadata.note).toEqual(note);
    expect(player.inventory.slotOf(item)).toEqual(isAllowed ? slot : 1);
  });

  it.each([
    ['qb', [{ to: 3 }, false]],
    ['qb2024', [undefined, true]],
  ])("has the traps of %s's inventory", (framework, bySlot) => {
    const server = `setTimeout(() => {
      const qb = exports['qb-inventory'];
      const seen = [qb.GetItemBySlot(1, 1).info, Array.isArray(exports['qb-core'].GetCoreObject().Functions.GetPlayer(1).PlayerData.items)];
      qb.SetItemData(1, 'diving_gear', 'info', { to: 3 }, 3);
      seen.push(qb.GetItemBySlot(1, 3).info || undefined, qb.SetItemData(1, 'diving_gear', 'name', 'diving_gear', 9999));
      qb.AddItem(1, 'diving_fill', 2, 3);
      console.log(JSON.stringify([...seen, qb.GetItemBySlot(1, 3).name, qb.GetItemBySlot(1, 3).amount]));
    }, 1000)`;
    const result = running({ server, framework }, (player) =>
      [1, 3].map((slot) => player.inventory.add('diving_gear', 1, {}, slot)),
    );
    expect(result.server).toEqual([JSON.stringify(['', false, ...bySlot, 'diving_fill', 2])]);
  });

  it('has QBCore lose a write at the unload event, and delete unknown items at login', () => {
    const server =
      "on('QBCore:Server:OnPlayerUnload', (id) => console.log(exports['qb-inventory'].SetItemData(id, 'water', 'info', { late: 1 }, 1)))";
    const { world, player } = running({ server, framework: 'qb' }, ({ inventory }) =>
      ['water', 'made_up'].map((name) => inventory.add(name)),
    );
    player.logOut();
    expect(world.server.log[0].text).toBe('true');
    expect(player.inventory.items()).toEqual([{ name: 'water', count: 1, metadata: {} }]);
  });

  it.each([
    ['timers', ['timer 5000', 'event 5000']],
    ['events', ['event 5000', 'timer 5000']],
  ])('gets to the %s first after a stall', (afterStall, order) => {
    const scripts = {
      client: 'setTimeout(() => emitNet("a"), 2000)',
      server:
        'setTimeout(() => console.log("timer", GetGameTimer()), 1500); onNet("a", () => console.log("event", GetGameTimer()))',
    };
    const stall = (_player, world) => world.clock.after(1000, () => world.stall(4000));
    expect(running({ ...scripts, afterStall, seconds: 6 }, stall).server).toEqual(order);
  });

  it('drowns a ped without gear after its 10 s', () => {
    const dive = (seconds) => running({ seconds }, ({ body }) => body.teleport([-20, 0, -5])).player.body;
    expect(dive(9.9).health).toBe(200);
    expect(dive(12).alive).toBe(true);
    expect(dive(14.5).alive).toBe(false);
  });
});
