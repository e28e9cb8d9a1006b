import type { Natives } from './natives';
import { type Callable, copy } from './wire';

/** The resource that reads or listens. */
interface Runtime {
  readonly running: boolean;
  count(name: string): void;
  wake(handler: Callable, ...args: unknown[]): void;
}

/** The player state bags that one machine knows. They outlive resources. */
export class Bags {
  private readonly bags = new Map<number, Map<string, unknown>>();
  private handlers: { key: string | null; bag: string | null; runtime: Runtime; handler: Callable }[] = [];

  /** `isHeard` says whether a write to that player's bag calls the handlers. */
  constructor(private readonly isHeard: (player: number) => boolean = () => true) {}

  get(player: number, key: string): unknown {
    return this.bags.get(player)?.get(key) ?? null;
  }

  entries(player: number): [string, unknown][] {
    return [...(this.bags.get(player) ?? [])];
  }

  /** Handlers run first and cannot veto. Returns whether the value changed. */
  set(player: number, key: string, sent: unknown, replicated: boolean): boolean {
    const value = copy(sent);
    const bagName = `player:${player}`;
    this.handlers = this.handlers.filter(({ runtime }) => runtime.running);
    for (const { runtime, handler, ...filter } of this.handlers) {
      const matches = (filter.key ?? key) === key && (filter.bag ?? bagName) === bagName;
      if (matches && this.isHeard(player)) runtime.wake(handler, bagName, key, copy(value), 0, replicated);
    }
    const changed = JSON.stringify(value) !== JSON.stringify(this.get(player, key));
    const bag = this.bags.get(player) ?? new Map<string, unknown>();
    this.bags.set(player, bag);
    if (value === null) bag.delete(key);
    else bag.set(key, value);
    return changed;
  }

  /** No handler hears of this. */
  discard(player: number): void {
    this.bags.delete(player);
  }

  natives(
    runtime: Runtime,
    write: (player: number, key: string, value: unknown, replicated: boolean) => void,
  ): Natives {
    const stateOf = (player: number): unknown => {
      const set = (key: string, value: unknown, replicated: boolean): void => write(player, key, value, replicated);
      const get = (_target: object, key: string): unknown => {
        runtime.count(key === 'set' ? 'SetStateBagValue' : 'GetStateBagValue');
        return key === 'set' ? set : JSON.parse(JSON.stringify(this.get(player, key)));
      };
      return new Proxy({}, { get });
    };
    return {
      Player: ['i', (player: number) => ({ state: stateOf(player) })],
      GetStateBagValue: ['ss', (bag: string, key: string) => copy(this.get(Number(bag.split(':')[1]), key))],
      AddStateBagChangeHandler: [
        'nnc',
        (key: string | null, bag: string | null, handler: Callable) =>
          this.handlers.push({ key, bag, runtime, handler }),
      ],
    };
  }
}
