import { asLua, type Callable, copy, type Packet, pack, unpack } from './wire';

export interface LogLine {
  level: 'log' | 'warn' | 'error';
  text: string;
}

/** What a Lua function returns when it yields: the JavaScript caller gets a promise. */
export class Yielded {
  constructor(readonly start: (resolve: (value: unknown) => void, reject: (reason: string) => void) => void) {}
}

/** One resource on one machine. Used as it is, it stands in for a resource written in Lua. */
export class Resource {
  readonly exports = new Map<string, Callable>();
  running = true;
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
    const result = this.machine.invokedBy(this.name, () => target.invoke(exported, this.send(args)));
    return result instanceof Yielded || result === undefined ? result : this.accept([copy(target.shape(result))])[0];
  }

  emit(name: string, ...args: unknown[]): void {
    this.machine.invokedBy(this.name, () => this.machine.emit(name, this.send(args)));
  }

  /** Packs arguments. A function among them runs in this resource, and dies with it. */
  send(args: unknown[]): Packet {
    const packet = pack(args.map((arg) => this.shape(arg)));
    packet.functions = packet.functions.map((target) => (...inner) => {
      if (!this.running) throw new Error(`The reference to a function in ${this.name} is no longer valid`);
      return this.invoke(target, pack(inner));
    });
    return packet;
  }

  invoke(target: Callable, packet: Packet): unknown {
    return this.enter(() => target(...this.accept(unpack(packet))));
  }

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
    return run();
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
    for (const resource of [...this.resources.values()]) resource.hear(name, packet, source, fromNet);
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
