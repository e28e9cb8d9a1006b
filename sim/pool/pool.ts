import type { ResourceFolder } from '../host';
import type { Metadata } from '../inventory';
import type { LogLine, Resource } from '../machine';
import { World } from '../world';
import { ownLanguages } from './config-text';
import { runCommand } from './console';
import { Diver, type Settings } from './diver';
import { FrameHost } from './frame-host';
import type { Recipe } from './recipes';
import { APART, CLOSE, face, follow, QUAY_Z, STILL, type Stroke, sink, swim } from './swimming';

export interface Line extends LogLine {
  id: number;
  atMs: number;
}

const STEP_MS = 25;
/** Each frame of a game costs the browser a task, so there are fewer where nobody would see them. */
const FRAMES_PER_SECOND = { watched: 60, unwatched: 20 };
/** A longer run is a skip, or a fast clock. */
const LONGEST_WATCHED_MS = 200;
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
  /** Item names, as the server last sent them. */
  tanks: string[];
  wetsuit: Settings['wetsuit'] = false;
  /** The shipped ones, and those of the owner's own `texts`. */
  languages: string[] = [];
  readonly host = new FrameHost((error) => this.fail(error));
  private readonly caller: Resource;
  private lastLineId = 0;

  private constructor(folder: ResourceFolder) {
    this.world = new World(this.host, folder);
    this.caller = this.world.server.add('pool');
    this.learnLanguages();
    // Until the server says otherwise, which it does not with a bad config.jsonc.
    this.tanks = Object.keys(folder.items).filter((name) => name.includes('tank'));
    const onSettings = ({ tanks, wetsuit }: Settings): void => {
      this.wetsuit = wetsuit;
      this.tanks = Object.keys(tanks);
    };
    this.divers = [
      new Diver(this.world, 'Diver 1', [-6, 0, 0], onSettings),
      new Diver(this.world, 'Diver 2', [0.5, 0, QUAY_Z], onSettings),
    ];
    this.me = this.divers[0];
    this.me.player.body.heading = Math.PI;
  }

  static async open(folder: ResourceFolder): Promise<Pool> {
    const pool = new Pool(folder);
    await pool.host.runUntil(pool.world.clock, 2000);
    pool.equip();
    pool.tick(0);
    await pool.run(OPENING_MS);
    return pool;
  }

  get buddy(): Diver {
    return this.divers[this.me === this.divers[0] ? 1 : 0];
  }

  /** What the resource last started with, or the example, which sets nothing. */
  get configText(): string {
    const { files } = this.world.folder;
    return files['config.jsonc'] ?? files['config.example.jsonc'] ?? '{}';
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

  /** The server checks the file, so the draft is the file for a moment. */
  checkConfig(text: string): void {
    const applied = this.world.folder.files['config.jsonc'] ?? null;
    this.world.saveConfig(text);
    this.command('divegear config');
    this.world.saveConfig(applied);
  }

  applyConfig(text: string): void {
    this.world.saveConfig(text);
    this.learnLanguages();
    this.restart();
  }

  /** As an owner would: the items first, then the settings. The visitor gets each item that they lack. */
  applyRecipe({ config, labels }: Recipe): void {
    for (const [name, label] of Object.entries(labels)) {
      this.world.framework.definitions[name] = { label, stack: false, allowArmed: true };
      if (this.me.player.inventory.count(name) === 0) this.give(name);
    }
    this.applyConfig(config);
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

  isDefined(name: string): boolean {
    return Object.hasOwn(this.world.framework.definitions, name);
  }

  /** Only on request: done for every tank of the settings, it would hide the server's warning of a misspelt one. */
  define(name: string): void {
    this.world.framework.definitions[name] = { label: name, stack: false, allowArmed: true };
    this.note(`The pool has defined the item ${name}. On a server, add it to ox_inventory/data/items.lua.`);
  }

  give(name: string, metadata: Metadata = {}): void {
    const added = this.me.player.inventory.add(name, name === 'money' ? 500 : 1, metadata);
    if (added.length === 0) this.refuse(`${this.me.name} has no free slot.`);
  }

  private fail(error: unknown): void {
    this.world.fail(String((error as Error | undefined)?.stack ?? error));
  }

  private learnLanguages(): void {
    const shipped = Object.keys(this.world.folder.files).flatMap(
      (path) => /^locales\/(.+)\.json$/.exec(path)?.[1] ?? [],
    );
    this.languages = [...new Set([...shipped, ...ownLanguages(this.configText)])].sort();
  }

  /** The second diver puts gear on at the quay, which every config allows, and lights the torch. */
  private equip(): void {
    const { buddy, world } = this;
    const tanks = this.tanks.filter((name) => this.isDefined(name));
    this.give('diving_gear');
    for (const [index, name] of tanks.slice(0, 2).entries()) this.give(name, { durability: index === 0 ? 100 : 40 });
    for (const name of ['diving_fill', 'diving_fill', 'money']) this.give(name);
    for (const name of ['diving_gear', ...tanks.slice(-1), 'diving_fill']) buddy.player.inventory.add(name);
    buddy.player.use('diving_gear');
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
