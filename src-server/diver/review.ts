import { tankKind } from '../../src-shared/settings';
import { clock } from '../bridge/clock';
import { notify } from '../players/net';
import type { Diver, Player } from '../players/record';
import { isLoan, mayKeepWearing } from '../rules/tank';
import { takeOff } from './wear';

// Gear that may no longer be worn, for whatever reason, comes off once the diver is out of the water.

/** No event tells of every change of job or duty on every framework, so a job's tank is looked at this often. */
const JOB_REVIEW_MS = 10_000;

/** Reads the diver's character again, and decides whether their gear may stay on. Without an answer it waits. */
export function review(player: Player, diver: Diver): void {
  const { inventory, settings } = player.server;
  const character = inventory.getCharacter(player.id);
  if (!character) return;
  if (character.id !== diver.character.id) {
    takeOff(player, 'logout');
    return;
  }
  const { tank } = diver.supply.store;
  const kind = tankKind(settings, tank.name);
  diver.character = character;
  diver.forbidden = mayKeepWearing(tank, kind, character) ? null : (diver.forbidden ?? 'decided');
  diver.reviewAtMs = kind?.groups ? clock.nowMs + JOB_REVIEW_MS : null;
}

export function takeOffIfForbidden(player: Player, diver: Diver): void {
  const { forbidden, report } = diver;
  if (!forbidden || !report) return;
  if (report.inWater) {
    if (forbidden === 'decided') notify(player, 'gear_ending');
    diver.forbidden = 'told';
  } else if (forbidden === 'told' || clock.nowMs >= diver.spawnsUntilMs) {
    // They may be back on duty since the last review.
    review(player, diver);
    const { tank } = diver.supply.store;
    if (player.diver?.forbidden) takeOff(player, isLoan(tank) && tank.hasEnded ? 'loan_ended' : 'forbidden');
  }
}
