/** ox_inventory tells only the client that a character has loaded. The other adapters hear it on the server. */
export function onCharacterLoaded(handle: () => void): void {
  onNet('ox_inventory:setPlayerInventory', handle);
}
