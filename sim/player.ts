import { Bags } from './bags';
import { Body } from './body';
import { clientNatives } from './client-natives';
import { Game } from './game';
import type { Inventory, Item } from './inventory';
import { Machine } from './machine';
import { type Notice, OxLib } from './ox-lib';
import { OxTarget } from './ox-target';
import { Page } from './page';
import { Runtime } from './runtime';
import { pack, unpack } from './wire';
import type { World } from './world';

const LOGOUT_EVENTS = {
  qbox: 'QBCore:Server:OnPlayerUnload',
  esx: 'esx:playerDropped',
  ox: 'ox:playerLogout',
  nd: 'ND:characterUnloaded',
};
/** The server's limits on one client's events. */
const EVENTS_PER_SECOND = 50;
const EVENT_BURST = 200;
const KICK_BYTES = 384 * 1024;
const CRASH_NOTICED_MS = 30_000;

/** One connection: a game, its resources, and what a person can do in it. A relog makes a new one. */
export class Player {
  readonly machine: Machine;
  readonly body: Body;
  readonly game = new Game();
  readonly bags = new Bags();
  readonly page: Page;
  readonly oxLib = new OxLib(this);
  readonly oxTarget = new OxTarget();
  readonly notices: Notice[] = [];
  /** Other players whose bags and peds this one is sent. */
  readonly inScope = new Set<Player>();
  readonly aces = new Set<string>();
  /** The character, or null between two. */
  owner: string | number | null = null;
  bucket = 0;
  armed = false;
  framesPerSecond = 60;
  latencyMs = 40;
  /** Each client's clock is its own, and wraps at 2^31. */
  gameTimerOffsetMs: number;
  crashedAtMs: number | null = null;
  /** Sees each event on its way to the server. It may change the arguments, or return false to lose the event. */
  tamper: (name: string, args: unknown[]) => unknown = () => true;
  /** Runs after each frame. */
  onFrame: () => void = () => {};
  private readonly inbox: { atMs: number; deliver: () => void }[] = [];
  private formerOwner: string | number = '';
  private lastFrameMs: number;
  private lastSentMs = 0;
  private frozenUntilMs = 0;
  private eventsPaidOffMs = 0;

  constructor(
    readonly world: World,
    readonly id: number,
    readonly name: string,
    /** The client's KVP, which stays on the player's computer. */
    readonly kvp: Map<string, string>,
  ) {
    this.machine = new Machine((message) => world.fail(`${name}'s client: ${message}`));
    this.body = new Body(world.conditions);
    this.page = new Page(world.clock);
    this.gameTimerOffsetMs = world.random.below(2 ** 30);
    this.lastFrameMs = world.clock.nowMs;
    this.game.addPlayer(this, 128);
    this.game.spawnPed(this);
    world.clock.after(world.random.next() * 16, () => this.frame());
  }

  get connected(): boolean {
    return this.world.players.get(this.id) === this && this.crashedAtMs === null;
  }

  get inventory(): Inventory {
    return this.world.inventory.of(this.owner ?? this.formerOwner);
  }

  get runtime(): Runtime | undefined {
    return this.machine.resources.get(this.world.resourceName) as Runtime | undefined;
  }

  use(item: Item | string): boolean {
    return this.world.inventory.use(this, typeof item === 'string' ? this.inventory.items(item)[0] : item);
  }

  press(key: string): void {
    if (key === 'X') this.oxLib.cancel();
    for (const [command, binding] of this.game.bindings)
      if (binding.key === key) this.machine.commands.get(command)?.run(0, []);
  }

  /** Typed into the chat, without the slash. */
  command(line: string): void {
    const [name = '', ...words] = line.split(' ');
    const local = this.machine.commands.get(name);
    if (local) local.run(0, words);
    else this.toServer(() => this.world.command(line, this));
  }

  hitch(durationMs: number): void {
    this.frozenUntilMs = this.world.clock.nowMs + durationMs;
  }

  newPed(): void {
    this.body.newPed(this.world.clock.nowMs);
    this.game.spawnPed(this);
    for (const other of this.inScope) other.toClient(() => other.game.spawnPed(this));
  }

  ragdoll(durationMs: number): void {
    this.body.ragdoll = true;
    for (const viewer of [this, ...this.inScope]) viewer.game.detachFrom(this, true);
    this.world.clock.after(durationMs, () => (this.body.ragdoll = false));
  }

