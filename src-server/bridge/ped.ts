import type { Vector } from '../../src-shared/maths';

// What the server knows of a player's connection and ped, by server id.

/** Medical scripts resurrect the ped and set one of these instead. */
const DOWNED_KEYS = ['isDead', 'dead', 'wasabi:deathState'];

export interface Ped {
  handle: number;
  health: number;
  position: Vector;
}

/** Null without a ped. Entity natives throw on the handle of one that has just been replaced. */
export function readPed(id: number): Ped | null {
  const handle = GetPlayerPed(String(id));
  try {
    return handle ? { handle, health: GetEntityHealth(handle), position: GetEntityCoords(handle) as Vector } : null;
  } catch {
    return null;
  }
}

export function hasDownedBag(id: number): boolean {
  return DOWNED_KEYS.some((key) => GetStateBagValue(`player:${id}`, key));
}

/** It grows after a crash, until the player is dropped. */
export function msSinceLastPacket(id: number): number {
  return GetPlayerLastMsg(String(id));
}

export function isConnected(id: number): boolean {
  return Boolean(DoesPlayerExist(String(id)));
}

export function nameOf(id: number): string {
  return GetPlayerName(String(id)) ?? '';
}

export function licenceOf(id: number): string | null {
  return GetPlayerIdentifierByType(String(id), 'license') ?? null;
}

export function bucketOf(id: number): number {
  return GetPlayerRoutingBucket(String(id));
}
