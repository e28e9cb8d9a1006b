import { describe, expect, it } from 'vitest';
import { Yielded } from '../../../sim/machine';
import { renderChat } from '../../../sim/markup';
import { startLuaResource } from '../../../sim/node/lua';
import { pack } from '../../../sim/wire';
import { useBridgeExample } from '../../support/community-bridge';
import * as h from '../../support/helpers';

describe("an owner's own inventory", () => {
  async function diving() {
    const world = h.newWorld({ framework: 'qb' });
    await useBridgeExample(world, { tanks: { diving_gear: false } });
    const player = h.diver(world, { depth: 10 });
    world.run(3);
    world.server.log.length = 0;
    return { world, player, exports: world.server.resources.get('divegear_bridge').exports };
  }

  it('is checked for its exports and its items', async () => {
    const { world, exports } = await diving();
    delete world.framework.definitions.diving_tank_xl;
    expect(h.onConsole(world, 'divegear config')).toMatch(
      /^The item diving_tank_xl is missing.*define it in your inventory/,
    );
    for (const name of ['getCash', 'removeItem']) exports.delete(name);
    expect(h.onConsole(world, 'divegear config')).toContain(
      'divegear_bridge lacks the server exports getCash, removeItem.',
    );
  });

  it.each([
    ['throws', () => JSON.parse('{')],
    ['answers true', () => true],
    ['answers a text', () => 'nothing'],
    ['answers a list of nonsense', () => [{ item: 'diving_gear' }]],
    ['waits', () => new Yielded((_resolve, reject) => reject('late'))],
  ])('that %s costs one line a minute, and neither gear nor item', async (_what, answer) => {
    const { world, player, exports } = await diving();
    const counts = player.inventory.items().map(({ name }) => name);
    for (const name of ['getCharacter', 'getItems', 'getItem', 'setMetadata']) exports.set(name, answer);
    world.run(119);
    expect(world.server.log.filter(({ level }) => level === 'warn')).toHaveLength(2);
    expect(h.stateOf(player).worn).toBe(true);
    expect(player.body.health).toBe(200);
    expect(player.inventory.items().map(({ name }) => name)).toEqual(counts);
  });

  it('whose registerItems throws costs one line, however many resources start', async () => {
    const { world, exports } = await diving();
    exports.set('registerItems', () => JSON.parse('{'));
    for (const name of ['a', 'b', 'c']) world.start(name);
    world.run(1);
    expect(world.server.log.filter(({ level }) => level === 'warn')).toHaveLength(1);
  });

  it('gives no oxygen for a payment that fails after it has waited', async () => {
    const { world, player, exports } = await diving();
    h.place(player, 'sea');
    player.inventory.add('diving_fill');
    h.callServer(world, 'setOxygen', player.id, 50);
    world.run(2);
    exports.set(
      'removeItem',
      () => new Yielded((_resolve, reject) => world.clock.after(100, () => reject('no database'))),
    );
    h.use(player, 'diving_fill');
    expect(h.stateOf(player).oxygen < 51).toBe(true);
    expect(h.logOf(world.server)).toBe("divegear_bridge's removeItem failed: no database");
  });

  it.each([
    ['esx', 'ox_inventory'],
    ['qb', 'qb-inventory'],
    ['qb', 'qb-core'],
  ])('in the example on %s costs one line when %s stops in a dive', async (framework, resource) => {
    const world = h.newWorld({ framework });
    await useBridgeExample(world, {});
    const player = h.diver(world, { depth: 10 });
    world.server.log.length = 0;
    world.stop(resource);
    world.run(10);
    world.start(resource);
    world.run(10);
    expect(h.logOf(world.server).split('\n')).toEqual([expect.stringContaining(`${resource} stopped.`)]);
    expect(h.isSupplied(player)).toBe(true);
  });

  it("in the example ignores the bridge's logout event, which a client can forge", async () => {
    const { world, player } = await diving();
    h.other(world.server).emit('community_bridge:Server:OnPlayerUnload', player.id);
    world.run(3);
    expect(h.stateOf(player).worn).toBe(true);
  });

  it('in the example a load event that another client sends changes nothing', async () => {
    const { world, player } = await diving();
    const [sender, heard] = [h.arrive(world), h.listen(world)];
    const { oxygen } = h.serverStateOf(player);
    for (const id of [player.id, sender.id, 'nobody'])
      world.server.emit('QBCore:Server:OnPlayerLoaded', pack([id]), sender.id, true);
    world.run(3);
    expect(heard).toEqual([]);
    expect(h.serverStateOf(player).oxygen < oxygen).toBe(true);
    expect(h.stateOf(sender).worn).toBe(false);
  });

  it("in the example never lets the bridge lose an overloaded diver's tank", async () => {
    const { world, player } = await diving();
    world.framework.definitions.anvil = { label: 'Anvil', weight: 200_000 };
    player.inventory.add('anvil');
    world.run(40);
    expect(player.inventory.count(h.SMALL)).toBe(1);
    expect(h.stateOf(player).worn).toBe(true);
  });

  it.each(['ps-inventory', 'jpr-inventory', 'default'])('in the example refuses %s, and says why', async (name) => {
    const world = h.newWorld({ framework: 'qb' });
    await useBridgeExample(world, {}, false, () => ({ GetResourceName: () => name, CanCarryItem: () => [true] }));
    const player = h.arrive(world);
    world.framework.definitions.anvil = { label: 'Anvil', weight: 200_000 };
    player.inventory.add('anvil');
    h.use(player, player.tank);
    expect(player.inventory.count(h.SMALL)).toBe(1);
    expect(h.logOf(world.server)).toContain(`divegear_bridge is off: with the inventory '${name}'`);
  });

  it('in the example takes a new tank while every slot is full', async () => {
    const world = h.newWorld({ framework: 'qb' });
    await useBridgeExample(world, {});
    const player = h.arrive(world);
    player.inventory.size = 2;
    h.use(player, player.tank);
    expect(h.stateOf(player).worn).toBe(true);
    expect(player.inventory.count(h.SMALL)).toBe(1);
  });

  it("in the example takes the slot's label where the bridge has no other", async () => {
    const world = h.newWorld({ framework: 'qb' });
    world.start('tgiann-inventory');
    await useBridgeExample(world, {}, false, ({ GetItemBySlot, GetPlayerInventory }) => ({
      GetResourceName: () => 'tgiann-inventory',
      GetItemInfo: () => ({ name: 'Missing Name', label: 'Missing Label' }),
      GetPlayerInventory: (id) => GetPlayerInventory(id).map((item) => ({ ...item, label: item.name })),
      GetItemBySlot: (id, slot) => ({ ...GetItemBySlot(id, slot), label: 'Pony' }),
    }));
    expect(h.lastNotice(h.diver(world))).toBe('Diving gear on: Pony, 100% full.');
  });
});

