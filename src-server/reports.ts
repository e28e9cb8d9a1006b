import type { Report } from '../src-shared/protocol';
import { believe } from './diver';
import type { Divers } from './divers';
import { announce, detailsOf } from './events';
import { warnAbout } from './log';
import { send } from './net';
import { judge } from './rules/plausibility';
import { saveOxygen } from './tanks';

export function hearReport(divers: Divers, player: number, report: Report): void {
  const diver = divers.get(player);
  if (diver?.token !== report.token || report.sequence <= diver.sequence) return;

  const before = diver.belief;
  const { belief, plausible, lowest, highest, seconds } = judge(before, report, GetGameTimer(), divers.settings);
  diver.sequence = report.sequence;
  diver.surfaceZ = report.surfaceZ;
  diver.torch = report.torch;
  believe(diver, belief);
  diver.tank = saveOxygen(player, diver.tank, belief.oxygen);
  send(player, 'heard', { sequence: report.sequence, oxygen: belief.oxygen });

  const details = detailsOf(diver.tank, belief.oxygen);
  if (!plausible) {
    warnAbout(
      player,
      'implausible',
      `reported ${report.oxygen.toFixed(1)} s in ${diver.tank.name} ${diver.tank.id}, ${seconds.toFixed(1)} s after ` +
        `${before.oxygen.toFixed(1)} s ${before.submerged ? 'under water' : 'at the surface'}. Possible were ` +
        `${lowest.toFixed(1)} to ${highest.toFixed(1)} s; corrected to ${belief.oxygen.toFixed(1)} s.`,
    );
    announce(player, 'implausibleReport', { ...details, reported: report.oxygen, lowest, highest, seconds });
  }
  if (!report.submerged) divers.endDive(diver);
  else if (!diver.dive && divers.isCurrent(diver)) {
    diver.dive = { startedAtMs: belief.atMs, maxDepthMeters: diver.estimate.depthMeters };
    announce(player, 'diveStarted', details);
  }
  if (before.oxygen > 0 && diver.belief === belief && belief.oxygen === 0 && divers.isCurrent(diver)) {
    divers.runDry(diver);
  }
}
