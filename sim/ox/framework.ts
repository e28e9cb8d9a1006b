import { esxAccountsOf, type QboxCore, qboxMoneyExports } from '../banks';
import type { Client } from '../client';
import { Framework } from '../framework';
import { type Inventory, type Item, type Metadata, toMetadata } from '../inventory';
import { activeJobOf, esxJobOf, listOf, qbJobOf, STOCK_GANGS } from '../jobs';
import type { Resource } from '../machine';
import { playerDataOf } from '../qb/ui';
import type { Realm } from '../realm';
import { type Callable, pack } from '../wire';
import { inventoryExports, type OxServer, withDefaults } from './inventory';
import { startOxLib } from './lib';
import { startOxTarget } from './target';

const RELOAD_MS = 1500;
const USE_LOCK_MS = 500;
const ESX_INVENTORY_MS = 100;
const ESX_SAVE_MS = 500;
const QBOX_LOGOUT_MS = 200;
const LOGOUT_EVENTS: Record<string, string> = {
  qbox: 'QBCore:Server:OnPlayerUnload',
  esx: 'esx:playerDropped',
  ox: 'ox:playerLogout',
  nd: 'ND:characterUnloaded',
};

const SPAWN_EVENTS: Record<string, string> = { qbox: 'QBCore:Server:OnPlayerLoaded', esx: 'esx:onPlayerSpawn' };

/** ox_lib, ox_inventory and ox_target, on Qbox, ESX, ox_core or ND. */
export class OxFramework extends Framework implements OxServer, QboxCore {
  override readonly resources = ['ox_lib', 'ox_inventory', 'ox_target'];
  override readonly core = 'ox_inventory';
  /** Items whose use goes to a framework callback that a stopped resource left behind. */
  readonly deadCallbacks = new Set<string>();
  /** Players whom Qbox has dropped while ox_inventory still has them. */
  readonly droppedByCore = new Set<number>();
  /** The core's callbacks for usable items. The last registration wins. */
  readonly usable = new Map<string, (id: number, item: object) => void>();
  /** Whom the core knows, which begins before their inventory does, and on ESX ends after it. */
  readonly corePlayers = new Map<number, { character: string | number }>();
  /** Those that have just been made. ESX gives them the identifier of a deleted one. */
  readonly newCharacters = new Set<string | number>();
  removalFailure: OxServer['removalFailure'] = null;
  createItemHook = (metadata: Metadata): Metadata => metadata;
  /** Another resource's `swapItems` hook. False vetoes the move. */
  swapItemsHook = (_item: Item): boolean => true;
  moneyHook = (): boolean => true;
  /** Their slots are locked against the player until the hooks have answered. */
  private readonly moving = new Set<Item>();
  private readonly usedAtMs = new WeakMap<Client, number>();

  constructor(world: Realm<Client>) {
    super(world);
    Object.assign(this.definitions, JSON.parse(JSON.stringify(world.folder.items)));
    world.convars.set('ox:locale', world.conditions.locale);
    world.versions.set('ox_inventory', '2.47.7');
    if (world.conditions.framework === 'esx') this.resources.unshift('es_extended');
    if (world.conditions.framework === 'ox') this.resources.unshift('ox_core');
    if (world.conditions.framework !== 'qbox') return;
    this.resources.unshift('qbx_core');
    world.providers.set('qb-core', 'qbx_core');
  }

  characterOf(id: number): string | number | null | undefined {
    return this.loaded.has(id) ? this.world.players.get(id)?.character : undefined;
  }

  syncWithCore(id: number): void {
    if (this.droppedByCore.has(id)) throw new Error('attempt to index a nil value (local player)');
    const core = this.resources.find((name) => ['qbx_core', 'es_extended'].includes(name));
    if (core && !this.world.server.resources.has(core)) throw new Error(`No such export in resource ${core}`);
  }

  override dependantsOf(name: string): string[] {
    return name === 'ox_lib' ? ['ox_inventory', 'ox_target'] : [];
  }

