import { round } from '../../src-shared/maths';
import { type TankKind, tankKind } from '../../src-shared/settings';
import { lentTanks } from '../bridge/storage';
import { newId } from '../ids';
import type { Player } from '../players/record';
import type { KnownTank } from '../rules/tank';

// A lent tank stands in for an item, so that everything else treats it like one. It lives in KVP alone.

export function newLentTank(player: Player, character: string, name: string, kind: TankKind, share = 1): KnownTank {
  const { inventory, languageFor } = player.server;
  const label = inventory.getDefinition(name)?.label ?? languageFor(player.language).texts.tank_lent;
  const oxygen = round(Math.min(1, share) * kind.capacity, 2);
  return {
    ...{ name, label, count: 1, slot: 0, metadata: {}, kind: { ...kind, includesGear: true } },
    ...{ id: newId(), revision: null, stored: oxygen, entry: null, oxygen, lentTo: character },
  };
}

/** The character's lent tank as they left it. If its kind has gone from the settings, it serves on as it was. */
export function readLentTank(player: Player, character: string): KnownTank | undefined {
  const loan = lentTanks.read(character);
  if (!loan) return undefined;
  const kind = tankKind(player.server.settings, loan.tank) ?? { capacity: loan.capacity, includesGear: true };
  return { ...newLentTank(player, character, loan.tank, kind, loan.oxygen / loan.capacity), id: loan.tankId };
}
