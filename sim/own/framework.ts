import type { Client } from '../client';
import { Framework } from '../framework';
import { type Inventory, type Item, toMetadata } from '../inventory';
import { activeJobOf } from '../jobs';
import { type Resource, Yielded } from '../machine';
import type { Realm } from '../realm';

export const OWN_INVENTORY = 'own_inventory';

type SlotItem = Item & { slot: number; label: string };

/** An owner's own inventory, with just what docs/own-inventory.md asks for. It brings no menus or bars. */
export class OwnFramework extends Framework {
  override readonly resources = [OWN_INVENTORY];
  override readonly core = OWN_INVENTORY;
  private usable: string[] = [];
  private resource: Resource | undefined;

  constructor(world: Realm<Client>) {
    super(world);
    Object.assign(this.definitions, JSON.parse(JSON.stringify(world.folder.items)));
  }

  override startOnServer(resource: Resource): void {
    this.resource = resource;
    this.usable = [];
    resource.offer({
      registerItems: (names: string[]) => {
        this.usable = names;
      },
      getCharacter: (id: number) => this.describeCharacter(id),
      getItems: (id: number) => {
        const inventory = this.find(id);
        return inventory && [...inventory.slots.keys()].map((slot) => this.describe(inventory, slot));
      },
      getDefinition: (name: string) => this.definitions[name],
      getCash: (id: number) => this.find(id)?.count('money') ?? 0,
      isDowned: (id: number) => this.isDowned({ id } as Client),
      setMetadata: (id: number, { slot }: SlotItem, metadata: unknown) => this.setMetadata(id, slot, metadata),
      removeItem: (id: number, { name, slot }: SlotItem) => this.remove(id, name, 1, slot),
      removeCash: (id: number, amount: number) => this.remove(id, 'money', amount),
    });
    resource.on('playerDropped', () => this.loaded.delete(resource.source as number));
  }

  override load(client: Client): void {
    super.load(client);
    if (this.loaded.has(client.id)) this.announce('characterLoaded', client.id);
  }

  override logOut(client: Client, done: () => void): void {
    this.announce('characterUnloaded', client.id);
    super.logOut(client, done);
  }

  override use(client: Client, item: Item): boolean {
    client.toServer(() => {
      const slot = this.find(client.id)?.slotOf(item);
      if (slot && this.usable.includes(item.name)) this.announce('itemUsed', client.id, item.name, slot);
    });
    return true;
  }

  private announce(event: string, ...args: unknown[]): void {
    if (this.resource?.running) this.resource.emit(`d4rk_divegear:${event}`, ...args);
  }

  private describeCharacter(id: number): object | undefined {
    const inventory = this.find(id);
    if (!inventory) return undefined;
    const character = { id: this.world.players.get(id)?.character, groups: inventory.groups };
    if (!this.world.conditions.tellsDuty) return character;
    const { name, grade, type = name, onDuty } = activeJobOf(inventory);
    const active = { [name]: grade, [type]: grade };
    // Off duty this is false, as Lua's `and` gives it.
    return { ...character, groups: { ...inventory.groups, ...active }, dutyGroups: onDuty && active };
  }

  private describe(inventory: Inventory | undefined, slot: number): SlotItem | undefined {
    const item = inventory?.slots.get(slot);
    return item && { ...item, slot, label: this.definitions[item.name]?.label ?? item.name };
  }

  private setMetadata(id: number, slot: number, metadata: unknown): boolean | Yielded {
    const item = this.find(id)?.slots.get(slot);
    return this.write(id, (inventory) => {
      if (!item || inventory.slots.get(slot) !== item) return false;
      item.metadata = toMetadata(metadata);
      this.onChange({ kind: 'write', player: id, item });
      return true;
    });
  }

  private remove(id: number, name: string, count: number, slot?: number): boolean | Yielded {
    return this.write(id, (inventory) => {
      if (inventory.remove(name, count, slot) !== null) return false;
      this.onChange({ kind: 'remove', player: id, item: { name, count, metadata: {} } });
      return true;
    });
  }

  /** Every other write waits first, as for a database, so a later one can overtake it. */
  private write(id: number, change: (inventory: Inventory) => boolean): boolean | Yielded {
    const { world, resource } = this;
    const inventory = this.find(id);
    const finish = (): boolean =>
      resource?.running === true && inventory !== undefined && this.find(id) === inventory && change(inventory);
    const { hookWaitMs } = world.conditions;
    if (hookWaitMs === 0 || world.random.next() < 0.5) return finish();
    return new Yielded((resolve) => world.onServer(hookWaitMs, () => resolve(finish())));
  }
}
