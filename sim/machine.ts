import { asLua, type Callable, type Packet, pack, unpack } from './wire';

export interface LogLine {
  level: 'log' | 'warn' | 'error';
  text: string;
}

const NO_ARGUMENTS = pack([]);

/** What a Lua function returns when it yields: the JavaScript caller gets a promise. */
export class Yielded {
  constructor(readonly start: (resolve: (value: unknown) => void, reject: (reason: string) => void) => void) {}

  /** A function that waits, and then does the `rest`. */
  static after(wait: (resume: () => void) => void, rest: () => unknown): Yielded {
    return new Yielded((resolve, reject) =>
      wait(() => {
        try {
          resolve(rest());
        } catch (error) {
          reject((error as Error).message);
        }
      }),
    );
  }
}

/** One resource on one machine. Used as it is, it stands in for a resource written in Lua. */
export class Resource {
  readonly exports = new Map<string, Callable>();
  running = true;
  /** It stands for a real resource, so asking for an export that it lacks is a gap in the simulator. */
  isStandIn = false;
  /** Exports that the real resource lacks too. */
  readonly lacks = new Set<string>();
  private readonly handlers = new Map<string, Callable[]>();
  private readonly netSafe = new Set<string>();
  /** The sender of the event being handled. */
  source: unknown = null;

  constructor(
    readonly name: string,
    readonly machine: Machine,
  ) {}

  on(name: string, handler: (...args: never[]) => unknown, fromNet = false): void {
    this.handlers.set(name, [...(this.handlers.get(name) ?? []), handler as Callable]);
    if (fromNet) this.netSafe.add(name);
  }

  hear(name: string, packet: Packet, source: number | '', fromNet: boolean): void {
    const handlers = this.handlers.get(name);
    if (!handlers || !this.running) return;
    if (fromNet && !this.netSafe.has(name)) {
      this.machine.print('error', `Event ${name} was not safe for net`);
      return;
    }
    const args = this.accept(unpack(packet));
    this.source = source;
    this.enter(() => {
      for (const handler of handlers) this.guard(handler, args);
      this.source = null;
    });
  }

  /** Calls an export of another resource on this machine. */
  call(resource: string, name: string, ...args: unknown[]): unknown {
    const target = this.machine.resources.get(resource);
    const exported = target?.exports.get(name);
    if (!target || !exported) throw new Error(`No such export ${name} in resource ${resource}`);
    return this.reach(target, exported, args, `${resource}.${name}`);
  }

  emit(name: string, ...args: unknown[]): void {
    const isHeard = [...this.machine.resources.values()].some(({ handlers }) => handlers.has(name));
    // Packing an event that nobody listens to would only cost time.
    this.machine.invokedBy(this.name, () => this.machine.emit(name, isHeard ? this.send(args) : NO_ARGUMENTS));
  }

  /** Packs arguments. A function among them runs in this resource, and dies with it. */
  send(args: unknown[]): Packet {
    const packet = pack(args.map((arg) => this.shape(arg)));
    packet.functions = packet.functions.map((target) => (...inner) => {
      if (!this.running) throw new Error(`The reference to a function in ${this.name} is no longer valid`);
      return (this.machine.current ?? this).reach(this, target, inner, `${this.name}.${target.name}()`);
    });
    return packet;
  }

  offer(exported: Record<string, (...args: never[]) => unknown>): void {
    for (const [name, run] of Object.entries(exported)) this.exports.set(name, run as Callable);
  }

  count(_name: string): void {}

  tick(_nowMs: number): void {}

  dispose(): void {
    this.running = false;
  }

  protected shape(value: unknown): unknown {
    return asLua(value);
  }

  protected accept(args: unknown[]): unknown[] {
    return args.map(asLua);
  }

  protected enter<T>(run: () => T): T {
    const outer = this.machine.current;
    this.machine.current = this;
    try {
      return run();
    } finally {
      this.machine.current = outer;
    }
  }

  /** What this resource sees of a call that had to wait. */
  protected await(yielded: Yielded): unknown {
    return yielded;
  }

  /** The text of an error goes to the console. The caller learns only that there was one. */
  private reach(target: Resource, run: Callable, args: unknown[], label: string): unknown {
    const { machine } = this;
    this.count(label);
    try {
      const packet = this.send(args);
      const result = machine.invokedBy(this.name, () => target.enter(() => run(...target.accept(unpack(packet)))));
      if (result instanceof Yielded) return this.await(result);
      return result === undefined ? result : this.accept(unpack(target.send([result])))[0];
    } catch (error) {
      machine.print('error', `SCRIPT ERROR in ${target.name}: ${(error as Error).message}`);
      throw new Error(`An error occurred while calling ${label} - see above for details`);
    }
  }

  protected guard(handler: Callable, args: unknown[]): void {
    handler(...args);
  }
}

/** The server, or one player's game: the resources on it and what they share. */
export class Machine {
  readonly resources = new Map<string, Resource>();
  readonly commands = new Map<
    string,
    { run: (caller: number, words: string[]) => void; restricted: boolean; owner: Resource }
  >();
  readonly log: LogLine[] = [];
  invoker: string | null = null;
  /** The resource whose code is running. */
  current: Resource | null = null;
  /** Whether the event being handled has been cancelled, and whether the last finished one was. */
  cancelling = false;
  wasCancelled = false;

  constructor(
    /** Every script error ends up here. */
    readonly fail: (message: string) => void,
  ) {}

  print(level: LogLine['level'], text: string): void {
    this.log.push({ level, text });
  }

  /** Adds a stand-in for a Lua resource. */
  add(name: string): Resource {
    const resource = new Resource(name, this);
    this.resources.set(name, resource);
    return resource;
  }

  emit(name: string, packet: Packet, source: number | '' = '', fromNet = false): void {
    const outer = this.cancelling;
    this.cancelling = false;
    for (const resource of [...this.resources.values()]) resource.hear(name, packet, source, fromNet);
    this.wasCancelled = this.cancelling;
    this.cancelling = outer;
  }

  invokedBy<T>(invoker: string, run: () => T): T {
    const outer = this.invoker;
    this.invoker = invoker;
    try {
      return run();
    } finally {
      this.invoker = outer;
    }
  }

  stop(name: string): void {
    if (!this.resources.has(name)) return;
    this.emit('onResourceStop', pack([name]));
    this.remove(name);
  }

  /** Without any event, as at a disconnect or when the server quits. */
  remove(name: string): void {
    const resource = this.resources.get(name);
    resource?.dispose();
    this.resources.delete(name);
    for (const [command, { owner }] of this.commands) if (owner === resource) this.commands.delete(command);
  }

  tick(nowMs: number): void {
    for (const resource of this.resources.values()) resource.tick(nowMs);
  }
}
