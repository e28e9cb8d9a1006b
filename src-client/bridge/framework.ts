import { isStarted } from './resources';

interface PlayerData {
  metadata?: { ishandcuffed?: boolean };
}

/** ox_inventory tells only the client that a character has loaded. The other adapters hear it on the server. */
export function onCharacterLoaded(handle: () => void): void {
  onNet('ox_inventory:setPlayerInventory', handle);
}

/** Fetched once, because the 2024 core sends all of itself each time. It dies when that core stops. */
let getQbPlayerData: (() => PlayerData) | undefined;

export function forgetFramework(stoppedResource: string): void {
  if (stoppedResource === 'qb-core') getQbPlayerData = undefined;
}

function readPlayerData(): PlayerData | undefined {
  // Qbox provides the name qb-core, so that one would look started.
  if (isStarted('qbx_core')) return globalThis.exports.qbx_core?.GetPlayerData?.();
  if (!isStarted('qb-core')) return undefined;
  getQbPlayerData ??= globalThis.exports['qb-core']?.GetCoreObject?.(['Functions']).Functions.GetPlayerData;
  return getQbPlayerData?.();
}

/** The character's metadata on Qbox and QBCore. A core that has yet to start on this client says nothing. */
export function isHandcuffedInFramework(): boolean {
  try {
    return readPlayerData()?.metadata?.ishandcuffed === true;
  } catch {
    return false;
  }
}
