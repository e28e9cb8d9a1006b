/** Types for resources written in TypeScript that call d4rk_divegear. Copy this file into yours. */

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

export type DiveState = { worn: false } | WornState;

/** If several hold, the first is given. Each is also the text key `hud_<name>`. */
export type Warning = 'no_oxygen' | 'too_deep' | 'turn_around' | 'low_oxygen';

/** `warning` is the instruction that the HUD shows. */
export type ClientDiveState = { worn: false } | (WornState & { warning?: Warning | null });

export type GearOnReason = 'used' | 'restored' | 'export';

export type GearOffReason =
  | 'used'
  | 'downed'
  | 'item_gone'
  | 'empty'
  | 'forbidden'
  | 'export'
  | 'command'
  | 'logout'
  | 'disconnect'
  | 'resource_stop';

export interface TankDetails {
  tank: string;
  tankId: string;
  oxygen: number;
  capacity: number;
}

/** Each is the local server event `d4rk_divegear:<name>`, with the arguments `(id, details)`. */
export interface ServerEvents {
  gearOn: TankDetails & { reason: GearOnReason };
  gearOff: TankDetails & { reason: GearOffReason };
  diveStarted: TankDetails;
  diveEnded: TankDetails & { seconds: number; maxDepth: number; interrupted: boolean };
  oxygenEmpty: TankDetails;
  tankRefilled: TankDetails & { by: 'cartridge' | 'station' | 'command' | 'export'; price: number };
  tankSwapped: TankDetails;
  shareStarted: TankDetails & { buddy: number };
  shareEnded: TankDetails & { buddy: number };
  implausibleReport: TankDetails & { reported: number; lowest: number; highest: number; seconds: number };
}

/** The details of `d4rk_divegear:beforeGearOn`, which `CancelEvent()` refuses. An unused tank has no id yet. */
export interface BeforeGearOn extends Omit<TankDetails, 'tankId'> {
  tankId?: string | null;
  reason: 'used' | 'export';
  swap: boolean;
  lent: boolean;
}

export interface HeldTank {
  /** 0 for a lent tank. */
  slot: number;
  tank: string;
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
  equipGear(id: number | string, options?: { tank: string } | { lend: string } | null): boolean;
  getTanks(id: number | string): HeldTank[];
  refillTank(id: number | string, slot: number): boolean;
  removeGear(id: number | string): boolean;
  setOxygen(id: number | string, seconds: number): boolean;
  setDrainModifier(id: number | string, name: string, factor?: number | null): boolean;
}

export interface ClientExports {
  getDiveState(): ClientDiveState;
  setHudVisible(visible: boolean): void;
}
