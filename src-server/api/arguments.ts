import { badArgument, isText } from '../../src-shared/arguments';
import { type Settings, tankKind } from '../../src-shared/settings';
import { callerName } from '../bridge/platform';
import type { SetByScript } from '../players/record';

// What other resources pass to the exports. Each check throws before anything has changed.

const LONGEST_LOAN_SECONDS = 365 * 24 * 60 * 60;

export function bad(name: string, value: unknown, rule: string): never {
  throw badArgument(callerName(), name, value, rule);
}

/** Lua's list of players holds ids as strings, so those count too. */
export function toId(given: unknown): number {
  const id = (typeof given === 'string' ? Number(given) : given) as number;
  return Number.isInteger(id) && id > 0 ? id : bad('id', given, 'a server id');
}

export function toText(name: string, given: unknown, longest: number): string {
  return isText(given, longest) ? given : bad(name, given, `a string of 1 to ${longest} characters`);
}

export function toKey(name: unknown): SetByScript {
  const isName = typeof name === 'string' && /^.{1,64}$/.test(name);
  return isName ? { resource: callerName(), name } : bad('name', name, 'a string of 1 to 64 characters');
}

/** Some frameworks number their characters. */
export function toCharacter(given: object): string {
  const { character, ...rest } = { ...given } as Record<string, unknown>;
  if (Object.keys(rest).length > 0) bad('id', given, 'a server id, or { character = id }');
  return Number.isInteger(character) ? String(character) : toText('character', character, 200);
}

export interface EquipOptions {
  /** Null for the fullest tank of any kind. */
  name: string | null;
  isLent: boolean;
  seconds: number | null;
}

/** `settings` are null while diving is off, and the tanks' names are then not known. */
export function toEquipOptions(given: unknown, settings: Settings | null): EquipOptions {
  const { tank = null, lend = null, seconds = null, ...rest } = { ...(given as Record<string, unknown>) };
  if (Object.keys(rest).length > 0 || typeof (given ?? {}) !== 'object' || (tank !== null && lend !== null)) {
    bad('options', given, '{ tank = name }, { lend = name }, { lend = name, seconds = n } or nil');
  }
  const name = tank ?? lend;
  if (name !== null && settings && !tankKind(settings, name)) {
    bad(tank === null ? 'lend' : 'tank', name, `one of ${Object.keys(settings.tanks).slice(0, 20).join(', ')}`);
  }
  const isDuration = typeof seconds === 'number' && seconds >= 1 && seconds <= LONGEST_LOAN_SECONDS;
  if (seconds !== null && !(isDuration && lend !== null)) {
    bad('seconds', seconds, `a number from 1 to ${LONGEST_LOAN_SECONDS}, together with lend`);
  }
  return { name: name as string | null, isLent: lend !== null, seconds: seconds as number | null };
}
