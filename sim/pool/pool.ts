import type { ResourceFolder } from '../host';
import type { Metadata } from '../inventory';
import type { LogLine, Resource } from '../machine';
import { World } from '../world';
import { runCommand } from './console';
import { Diver } from './diver';
import { FrameHost } from './frame-host';
import { APART, CLOSE, face, follow, QUAY_Z, STILL, type Stroke, sink, swim } from './swimming';

export interface Line extends LogLine {
  id: number;
  atMs: number;
}

/** The built resource, with the pictures and the page that only a browser needs. */
export interface Kit {
  folder: ResourceFolder;
  /** The HUD as one file. */
  hudPage: string;
  /** Data URLs, by item name. */
  icons: Record<string, string>;
}

/** Settings to try, with what an owner would have added to their server for them. */
export interface Trial {
  config: string;
  /** Null where the settings have none. */
  gearItem: string | null;
  cartridgeItem: string | null;
  tanks: string[];
  labels: Map<string, string>;
  jobs: string[];
  /** Those of the owner's own texts. */
  languages: string[];
}

const STEP_MS = 25;
/** Each frame of a game costs the browser a task, so there are fewer where nobody would see them. */
const FRAMES_PER_SECOND = { watched: 60, unwatched: 20 };
/** A longer run is a skip, or a fast clock. */
const LONGEST_WATCHED_MS = 200;
const MONEY = 500;
const SEAT_Z = 1.3;
const MOST_LINES = 200;
/** Long enough for the second diver to be in gear and in the water when the page opens. */
const OPENING_MS = 15_000;

function move({ player: { body, game }, isInCar, boat, trip }: Diver, stroke: Stroke): void {
  if (isInCar) sink(body, STEP_MS / 1000);
  else if (boat) body.position = [boat.position[0], 0, SEAT_Z];
  else if (!trip) swim(body, stroke, STEP_MS / 1000);
  // The camera looks where the diver faces. A heading of 0 is east, and a yaw of 0 north.
  game.cameraYaw = (body.heading * 180) / Math.PI - 90;
}

/** Under water, two divers with one supply between them keep close. Without any, the follower swims up. */
function strokeBehind(leader: Diver, follower: Diver): Stroke {
  const { body, screen } = follower.player;
  if (screen.bar || (!body.swimming && !follower.hasOxygen)) return STILL;
  const hopesForHelp = follower.needsOxygen && leader.hasOxygen;
  const spacing = hopesForHelp || leader.needsOxygen ? CLOSE : APART;
  return follow(body, leader.trip?.from ?? leader.player.body.position, spacing, follower.hasOxygen || hopesForHelp);
}

/** The simulated world with its two divers, one of whom the visitor plays. */
export class Pool {
  readonly world: World;
  readonly divers: [Diver, Diver];
  me: Diver;
  stroke: Stroke = STILL;
  log: Line[] = [];
  readonly host = new FrameHost((error) => this.fail(error));
  private readonly caller: Resource;
  private lastLineId = 0;

  private constructor(
    readonly kit: Kit,
    public trial: Trial,
  ) {
    this.world = new World(this.host, kit.folder, { config: trial.config });
    this.caller = this.world.server.add('pool');
    this.install();
    this.divers = [new Diver(this.world, 'Diver 1', [-6, 0, 0]), new Diver(this.world, 'Diver 2', [0.5, 0, QUAY_Z])];
    this.me = this.divers[0];
    this.me.player.body.heading = Math.PI;
  }

  static async open(kit: Kit, trial: Trial): Promise<Pool> {
    const pool = new Pool(kit, trial);
    await pool.host.runUntil(pool.world.clock, 2000);
    pool.equip();
    pool.tick(0);
    await pool.run(OPENING_MS);
    return pool;
  }

  /** The item whose use puts the gear on. */
  get gearItem(): string {
    return this.trial.gearItem ?? this.trial.tanks[0] ?? '';
  }

  get languages(): string[] {
    const paths = Object.keys(this.world.folder.files);
    const shipped = paths.flatMap((path) => /^locales\/(.+)\.json$/.exec(path)?.[1] ?? []);
    return [...new Set([...shipped, ...this.trial.languages])].sort();
  }

  get buddy(): Diver {
    return this.divers[this.me === this.divers[0] ? 1 : 0];
  }

  async run(durationMs: number): Promise<void> {
    for (const diver of this.divers) {
      const isWatched = diver === this.me && durationMs <= LONGEST_WATCHED_MS;
      diver.player.framesPerSecond = FRAMES_PER_SECOND[isWatched ? 'watched' : 'unwatched'];
    }
    await this.host.runUntil(this.world.clock, this.world.clock.nowMs + durationMs).catch((error) => this.fail(error));
    this.collect();
  }

  /** A line of the pool's own in the log. */
  note(text: string): void {
    this.world.server.print('log', `> ${text}`);
  }

