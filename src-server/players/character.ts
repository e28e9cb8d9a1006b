import { licenceOf } from '../bridge/ped';
import { stopNotes } from '../bridge/storage';
import type { Player } from './record';

/** Who the player was and what they wore when the resource last stopped. */
export function readStopNote({ id }: Player): { character: string; tank: string } | undefined {
  const note = stopNotes.read(String(id));
  // After a restart of the whole server, the id may be someone else's.
  return note?.licence === licenceOf(id) ? note : undefined;
}

/** Who they play. It also answers for a diver who is just leaving, and while the inventory does not. */
export function characterOf(player: Player): string | undefined {
  const { id, diver, server, lastCharacter } = player;
  return diver?.character ?? server.inventory.getCharacter(id)?.id ?? lastCharacter ?? readStopNote(player)?.character;
}
