/** Qbox and QBCore, ESX, ox_core, and ND. All but Qbox's also fire when a player disconnects. */
const LOGOUT_EVENTS = ['QBCore:Server:OnPlayerUnload', 'esx:playerDropped', 'ox:playerLogout', 'ND:characterUnloaded'];

/** Not onNet: a client must not be able to log anyone out. */
export function onLogout(handle: (id: number) => void): void {
  for (const event of LOGOUT_EVENTS) on(event, (id: unknown) => handle(Number(id)));
}
