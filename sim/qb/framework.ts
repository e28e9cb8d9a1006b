import { removeFromQbBank } from '../banks';
import type { Client } from '../client';
import { Framework } from '../framework';
import { type Inventory, type Item, type Metadata, toMetadata } from '../inventory';
import { listOf, qbJobOf, STOCK_GANGS } from '../jobs';
import type { Resource } from '../machine';
import type { Realm } from '../realm';
import { pack } from '../wire';
import { describe, describeAll, inventoryExports } from './inventory';
import { playerDataOf, startMenu, startNotices, startProgressbar, startTarget } from './ui';

const ON_CLIENT: Record<string, (resource: Resource, client: Client) => void> = {
  'qb-core': startNotices,
  progressbar: startProgressbar,
  'qb-menu': startMenu,
  'qb-target': startTarget,
};

const LACKED_BY_FORK = ['CanAddItem', 'GetSlots'];

/** QBCore: current, as of July 2024, or with a fork of an older qb-inventory. */
export class QbFramework extends Framework {
  override readonly resources = ['qb-core', 'progressbar', 'qb-menu', 'qb-target', 'qb-inventory'];
  override readonly core = 'qb-core';
  override readonly barKey = 'quality';
  private readonly isOld: boolean;
  private readonly isFork: boolean;
  /** The last registration wins. */
  private readonly usable = new Map<string, { use: (id: number, item: object) => void; by: string | null }>();
  private readonly downed = new WeakMap<Inventory, string>();
  /** What the player's page showed when they last opened their inventory. */
  private readonly shown = new WeakMap<Item, Metadata>();
  /** Their items are in PlayerData, but no slot finds them until the next login. */
  private readonly withTextKeys = new WeakSet<Inventory>();

  constructor(world: Realm<Client>) {
    super(world);
    this.isOld = world.conditions.framework !== 'qb';
    this.isFork = world.conditions.framework === 'qbFork';
    for (const [name, item] of Object.entries(world.folder.qbItems)) {
      this.definitions[name] = { ...item, stack: !item.unique };
    }
    world.convars.set('qb_locale', world.conditions.locale);
  }

  override startOnServer(resource: Resource): void {
    if (resource.name === 'qb-core') this.startCore(resource);
    if (resource.name !== 'qb-inventory') return;
    const core = this.coreResource;
    const find = (id: number): Inventory | undefined => {
      if (!core?.running) throw new Error('The reference to a function in qb-core is no longer valid');
      return this.find(id);
    };
    resource.offer(inventoryExports(this, find, this.isOld, this.withTextKeys));
    for (const name of this.isFork ? LACKED_BY_FORK : []) {
      resource.exports.delete(name);
      resource.lacks.add(name);
    }
  }

  override startOnClient(resource: Resource, client: Client): void {
    ON_CLIENT[resource.name]?.(resource, client);
    if (resource.name !== 'qb-core') return;
    resource.offer({ GetCoreObject: () => ({ Functions: { GetPlayerData: () => playerDataOf(this, client) } }) });
  }

  override load(client: Client): void {
    if (!this.coreResource) return;
    super.load(client);
    const inventory = this.find(client.id);
    if (!inventory) return;
    this.withTextKeys.delete(inventory);
    for (const [slot, { name }] of inventory.slots) if (!this.definitions[name]) inventory.slots.delete(slot);
    this.coreResource.emit('QBCore:Server:PlayerLoaded', this.playerObject(client.id));
  }

  override announceSpawn(client: Client): void {
    if (!this.find(client.id)) return;
    for (let times = 0; times < 2; times++) this.world.emitNet('QBCore:Client:OnPlayerLoaded', client.id);
    client.toClient(() =>
      client.toServer(() => this.world.server.emit('QBCore:Server:OnPlayerLoaded', pack([]), client.id, true)),
    );
  }

  override logOut(client: Client, done: () => void): void {
    this.saveThen(client.id, () => this.coreResource?.emit('QBCore:Server:OnPlayerUnload', client.id));
    super.logOut(client, done);
  }

  /** Neither a weapon, a running bar nor being downed stops it. */
  override use(client: Client, item: Item): boolean {
    const slot = this.find(client.id)?.slotOf(item);
    if (!slot || this.definitions[item.name]?.useable === false) return false;
    if (this.withTextKeys.has(this.of(client.character ?? ''))) return false;
    client.toServer(() => {
      const isThere = this.world.server.resources.has('qb-inventory') && this.find(client.id)?.slotOf(item) === slot;
      if (isThere && this.isFork && Number(item.metadata.quality) <= 0) {
        if (this.definitions[item.name]?.delete) this.find(client.id)?.remove(item.name, 1, slot);
        return;
      }
      try {
        if (isThere) this.usable.get(item.name)?.use(client.id, describe(this, item, slot));
      } catch (error) {
        this.world.server.print('error', `SCRIPT ERROR in qb-inventory: ${(error as Error).message}`);
      }
    });
    return true;
  }