  /** A medical script's last stand: the ped lives, and a bag says otherwise. */
  down(): void {
    this.world.writeBag(this.id, this.world.conditions.framework === 'nd' ? 'dead' : 'isDead', true);
  }

  revive(): void {
    if (!this.body.alive) this.body.resetBreathing();
    Object.assign(this.body, { health: 200, secondsUnder: 0 });
    for (const key of ['dead', 'isDead']) this.world.writeBag(this.id, key, false);
  }

  logIn(owner: string | number): void {
    this.owner = owner;
    this.world.inventory.load(this);
  }

  logOut(): void {
    const { world, owner } = this;
    world.server.emit(LOGOUT_EVENTS[world.conditions.framework], pack([this.id]));
    world.clock.after(world.conditions.framework === 'qbox' ? 200 : 0, () => {
      if (this.owner !== owner || !this.connected) return;
      world.inventory.unload(this.id);
      this.formerOwner = owner ?? '';
      this.owner = null;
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
    this.world.clock.after(CRASH_NOTICED_MS, () => this.world.drop(this));
  }

  writeBag(key: string, value: unknown): void {
    if (this.world.conditions.strictBags) {
      this.machine.print('warn', "StateBags can't be modified from the client, because strict mode is enabled.");
      return;
    }
    this.bags.set(this.id, key, value, true);
    this.toServer(() => this.world.writeBag(this.id, key, value));
  }

  emitNet(name: string, ...sent: unknown[]): void {
    const args = unpack(pack(sent));
    if (this.tamper(name, args) === false) return;
    const packet = pack(args);
    this.toServer(() => {
      const { nowMs } = this.world.clock;
      const paidOffMs = Math.max(this.eventsPaidOffMs, nowMs) + 1000 / EVENTS_PER_SECOND;
      if (packet.bytes.length > KICK_BYTES) this.disconnect();
      else if (paidOffMs - nowMs <= (EVENT_BURST * 1000) / EVENTS_PER_SECOND) {
        this.eventsPaidOffMs = paidOffMs;
        this.world.server.emit(name, packet, this.id, true);
      }
    });
  }

  /** In order, after the latency. What is still under way at a disconnect is lost. */
  toServer(deliver: () => void): void {
    const { clock } = this.world;
    this.lastSentMs = Math.max(this.lastSentMs + 1e-6, clock.nowMs + this.latencyMs);
    clock.after(this.lastSentMs - clock.nowMs, () => this.connected && deliver());
  }

  /** In order, at the start of the first frame after the latency. */
  toClient(deliver: () => void, extraMs = 0): void {
    if (this.connected) this.inbox.push({ atMs: this.world.clock.nowMs + this.latencyMs + extraMs, deliver });
  }

  startResource(name: string): void {
    const { world, machine } = this;
    if (name === world.resourceName) {
      const runtime = new Runtime(name, machine, world);
      runtime.load(clientNatives(this, runtime), world.folder.manifest.client_script ?? []);
      if (world.servesPage()) this.page.load();
    } else {
      const resource = machine.add(name);
      if (name === 'ox_lib') this.oxLib.start(resource);
      if (name === 'ox_target') this.oxTarget.start(resource);
    }
    machine.emit('onClientResourceStart', pack([name]));
  }

  stopResource(name: string): void {
    this.machine.stop(name);
    if (name === this.world.resourceName) this.page.close();
    if (name === 'ox_lib') this.oxLib.stop();
  }

  private shutDown(): void {
    for (const name of [...this.machine.resources.keys()]) this.machine.remove(name);
    this.page.close();
  }

  private frame(): void {
    if (!this.connected) return;
    const { clock } = this.world;
    const { nowMs } = clock;
    clock.after(1000 / this.framesPerSecond, () => this.frame());
    if (nowMs < this.frozenUntilMs) return;
    this.body.step((nowMs - this.lastFrameMs) / 1000, nowMs);
    this.lastFrameMs = nowMs;
    if (this.game.lights.length > 0) this.game.lights = [];
    while (this.inbox[0] && this.inbox[0].atMs <= nowMs) this.inbox.shift()?.deliver();
    this.machine.tick(Math.floor(nowMs));
    this.onFrame();
  }
}
