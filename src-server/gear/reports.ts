import type { Report } from '../../src-shared/protocol';
import { announce, wornDetails } from '../api/events';
import { readPed } from '../bridge/ped';
import { interruptedDives } from '../bridge/storage';
import { warnAbout } from '../log';
import { sightingOf } from '../players/body';
import type { Diver, Player } from '../players/record';
import type { Verdict } from '../rules/meter';
import { endDive, startDive } from './dives';
import { endSharing } from './sharing';
import { actOnSupply } from './wearing';

export function hearReport(player: Player, report: Report): void {
  const { diver } = player;
  if (diver?.token !== report.token || report.sequence <= diver.sequence) return;
  const { supply } = diver;
  const ped = readPed(player.id);
  supply.count(sightingOf(player, diver, ped));
  supply.find();

  const before = supply.account.oxygen + (supply.account.usedUpTo - supply.meter.used);
  const depthMeters = report.submerged && ped ? Math.max(0, report.surfaceZ - ped.position[2]) : 0;
  const verdict = supply.hear(report, depthMeters);
  if (!verdict.plausible) flag(player, diver, before, verdict);

  if (!report.submerged) {
    endSharing(player);
    endDive(player, diver);
  } else if (!diver.dive) startDive(player, diver);
  if (diver.inWater === null) interruptedDives.forget(diver.character.id);
  const inWater = report.inWater || report.submerged;
  if (inWater && diver.allowedUntilMs !== null) diver.allowedUntilMs = 0;
  const { capacity } = supply.tank.kind;
  // Without an inventory there is nothing to refill a tank with.
  if (!inWater && !player.server.inventory.hasItems && supply.oxygen() < capacity) {
    supply.set(capacity);
    diver.fillCount++;
  }
  const { sequence, surfaceZ, torch } = report;
  Object.assign(diver, { sequence, inWater, surfaceZ, torch });
  actOnSupply(player);
}

/** Nobody is banned: the charge has been corrected, and this leaves the evidence. */
function flag(player: Player, diver: Diver, oxygenBefore: number, { claimed, least, most, seconds }: Verdict): void {
  const details = wornDetails(diver);
  const reported = oxygenBefore - claimed;
  const [lowest, highest] = [Math.max(0, oxygenBefore - most), Math.max(0, oxygenBefore - least)];
  warnAbout(
    player,
    'implausible',
    `reported ${reported.toFixed(1)} s in ${details.tank} ${details.tankId}, ${seconds.toFixed(1)} s after ` +
      `${oxygenBefore.toFixed(1)} s. Possible were ${lowest.toFixed(1)} to ${highest.toFixed(1)} s; ` +
      `corrected to ${details.oxygen.toFixed(1)} s.`,
  );
  announce(player, 'implausibleReport', { ...details, reported, lowest, highest, seconds });
}
