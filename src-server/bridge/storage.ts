import * as z from 'zod';
import type { KnownSurface } from '../../src-shared/protocol';
import type { LoggedDive } from '../../types/d4rk_divegear';
import type { TankEntry } from '../rules/tank';
import { Shelf } from './shelf';
import { DAY_MS, Sweeper } from './sweeper';

// The KVP formats: see docs/storage.md.

export const DIVE_LOG_DAYS = 7;
export const DIVE_LOG_MS = DIVE_LOG_DAYS * DAY_MS;
export const RESTART_REST_MS = 60_000;
const TANK_MS = 30 * DAY_MS;
const INTERRUPTED_DIVE_MS = 2 * 60 * 1000;
const STOP_NOTE_MS = 60 * 60 * 1000;
const SWAP_NOTE_MS = 60_000;
const CONFIG_KEY = 'config';
const REST_KEY = 'restUntil';
const WORN = 'worn:';

const oxygen = z.number().min(0);
const capacity = z.number().positive();
const knownSurface = z.object({ surfaceZ: z.number(), position: z.tuple([z.number(), z.number(), z.number()]) });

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

const tankDetails = z.object({
  character: z.string(),
  tank: z.string(),
  tankId: z.string(),
  slot: z.number(),
  lent: z.boolean(),
  oxygen,
  capacity,
  submerged: z.boolean(),
  depth: z.number(),
});
const loggedEvent = z.looseObject({ event: z.string(), seconds: z.number(), oxygen, depth: z.number() });
const loggedDive = z.looseObject({
  at: z.number(),
  seconds: z.number(),
  maxDepth: z.number(),
  position: z.object({ x: z.number(), y: z.number(), z: z.number() }),
  endedBy: z.string(),
  events: z.array(loggedEvent),
});

export type EndedDive = Required<LoggedDive>;

const endedDive = z.custom<EndedDive>((dive) => loggedDive.safeParse(dive).success);

/** By character, oldest dive first. */
export const diveLogs = new Shelf('log:', DIVE_LOG_MS, z.object({ dives: z.array(endedDive) }));

/** By character: the log's entry that was open at a stop. It is not final until the character is seen again. */
export const openEntries = new Shelf('open:', DIVE_LOG_MS, z.object({ dive: endedDive }));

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

/** By server id: whose gear had just come off under water when the resource stopped. */
export const swapNotes = new Shelf(
  'swap:',
  SWAP_NOTE_MS,
  knownSurface.extend({ details: tankDetails, needsNoGearItem: z.boolean() }),
);

/** By character: where they last left under water. The game cannot always tell the surface from below. */
export const lastSurfaces: Shelf<KnownSurface> = new Shelf('surface:', TANK_MS, knownSurface);

/** Run it at the start, and then whenever a player arrives or a dive is logged: an idle server needs no timer for it. */
export const sweeper = new Sweeper([
  tankEntries,
  diveLogs,
  openEntries,
  interruptedDives,
  stopNotes,
  swapNotes,
  lastSurfaces,
]);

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
  const leftMs = Number(GetResourceKvpString(REST_KEY)) - Date.now();
  // Any more means that the clock has been set back since.
  return leftMs > 0 && leftMs <= RESTART_REST_MS ? leftMs : 0;
}

export function keepRest(): void {
  SetResourceKvpNoSync(REST_KEY, String(Date.now() + RESTART_REST_MS));
}

export function readLastGoodConfig(): string | null {
  return GetResourceKvpString(CONFIG_KEY);
}

export function keepLastGoodConfig(text: string): void {
  SetResourceKvpNoSync(CONFIG_KEY, text);
}
