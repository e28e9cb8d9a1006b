import type { Item, Metadata } from '../../rules/tank';
import { asChange } from '../change';
import { type LoggedAtMs, warnRarely } from '../log';
import type { Adapter, Character } from './adapter';

type Reads = 'getCharacter' | 'getDefinition' | 'getCash' | 'findProblems';

/** Whether a write has worked. It is a promise only if the inventory had to wait, and that never rejects. */
export type Written = boolean | Promise<boolean>;

/** An adapter that can be trusted: it never throws, and its items are tidy. */
export interface Inventory
  extends Pick<Adapter, 'name' | 'resources' | 'hasItems' | 'barKeys' | 'trustsClients' | Reads> {
  /** Makes our items usable, and from now on `another` too. */
  registerItems(another?: string): void;
  isDowned(id: number): boolean;
  /** In slot order. */
  getItems(id: number): Item[] | undefined;
  setMetadata(id: number, item: Item, metadata: Metadata): Written;
  removeItem(id: number, item: Item): Written;
  removeCash(id: number, amount: number): Written;
}

function expect(isRight: boolean, value: unknown, wanted: string): void {
  if (value instanceof Promise) throw new Error('it waited, but a read must answer at once');
  if (!isRight) throw new Error(`it answered ${JSON.stringify(value)?.slice(0, 80)} instead of ${wanted}`);
}

function isTrue(value: unknown): boolean {
  return value === true;
}

/** An empty Lua table arrives as an array, which would lose any key put on it. */
function toTable<T>(value: unknown): Record<string, T> {
  return typeof value === 'object' ? { ...value } : {};
}

function toItem(value: unknown): Item {
  const { name, label, count, slot, metadata } = toTable(value);
  const isItem = typeof name === 'string' && Number.isInteger(slot) && Number(slot) > 0 && Number.isInteger(count);
  expect(isItem, value, 'an item with name, slot and count');
  return { name, label: typeof label === 'string' ? label : '', count, slot, metadata: toTable(metadata) } as Item;
}

function toItems(value: unknown): Item[] {
  expect(typeof value === 'object', value, 'a list of items');
  return Object.values(value as object)
    .filter(Boolean)
    .map(toItem)
    .sort((a, b) => a.slot - b.slot);
}

function toCharacter(value: Character): Character {
  expect(['string', 'number'].includes(typeof value.id) && value.id !== '', value, 'a character with an id');
  // Lua's `onDuty and groups` gives false, which says off duty. Only nil says nothing.
  const saysDuty = value.dutyGroups !== undefined && value.dutyGroups !== null;
  return {
    id: String(value.id),
    groups: toTable(value.groups),
    dutyGroups: saysDuty ? toTable(value.dutyGroups) : undefined,
  };
}

/** It never throws or rejects: `complain` hears why, and the write has not worked. */
export function tryWrite(ask: () => unknown, complain: (cause: unknown) => void): Written {
  function fail(cause: unknown): false {
    complain(cause);
    return false;
  }
  try {
    const result = ask();
    // A failure can be [false, reason], which is truthy.
    return result instanceof Promise ? result.then(isTrue, asChange(fail)) : isTrue(result);
  } catch (error) {
    return fail(error);
  }
}

/** A failed read counts as a missing inventory, so it costs no item and takes no gear off. */
export function guard(adapter: Adapter, itemNames: string[] = []): Inventory {
  const usable = new Set(itemNames);
  const loggedAtMs: LoggedAtMs = {};

  function complain(call: string, cause: unknown): void {
    warnRarely(loggedAtMs, 'failure', () => `${adapter.name}'s ${call} failed: ${(cause as Error)?.message ?? cause}`);
  }

  function read<V, T>(call: string, ask: () => V, tidy: (value: NonNullable<V>) => T): T | undefined {
    try {
      const value = ask();
      if (value instanceof Promise) value.catch(() => {});
      return value ? tidy(value) : undefined;
    } catch (error) {
      complain(call, error);
      return undefined;
    }
  }

  function write(call: string, ask: () => unknown): Written {
    return tryWrite(ask, (cause) => complain(call, cause));
  }

  function registerItems(another?: string): void {
    if (another) usable.add(another);
    read('registerItems', () => adapter.registerItems?.([...usable]), Boolean);
  }

  return {
    name: adapter.name,
    resources: adapter.resources,
    hasItems: adapter.hasItems,
    barKeys: adapter.barKeys,
    trustsClients: adapter.trustsClients,
    registerItems,
    getCharacter: (id) => read('getCharacter', () => adapter.getCharacter(id), toCharacter),
    getItems: (id) => read('getItems', () => adapter.getItems(id), toItems),
    getDefinition: (item) =>
      read(
        'getDefinition',
        () => adapter.getDefinition(item),
        (found) => ({ ...found, label: String(found.label ?? '') }),
      ),
    getCash: (id) => read('getCash', () => adapter.getCash(id), Number) || 0,
    isDowned: (id) => read('isDowned', () => adapter.isDowned?.(id), isTrue) === true,
    findProblems: (...args) =>
      read('check', () => adapter.findProblems(...args), Object) ?? [`${adapter.name} does not answer.`],
    setMetadata: (id, item, metadata) => write('setMetadata', () => adapter.setMetadata(id, item, metadata)),
    removeItem: (id, item) => write('removeItem', () => adapter.removeItem(id, item)),
    removeCash: (id, amount) => write('removeCash', () => adapter.removeCash(id, amount)),
  };
}
