import { ownPlayer } from './players';

export const SUPPLIED_LUNG_SECONDS = 2000;
/** The native's wrapper adds 1e-7 to each float, and only an exact -1 means the game's own lungs. */
const GAME_DEFAULT = -1.00000011;

export function readLungSeconds(): number {
  return GetPlayerUnderwaterTimeRemaining(ownPlayer());
}

/** A negative size is the game's own. */
export function setLungSize(ped: number, seconds: number): void {
  SetPedMaxTimeUnderwater(ped, seconds < 0 ? GAME_DEFAULT : seconds);
}

/** Any other percentage is reported to mix badly with a changed size. */
export function setLungsFull(isFull: boolean): void {
  SetPlayerUnderwaterTimeRemaining(ownPlayer(), isFull ? 100 : 0);
}

export function setDrowning(ped: number, canDrown: boolean): void {
  SetPedDiesInWater(ped, canDrown);
}

export function setDrowningInVehicle(ped: number, canDrown: boolean): void {
  SetPedDiesInSinkingVehicle(ped, canDrown);
}

export function setScubaStroke(ped: number, isOn: boolean): void {
  SetEnableScuba(ped, isOn);
}

export function setSwimSpeed(factor: number): void {
  SetSwimMultiplierForPlayer(ownPlayer(), factor);
}
