import type { Vector } from '../../src-shared/maths';
import { BAG_KEYS, bagPlayer } from '../../src-shared/protocol';

export type BagKey = (typeof BAG_KEYS)[number];

export const HEAD_BONE = 31086;
const FIRST_PERSON = 4;
const YAW_FIRST = 2;
/** The game keeps one view for walking and swimming, and one for each kind of vehicle. */
const ON_FOOT_CONTEXT = 0;
const CARRIED_KEY = 'd4rk_divegear:carried';

let knownIndex: number | undefined;

/** The own player's index in this game, which is not their server id. */
export function ownIndex(): number {
  knownIndex ??= PlayerId();
  return knownIndex;
}

export function ownPed(): number {
  return PlayerPedId();
}

export function ownServerId(): number {
  return GetPlayerServerId(ownIndex());
}

export function isDead(ped: number): boolean {
  return Boolean(IsEntityDead(ped));
}

export function isVisible(ped: number): boolean {
  return Boolean(IsEntityVisible(ped));
}

export function positionOf(entity: number): Vector {
  return GetEntityCoords(entity, false) as Vector;
}

/** Null for an entity that has been deleted, which the game places at the origin. */
export function positionIfThere(entity: number): Vector | null {
  const position = positionOf(entity);
  return position.some((axis) => axis !== 0) ? position : null;
}

/** A point given in the head's own axes. */
export function headPointOf(ped: number, offset: Vector = [0, 0, 0]): Vector {
  return GetPedBoneCoords(ped, HEAD_BONE, ...offset) as Vector;
}

export function forwardOf(ped: number): Vector {
  return GetEntityForwardVector(ped) as Vector;
}

export function isAttached(ped: number): boolean {
  return Boolean(IsEntityAttached(ped));
}

export function isOnTheMove(ped: number): boolean {
  return Boolean(IsPedWalking(ped) || IsPedRunning(ped) || IsPedSprinting(ped));
}

export function cameraPosition(): Vector {
  return GetFinalRenderedCamCoord() as Vector;
}

/** Degrees counter-clockwise from north. Only in this order of rotations does the camera's roll leave it alone. */
export function cameraYaw(): number {
  return (GetGameplayCamRot(YAW_FIRST) as Vector)[2];
}

export function isFirstPerson(isOnFoot: boolean): boolean {
  const context = isOnFoot ? ON_FOOT_CONTEXT : GetCamActiveViewModeContext();
  return GetCamViewModeForContext(context) === FIRST_PERSON;
}

/** Null if the player is not in scope, and 0 until their ped is. */
export function pedOf(serverId: number): number | null {
  const player = GetPlayerFromServerId(serverId);
  // For an unknown id Legacy answers -1, which stands for our own player, and Enhanced 0, which may be anyone.
  const isUnknown = player === -1 || (player === 0 && serverIdAt(0) !== serverId);
  return isUnknown ? null : GetPlayerPed(player);
}

/** The indices of everyone else in scope. */
export function otherPlayers(): number[] {
  return (GetActivePlayers() as number[]).filter((index) => index !== ownIndex());
}

/** 0 until the player's ped has arrived. */
export function pedAt(index: number): number {
  return GetPlayerPed(index);
}

export function serverIdAt(index: number): number {
  return GetPlayerServerId(index);
}

export function readBag(serverId: number, key: BagKey): unknown {
  return Player(serverId).state[key];
}

export function onBagWrite(handle: (serverId: number, key: BagKey, value: unknown) => void): void {
  for (const key of BAG_KEYS) {
    AddStateBagChangeHandler(key, null as unknown as string, (bagName: string, _key: string, value: unknown) => {
      const serverId = bagPlayer(bagName);
      if (serverId !== null) handle(serverId, key, value);
    });
  }
}

/** A value that is not replicated outlives the resource and ends with the connection, which no KVP entry does. */
export function carryOver(value: object | null): void {
  Player(ownServerId()).state.set(CARRIED_KEY, value, false);
}

export function readCarried<T>(): T | null {
  return Player(ownServerId()).state[CARRIED_KEY] ?? null;
}

export function stopAnimation(dict: string, clip: string): void {
  StopAnimTask(PlayerPedId(), dict, clip, 1);
}
