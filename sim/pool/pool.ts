import type { ResourceFolder } from '../host';
import type { Metadata } from '../inventory';
import type { LogLine } from '../machine';
import { World } from '../world';
import { Diver } from './diver';
import { FrameHost } from './frame-host';
import { follow, QUAY_Z, STILL, type Stroke, swim } from './swimming';

export interface Line extends LogLine {
  id: number;
  atMs: number;
}

const STEP_MS = 25;
const MOST_LINES = 200;
/** Long enough for the second diver to be dressed and in the water when the page opens. */
const OPENING_MS = 15_000;

/** The simulated world with its two divers, one of whom the visitor plays. */
export class Pool {
  readonly world: World;
  readonly divers: [Diver, Diver];
  me: Diver;
  stroke: Stroke = STILL;
  log: Line[] = [];
  /** Item names, as the server last sent them. */
  tanks: string[];
  readonly host = new FrameHost((error) => this.fail(error));
  private lastLineId = 0;

  private constructor(folder: ResourceFolder) {
    this.world = new World(this.host, folder);
    // Until the server says otherwise, which it does not with a bad config.jsonc.
    this.tanks = Object.keys(folder.items).filter((name) => name.includes('tank'));
    const onTanks = (names: string[]): void => this.learnTanks(names);
    this.divers = [
      new Diver(this.world, 'Diver 1', [-6, 0, 0], onTanks),
      new Diver(this.world, 'Diver 2', [0.5, 0, QUAY_Z], onTanks),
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

  async run(durationMs: number): Promise<void> {
    await this.host.runUntil(this.world.clock, this.world.clock.nowMs + durationMs).catch((error) => this.fail(error));
    this.collect();
  }

  /** A line of the pool's own in the log. */
  note(text: string): void {
    this.world.server.print('log', `> ${text}`);
  }

  command(line: string): void {
    this.note(line);
    if (this.world.server.commands.has(line.split(' ')[0] ?? '')) this.world.command(line);
    else this.note('No such command here. Try: divegear');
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
    this.restart();
  }

  restart(): void {
    this.note(`restart ${this.world.resourceName}`);
    this.world.restart();
  }

  give(name: string, metadata: Metadata = {}): void {
    const added = this.me.player.inventory.add(name, name === 'money' ? 500 : 1, metadata);
    if (added.length === 0) this.note(`${this.me.name} has no free slot.`);
  }

  private fail(error: unknown): void {
    this.world.fail(String((error as Error | undefined)?.stack ?? error));
  }

  private learnTanks(names: string[]): void {
    const { definitions } = this.world.framework;
    this.tanks = names;
    for (const name of names.filter((tank) => !Object.hasOwn(definitions, tank))) {
      definitions[name] = { label: name, stack: false };
      this.note(`The pool has defined the item ${name}. On a server, add it to ox_inventory/data/items.lua.`);
    }
  }

  /** The second diver dresses on the quay, which every config allows, and lights the torch. */
  private equip(): void {
    const { buddy, tanks, world } = this;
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
    if (!me.trip) swim(me.player.body, stroke, STEP_MS / 1000);

    const { body, screen } = buddy.player;
    const waits = screen.bar !== null || (!body.swimming && !body.scuba);
    const leader = me.trip?.from ?? me.player.body.position;
    if (!buddy.trip) swim(body, waits ? STILL : follow(body, leader), STEP_MS / 1000);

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
