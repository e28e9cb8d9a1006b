/** Types for resources written in TypeScript that call d4rk_divegear. Copy this file into yours. */

export interface Position {
  x: number;
  y: number;
  z: number;
}

export interface WornState {
  worn: true;
  submerged: boolean;
  /** The tank's item name. */
  tank: string;
  /** Seconds of breathing at the surface rate, like `capacity`. */
  oxygen: number;
  capacity: number;
  /** Metres; 0 unless submerged. */
  depth: number;
  torch: boolean;
  /** Real seconds until the tank is empty, at the present depth and with any buddy. */
  timeLeft: number;
}

/** On the server. A player without gear has a `depth` only while they are a casualty. */
export type DiveState = { downed: boolean } & ({ worn: false; depth?: number } | WornState);

/** If several hold, the first is given. Each is also the text key `hud_<name>`. */
export type Warning = 'no_oxygen' | 'too_deep' | 'turn_around' | 'low_oxygen';

/** What the gauge's arrow points at. */
export interface Guide {
  to: 'target' | 'waypoint' | 'boat' | 'entry';
  /** Metres sideways. */
  distance: number;
  /** Degrees clockwise from where the camera looks, from -180 to 180. */
  angle: number;
  /** Only for a target, like `height`. */
  label?: string | null;
  /** Metres above the diver; negative below. */
  height?: number;
}

/** What the client adds. */
export interface OwnDive {
  /** The instruction that the HUD shows. */
  warning?: Warning | null;
  diveSeconds: number;
  /** The share key would give oxygen to someone within reach. */
  canShare: boolean;
  sharing?: 'donor' | 'buddy' | null;
  /** The seconds that are left without a supply, while they are being counted. */
  breath?: number | null;
  /** Only in the water. */
  guide?: Guide | null;
}

/** A player without gear who is a buddy, or whose breath is being counted. A buddy has the donor's three figures. */
export interface BareState extends OwnDive, Partial<Pick<WornState, 'oxygen' | 'capacity' | 'timeLeft'>> {
  worn: false;
  submerged: boolean;
  depth: number;
}

export type ClientDiveState = { worn: false } | BareState | (WornState & OwnDive);

export type GearOnReason = 'used' | 'restored' | 'export';

export type GearOffReason =
  | 'used'
  | 'downed'
  | 'item_gone'
  | 'empty'
  | 'forbidden'
  | 'loan_ended'
  | 'export'
  | 'command'
  | 'logout'
  | 'disconnect'
  | 'resource_stop';

export type LoanEndReason = 'ended' | 'expired' | 'swapped' | GearOffReason;

export interface TankDetails {
  character: string;
  tank: string;
  tankId: string;
  /** 0 for a lent tank. */
  slot: number;
  lent: boolean;
  oxygen: number;
  capacity: number;
  submerged: boolean;
  depth: number;
  /** The resource or the admin who did it. */
  caller?: string | null;
}

export type Account = 'cash' | 'bank';

export interface Refill {
  by: 'cartridge' | 'station' | 'command' | 'export';
  price: number;
  /** Only with a price above 0. */
  account?: Account | null;
  /** Its place in `refillStations`, counted from 1. */
  station?: number | null;
}

/** Without gear, `oxygen` is 0 and the tank is the one that they lost. */
export interface CasualtyDetails extends TankDetails {
  worn: boolean;
  position: Position;
  /** Whose tank they breathe from, if not their own. */
  donor?: number | null;
  /** They have air: from their tank, a donor or a bell. */
  supplied: boolean;
}

export type DownedEndReason = 'revived' | 'ashore' | 'left';

/** Each is the local server event `d4rk_divegear:<name>`, with the arguments `(id, details)`. */
export interface ServerEvents {
  gearOn: TankDetails & { reason: GearOnReason };
  /** For `item_gone`, `item` is the name of the one that left. */
  gearOff: TankDetails & { reason: GearOffReason; item?: string | null };
  diveStarted: TankDetails;
  diveEnded: TankDetails & { seconds: number; maxDepth: number; interrupted: boolean };
  oxygenEmpty: TankDetails;
  downed: CasualtyDetails;
  downedEnded: CasualtyDetails & { reason: DownedEndReason };
  /** `added` is in seconds of oxygen. */
  tankRefilled: TankDetails & Refill & { added: number };
  tankSwapped: TankDetails;
  shareStarted: TankDetails & { buddy: number };
  shareEnded: TankDetails & { buddy: number };
  loanEnded: TankDetails & { reason: LoanEndReason };
  implausibleReport: TankDetails & { reported: number; lowest: number; highest: number; seconds: number };
}

/** An unused tank has no id yet. */
export interface BeforeGearOn extends Omit<TankDetails, 'tankId'> {
  tankId?: string | null;
  reason: 'used' | 'export';
  swap: boolean;
}

/** Named like the other events. Each fires at once, and `CancelEvent()` or the export `refuse` refuses it. */
export interface ServerQuestions {
  beforeGearOn: BeforeGearOn;
  beforeRefill: TankDetails & Refill;
  beforeShare: TankDetails & { buddy: number };
}

/** It also has the other keys of that event's details. */
export interface LoggedEvent extends TankDetails, Partial<Refill> {
  /** `surfaced` is a player who has come up without their gear. */
  event: keyof ServerEvents | 'surfaced';
  /** Since the start of the dive. */
  seconds: number;
  reason?: LoanEndReason | GearOnReason | DownedEndReason;
  item?: string | null;
  added?: number;
  buddy?: number;
  donor?: number | null;
  supplied?: boolean;
  position?: Position;
}

export interface LoggedDive {
  character: string;
  /** Its start, in Unix seconds. */
  at: number;
  seconds: number;
  maxDepth: number;
  /** Where it was deepest. */
  position: Position;
  tank: string;
  /** Missing until the entry is final. */
  endedBy?: 'surfaced' | GearOffReason;
  events: LoggedEvent[];
}

/** Named like the other server events. */
export interface LogEvents {
  diveLogged: LoggedDive;
}

export interface HeldTank {
  /** 0 for a lent tank. */
  slot: number;
  tank: string;
  /** An unused tank has none yet. */
  tankId?: string | null;
  lent: boolean;
  oxygen: number;
  capacity: number;
  worn: boolean;
}

/** Each is the local client event `d4rk_divegear:<name>`. */
export interface ClientEvents {
  stateChanged: ClientDiveState;
}

export interface ServerExports {
  getDiveState(id: number | string): DiveState;
  equipGear(id: number | string, options?: { tank: string } | { lend: string; seconds?: number } | null): boolean;
  endLoan(id: number | string, tankId?: string | null): boolean;
  getDiveLog(who: number | string | { character: string | number }): LoggedDive[];
  refuse(text: string): void;
  getTanks(id: number | string): HeldTank[];
  refillTank(id: number | string, slot: number): boolean;
  removeGear(id: number | string): boolean;
  setOxygen(id: number | string, seconds: number): boolean;
  /** A factor of 0 is air from outside, as in a diving bell. The gauge shows the label. */
  setDrainModifier(id: number | string, name: string, factor?: number | null, label?: string | null): boolean;
  setDepthLimit(id: number | string, name: string, metres?: number | null): boolean;
}

export interface GuideTarget {
  position: Position | [number, number, number];
  label?: string | null;
}

export interface ClientExports {
  getDiveState(): ClientDiveState;
  setHudVisible(visible: boolean): void;
  setGuide(target?: GuideTarget | null): void;
}
