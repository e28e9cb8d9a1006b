import { HARMLESS_DROP_METERS } from '../../src-shared/protocol';
import { tankKind } from '../../src-shared/settings';
import type { GearOffReason } from '../../types/d4rk_divegear';
import type { Ped } from '../bridge/ped';
import { notify } from '../players/net';
import type { Diver, Player } from '../players/record';
import { isLoan } from '../rules/tank';
import { isInTeam } from '../rules/team';

// A rule takes gear off only out of the water, and only once the player has moved. This says when, and why.

export function isAshore({ hasArrived, report }: Diver): boolean {
  return hasArrived && report?.inWater === false;
}

/** A script may have moved them into deep water, and the report of that is still on its way. */
export function hasDroppedSinceReport({ report }: Diver, ped: Ped | null): boolean {
  return report !== null && ped !== null && ped.position[2] < report.position[2] - HARMLESS_DROP_METERS;
}

/** Null if the gear may stay on. While the inventory does not answer, neither a job nor a gear item is missed. */
export function whyOffAshore(player: Player, diver: Diver): GearOffReason | null {
  const { supply, wasDowned } = diver;
  if (wasDowned) return 'downed';
  const isSpent = supply.oxygen === 0 && player.server.settings.removeGearWhenEmpty;
  return whyBarred(player, diver) ?? (isSpent ? 'empty' : null);
}

/** The reasons that no refill and no medic can mend. */
export function whyBarred({ id, server }: Player, { supply }: Diver): 'loan_ended' | 'forbidden' | null {
  const { tank, presence, gearItem } = supply.store;
  const kind = tankKind(server.settings, tank.name);
  if (isLoan(tank) && tank.hasEnded) return 'loan_ended';
  if (!kind) return 'forbidden';
  if (isLoan(tank)) return null;
  if (gearItem === 'lacking' && presence === 'here') return 'forbidden';
  const character = kind.groups && server.inventory.getCharacter(id);
  return character && !isInTeam(character, kind) ? 'forbidden' : null;
}

/** Tells a diver in the water, once, that their gear will come off ashore. */
export function warnOfEnd(player: Player, diver: Diver): void {
  if (!diver.hasArrived || !diver.report?.inWater) return;
  const isEnding = whyBarred(player, diver) !== null;
  if (isEnding && !diver.isToldOfEnd) notify(player, 'gear_ending');
  diver.isToldOfEnd = isEnding;
}