  openInventory(inventory: Inventory): void {
    for (const item of inventory.items()) this.shown.set(item, toMetadata(item.metadata));
  }

  /** The client sends its own copy of the item, which is as old as the open inventory. */
  override give(_client: Client, item: Item, from: Inventory, to: Inventory): void {
    if (!from.slotOf(item) || !to.emptySlot()) return;
    item.metadata = this.shown.get(item) ?? item.metadata;
    this.shown.delete(item);
    from.move(item, to);
  }

  /** A new drop on the ground is made of the client's copy too. */
  drop(client: Client, item: Item, from: Inventory, ground: Inventory): void {
    this.give(client, item, from, ground);
  }

  /** What the server does with a drag onto a namesake, which the stock page refuses: one unique item is left. */
  merge(inventory: Inventory, item: Item, onto: Item): void {
    inventory.remove(item.name, item.count, inventory.slotOf(item));
    if (this.definitions[item.name]?.stack !== false) onto.count += item.count;
  }

  override setDowned(client: Client, downed: boolean): void {
    if (this.world.conditions.medical === 'wasabi') {
      super.setDowned(client, downed);
      return;
    }
    const key = client.id % 2 ? 'inlaststand' : 'isdead';
    this.downed.set(this.of(client.character ?? ''), downed ? key : '');
  }

  override isDowned(client: Client): boolean {
    return Boolean(this.downed.get(this.of(client.character ?? ''))) || super.isDowned(client);
  }

  override cashOf(inventory: Inventory): number {
    return inventory.cash;
  }

  override addCash(inventory: Inventory, amount: number): void {
    inventory.cash += amount;
  }

  private get coreResource(): Resource | undefined {
    return this.world.server.resources.get('qb-core');
  }

  private startCore(core: Resource): void {
    this.usable.clear();
    this.loaded.clear();
    const Functions = {
      GetPlayer: (id: number) => this.playerObject(id),
      CreateUseableItem: (name: string, use: (id: number, item: object) => void) =>
        void this.usable.set(name, { use, by: core.machine.invoker }),
    };
    core.offer({
      GetCoreObject: (wanted?: string[]) => {
        const Items = Object.entries(this.definitions).map(([name, { stack, ...item }]) => {
          return [name, { useable: true, ...item, name, unique: stack === false }];
        });
        const Shared = { Items: Object.fromEntries(Items), Jobs: listOf(this.jobs), Gangs: listOf(STOCK_GANGS) };
        const all: Record<string, object> = { Functions, Shared };
        return wanted && !this.isOld ? Object.fromEntries(wanted.map((key) => [key, all[key]])) : all;
      },
    });
    core.on('onResourceStop', (name: string) => {
      if (name === core.name) this.loaded.clear();
      for (const [item, { by }] of this.usable) if (by === name && !this.isOld) this.usable.delete(item);
    });
    core.on('playerDropped', () => {
      const id = core.source as number;
      if (!this.loaded.has(id)) return;
      if (this.isOld) core.emit('QBCore:Server:PlayerDropped', this.playerObject(id));
      else {
        this.saveThen(id, () => {
          for (const name of ['PlayerDropped', 'OnPlayerUnload']) core.emit(`QBCore:Server:${name}`, id);
        });
      }
      this.loaded.delete(id);
    });
  }

  /** The save comes first, so what listeners write succeeds and is lost. */
  private saveThen(id: number, announce: () => void): void {
    const saved = (this.find(id)?.items() ?? []).map((item) => ({ item, metadata: item.metadata }));
    announce();
    for (const { item, metadata } of saved) item.metadata = metadata;
  }

  private playerObject(id: number): object | undefined {
    const inventory = this.find(id);
    if (!inventory) return undefined;
    const [gang = 'none', gangLevel = 0] = Object.entries(inventory.groups)[1] ?? [];
    const GetMetaData = (key: string): boolean => this.downed.get(inventory) === key;
    const RemoveMoney = (account: string, count: number): boolean | undefined => {
      if (account === 'bank') return removeFromQbBank(this, id, inventory, count);
      if (account !== 'cash' || inventory.cash < count) return false;
      inventory.cash -= count;
      this.onChange({ kind: 'remove', player: id, item: { name: 'money', count, metadata: {} } });
      return true;
    };
    const AddMoney = (account: string, count: number): boolean => {
      if (account !== 'cash' || count < 0) return false;
      inventory.cash += count;
      return true;
    };
    return {
      PlayerData: {
        source: id,
        citizenid: String(this.world.players.get(id)?.character),
        job: qbJobOf(inventory),
        gang: { name: gang, grade: { level: gangLevel } },
        money: { cash: inventory.cash, bank: inventory.bank },
        metadata: {
          isdead: GetMetaData('isdead'),
          inlaststand: GetMetaData('inlaststand'),
          ishandcuffed: inventory.isHandcuffed,
        },
        items: describeAll(this, inventory),
      },
      Functions: { GetMetaData, AddMoney, RemoveMoney },
    };
  }
}
