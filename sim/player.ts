import { type Clothes, defaultClothes } from './body';
import { Client } from './client';
import { clientNatives } from './client-natives';
import type { Craft } from './crafts';
import type { Framework } from './framework';
import type { Inventory, Item } from './inventory';
import { opensStockMenu } from './neighbours/keys';
import { Medical } from './neighbours/medical';
import { type Spawn, startSpawn } from './neighbours/spawn';
import type { Realm } from './realm';
import { Runtime } from './runtime';
import type { Notice } from './screen';
import { pack } from './wire';

const CRASH_NOTICED_MS = { legacy: 30_000, enhanced: 120_000 };
const SKIN_DRESSED_MS = 150;

/** What a player needs of the server that they are on. */
export interface Server extends Realm {
  readonly framework: Framework;
  drop(player: Player): void;
  command(line: string, caller?: Player): void;
}

/** What a person can do in their game. */
export class Player extends Client {
  declare readonly world: Server;
  readonly medical = new Medical(this);
  /** Set it before the character loads. It is null again once the player is in control. */
  spawn: Spawn | null = null;
  private formerCharacter: string | number = '';

  get inventory(): Inventory {
    return this.world.framework.of(this.character ?? this.formerCharacter);
  }

  get runtime(): Runtime | undefined {
    return this.machine.resources.get(this.world.resourceName) as Runtime | undefined;
  }

  get notices(): Notice[] {
    return this.screen.notices;
  }

  /** Returns false where the game would ignore the click. */
  use(wanted: Item | string | undefined): boolean {
    const item = typeof wanted === 'string' ? this.inventory.items(wanted)[0] : wanted;
    return item !== undefined && this.world.framework.use(this, item);
  }

  /** In the inventory's page, so hooks run. `Inventory.move` is the same by script. */
  drag(item: Item, to: Inventory, toSlot?: number, from: Inventory = this.inventory): void {
    this.toServer(() => this.world.framework.drag(this, item, from, to, toSlot));
  }

  give(item: Item, { inventory }: Player): void {
    this.toServer(() => this.world.framework.give(this, item, this.inventory, inventory));
  }

  press(key: string): void {
    if (this.page.hasInput || this.screen.menu) return;
    if (opensStockMenu(key, this.world.conditions)) this.screen.menu = { title: 'A stock resource', options: [] };
    if (key === 'X') this.screen.bar?.cancel();
    for (const [command, binding] of this.game.bindings) {
      if (binding.key === key) this.machine.commands.get(command)?.run(0, []);
    }
  }

  /** Typed into the chat, without the slash. */
  command(line: string): void {
    const [name = '', ...words] = line.split(' ');
    const local = this.machine.commands.get(name);
    if (local) local.run(0, words);
    else this.toServer(() => this.world.command(line, this));
  }

  setLocale(code: string): void {
    this.locale = code;
    this.machine.resources.get('ox_lib')?.emit('ox_lib:setLocale', code);
  }

  newPed(): void {
    this.body.newPed(this.world.clock.nowMs);
    this.game.spawnPed(this);
    for (const other of this.inScope) other.toClient(() => other.game.spawnPed(this));
  }

  /** As illenium-appearance does it: a new ped, which is dressed a moment later. */
  loadSkin(clothes: Clothes, model = this.body.model): void {
    this.body.model = model;
    this.body.clothes = defaultClothes();
    this.newPed();
    this.world.clock.after(SKIN_DRESSED_MS, () => this.body.wear(clothes));
  }

  /** Takes a seat in it. `body.leaveVehicle()` leaves it where it is. */
  board(craft: Craft): void {
    this.body.teleport(craft.position);
    this.body.vehicle = craft.kind;
    this.game.lastCraftHandle = this.game.showCraft(craft);
  }

  ragdoll(durationMs: number): void {
    this.body.ragdoll = true;
    for (const viewer of [this, ...this.inScope]) viewer.game.detachFrom(this, true);
    this.world.clock.after(durationMs, () => (this.body.ragdoll = false));
  }

  down(): void {
    this.world.framework.setDowned(this, true);
  }

  revive(): void {
    this.medical.revive();
  }

  logIn(character: string | number): void {
    this.character = character;
    this.load();
  }

  /** Without a `spawn` the player is in control at once, where they stand. */
  load(): void {
    const { framework } = this.world;
    if (this.character === null) return;
    if (this.spawn) startSpawn(this, this.spawn);
    framework.load(this);
    if (!this.spawn) framework.announceSpawn(this);
  }

  logOut(): void {
    this.world.framework.logOut(this, () => {
      this.formerCharacter = this.character ?? '';
      this.character = null;
    });
  }

  /** The client's resources get no event. */
  disconnect(): void {
    this.shutDown();
    this.world.drop(this);
  }

  crash(): void {
    this.shutDown();
    this.crashedAtMs = this.world.clock.nowMs;
    this.world.onServer(CRASH_NOTICED_MS[this.world.conditions.edition], () => this.world.drop(this));
  }

  startResource(name: string): void {
    const { world, machine } = this;
    if (name === world.resourceName) {
      const runtime = new Runtime(name, machine, world);
      runtime.load(clientNatives(this, runtime), world.folder.manifest.client_script ?? []);
      if (world.servesPage()) this.page.load();
    } else if (world.framework.resources.includes(name)) {
      world.framework.startOnClient(Object.assign(machine.add(name), { isStandIn: true }), this);
    }
    machine.emit('onClientResourceStart', pack([name]));
  }

  stopResource(name: string): void {
    this.machine.stop(name);
    if (name === this.world.resourceName) this.page.close();
  }

  protected override runNeighbours(): void {
    this.medical.follow();
  }

  private shutDown(): void {
    for (const name of [...this.machine.resources.keys()]) this.machine.remove(name);
    this.page.close();
  }
}