  /** Why a button did nothing, where the visitor is looking. */
  refuse(text: string): void {
    this.me.player.notices.push({ type: 'error', text: `Pool: ${text}` });
  }

  command(line: string): void {
    this.note(line);
    const problem = runCommand(this.world, line);
    if (problem) this.note(problem);
  }

  /** As an owner would: the items first, then the settings. The visitor gets the new items, and loses those that are gone. */
  apply(trial: Trial): void {
    const before = this.trial.labels;
    const { inventory } = this.me.player;
    this.trial = trial;
    this.install();
    for (const [slot, { name }] of inventory.slots) {
      if (before.has(name) && !trial.labels.has(name)) inventory.slots.delete(slot);
    }
    for (const name of trial.labels.keys()) if (!before.has(name)) this.give(name);
    this.world.saveConfig(trial.config);
    this.restart();
    if (this.me.state.worn) this.note('After a restart, gear that is no longer allowed stays on until you have moved.');
  }

  restart(): void {
    this.command(`${this.world.runtime ? 'restart' : 'start'} ${this.world.resourceName}`);
  }

  /** As each player would in ox_lib's settings. */
  setLanguage(code: string): void {
    for (const { player } of this.divers) player.setLocale(code);
  }

  /** Through the export, as another resource would. */
  emptyTank({ player }: Diver): void {
    if (this.world.runtime) this.caller.call(this.world.resourceName, 'setOxygen', player.id, 0);
  }

  /** So that a station's price can be tried. An unworn tank becomes a new, empty one. */
  emptyOwnTanks(): void {
    const { me, trial } = this;
    for (const item of me.player.inventory.items()) {
      if (trial.tanks.includes(item.name) && item !== me.wornTank) item.metadata = { durability: 0 };
    }
    this.emptyTank(me);
  }

  give(name: string, metadata: Metadata = {}): void {
    const added = this.me.player.inventory.add(name, name === 'money' ? MONEY : 1, metadata);
    if (added.length === 0) this.refuse(`${this.me.name} has no free slot.`);
  }

  private fail(error: unknown): void {
    this.world.fail(String((error as Error | undefined)?.stack ?? error));
  }

  private install(): void {
    const { definitions, jobs } = this.world.framework;
    for (const [name, label] of this.trial.labels) definitions[name] = { label, stack: false, allowArmed: true };
    for (const job of this.trial.jobs) jobs.add(job);
  }

  /** The second diver puts gear on at the quay, which every config allows, and lights the torch. */
  private equip(): void {
    const { buddy, world } = this;
    const { gearItem, cartridgeItem } = this.trial;
    const tanks = this.trial.tanks.filter((name) => name !== gearItem);
    const [first, second] = tanks;
    const own = tanks.slice(2).filter((name) => !Object.hasOwn(world.folder.items, name));
    for (const name of [gearItem, first, second, cartridgeItem, cartridgeItem, 'money', ...own.slice(0, 3)]) {
      if (name) this.give(name, tanks.includes(name) ? { durability: name === second ? 40 : 100 } : {});
    }
    this.me.player.inventory.bank = MONEY;
    const buddysTank = tanks.findLast((name) => !own.includes(name));
    for (const name of [gearItem, buddysTank, cartridgeItem]) if (name) buddy.player.inventory.add(name);
    buddy.player.use(buddysTank ?? this.gearItem);
    const light = (triesLeft: number): void => {
      if (buddy.state.worn) buddy.player.command('divelight');
      else if (triesLeft > 0) world.clock.after(1000, () => light(triesLeft - 1));
    };
    light(70);
  }

  private tick(count: number): void {
    const { me, buddy, stroke } = this;
    this.world.clock.after(STEP_MS, () => this.tick(count + 1));
    if (stroke.right || stroke.up) me.leaveStation();
    move(me, stroke);
    move(buddy, strokeBehind(me, buddy));
    if (me.needsOxygen !== buddy.needsOxygen && !buddy.isInCar) face(buddy.player.body, me.player.body);

    if ((count * STEP_MS) % 1000 !== 0) return;
    this.collect();
    for (const diver of this.divers) diver.sample();
  }

  private collect(): void {
    const { server, errors, clock } = this.world;
    for (const diver of this.divers) diver.collect();
    const lines: LogLine[] = [
      ...server.log.splice(0),
      ...this.divers.flatMap(({ name, player }) =>
        player.machine.log.splice(0).map(({ level, text }) => ({ level, text: `${name}'s client: ${text}` })),
      ),
      ...errors.splice(0).map((text) => ({ level: 'error' as const, text: `SCRIPT ERROR: ${text}` })),
    ];
    if (lines.length === 0) return;
    const stamped = lines.map((line) => ({ ...line, id: ++this.lastLineId, atMs: clock.nowMs }));
    this.log = [...this.log, ...stamped].slice(-MOST_LINES);
  }
}
