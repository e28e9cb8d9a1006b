import * as z from 'zod';
import type { LoggedDive } from '../../types/d4rk_divegear';
import type { TankEntry } from '../rules/tank';
import { DAY_MS, Shelf } from './shelf';

// The KVP formats: see docs/storage.md.

export const DIVE_LOG_DAYS = 7;
export const DIVE_LOG_MS = DIVE_LOG_DAYS * DAY_MS;
const TANK_MS = 30 * DAY_MS;
const INTERRUPTED_DIVE_MS = 2 * 60 * 1000;
const STOP_NOTE_MS = 60 * 60 * 1000;
const CONFIG_KEY = 'config';
const REST_KEY = 'restUntil';
const WORN = 'worn:';

const oxygen = z.number().min(0);
const capacity = z.number().positive();

/** By tank id. */
export const tankEntries: Shelf<TankEntry> = new Shelf(
  'tank:',
  TANK_MS,
  z.object({
    oxygen,
    stored: z.number(),
    capacity: capacity.optional(),
    revision: z.int().optional(),
  }),
);

/** By character. It never expires, because the lender must hear of its end. */
export const loanEntries = new Shelf(
  'lent:',
  Number.POSITIVE_INFINITY,
  z.object({
    tank: z.string(),
    tankId: z.string(),
    oxygen,
    capacity,
    endsAt: z.number().optional(),
    ended: z.boolean().optional(),
  }),
);

const loggedEvent = z.looseObject({ event: z.string(), seconds: z.number(), oxygen, depth: z.number() });
const loggedDive = z.looseObject({
  at: z.number(),
  seconds: z.number(),
  maxDepth: z.number(),
  position: z.object({ x: z.number(), y: z.number(), z: z.number() }),
  endedBy: z.string(),
  events: z.array(loggedEvent),
});

/** By character, oldest dive first. */
export const diveLogs = new Shelf<{ dives: LoggedDive[] }>(
  'log:',
  DIVE_LOG_MS,
  z.object({ dives: z.array(z.custom<LoggedDive>((dive) => loggedDive.safeParse(dive).success)) }),
);

/** By character: the dive that a restart cut off. */
export const interruptedDives = new Shelf(
  'dive:',
  INTERRUPTED_DIVE_MS,
  z.object({ seconds: z.number(), maxDepth: z.number() }),
);

/** By server id: who wore gear when the resource stopped. */
export const stopNotes = new Shelf(
  'stop:',
  STOP_NOTE_MS,
  z.object({ licence: z.string().nullable(), character: z.string(), tank: z.string() }),
);

/** At the start, and then whenever a player arrives or a dive is logged: an idle server needs no timer for it. */
export function forgetExpired(): void {
  for (const entries of [tankEntries, diveLogs, interruptedDives, stopNotes]) entries.sweep();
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