  override startOnServer(resource: Resource): void {
    if (resource.name === 'qbx_core') this.startQbox(resource);
    if (resource.name === 'es_extended') this.startEsx(resource);
    if (resource.name === 'ox_core') this.startOxCore(resource);
    if (resource.name !== 'ox_inventory') return;
    resource.offer(inventoryExports(this, this.world));
    resource.on('playerDropped', () => {
      const id = resource.source as number;
      this.loaded.delete(id);
      this.corePlayers.delete(id);
      // All but Qbox have one event for a logout and a disconnect.
      const { framework } = this.world.conditions;
      if (framework !== 'qbox') resource.emit(LOGOUT_EVENTS[framework] as string, id);
    });
    resource.on('onResourceStop', (name: string) => name === resource.name && this.loaded.clear());
    this.world.onServer(RELOAD_MS, () => {
      for (const client of this.world.players.values()) {
        if (resource.running && !this.loaded.has(client.id)) this.loadInventory(client);
      }
    });
  }

  override startOnClient(resource: Resource, client: Client): void {
    if (resource.name === 'qbx_core') resource.offer({ GetPlayerData: () => playerDataOf(this, client) });
    if (resource.name === 'ox_lib') startOxLib(resource, client);
    if (resource.name === 'ox_target') startOxTarget(resource, client.screen);
  }

  override load(client: Client): void {
    const { id, character } = client;
    const { server, conditions } = this.world;
    if (character === null || !client.connected) return;
    this.corePlayers.set(id, { character });
    if (conditions.framework === 'esx') {
      server.emit('esx:playerLoaded', pack([id, { identifier: character }, this.newCharacters.delete(character)]));
      this.world.onServer(ESX_INVENTORY_MS, () => this.loadInventory(client));
      return;
    }
    this.loadInventory(client);
  }

  override announceSpawn(client: Client): void {
    const event = SPAWN_EVENTS[this.world.conditions.framework];
    if (event) client.toClient(() => client.toServer(() => this.world.server.emit(event, pack([]), client.id, true)));
  }

  /** ESX drops the inventory at once, and the player only when they are saved. Qbox announces it ahead of both. */
  override logOut(client: Client, done: () => void): void {
    const { server, clock, conditions } = this.world;
    const { id, character } = client;
    const corePlayer = this.corePlayers.get(id);
    const isEsx = conditions.framework === 'esx';
    const inventoryGoesMs = conditions.framework === 'qbox' ? QBOX_LOGOUT_MS : 0;
    if (isEsx) server.emit('esx:playerLogout', pack([id]));
    server.emit(LOGOUT_EVENTS[conditions.framework] as string, pack([id]));
    clock.after(inventoryGoesMs, () => {
      if (client.character === character && client.connected) super.logOut(client, done);
    });
    clock.after(isEsx ? ESX_SAVE_MS : inventoryGoesMs, () => {
      if (this.corePlayers.get(id) === corePlayer) this.corePlayers.delete(id);
    });
  }

  override use(client: Client, item: Item): boolean {
    const { body, id } = client;
    const { clock, server } = this.world;
    const inventory = this.of(client.character ?? '');
    const slot = inventory.slotOf(item);
    const definition = withDefaults(this.definitions[item.name]);
    const isBusy = client.screen.bar !== null || clock.nowMs - (this.usedAtMs.get(client) ?? -Infinity) < USE_LOCK_MS;
    if (!slot || !definition || !this.loaded.has(id) || isBusy) return false;
    if (!body.alive || body.ragdoll || client.bags.get(id, 'dead') || client.bags.get(id, 'invBusy')) return false;
    if (item.metadata.durability === 0 && definition.consume !== undefined) return false;
    if (definition.client?.export) return true;
    if (definition.client?.event) {
      const used = { name: item.name, slot, metadata: item.metadata };
      client.machine.resources.get('ox_inventory')?.emit(definition.client.event, { ...definition, slot }, used);
      return true;
    }
    if (client.armed && !definition.allowArmed) return false;
    this.usedAtMs.set(client, clock.nowMs);
    client.toServer(() => {
      if (this.find(id)?.slots.get(slot) !== item || this.moving.has(item) || this.deadCallbacks.has(item.name)) return;
      if (definition.consume === undefined) this.usable.get(item.name)?.(id, { ...item, slot });
      if ((definition.consume ?? 0) >= 1) inventory.remove(item.name, definition.consume ?? 1, slot);
      // The event waits for the client's acknowledgement, and the item can move meanwhile.
      this.world.onServer(2 * client.latencyMs, () => {
        if (!this.loaded.has(id)) return;
        server.resources.get('ox_inventory')?.emit('ox_inventory:usedItem', id, item.name, slot, item.metadata);
      });
    });
    return true;
  }

