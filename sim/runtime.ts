import type { Scope } from './host';
import { type LogLine, type Machine, Resource, type Yielded } from './machine';
import { misuseOf, type Natives, nativeResult } from './natives';
import type { Realm } from './realm';
import { Timers } from './timers';
import { type Callable, copy } from './wire';

/** Exports, events, state bag reads and NUI messages count as calls, like natives. */
export interface Meter {
  calls: Record<string, number>;
  wakeUps: number;
  scriptMs: number;
}

export function newMeter(): Meter {
  return { calls: {}, wakeUps: 0, scriptMs: 0 };
}

/** A JavaScript resource: the built bundles in a scope of their own, with only what FiveM gives them. */
export class Runtime extends Resource {
  meter = newMeter();
  readonly timers: Timers;
  private readonly scope: Scope;
  private depth = 0;
  private hasRun = false;

  constructor(
    name: string,
    machine: Machine,
    private readonly world: Realm,
  ) {
    super(name, machine);
    this.scope = world.host.createScope();
    this.timers = new Timers(world.clock.nowMs, (reaction) => this.inScope(reaction));
    machine.resources.set(name, this);
  }

  /** Defines the globals, then runs the scripts. */
  load(natives: Natives, scripts: string[]): void {
    const { world, machine, scope } = this;
    const printer =
      (level: LogLine['level']) =>
      (...parts: unknown[]): void =>
        machine.print(level, parts.join(' '));
    Object.assign(scope.global, this.timers.globals(), {
      global: scope.global,
      console: { log: printer('log'), warn: printer('warn'), error: printer('error') },
      exports: this.exportsProxy(),
      on: (name: string, handler: Callable) => this.on(name, handler),
      onNet: (name: string, handler: Callable) => this.on(name, handler, true),
    });
    Object.defineProperty(scope.global, 'source', { get: () => this.source, configurable: true });
    scope.global.Date.now = () => world.dateMs;
    scope.global.Math.random = () => world.random.next();
    for (const [name, native] of Object.entries({ ...this.commonNatives(), ...natives })) this.define(name, ...native);

    for (const path of scripts) {
      const code = world.folder.files[path];
      if (code === undefined) machine.print('warn', `could not find script ${path}`);
      else this.enter(() => this.guard(() => scope.run(code, path), []));
    }
  }

  override count(name: string): void {
    this.meter.calls[name] = (this.meter.calls[name] ?? 0) + 1;
  }

  override tick(nowMs: number): void {
    if (this.timers.isDue(nowMs)) this.enter(() => this.timers.run(nowMs, (run) => this.guard(run, [])));
    // The server's Node runs what waits after an `await` only once a tick.
    if (this.hasRun && this.running) this.enter(() => this.scope.drain());
    this.hasRun = false;
  }

  override dispose(): void {
    super.dispose();
    this.scope.dispose();
  }

  /** For callbacks that natives were given. */
  wake(handler: Callable, ...args: unknown[]): void {
    if (this.running) this.enter(() => this.guard(handler, args));
  }

  protected override shape(value: unknown): unknown {
    return value;
  }

  protected override accept(args: unknown[]): unknown[] {
    return args;
  }

  protected override enter<T>(run: () => T): T {
    const { stopwatch } = this.world.host;
    const startMs = this.depth++ === 0 ? stopwatch?.() : undefined;
    try {
      return super.enter(run);
    } finally {
      if (this.machine === this.world.server) this.hasRun = true;
      else if (this.depth === 1 && this.running) super.enter(() => this.scope.drain());
      this.depth--;
      if (stopwatch && startMs !== undefined) this.meter.scriptMs += stopwatch() - startMs;
    }
  }

  protected override guard(handler: Callable, args: unknown[]): unknown {
    const fail = (error: unknown): void => this.machine.fail(String((error as Error)?.stack ?? error));
    this.meter.wakeUps++;
    try {
      const result = handler(...args) as Promise<unknown> | undefined;
      result?.catch?.(this.inScope(fail));
      return result;
    } catch (error) {
      return fail(error);
    }
  }

  /** A promise's reaction waits in the queue of its function's realm, and only the scope's is drained in time. */
  private inScope(reaction: (value: unknown) => void): Callable {
    return (this.scope.global.Promise.call as Callable).bind(reaction, null);
  }

  private define(name: string, signature: string, run: Natives[string][1]): void {
    this.scope.global[name] = (...args: unknown[]): unknown => {
      this.count(name);
      const misuse = signature === '*' ? null : misuseOf(name, signature, args);
      if (!misuse) {
        const result = (run as Callable)(...args);
        // How Enhanced passes booleans is not known, so it gets the way that Legacy does not have.
        return this.world.isEnhanced ? result : nativeResult(result);
      }
      // Reported here too, in case the script catches it.
      this.machine.fail(misuse);
      throw new Error(misuse);
    };
  }

  private commonNatives(): Natives {
    const { machine, world } = this;
    return {
      emit: ['*', (name: string, ...args: unknown[]) => this.emit(name, ...args)],
      GetCurrentResourceName: ['', () => this.name],
      GetInvokingResource: ['', () => machine.invoker],
      GetResourceState: [
        's',
        (asked: string) => {
          const name = world.providers.get(asked) ?? asked;
          return machine.resources.has(name) ? 'started' : world.installed.has(name) ? 'stopped' : 'missing';
        },
      ],
      CancelEvent: ['', () => void Object.assign(machine, { cancelling: true })],
      WasEventCanceled: ['', () => machine.wasCancelled],
      RegisterCommand: [
        'scb',
        (name: string, handler: Callable, restricted: boolean) => {
          const run = (caller: number, words: string[]): void =>
            this.wake(handler, caller, words, [name, ...words].join(' '));
          machine.commands.set(name, { run, restricted, owner: this });
        },
      ],
    };
  }

  private exportsProxy(): unknown {
    const lookUp = (resource: string, name: string): Callable => {
      const target = this.machine.resources.get(resource);
      if (!target?.exports.has(name)) {
        if (target?.isStandIn && !target.lacks.has(name))
          this.machine.fail(`The simulator does not model the export ${resource}.${name}`);
        throw new Error(`No such export ${name} in resource ${resource}`);
      }
      return (...args) => this.call(resource, name, ...args);
    };
    return new Proxy(() => {}, {
      apply: (_target, _this, [name, handler]) => void this.exports.set(name, handler),
      get: (_target, resource: string) => new Proxy({}, { get: (_inner, name: string) => lookUp(resource, name) }),
    });
  }

  protected override await(yielded: Yielded): Promise<unknown> {
    return new this.scope.global.Promise((resolve, reject) =>
      yielded.start(
        (value) => {
          if (!this.running) this.machine.print('error', `SCRIPT ERROR: ${this.name} is gone and cannot be answered`);
          this.wake(() => resolve(value === undefined ? value : copy(value)));
        },
        (reason) => this.wake(() => reject(reason)),
      ),
    );
  }
}
