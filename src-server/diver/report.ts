import { drainAt } from '../../src-shared/oxygen';
import type { Report } from '../../src-shared/protocol';
import { clock, msSince } from '../bridge/clock';
import { warnAbout } from '../bridge/log';
import { readPed } from '../bridge/ped';
import { announce } from '../players/events';
import type { Diver, Player } from '../players/record';
import { type Judgement, judge } from '../rules/meter';
import { isImplausible, strikesAfter } from '../rules/suspicion';
import { isAshore, warnOfEnd } from './ashore';
import { wornDetails } from './details';
import { resumeDive } from './dive';
import { depthOf, drainFactorOf, oxygenAfter, wornRules } from './drain';
import { requestSave } from './saving';
import { fillSparesAshore } from './self-fill';
import { changeSupply } from './supply';

export function hearReport(player: Player, report: Report): void {
  const { diver } = player;
  if (diver?.token !== report.token || report.sequence <= (diver.report?.sequence ?? 0)) return;
  const ped = readPed(player.id);
  const before = diver.report;
  const inWater = report.inWater || report.submerged;

  changeSupply(
    player,
    diver,
    (supply) => {
      const { submerged } = report;
      const strikes = charge(player, diver, report.used);
      diver.report = { ...report, inWater, atMs: clock.nowMs, strikes };
      diver.depthMeters = depthOf(diver, ped);
      if (!before) resumeDive(player, diver, submerged);
      // Going under or coming up may be a wave, and those cost no write.
      if (submerged === before?.submerged) requestSave(supply);
    },
    ped,
  );

  diver.hasArrived ||= report.hasMoved;
  // Depth cannot tell a revival at sea from one in a hospital: some lie below sea level.
  if (inWater && !diver.supply.rests.downed) diver.wasDowned = false;
  warnOfEnd(player, diver);
  if (isAshore(diver)) fillSparesAshore(player);
}

/** Takes from the tank what the client's running total says, within the bounds. Returns the strikes against it. */
function charge(player: Player, diver: Diver, total: number): number {
  const rules = wornRules(player);
  const { supply, report } = diver;
  const { meter, oxygen } = supply;
  const drainFactor = drainFactorOf(player);
  const judgement = judge(meter, total, drainFactor, rules);
  supply.meter = judgement.meter;
  supply.oxygen = oxygenAfter(oxygen, judgement.charged);

  const strikes = strikesAfter(report?.strikes ?? 0, judgement, drainAt(0, drainFactor, rules));
  const { capacity } = supply.store.tank.kind;
  if (isImplausible(meter, judgement, strikes, capacity)) accuse(player, diver, oxygen, judgement);
  return strikes;
}

/** Nobody is banned: the charge has been corrected, and this leaves the evidence, at most once a minute. */
function accuse(player: Player, diver: Diver, oxygenBefore: number, { claimed, least, most }: Judgement): void {
  const details = wornDetails(diver);
  const seconds = diver.report ? msSince(diver.report.atMs) / 1000 : 0;
  const reported = oxygenBefore - claimed;
  const lowest = oxygenAfter(oxygenBefore, most);
  const highest = oxygenAfter(oxygenBefore, least);
  const line =
    `reported ${reported.toFixed(1)} s in ${details.tank} ${details.tankId}, ${seconds.toFixed(1)} s after ` +
    `${oxygenBefore.toFixed(1)} s. Possible were ${lowest.toFixed(1)} to ${highest.toFixed(1)} s; ` +
    `corrected to ${details.oxygen.toFixed(1)} s.`;
  const isLogged = warnAbout(player, 'implausible', line);
  if (isLogged) announce(player, 'implausibleReport', { ...details, reported, lowest, highest, seconds });
}
