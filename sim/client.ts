import { Bags } from './bags';
import { Body } from './body';
import { Game } from './game';
import { Machine } from './machine';
import { Page } from './page';
import type { Connection, Realm } from './realm';
import { Screen } from './screen';
import { type Packet, pack, unpack } from './wire';

/** The server's limits on one client's events. */
const EVENTS_PER_SECOND = 50;
const EVENT_BURST = 200;
const KICK_BYTES = 384 * 1024;
const SERVER_SOURCE = 65_535;

/** Sees an event's arguments on their way. It may change them, or return false to lose the event. */
type Tamper = (name: string, args: unknown[]) => unknown;

/** One running game and its line to the server. A relog makes a new one. */
export abstract class Client implements Connection {
  readonly machine: Machine;
  readonly body: Body;
  readonly game = new Game();
  readonly bags = new Bags((id) => !this.world.isEnhanced || this.game.hasPed(id));
  readonly page: Page;
  readonly screen = new Screen((text) => this.machine.print('error', text));
  readonly inScope = new Set<this>();
  readonly aces = new Set<string>();
  /** Their staff group, such as `qbcore.admin`. */
  group: string | null = null;
  /** Null between two characters. */
  character: string | number | null = null;
  /** The player's own choice in ox_lib. */
  locale: string | null = null;
  bucket = 0;
  armed = false;
  framesPerSecond = 60;
  latencyMs = 40;
  /** Each client's clock is its own, and wraps at 2^31. */
  gameTimerOffsetMs: number;
  crashedAtMs: number | null = null;
  tamper: Tamper = () => true;
  tamperIncoming: Tamper | null = null;
  /** Runs after each frame. */
  onFrame: () => void = () => {};
  private readonly inbox: { atMs: number; deliver: () => void }[] = [];
  private lastFrameMs: number;
  private lastSentMs = 0;
  private frozenUntilMs = 0;
  private eventsPaidOffMs = 0;

  constructor(
    readonly world: Realm,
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
    world.clock.after(world.random.next() * 16, this.frame);
  }

  get connected(): boolean {
    return this.world.players.get(this.id) === this && this.crashedAtMs === null;
  }

  get frozen(): boolean {
    return this.world.clock.nowMs < this.frozenUntilMs;
  }

  abstract disconnect(): void;

  /** The stock resources' turn in each frame. */
  protected abstract runNeighbours(): void;

  /** No frame runs, but the network thread goes on sending packets. */
  freeze(durationMs: number): void {
    this.frozenUntilMs = this.world.clock.nowMs + durationMs;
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
    const arrivesAtMs = this.world.clock.nowMs + this.latencyMs;
    this.toServer(() => {
      const paidOffMs = Math.max(this.eventsPaidOffMs, arrivesAtMs) + 1000 / EVENTS_PER_SECOND;
      if (packet.bytes.length > KICK_BYTES) this.disconnect();
      else if (paidOffMs - arrivesAtMs <= (EVENT_BURST * 1000) / EVENTS_PER_SECOND) {
        this.eventsPaidOffMs = paidOffMs;
        this.world.server.emit(name, packet, this.id, true);
      }
    });
  }

  hearNet(name: string, packet: Packet): void {
    this.toClient(() => {
      const args = this.tamperIncoming && unpack(packet);
      if (args && this.tamperIncoming?.(name, args) === false) return;
      this.machine.emit(name, args ? pack(args) : packet, SERVER_SOURCE, true);
    });
  }

  /** In order, after the latency. What is still under way at a disconnect is lost. */
  toServer(deliver: () => void): void {
    const { nowMs } = this.world.clock;
    this.lastSentMs = Math.max(this.lastSentMs + 1e-6, nowMs + this.latencyMs);
    this.world.onServer(this.lastSentMs - nowMs, () => this.connected && deliver());
  }

  /** In order, at the start of the first frame after the latency. */
  toClient(deliver: () => void, extraMs = 0): void {
    if (this.connected) this.inbox.push({ atMs: this.world.clock.nowMs + this.latencyMs + extraMs, deliver });
  }

  private readonly frame = (): void => {
    if (!this.connected) return;
    const { clock } = this.world;
    const { nowMs } = clock;
    clock.after(1000 / this.framesPerSecond, this.frame);
    if (this.frozen) return;
    this.body.step((nowMs - this.lastFrameMs) / 1000, nowMs);
    this.lastFrameMs = nowMs;
    if (this.game.lights.length > 0) this.game.lights = [];
    while (this.inbox[0] && this.inbox[0].atMs <= nowMs) this.inbox.shift()?.deliver();
    this.machine.tick(Math.floor(nowMs));
    this.runNeighbours();
    this.onFrame();
  };
}
