import type { Guide, Warning } from '../types/d4rk_divegear';
import type { Settings } from './settings';
import type { Texts } from './texts';

/** From the top left, as shares of the room that the gauge has to move in. So it fits any screen. */
export type Place = [across: number, down: number];

type OwnersLook = Pick<
  Settings,
  'hudAnchor' | 'hudOffset' | 'hudScale' | 'hudUnits' | 'hudDisplay' | 'hudVolume' | 'hudColors'
>;

export interface HudLook extends OwnersLook {
  /** It wins over the anchor and the offset. */
  hudPlace?: Place;
}

/** What a player has changed with `/divesettings`. The rest follows the owner's settings. */
export type Choice = Partial<Pick<HudLook, 'hudPlace' | 'hudScale' | 'hudUnits' | 'hudVolume'>>;

/** The open panel of `/divesettings`. */
export interface Panel {
  ownersLook: HudLook;
  choice: Choice;
  gameVolume: number;
}

/** What the page posts to the client. `choose` carries the whole `Choice`. */
export type PageCall = 'ready' | 'choose' | 'close';

export type { Warning };

/** Each is also the text key `hud_<name>`. */
export type Hint = 'torch' | 'gauge' | 'share';

/** The guide as it is drawn: in whole metres or feet. */
export interface Arrow {
  /** Each is also the text key `hud_to_<name>`, which stands in for a missing label. */
  to: Guide['to'];
  label: string | null;
  distance: number;
  /** Null when they are there. */
  angle: number | null;
  /** Null unless it is a target. */
  height: number | null;
}

/** Figures are rounded and in the owner's units, so two equal gauges look the same. */
export interface Gauge {
  /** Null when `hudDisplay` leaves it out, like `pressure`. */
  timeLeftSeconds: number | null;
  pressure: number | null;
  /** Oxygen as a share of the tank's capacity, like `notch`: the oxygen needed for the way up. */
  fill: number;
  notch: number;
  /** Caution from the first of `warnAtSeconds`, urgent from the second, danger from the last. */
  level: 'normal' | 'caution' | 'urgent' | 'danger';
  onReserve: boolean;
  /** Metres to a tenth, or whole feet. */
  depth: number;
  deep: boolean;
  /** A script's limit, or the depth below which the tank leaks while that is near. */
  depthLimit: number | null;
  diveSeconds: number;
  /** Null if the tank has none. */
  torch: boolean | null;
  instruction: Warning | null;
  /** Without a supply, the ring counts the last breath down and `fill` is its share. */
  breathSeconds: number | null;
  /** Each is also the text key `hud_<name>`. */
  sharing: 'donor' | 'buddy' | null;
  inBell: boolean;
  /** Scripts' names for their modifiers. */
  labels: string[];
  arrow: Arrow | null;
  /** Keys to show, as the player has bound them. */
  hints: { hint: Hint; key: string }[];
}

export interface Summary {
  /** Up to 64 depths, evenly spaced in time. */
  profile: number[];
  maxDepth: number;
  diveSeconds: number;
  /** Either is null when `hudDisplay` leaves it out. A dive on several fills has only the seconds. */
  usedSeconds: number | null;
  usedPressure: number | null;
}

export interface HudSetup {
  look: HudLook;
  language: string;
  texts: Texts;
}

export interface Sound {
  warning: Warning;
  /** The game's effects volume, from 0 to 1. The page's sounds do not pass through the game's mixer. */
  gameVolume: number;
}

export type Picture = Pick<HudMessage, 'gauge' | 'summary'>;

/** The whole picture, never a difference, so a lost message does no lasting harm. */
export interface HudMessage {
  /** Sent after the page's `ready` callback, and when the settings or the language change. */
  setup?: HudSetup;
  gauge: Gauge | null;
  summary: Summary | null;
  /** While it is there, it is shown in place of the two. */
  panel?: Panel;
  /** A warning that has just begun, to be sounded once, with or without a gauge. */
  sound?: Sound;
}
