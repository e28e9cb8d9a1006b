import * as z from 'zod';
import type { TankEntry } from '../rules/tank';

// The KVP formats: see docs/storage.md. NoSync writes do not hold the server up for the disk.

const KEEP_MS = 30 * 24 * 60 * 60 * 1000;
const INTERRUPTED_DIVE_MS = 2 * 60 * 1000;
const STOP_NOTE_MS = 60 * 60 * 1000;
const CONFIG_KEY = 'config';
const REST_KEY = 'restUntil';
const WORN = 'worn:';

export interface Shelf<T> {
  /** Null if there is none, or it is unreadable or too old. */
  read(name: string): T | null;
  keep(name: string, value: T): void;
  forget(name: string): void;
  forgetExpired(): void;
}

/** JSON entries under one prefix, each dated with `at`. */
function shelf<T extends object>(prefix: string, keepMs: number, schema: z.ZodType<T>): Shelf<T> {
  function read(name: string): T | null {
    const json = GetResourceKvpString(prefix + name);
    try {
      const entry = json && JSON.parse(json);
      return entry && Date.now() - entry.at <= keepMs ? schema.parse(entry) : null;
    } catch {
      return null;
    }
  }

  const forget = (name: string): void => DeleteResourceKvpNoSync(prefix + name);
  return {
    read,
    forget,
    keep: (name, value) => SetResourceKvpNoSync(prefix + name, JSON.stringify({ ...value, at: Date.now() })),
    forgetExpired() {
      const search = StartFindKvp(prefix);
      if (search === -1) return;
      const names: string[] = [];
      for (let key = FindKvp(search); key; key = FindKvp(search)) names.push(key.slice(prefix.length));
      EndFindKvp(search);
      for (const name of names) if (!read(name)) forget(name);
    },
  };
}

const oxygen = z.number().min(0);
const capacity = z.number().positive();

/** By tank id. */
export const tankEntries: Shelf<TankEntry> = shelf(
  'tank:',
  KEEP_MS,
  z.object({
    oxygen,
    stored: z.number(),
    capacity: capacity.optional(),
    revision: z.int().optional(),
    includesGear: z.boolean().optional(),
  }),
);

/** By character. */
export const loanEntries = shelf(
  'lent:',
  KEEP_MS,
  z.object({ tank: z.string(), tankId: z.string(), oxygen, capacity }),
);

/** By character: the dive that a restart cut off. */
export const interruptedDives = shelf(
  'dive:',
  INTERRUPTED_DIVE_MS,
  z.object({ seconds: z.number(), maxDepth: z.number() }),
);

/** By server id: who wore gear when the resource stopped. */
export const stopNotes = shelf(
  'stop:',
  STOP_NOTE_MS,
  z.object({ licence: z.string().nullable(), character: z.string(), tank: z.string() }),
);

export function forgetExpired(): void {
  for (const entries of [tankEntries, loanEntries, interruptedDives, stopNotes]) entries.forgetExpired();
}

export function readWornTankId(character: string): string | null {
  return GetResourceKvpString(WORN + character);
}

export function keepWornTankId(character: string, tankId: string): void {
  SetResourceKvpNoSync(WORN + character, tankId);
}

export function forgetWornTankId(character: string): void {
  DeleteResourceKvpNoSync(WORN + character);
}

/** What is left of the rest before a scheduled restart, so that it outlasts a restart of this resource. */
export function readRestMs(): number {
  return Math.max(0, Number(GetResourceKvpString(REST_KEY)) - Date.now()) || 0;
}

export function keepRestMs(durationMs: number): void {
  SetResourceKvpNoSync(REST_KEY, String(Date.now() + durationMs));
}

export function readLastGoodConfig(): string | null {
  return GetResourceKvpString(CONFIG_KEY);
}

export function keepLastGoodConfig(text: string): void {
  SetResourceKvpNoSync(CONFIG_KEY, text);
}
