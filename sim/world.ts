import { Crafts, SCOPE_METERS } from './crafts';
import { Framework } from './framework';
import type { Host, ResourceFolder } from './host';
import { OwnFramework } from './own/framework';
import { OxFramework } from './ox/framework';
import { Player, type Server } from './player';
import { QbFramework } from './qb/framework';
import { Realm, type WorldOptions } from './realm';
import { Runtime } from './runtime';
import { serverNatives } from './server-natives';
import { pack } from './wire';

const TICK_MS = 50;
const SCOPE_TICKS = 5;
const DOWNLOAD_MS = 200;
const LATE_BAG_MS = 100;
const LOGIN_MS = 600;
const FRAMEWORKS = {
  qbox: OxFramework,
  esx: OxFramework,
  ox: OxFramework,
  nd: OxFramework,
  qb: QbFramework,
  qb2024: QbFramework,
  qbFork: QbFramework,
  own: OwnFramework,
  standalone: Framework,
};

/** A server and its players. Nothing happens until the clock is run. */
export class World extends Realm<Player> implements Server {
  readonly framework: Framework;
  readonly crafts = new Crafts(this.clock);
  private readonly clientKvps = new Map<string, Map<string, string>>();
  private lastPlayerId = 0;

  constructor(host: Host, folder: ResourceFolder, options?: WorldOptions) {
    super(host, folder, options);
    this.framework = new FRAMEWORKS[this.conditions.framework](this);
    this.boot();
    this.tick(0);
  }

  get runtime(): Runtime | undefined {
    return this.server.resources.get(this.resourceName) as Runtime | undefined;
  }

  /** The character loads a moment after the client's resources have started. */
  join(name: string, character: string | number | null = name): Player {
    const kvp = this.clientKvps.get(name) ?? new Map<string, string>();
    this.clientKvps.set(name, kvp);
    const player = new Player(this, this.newPlayerId(), name, kvp);
    player.character = character;
    this.players.set(player.id, player);
    for (const resource of this.installed) {
      if (this.server.resources.has(resource)) player.toClient(() => player.startResource(resource));
    }
    this.onServer(LOGIN_MS, () => player.load());
    return player;
  }

  drop(player: Player): void {
    if (this.players.get(player.id) !== player) return;
    const resources = [...this.server.resources.values()];
    const first = this.conditions.dropOrder === 'inventory' ? this.framework.core : this.resourceName;
    for (const resource of resources.sort((a, b) => Number(b.name === first) - Number(a.name === first))) {
      resource.hear('playerDropped', pack(['Exiting']), player.id, false);
    }
    this.players.delete(player.id);
    this.bags.discard(player.id);
    for (const other of player.inScope) this.leaveScope(other, player);
  }

  start(name: string): void {
    if (this.server.resources.has(name)) return;
    this.installed.add(name);
    if (name === this.resourceName) {
      const runtime = new Runtime(name, this.server, this);
      runtime.load(serverNatives(this, runtime), this.folder.manifest.server_script ?? []);
    } else {
      const isStandIn = this.framework.resources.includes(name);
      this.framework.startOnServer(Object.assign(this.server.add(name), { isStandIn }));
    }
    this.announceStart(name);
  }

  /** For a resource whose scripts have just run. */
  announceStart(name: string): void {
    this.server.emit('onResourceStart', pack([name]));
    this.onServer(0, () => this.server.emit('onServerResourceStart', pack([name])));
    for (const player of this.players.values()) player.toClient(() => player.startResource(name), DOWNLOAD_MS);
  }

  /** Dependants stop first, and do not come back by themselves. The server's half goes before the clients'. */
  stop(name: string): void {
    if (!this.server.resources.has(name)) return;
    if (this.folder.manifest.dependency?.includes(name)) this.stop(this.resourceName);
    for (const dependant of this.framework.dependantsOf(name)) this.stop(dependant);
    this.server.stop(name);
    this.onServer(0, () => this.server.emit('onServerResourceStop', pack([name])));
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
    this.framework.reset();
    this.lastPlayerId = 0;
    this.bootedAtMs = this.clock.nowMs;
    this.boot();
  }

  /** txAdmin's last warning before a scheduled restart, at which ox_inventory locks. QBCore has no such lock. */
  warnOfRestart(): void {
    this.framework.locked = this.server.resources.has('ox_inventory');
    this.server.emit('txAdmin:events:scheduledRestart', pack([{ secondsRemaining: 60 }]));
  }

  /** From the console, or from a player. */
  command(line: string, caller?: Player): void {
    const [name = '', ...words] = line.split(' ');
    const command = this.server.commands.get(name);
    if (caller && command?.restricted && !this.hasAce(caller, `command.${name}`))
      caller.machine.print('log', 'Access denied');
    else command?.run(caller?.id ?? 0, words);
  }

  /** Enhanced may give out an id again. */
  private newPlayerId(): number {
    if (!this.isEnhanced) return ++this.lastPlayerId;
    let id = 1;
    while (this.players.has(id)) id++;
    return id;
  }

  private boot(): void {
    const names = [...this.framework.resources, this.resourceName];
    for (const name of names) this.installed.add(name);
    for (const name of names) this.start(name);
  }

  private tick(count: number): void {
    this.clock.after(TICK_MS, () => this.tick(count + 1));
    if (count % SCOPE_TICKS === 0) this.updateScopes();
    if (!this.isStalled) this.server.tick(this.clock.nowMs);
  }

  private updateScopes(): void {
    this.crafts.updateScopes([...this.players.values()]);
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

  /** The bag comes first, then the player, and the ped last. On Enhanced the bag comes after the player. */
  private enterScope(viewer: Player, other: Player): void {
    viewer.inScope.add(other);
    const sendBag = (): void => {
      for (const [key, value] of this.bags.entries(other.id))
        viewer.toClient(() => viewer.bags.set(other.id, key, value, false));
    };
    if (this.isEnhanced) this.clock.after(LATE_BAG_MS, () => viewer.inScope.has(other) && sendBag());
    else sendBag();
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
