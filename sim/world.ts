import { Bags } from './bags';
import { Clock } from './clock';
import { type Conditions, USUAL } from './conditions';
import type { Host, ResourceFolder } from './host';
import { Machine } from './machine';
import { OxInventory } from './ox-inventory';
import { Player } from './player';
import { Random } from './random';
import { Runtime } from './runtime';
import { serverNatives } from './server-natives';
import { copy, pack } from './wire';

export interface WorldOptions extends Partial<Conditions> {
  seed?: number;
  /** The folder's name. */
  resourceName?: string;
  /** The text of config.jsonc; null for none. Left out, the folder's own. */
  config?: string | null;
}

const TICK_MS = 50;
const SCOPE_TICKS = 5;
const SCOPE_METERS = 424;
const DOWNLOAD_MS = 200;
const LOGIN_MS = 600;
const FIRST_DATE_MS = Date.UTC(2026, 0, 1);
const OX_RESOURCES = ['ox_lib', 'ox_inventory', 'ox_target'];

/** A server and its players. Nothing happens until the clock is run. */
export class World {
  readonly clock = new Clock();
  readonly random: Random;
  readonly conditions: Conditions;
  readonly resourceName: string;
  readonly folder: ResourceFolder;
  readonly server = new Machine((message) => this.fail(`server: ${message}`));
  readonly bags = new Bags();
  readonly kvp = new Map<string, string>();
  readonly inventory: OxInventory;
  readonly players = new Map<number, Player>();
  /** The resources that have a folder, started or not. */
  readonly installed: Set<string>;
  /** Script errors and misused natives. A test fails on any. */
  readonly errors: string[] = [];
  /** Added to the calendar, to pass days without simulating them. */
  skippedMs = 0;
  bootedAtMs = 0;
  private readonly clientKvps = new Map<string, Map<string, string>>();
  private lastPlayerId = 0;

  constructor(
    readonly host: Host,
    folder: ResourceFolder,
    { seed = 1, resourceName = 'd4rk_divegear', config, ...conditions }: WorldOptions = {},
  ) {
    this.random = new Random(seed);
    this.conditions = { ...USUAL, ...conditions };
    this.resourceName = resourceName;
    this.folder = { ...folder, files: { ...folder.files } };
    this.inventory = new OxInventory(this);
    this.installed = new Set([...OX_RESOURCES, resourceName]);
    if (config !== undefined) this.saveConfig(config);
    for (const name of this.installed) this.start(name);
    this.tick(0);
  }

  get dateMs(): number {
    return FIRST_DATE_MS + this.skippedMs + Math.floor(this.clock.nowMs);
  }

  get runtime(): Runtime | undefined {
    return this.server.resources.get(this.resourceName) as Runtime | undefined;
  }

  fail(message: string): void {
    this.errors.push(message);
  }

  run(seconds: number): void {
    const untilMs = this.clock.nowMs + seconds * 1000;
    while (this.clock.step(untilMs));
  }

  /** Takes effect when the resource next starts. */
  saveConfig(text: string | null): void {
    if (text === null) delete this.folder.files['config.jsonc'];
    else this.folder.files['config.jsonc'] = text;
  }

  /** The character loads a moment after the client's resources have started. */
  join(name: string, owner: string | number | null = name): Player {
    const kvp = this.clientKvps.get(name) ?? new Map<string, string>();
    this.clientKvps.set(name, kvp);
    const player = new Player(this, ++this.lastPlayerId, name, kvp);
    player.owner = owner;
    this.players.set(player.id, player);
    for (const resource of this.installed) {
      if (this.server.resources.has(resource)) player.toClient(() => player.startResource(resource));
    }
    this.clock.after(LOGIN_MS, () => this.inventory.load(player));
    return player;
  }

  drop(player: Player): void {
    if (this.players.get(player.id) !== player) return;
    const resources = [...this.server.resources.values()];
    const { dropOrder, framework } = this.conditions;
    const first = dropOrder === 'inventory' ? 'ox_inventory' : this.resourceName;
    for (const resource of resources.sort((a, b) => Number(b.name === first) - Number(a.name === first))) {
      resource.hear('playerDropped', pack(['Exiting']), player.id, false);
      // ESX has one event for a logout and a disconnect.
      if (framework === 'esx' && resource.name === 'ox_inventory')
        this.server.emit('esx:playerDropped', pack([player.id]));
    }
    this.players.delete(player.id);
    this.bags.discard(player.id);
    for (const other of player.inScope) this.leaveScope(other, player);
  }

  start(name: string): void {
    if (this.server.resources.has(name)) return;
    if (name === this.resourceName) {
      const runtime = new Runtime(name, this.server, this);
      runtime.load(serverNatives(this, runtime), this.folder.manifest.server_script ?? []);
    } else {
      const resource = this.server.add(name);
      if (name === 'ox_inventory') this.inventory.start(resource);
    }
    this.server.emit('onResourceStart', pack([name]));
    for (const player of this.players.values()) player.toClient(() => player.startResource(name), DOWNLOAD_MS);
  }

