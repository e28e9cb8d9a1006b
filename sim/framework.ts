import type { Client } from './client';
import type { ItemDefinition } from './host';
import { Inventory, type Item } from './inventory';
import { STOCK_JOBS } from './jobs';
import type { Resource } from './machine';
import type { Realm } from './realm';

export interface Change {
  /** `undone` is a move that put back an older copy; `item.count` is then the number of items that this made. */
  kind: 'write' | 'add' | 'remove' | 'undone';
  player: number;
  item: Item;
}

/** 0, or 1 in last stand, or 2 when dead. */
const WASABI_KEY = 'wasabi:deathState';

/** The resources around ours: core, inventory and UI. Used as it is, it is a server with none of them. */
export class Framework {
  /** In the order of server.cfg. */
  readonly resources: string[] = [];
  /** The one that drops a player's inventory. */
  readonly core: string = '';
  /** The metadata key that draws a slot's bar. */
  readonly barKey: string = 'durability';
  readonly definitions: Record<string, ItemDefinition> = { money: { label: 'Money' }, water: { label: 'Water' } };
  /** Those that the core defines. */
  readonly jobs = new Set(STOCK_JOBS);
  /** As in the minute before a scheduled restart: every inventory looks missing. */
  locked = false;
  /** Called after each change that another resource makes, inside its call. */
  onChange: (change: Change) => void = () => {};
  /** The players whose character is loaded. */
  protected readonly loaded = new Set<number>();
  private readonly saved = new Map<string | number, Inventory>();

  constructor(protected readonly world: Realm<Client>) {}

  /** A character's inventory, or a stash, whether it is loaded or not. */
  of(character: string | number): Inventory {
    if (!this.saved.has(character)) this.saved.set(character, new Inventory(this.definitions));
    return this.saved.get(character) as Inventory;
  }

  /** An id given as a string counts as a missing inventory. */
  find(id: unknown): Inventory | undefined {
    const character = this.world.players.get(id as number)?.character;
    return this.loaded.has(id as number) && !this.locked && character != null ? this.of(character) : undefined;
  }

  /** The resources that stop with this one. */
  dependantsOf(_name: string): string[] {
    return [];
  }

  startOnServer(_resource: Resource): void {}

  startOnClient(_resource: Resource, _client: Client): void {}

  load(client: Client): void {
    if (client.character !== null && client.connected) this.loaded.add(client.id);
  }

  /** The events that the spawn script sends from the client. */
  announceSpawn(_client: Client): void {}

  /** Calls `done` when the character has gone. */
  logOut(client: Client, done: () => void): void {
    this.loaded.delete(client.id);
    done();
  }

  /** For a restart of the whole server. */
  reset(): void {
    this.loaded.clear();
    this.locked = false;
  }

  /** The player uses an item. Returns false where the game would ignore the click. */
  use(_client: Client, _item: Item): boolean {
    return false;
  }

  /** The player drags an item within their inventory or out of it. */
  drag(_client: Client, item: Item, from: Inventory, to: Inventory, toSlot?: number): void {
    from.move(item, to, toSlot);
  }

  give(client: Client, item: Item, from: Inventory, to: Inventory): void {
    this.drag(client, item, from, to);
  }

  /** A medical script's last stand: the ped lives, and only the script says otherwise. */
  setDowned(client: Client, downed: boolean): void {
    const { framework, medical } = this.world.conditions;
    if (medical === 'wasabi') this.world.writeBag(client.id, WASABI_KEY, Number(downed));
    else this.world.writeBag(client.id, framework === 'nd' ? 'dead' : 'isDead', downed);
  }

  isDowned({ id }: Client): boolean {
    return ['isDead', 'dead', WASABI_KEY].some((key) => this.world.bags.get(id, key));
  }

  cashOf(inventory: Inventory): number {
    return inventory.count('money');
  }

  addCash(inventory: Inventory, amount: number): void {
    if (amount > 0) inventory.add('money', amount);
    else inventory.remove('money', -amount);
  }
}
