import type { Vector } from '../../src-shared/maths';

/** Entity natives throw on the handle of a ped that has just been replaced. */
function fromPed<T>(player: number, read: (ped: number) => T): T | null {
  const ped = GetPlayerPed(String(player));
  try {
    return ped ? read(ped) : null;
  } catch {
    return null;
  }
}

export function positionOf(player: number): Vector | null {
  return fromPed(player, (ped) => GetEntityCoords(ped) as Vector);
}

const HEALTH_ARRIVES_MS = 900;
const peds = new Map<number, { ped: number; trustedFromMs: number }>();

/** Null while it is too early to say: a new ped has no health until its owner has sent some. */
export function isDowned(player: number): boolean | null {
  // Medical scripts resurrect the ped and set one of these instead.
  const { state } = Player(player);
  if (state.isDead || state.dead) return true;

  const body = fromPed(player, (ped) => ({ ped, health: GetEntityHealth(ped) }));
  if (!body) return false;
  const { ped, health } = body;
  if (health > 0) peds.set(player, { ped, trustedFromMs: 0 });
  else if (peds.get(player)?.ped !== ped) peds.set(player, { ped, trustedFromMs: GetGameTimer() + HEALTH_ARRIVES_MS });
  return health > 0 ? false : GetGameTimer() >= (peds.get(player)?.trustedFromMs ?? 0) || null;
}

export function forgetPed(player: number): void {
  peds.delete(player);
}

/** The server time of the player's last packet. It stands still after a crash. */
export function lastHeardMs(player: number): number {
  return GetGameTimer() - GetPlayerLastMsg(String(player));
}

export function isConnected(player: number): boolean {
  return Boolean(DoesPlayerExist(String(player)));
}

/** Qbox, ESX, ox_core and ND. ox_inventory itself announces no logout. */
const LOGOUT_EVENTS = ['QBCore:Server:OnPlayerUnload', 'esx:playerDropped', 'ox:playerLogout', 'ND:characterUnloaded'];

export function onLogout(handle: (player: number) => void): void {
  for (const name of LOGOUT_EVENTS) on(name, (player: unknown) => handle(Number(player)));
}
