import type { Vector } from '../../src-shared/maths';
import type { Action, KnownSurface, Report, Rests, ToServer } from '../../src-shared/protocol';
import type { Settings, TankKind } from '../../src-shared/settings';
import type { LoggedDive, LoggedEvent, TankDetails } from '../../types/d4rk_divegear';
import { BARE, type Bag } from '../bridge/bags';
import { NEVER_MS } from '../bridge/clock';
import type { Inventory } from '../bridge/inventory/guard';
import type { Language } from '../bridge/languages';
import type { LoggedAtMs } from '../bridge/log';
import { isConnected } from '../bridge/ped';
import type { Meter } from '../rules/meter';
import type { Store } from '../tanks/store';

export interface Question {
  readonly player: Player;
  refusal: string | null;
}

/** What all players share. */
export interface Server {
  settings: Settings;
  inventory: Inventory;
  languageFor(chosen: string | null): Language;
  /** There are no valid settings, or the resource is stopping. */
  isOff: boolean;
  /** The owner has said whether the gear item is a tank, or has been told that it can be. */
  isGearSettled: boolean;
  /** Until then every tank rests, because the server is about to restart. */
  restUntilMs: number;
  /** The only collection that is keyed by player. */
  players: Map<number, Player>;
  /** By the id of the worn tank. */
  wearers: Map<string, Player>;
  /** The `before…` events that are being fired, innermost last. The export `refuse` answers that one. */
  readonly questions: Question[];
}

/** The oxygen that a diver breathes, through all swaps. It changes only inside `changeSupply`. */
export interface Supply {
  store: Store;
  /** What is left after all charges. The meter's estimate is still to come off. */
  oxygen: number;
  meter: Meter;
  rests: Rests;
  /** Rises with each swap and refill. */
  fillCount: number;
  savedAtMs: number;
  buddy: Player | null;
}

/** What a diver's client last said. */
export interface LastReport extends Readonly<Report> {
  readonly atMs: number;
  /** How many reports in a row have been corrected. */
  readonly strikes: number;
}

/** A public event, or coming up without gear. */
export interface Happening {
  atMs: number;
  name: LoggedEvent['event'];
  details: TankDetails;
}

export interface DiveFigures {
  startedAtMs: number;
  /** Up to the last moment under water, and without any time spent downed. */
  seconds: number;
  maxDepthMeters: number;
  deepestAt: Vector | null;
}

export interface Dive extends DiveFigures {
  /** False while it may still turn out to be a wave. */
  isAnnounced: boolean;
  followedAtMs: number;
  /** Null while the head is up. */
  underSinceMs: number | null;
  /** How long the head has been up since the last real descent. */
  upMs: number;
}

/** The dive log's entry for one dive. It stays open after the dive, until it is known what became of the diver. */
export interface LogEntry {
  readonly character: string;
  readonly dive: DiveFigures;
  events: LoggedEvent[];
  /** Null while the dive itself goes on. */
  end: Required<Pick<LoggedDive, 'tank' | 'endedBy'>> | null;
}

/** A player who is downed in the water: in gear, or soon after losing it. */
export interface Casualty {
  /** Their position is the ped's, at the last check. */
  readonly water: KnownSurface;
  readonly lastTank: TankDetails;
  /** Null while they are down. */
  readonly upSinceMs: number | null;
}

/** A player who wears gear. */
export interface Diver {
  readonly character: string;
  /** New each time that gear goes on, so that a report on earlier gear is ignored. */
  readonly token: string;
  readonly supply: Supply;
  readonly lastSurface: KnownSurface | null;
  /** Null until the first one. */
  report: LastReport | null;
  /** Of the ped, at the last count. */
  depthMeters: number;
  dive: Dive | null;
  /** When a use of theirs, or a swap, last put a tank on. */
  tankOnAtMs: number;
  /** When a key last began or ended their sharing. */
  shareKeyAtMs: number;