  /** A move to a free slot places a copy that was made before the hooks. A swap copies after them. */
  override drag(client: Client, item: Item, from: Inventory, to: Inventory, toSlot = to.emptySlot()): void {
    const fromSlot = from.slotOf(item);
    const other = toSlot && to.slots.get(toSlot);
    if (!fromSlot || !toSlot || this.moving.has(item) || (other && this.moving.has(other))) return;
    const { count, metadata } = item;
    this.withHooks(client, item, () => {
      if ((to.slots.get(toSlot) ?? undefined) !== (other ?? undefined)) return;
      if (!other && (from.slots.get(fromSlot) ?? item) === item && item.count > 0 === from.slots.has(fromSlot)) {
        const made = count - item.count;
        from.slots.set(fromSlot, Object.assign(item, { count, metadata }));
        this.onChange({ kind: 'undone', player: client.id, item: { ...item, count: made } });
      }
      from.move(item, to, toSlot);
    });
  }

  /** Giving is an AddItem, so it runs the `createItem` hooks too. */
  override give(client: Client, item: Item, from: Inventory, to: Inventory): void {
    if (this.moving.has(item)) return;
    this.withHooks(client, item, () => {
      const metadata = toMetadata(item.metadata);
      this.withHooks(client, item, () => {
        if (!from.slotOf(item) || !to.emptySlot()) return;
        item.metadata = this.createItemHook(metadata);
        from.move(item, to);
      });
    });
  }

  /** The character that the core has for this id, which must be a number. */
  inCore(id: number): Inventory | undefined {
    const player = this.droppedByCore.has(id) ? undefined : this.corePlayers.get(id);
    return player && this.of(player.character);
  }

  private startQbox(core: Resource): void {
    const money = qboxMoneyExports(this, this.world);
    core.offer({
      ...money,
      // Its stand-in for qb-core.
      GetCoreObject: () => ({
        Functions: { GetPlayer: (id: number) => this.qbPlayerOf(id, money.AddMoney as Callable) },
      }),
      GetPlayer: (id: number) => {
        const inventory = this.inCore(id);
        if (!inventory) return undefined;
        const metadata = { ishandcuffed: inventory.isHandcuffed };
        return { PlayerData: { source: id, job: qbJobOf(inventory), jobs: inventory.groups, metadata } };
      },
      GetJobs: () => listOf(this.jobs),
      GetGangs: () => listOf(STOCK_GANGS),
    });
  }

  private qbPlayerOf(id: number, addMoney: Callable): object | undefined {
    const inventory = this.inCore(id);
    if (!inventory) return undefined;
    const PlayerData = { citizenid: this.corePlayers.get(id)?.character, money: { cash: this.cashOf(inventory) } };
    return { PlayerData, Functions: { AddMoney: (...args: unknown[]) => addMoney(id, ...args) } };
  }

  private startEsx(core: Resource): void {
    const GetPlayerFromId = (id: number): object | undefined => {
      const inventory = this.inCore(id);
      const job = inventory && esxJobOf(inventory, this.world.conditions.tellsDuty);
      return inventory && { source: id, job, ...esxAccountsOf(this, id, inventory) };
    };
    const GetJobs = (): object => listOf(this.jobs, this.world.conditions.tellsDuty);
    core.offer({ getSharedObject: () => ({ GetPlayerFromId, GetJobs }) });
  }

  /** A player's active group is the one that they are on duty in. */
  private startOxCore(core: Resource): void {
    core.offer({
      CallPlayer: (id: number, method: string, key: string) => {
        if (method !== 'get' || key !== 'activeGroup') throw new Error('Only the active group is modelled.');
        const inventory = this.inCore(id);
        if (!inventory) this.world.server.print('error', `cannot call method get on OxPlayer<${id}> (invalid id)`);
        const job = inventory && activeJobOf(inventory);
        return job?.onDuty && job.name !== 'unemployed' ? job.name : undefined;
      },
    });
  }

  private loadInventory(client: Client): void {
    if (!this.world.server.resources.has('ox_inventory')) return;
    super.load(client);
    if (this.loaded.has(client.id)) this.world.emitNet('ox_inventory:setPlayerInventory', client.id, [], [], 0, {});
  }

  private withHooks(client: Client, item: Item, rest: () => void): void {
    const finish = (): void => {
      this.moving.delete(item);
      if (this.find(client.id) && this.swapItemsHook(item)) rest();
    };
    this.moving.add(item);
    if (this.world.conditions.hookWaitMs === 0) finish();
    else this.world.onServer(this.world.conditions.hookWaitMs, finish);
  }
}
