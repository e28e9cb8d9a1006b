import type { Action, ToServer } from '../../src-shared/protocol';
import type { Settings } from '../../src-shared/settings';
import type { TankDetails } from '../../types/d4rk_divegear';
import { BARE, type Bag } from '../bridge/bags';
import type { Character } from '../bridge/inventory/adapter';
import type { Inventory } from '../bridge/inventory/guard';
import { isConnected } from '../bridge/ped';
import type { LoggedAtMs } from '../log';
import type { Language } from '../settings/languages';
import type { Supply } from '../tanks/supply';

/** What all players share. */
export interface Server {
  settings: Settings;
  inventory: Inventory;
  languageFor(chosen: string | null): Language;
  /** There are no valid settings, or the resource is stopping. */
  isOff: boolean;
  /** The only collection that is keyed by player. */
  players: Map<number, Player>;
  /** By the id of the worn tank. */
  wearers: Map<string, Player>;
  /** Starts the check that runs once a second for divers and for gear that should come back. */
  watch(): void;
}

/** The gear that a player wears. */
export interface Diver {
  character: Character;
  supply: Supply;
  /** Where the gear item was last seen. */
  gearSlot: number;
  /** When the tank was swapped in. */
  connectedAtMs: number;
  token: string;
  fillCount: number;
  /** False once `oxygenEmpty` has been announced for this fill. */
  hasOxygen: boolean;
  /** From the last report. `inWater` is null before the first. */
  sequence: number;
  inWater: boolean | null;
  surfaceZ: number;
  torch: boolean;
  dive: { startedAtMs: number; maxDepthMeters: number } | null;
  /** Set for a tank that came back although it is no longer allowed: from then on, it comes off out of the water. */
  allowedUntilMs: number | null;
  share: { buddy: Player; token: string; chargedAtMs: number } | null;
}

export type Prompt =
  | { id: string; action: Action; withBar: boolean; dueAtMs: number; complete(finish: ToServer['finish']): void }
  | { id: string; pick(index: number): void };

/** All that the server holds about one connected player. players/leaving.ts ends it. */
export interface Player {
  readonly id: number;
  readonly server: Server;
  /** They have disconnected. The record lasts one more tick, for other resources' handlers. */
  isGone: boolean;
  loggedOutAtMs: number;
  language: string | null;

  diver: Diver | null;
  /** Whose supply they breathe from. */
  donor: Player | null;
  ranDryAtMs: number;
  /** Set while their gear may be about to come back. */
  restore: { waitsForInventory: boolean; hasJustLoaded: boolean; wasDowned: boolean } | null;
  modifiers: { resource: string; name: string; factor: number }[];

  /** The open menu or the running progress bar. */
  prompt: Prompt | null;
  /** Until then the inventory may still answer a write, and nothing else is begun. */
  waitsUntilMs: number;
  /** `beforeGearOn` is being fired for them. */
  isAsking: boolean;

  /** Their ped, and from when a health of 0 on it means death. */
  ped: { handle: number; trustedFromMs: number };
  bag: Bag;
  isRepairingBag: boolean;
  history: { atMs: number; name: string; details: TankDetails }[];
  loggedAtMs: LoggedAtMs;
  /** For each message, when its whole burst is available again. */
  paidOffAtMs: Partial<Record<keyof ToServer, number>>;
}

/** Undefined for an id that is not connected. The record is made at first need. */
export function playerOf(server: Server, id: number): Player | undefined {
  const known = server.players.get(id);
  if (known) return known.isGone ? undefined : known;
  if (!Number.isInteger(id) || id <= 0 || !isConnected(id)) return undefined;
  const player: Player = {
    ...{ id, server, isGone: false, loggedOutAtMs: -Infinity, language: null },
    ...{ diver: null, donor: null, ranDryAtMs: -Infinity, restore: null, modifiers: [] },
    ...{ prompt: null, waitsUntilMs: 0, isAsking: false },
    ...{ ped: { handle: 0, trustedFromMs: 0 }, bag: BARE, isRepairingBag: false },
    ...{ history: [], loggedAtMs: {}, paidOffAtMs: {} },
  };
  server.players.set(id, player);
  return player;
}
