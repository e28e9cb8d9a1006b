/** Qbox and QBCore, ESX, ox_core, and ND. All but Qbox's also fire when a player disconnects. */
const LOGOUT_EVENTS = ['QBCore:Server:OnPlayerUnload', 'esx:playerDropped', 'ox:playerLogout', 'ND:characterUnloaded'];

/** Not onNet: a client must not be able to log anyone out. */
export function onLogout(handle: (id: number) => void): void {
  for (const event of LOGOUT_EVENTS) on(event, (id: unknown) => handle(Number(id)));
}

/** Only ESX gives a new character the id of a deleted one. It says so before their inventory has loaded. */
export function onNewCharacter(handle: (id: number, character: string) => void): void {
  on('esx:playerLoaded', (id: unknown, player?: { identifier?: string }, isNew?: boolean) => {
    if (isNew === true && player?.identifier) handle(Number(id), player.identifier);
  });
}
