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
}

export type DiveState = { worn: false } | WornState;

export type GearOnReason = 'used' | 'restored' | 'export';

export type GearOffReason =
  | 'used'
  | 'downed'
  | 'item_gone'
  | 'empty'
  | 'silent'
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
  diveEnded: TankDetails & { seconds: number; maxDepth: number };
  oxygenEmpty: TankDetails;
  tankRefilled: TankDetails & { by: 'cartridge' | 'station' | 'command'; price: number };
  implausibleReport: TankDetails & { reported: number; lowest: number; highest: number; seconds: number };
}

/** Each is the local client event `d4rk_divegear:<name>`. */
export interface ClientEvents {
  stateChanged: DiveState;
}

export interface ServerExports {
  getDiveState(id: number | string): DiveState;
  equipGear(id: number | string): boolean;
  removeGear(id: number | string): boolean;
  setOxygen(id: number | string, seconds: number): boolean;
  setDrainModifier(id: number | string, name: string, factor?: number | null): boolean;
}

export interface ClientExports {
  getDiveState(): DiveState;
  setHudVisible(visible: boolean): void;
}