  /** False from when gear comes back until they have moved. Until then a spawn menu may have their ped. */
  hasArrived: boolean;
  /** They have been downed, and have not reported from the water since they were revived. */
  wasDowned: boolean;
  /** They have been told that the loan will end in a minute, and that the gear will come off ashore. */
  isToldOfLoan: boolean;
  isToldOfEnd: boolean;
  /** The last message to their client, as JSON. */
  published: string;
}

export type Prompt =
  | { id: string; action: Action; dueAtMs: number; complete(finish: ToServer['finish']): void }
  | { id: string; pick(index: number): void };

/** The tank that a player in the water wears, or has worn since their head went under. */
export interface TankInWater {
  readonly name: string;
  readonly kind: TankKind;
  /** It was worn without the gear item, so a spare can be too. */
  readonly needsNoGearItem: boolean;
}

/** Their gear has come off under water, and their head has not been up since. */
export interface OffUnderWater extends Readonly<KnownSurface> {
  readonly atMs: number;
  readonly tank: TankInWater;
  readonly details: TankDetails;
}

/** What a script has set for a player. It lasts until that resource stops, or the player logs out. */
export interface SetByScript {
  readonly resource: string;
  readonly name: string;
}

export interface Modifier extends SetByScript {
  readonly factor: number;
  readonly label: string | null;
}

export interface DepthLimit extends SetByScript {
  readonly meters: number;
}

/** All that the server holds about one connected player. actions/leave.ts ends it. */
export interface Player {
  readonly id: number;
  readonly server: Server;
  /** They have disconnected. The record lasts one more tick, for other resources' handlers. */
  isGone: boolean;
  loggedOutAtMs: number;
  language: string | null;

  diver: Diver | null;
  /** The last character that they were seen to play. An inventory no longer knows one who is leaving. */
  lastCharacter: string | null;
  /** Whose supply they breathe from. */
  donor: Player | null;
  offUnderWater: OffUnderWater | null;
  casualty: Casualty | null;
  entry: LogEntry | null;
  /** The meter's, when gear last came off. */
  surplus: number;
  /** Gear may be about to come back, as soon as their inventory answers and their health is known. */
  awaitsGear: boolean;
  modifiers: Modifier[];
  depthLimits: DepthLimit[];

  /** The open menu or the running progress bar. */
  prompt: Prompt | null;
  /** Until then the inventory may still answer a write, and nothing else is begun. */
  waitsUntilMs: number;
  /** The resource or the admin who is acting on them just now. */
  caller: string | null;

  /** Their ped, and from when a health of 0 on it means death. */
  ped: { handle: number; trustedFromMs: number };
  bag: Bag;
  isRepairingBag: boolean;
  history: Happening[];
  loggedAtMs: LoggedAtMs;
  /** For each message, when its whole burst is available again. */
  burstBackAtMs: Partial<Record<keyof ToServer, number>>;
}

function newPlayer(server: Server, id: number): Player {
  return {
    id,
    server,
    isGone: false,
    loggedOutAtMs: NEVER_MS,
    language: null,
    diver: null,
    lastCharacter: null,
    donor: null,
    offUnderWater: null,
    casualty: null,
    entry: null,
    surplus: 0,
    awaitsGear: false,
    modifiers: [],
    depthLimits: [],
    prompt: null,
    waitsUntilMs: NEVER_MS,
    caller: null,
    ped: { handle: 0, trustedFromMs: 0 },
    bag: BARE,
    isRepairingBag: false,
    history: [],
    loggedAtMs: {},
    burstBackAtMs: {},
  };
}

/** Undefined for an id that is not connected. The record is made at first need. */
export function playerOf(server: Server, id: number): Player | undefined {
  const known = server.players.get(id);
  if (known) return known.isGone ? undefined : known;
  if (!Number.isInteger(id) || id <= 0 || !isConnected(id)) return undefined;
  const player = newPlayer(server, id);
  server.players.set(id, player);
  return player;
}