describe("an owner's own UI", () => {
  async function withUi(script, globals) {
    const world = h.newWorld({ settings: { ui: 'divegear_notices' } });
    const player = h.arrive(world, { metadata: { label: '^1Mine~r~' } });
    await startLuaResource(world, player.machine, 'divegear_notices', script, globals);
    return player;
  }

  it('in the example replaces the notices and nothing else', async () => {
    const player = await withUi(h.folder.files['examples/divegear_notices/client.lua']);
    const chat = [];
    h.other(player.machine, 'chat').on('chat:addMessage', ({ args }) => chat.push(renderChat(args[1])));
    h.use(player, 'diving_gear', 1);
    expect(player.screen.bar.label).toBe('Putting on diving gear');
    player.world.run(5);
    expect(chat).toEqual(['Diving gear on: ^1Mine~r~, 100% full.']);
    expect(player.notices).toEqual([]);
  });

  it('can replace the menu and the bar, in Lua that waits', async () => {
    const shown = [];
    const script = `
      exports('showMenu', function(menu) show(menu.options[2].title) Wait(2000) return 2 end)
      exports('progressBar', function(bar) show(bar.label) Wait(bar.durationMs) return true end)`;
    const player = await withUi(script, { show: (words) => void shown.push(words) });
    player.inventory.add(h.LARGE);
    h.use(player, 'diving_gear', 8);
    expect(shown).toEqual(['^1Mine~r~', 'Putting on diving gear']);
    expect(h.stateOf(player).tank).toEqual(h.SMALL);
    expect(player.screen.menu).toBeNull();
  });

  it('that throws costs one line a minute, and the notices still come', async () => {
    const player = await withUi("exports('notify', function() error('broken') end)");
    for (let times = 0; times < 3; times++) h.use(player, 'diving_gear');
    expect(player.notices.length).toBe(3);
    expect(player.machine.log.filter(({ level }) => level === 'warn').length).toBe(1);
  });

  it('that is not running is named at the start', () => {
    const world = h.newWorld({ settings: { ui: 'my_ui' } });
    world.run(4);
    expect(h.logOf(world.server)).toContain('"ui" is "my_ui", which is not running');
  });
});

describe('without any UI resource', () => {
  it.each([
    ['is kept from a tank with 2 s of room', [], [298], 1, 'The tank is almost full. Keep the cartridge for later.'],
    ['goes to the tank that is worth it', [450], [298, 900], 0, 'Large Tank is full again.'],
  ])('a cartridge %s', (_what, others, fills, cartridges, notice) => {
    const world = h.newWorld({ framework: 'qb' });
    world.stop('qb-menu');
    const player = h.arrive(world, { metadata: { oxygen: 298 } });
    for (const oxygen of others) player.inventory.add(h.LARGE, 1, { oxygen });
    h.use(player, player.inventory.add('diving_fill')[0]);
    const tanks = h.callServer(world, 'getTanks', player.id).map(({ oxygen }) => oxygen);
    expect(tanks).toEqual(fills);
    expect(player.inventory.count('diving_fill')).toEqual(cartridges);
    expect(h.lastNotice(player)).toEqual(notice);
  });

  it("the first option is taken and the time passes, in the game's own feed", () => {
    const player = h.arrive(h.newWorld({ framework: 'esx' }));
    player.inventory.add(h.LARGE);
    player.stopResource('ox_lib');
    h.use(player, 'diving_gear', 4);
    expect(h.stateOf(player).worn).toBe(false);
    player.world.run(2);
    expect(player.notices.map(({ text }) => text)).toEqual([
      'Large Tank: 100% full, 15:00 at the surface',
      'Putting on diving gear',
      'Diving gear on: Large Tank, 100% full.',
    ]);
  });
});
