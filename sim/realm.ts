import { Bags } from './bags';
import type { Body } from './body';
import { Clock } from './clock';
import { type Conditions, USUAL } from './conditions';
import type { Host, ResourceFolder } from './host';
import { Machine } from './machine';
import { Staff } from './neighbours/staff';
import { Random } from './random';
import { copy, pack } from './wire';

/** What the server knows of a player. */
export interface Connection {
  readonly id: number;
  readonly name: string;
  readonly body: Body;
  readonly machine: Machine;
  readonly bags: Bags;
  /** The other players whose bags and peds this one is sent. */
  readonly inScope: ReadonlySet<Connection>;
  readonly aces: Set<string>;
  group: string | null;
  bucket: number;
  crashedAtMs: number | null;
  toClient(deliver: () => void, extraMs?: number): void;
  hearNet(name: string, packet: ReturnType<typeof pack>): void;
}

export interface WorldOptions extends Partial<Conditions> {
  seed?: number;
  /** The folder's name. */
  resourceName?: string;
  /** The text of config.jsonc; null for none. Left out, the folder's own. */
  config?: string | null;
}

const FIRST_DATE_MS = Date.UTC(2026, 0, 1);

/** What every part of the simulator shares: time, the server's machine, and the network. */
export class Realm<P extends Connection = Connection> {
  readonly clock = new Clock();
  readonly random: Random;
  readonly conditions: Conditions;
  readonly resourceName: string;
  readonly folder: ResourceFolder;
  readonly server = new Machine((message) => this.fail(`server: ${message}`));
  readonly bags = new Bags();
  readonly kvp = new Map<string, string>();
  /** The keys still to come, by handle. All resources share the few handles, and only EndFindKvp frees one. */
  readonly kvpSearches = new Map<number, string[]>();
  readonly staff: Staff;
  readonly convars = new Map<string, string>();
  readonly players = new Map<number, P>();
  /** The resources that have a folder, started or not. */
  readonly installed = new Set<string>();
  /** By the name that a manifest's `provide` claims, the resource that claims it. */
  readonly providers = new Map<string, string>();
  /** The `version` in each resource's manifest. */
  readonly versions = new Map<string, string>();
  /** Script errors and misused natives. A test fails on any. */
  readonly errors: string[] = [];
  /** Added to the calendar, to pass days without simulating them. */
  skippedMs = 0;
  bootedAtMs = 0;
  /** What has come in during a stall; null while the server runs. */
  private backlog: (() => void)[] | null = null;

  constructor(
    readonly host: Host,
    folder: ResourceFolder,
    { seed = 1, resourceName = 'd4rk_divegear', config, ...conditions }: WorldOptions = {},
  ) {
    this.random = new Random(seed);
    this.conditions = { ...USUAL, ...conditions };
    this.staff = new Staff(this.conditions);
    this.resourceName = resourceName;
    this.folder = { ...folder, files: { ...folder.files } };
    if (config !== undefined) this.saveConfig(config);
  }

  get dateMs(): number {
    return FIRST_DATE_MS + this.skippedMs + Math.floor(this.clock.nowMs);
  }

  get isEnhanced(): boolean {
    return this.conditions.edition === 'enhanced';
  }

  get isStalled(): boolean {
    return this.backlog !== null;
  }

  hasAce({ aces, group }: Connection, ace: string): boolean {
    return aces.has(ace) || (group !== null && this.staff.allows(group, ace));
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

  /** Runs on the server's script thread: after the delay, and after any stall. */
  onServer(delayMs: number, run: () => void): void {
    this.clock.after(delayMs, () => (this.backlog ? this.backlog.push(run) : run()));
  }

  /** Another resource holds the script thread. Clients play on, and their events queue up. */
  stall(durationMs: number): void {
    if (this.backlog) return;
    const backlog: (() => void)[] = [];
    this.backlog = backlog;
    this.clock.after(durationMs, () => {
      this.backlog = null;
      if (this.conditions.afterStall === 'timers') this.server.tick(this.clock.nowMs);
      for (const run of backlog) run();
    });
  }

  emitNet(name: string, id: number, ...args: unknown[]): void {
    const packet = pack(args);
    for (const player of id === -1 ? this.players.values() : [this.players.get(id)]) player?.hearNet(name, packet);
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
    // Only Legacy is known to let dir/**/* reach the files that lie directly in dir.
    const deep = this.isEnhanced ? '.+/.*' : '.*';
    const patterns = (manifest.file ?? []).map(
      (glob) => new RegExp(`^${glob.replace(/\*\*\/\*|\*/g, (stars) => (stars === '*' ? '[^/]*' : deep))}$`),
    );
    const beside = Object.keys(files).filter((path) => path.startsWith(page.replace(/[^/]*$/, '')));
    return page in files && beside.every((path) => patterns.some((pattern) => pattern.test(path)));
  }
}
