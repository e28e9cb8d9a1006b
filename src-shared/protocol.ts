import type { Settings } from './settings';
import type { TextKey, Texts, TextValues } from './texts';

/** Not the folder's name, so that other resources can rely on it. */
export const EVENT_PREFIX = 'd4rk_divegear:';
export const REPORT_INTERVAL_MS = 15_000;
export const BAG_KEYS = ['divegear', 'divelight'] as const;

export type Action = 'dress' | 'undress' | 'swap' | 'refill';

export interface WornTank {
  /** New whenever the server sets the oxygen. Under a known token the client keeps its own figure. */
  token: string;
  tank: string;
  capacity: number;
  oxygen: number;
  drainFactor: number;
}

export interface Report {
  token: string;
  /** Rises with every report, so that a replay is ignored. */
  sequence: number;
  oxygen: number;
  submerged: boolean;
  /** Was at the surface since the last answered report; waves can do that between two reports. */
  surfaced: boolean;
  surfaceZ: number;
  torch: boolean;
}

export interface MenuOption {
  label: string;
  oxygen: number;
  capacity: number;
  /** Set at a refill station. */
  price: number | null;
}

export interface ToServer {
  /** `loaded` says that a character has just loaded. The welcome repeats `count`. */
  hello: { count: number; language: string | null; loaded: boolean };
  report: Report;
  toggle: null;
  station: { index: number };
  choose: { id: string; index: number };
  finish: { id: string; done: boolean; report: Report | null };
}

export interface ToClient {
  /** Without settings, diving is off. */
  welcome: { count: number; settings: Settings | null; language: string; texts: Texts };
  worn: WornTank | null;
  /** Answers a report with the figure that the server believes. */
  heard: { sequence: number; oxygen: number };
  menu: { id: string; action: Action; options: MenuOption[] };
  begin: { id: string; action: Action; durationMs: number };
  notice: { key: TextKey; type: 'success' | 'error'; values: TextValues };
  print: { lines: string[] };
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
