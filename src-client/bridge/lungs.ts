import { ownIndex } from './players';

/** The native's wrapper adds 1e-7 to each float, and only an exact -1 means the game's own lungs. */
const GAME_DEFAULT = -1.00000011;
/** The config flags behind the two switches below. */
const DROWNS_IN_WATER = 3;
const DROWNS_IN_VEHICLE = 4;

/** The game's two switches for drowning. */
export interface Switches {
  inWater: boolean;
  inVehicle: boolean;
}

export const BOTH_SWITCHES: Switches = { inWater: true, inVehicle: true };

export function readSwitches(ped: number): Switches {
  return {
    inWater: Boolean(GetPedConfigFlag(ped, DROWNS_IN_WATER, true)),
    inVehicle: Boolean(GetPedConfigFlag(ped, DROWNS_IN_VEHICLE, true)),
  };
}

export function setDrowning(ped: number, canDrown: boolean): void {
  SetPedDiesInWater(ped, canDrown);
}

export function setDrowningInVehicle(ped: number, canDrown: boolean): void {
  SetPedDiesInSinkingVehicle(ped, canDrown);
}

export function readLungSeconds(): number {
  return GetPlayerUnderwaterTimeRemaining(ownIndex());
}

/** A negative size is the game's own. */
export function setLungSize(ped: number, seconds: number): void {
  SetPedMaxTimeUnderwater(ped, seconds < 0 ? GAME_DEFAULT : seconds);
}

export function fillLungs(): void {
  SetPlayerUnderwaterTimeRemaining(ownIndex(), 100);
}

/** Leaves this many seconds in the lungs, or as many as they hold. */
export function setLungSeconds(seconds: number): void {
  fillLungs();
  const fullSeconds = readLungSeconds();
  if (seconds < fullSeconds) SetPlayerUnderwaterTimeRemaining(ownIndex(), (100 * seconds) / fullSeconds);
}

export function emptyLungs(): void {
  SetPlayerUnderwaterTimeRemaining(ownIndex(), 0);
}

/** The game has no getter for their size, but full lungs show it. Filling may go wrong, so the better reading counts. */
export function fillAndMeasureLungs(): number {
  const beforeSeconds = readLungSeconds();
  fillLungs();
  return Math.max(beforeSeconds, readLungSeconds());
}

export function setScubaStroke(ped: number, isOn: boolean): void {
  SetEnableScuba(ped, isOn);
}

export function setSwimSpeed(factor: number): void {
  SetSwimMultiplierForPlayer(ownIndex(), factor);
}
