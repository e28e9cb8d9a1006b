import type { Vector } from './maths';
import type { Settings } from './settings';
import type { TextKey, Texts, TextValues } from './texts';

/** Not the folder's name, so that other resources can rely on it. */
export const EVENT_PREFIX = 'd4rk_divegear:';
export const REPORT_INTERVAL_MS = 15_000;
export const BAG_KEYS = ['divegear', 'divelight', 'divesupply'] as const;
export const SHARE_REACH_METERS = 3;
/** A swimmer's position lies up to about this far under the surface while their head is out. */
export const AFLOAT_METERS = 1;
/** A dive starts once the head has been under for this long, and ends once it has been up for as long. */
export const WAVE_SECONDS = 2;

/** From no deeper, anyone swims up on a breath. After a longer drop, a report from land no longer proves the land. */
export const HARMLESS_DROP_METERS = 5;

/** ESX clears the downed flag of a respawn before it moves the ped. Only after this long is a player known to be revived. */
export const RESPAWN_MS = 2000;

export type Action = 'put_on' | 'take_off' | 'swap' | 'refill';

/** Why a tank drains nothing. Several can hold at once. */
export interface Rests {
  downed: boolean;
  /** The whole server is about to restart. */
  restart: boolean;
  /** A script gives air from outside, by a modifier of 0. */
  bell: boolean;
}

/** The terms on which a tank is breathed, beyond the settings. */
export interface Terms {
  /** All modifiers together, a buddy's included. A bell is a rest instead. */
  drainFactor: number;
  rests: Rests;
  /** The lowest that scripts have set, in metres. */
  depthLimit: number | null;
  /** Scripts' names for their modifiers. */
  labels: string[];
}

/** The height of the water over a place. */
export interface KnownSurface {
  surfaceZ: number;
  position: Vector;
}

/** All that the server holds of a diver's gear. It is sent on each change, and in answer to each report. */
export interface WornTank extends Terms {
  /** New each time that gear goes on. A report with another token is ignored. */
  token: string;
  /** Rises with each swap and refill, after which warnings start afresh. */
  fillCount: number;
  tankId: string;
  tank: string;
  capacity: number;
  oxygen: number;
  /** How much of the client's `used` is already taken out of `oxygen`. */
  usedUpTo: number;
  /** The `sequence` of the last report that arrived. */
  heard: number;
  hasBuddy: boolean;
  /** False from when gear comes back until the player has moved. */
  hasArrived: boolean;
  /** For gear that has come back: where this character last left under water. */
  lastSurface: KnownSurface | null;
}

/** The donor's tank, as a buddy sees it. */
export interface SharedTank extends Terms {
  tank: string;
  capacity: number;
  oxygen: number;
  /** The height of the water over the donor. */
  surfaceZ: number;
}

export interface Report {
  token: string;
  /** Rises with every report, so that a replay is ignored. */
  sequence: number;
  /** Oxygen breathed since the gear went on, from whichever tank. A running total survives lost and late reports. */
  used: number;
  submerged: boolean;
  /** Submerged, afloat, wading or in a submarine. */
  inWater: boolean;
  /** The water's height over `position`. The server's ped may have been moved by the time that this arrives. */
  surfaceZ: number;
  position: Vector;
  torch: boolean;
  /** They have walked or swum since the gear went on, which no spawn menu does for them. */
  hasMoved: boolean;
}

export interface MenuOption {
  tank: string;
  label: string;
  oxygen: number;
  capacity: number;
  /** Set at a refill station. */
  price: number | null;
}

export interface ToServer {
  /**
   * `loaded` says that a character has just loaded, and `woreGear` that the resource stopped while gear was worn.
   * The welcome repeats `count`.
   */
  hello: { count: number; language: string | null; loaded: boolean; woreGear: boolean };
  report: Report;
  /** From qbx_divegear's client event, which may name the slot that was used. */
  toggle: { slot: number | null };
  station: { index: number };
  choose: { id: string; index: number };
  finish: { id: string; done: boolean; submerged: boolean; inWater: boolean; report: Report | null };
  startShare: { buddy: number };
  /** From the donor or the buddy: by the key, or because the buddy has reached air. */
  endShare: { byKey: boolean };
  /** Some medical scripts tell only the server. It answers with `downed` if so. */
  askDowned: null;
  /** What was typed after `/divegear`. */
  command: { words: string[] };
}

export interface ToClient {
  /** Without settings, diving is off. */
  welcome: { count: number; settings: Settings | null; language: string; texts: Texts };
  worn: WornTank | null;
  shared: SharedTank | null;
  menu: { id: string; action: Action; options: MenuOption[] };
  /** Replaces any action that is running. Null only ends it. */
  begin: { id: string; action: Action; label: string; durationMs: number } | null;
  notice: { key: TextKey; type: 'info' | 'success' | 'error'; values: TextValues };
  /** In another resource's own words. */
  refusal: { text: string };
  print: { lines: string[] };
  downed: null;
  check: null;
  tune: { words: string[] };
}

export function netName(message: keyof ToServer | keyof ToClient): string {
  return `${EVENT_PREFIX}net:${message}`;
}

/** The server id in a player's state bag name, or null for any other bag. */
export function bagPlayer(bagName: string): number | null {
  return bagName.startsWith('player:') ? Number(bagName.slice('player:'.length)) : null;
}