  /** Dependants stop first, and do not come back by themselves. The server's half goes before the clients'. */
  stop(name: string): void {
    if (!this.server.resources.has(name)) return;
    if (this.folder.manifest.dependency?.includes(name)) this.stop(this.resourceName);
    if (name === 'ox_lib') for (const dependant of ['ox_inventory', 'ox_target']) this.stop(dependant);
    this.server.stop(name);
    if (name === 'ox_inventory') this.inventory.stop();
    for (const player of this.players.values()) player.toClient(() => player.stopResource(name));
  }

  restart(name: string = this.resourceName): void {
    this.stop(name);
    this.start(name);
  }

  /** The players are dropped, and no resource is told that it stops. Only KVP and inventories last. */
  restartServer(): void {
    for (const player of [...this.players.values()]) player.disconnect();
    for (const name of this.installed) this.server.remove(name);
    this.inventory.stop();
    this.inventory.locked = false;
    this.lastPlayerId = 0;
    this.bootedAtMs = this.clock.nowMs;
    for (const name of [...OX_RESOURCES, this.resourceName]) this.start(name);
  }

  /** From the console, or from a player. */
  command(line: string, caller?: Player): void {
    const [name = '', ...words] = line.split(' ');
    const command = this.server.commands.get(name);
    if (caller && command?.restricted && !caller.aces.has(`command.${name}`))
      caller.machine.print('log', 'Access denied');
    else command?.run(caller?.id ?? 0, words);
  }

  emitNet(name: string, id: number, ...args: unknown[]): void {
    const packet = pack(args);
    for (const player of id === -1 ? this.players.values() : [this.players.get(id)]) {
      player?.toClient(() => player.machine.emit(name, packet, 65_535, true));
    }
  }

  writeBag(id: number, key: string, value: unknown): void {
    const player = this.players.get(id);
    if (!player || !this.bags.set(id, key, value, true)) return;
    const sent = copy(value);
    for (const viewer of [player, ...player.inScope]) viewer.toClient(() => viewer.bags.set(id, key, sent, false));
  }

  /** The page loads only if the manifest packs it and everything beside it. */
  servesPage(): boolean {
    const { manifest, files } = this.folder;
    const page = manifest.ui_page?.[0] ?? '';
    const patterns = (manifest.file ?? []).map(
      (glob) => new RegExp(`^${glob.replace(/\*\*\/\*|\*/g, (stars) => (stars === '*' ? '[^/]*' : '.*'))}$`),
    );
    const beside = Object.keys(files).filter((path) => path.startsWith(page.replace(/[^/]*$/, '')));
    return page in files && beside.every((path) => patterns.some((pattern) => pattern.test(path)));
  }

  private tick(count: number): void {
    this.clock.after(TICK_MS, () => this.tick(count + 1));
    if (count % SCOPE_TICKS === 0) this.updateScopes();
    this.server.tick(this.clock.nowMs);
  }

  private updateScopes(): void {
    const buckets = new Map<number, Player[]>();
    for (const player of this.players.values())
      buckets.set(player.bucket, [...(buckets.get(player.bucket) ?? []), player]);
    for (const viewer of this.players.values()) {
      const [x, y] = viewer.body.position;
      const sees = ({ bucket, body: { position } }: Player): boolean =>
        bucket === viewer.bucket && (position[0] - x) ** 2 + (position[1] - y) ** 2 <= SCOPE_METERS ** 2;
      for (const other of viewer.inScope) if (!sees(other)) this.leaveScope(viewer, other);
      for (const other of buckets.get(viewer.bucket) ?? []) {
        if (other !== viewer && !viewer.inScope.has(other) && sees(other)) this.enterScope(viewer, other);
      }
    }
  }

  /** The bag comes first, then the player, and the ped last. */
  private enterScope(viewer: Player, other: Player): void {
    viewer.inScope.add(other);
    for (const [key, value] of this.bags.entries(other.id))
      viewer.toClient(() => viewer.bags.set(other.id, key, value, false));
    viewer.toClient(() => {
      viewer.game.addPlayer(other);
      viewer.machine.emit('onPlayerJoining', pack([other.id, other.name, 0]), 65_535, true);
      this.clock.after(this.conditions.pedDelayMs, () => viewer.game.pedOf(other) || viewer.game.spawnPed(other));
    });
  }

  private leaveScope(viewer: Player, other: Player): void {
    viewer.inScope.delete(other);
    viewer.toClient(() => {
      viewer.machine.emit('onPlayerDropped', pack([other.id, other.name, 0]), 65_535, true);
      viewer.game.removePlayer(other);
      viewer.bags.discard(other.id);
    });
  }
}
