import { round } from '../../src-shared/maths';
import { drainAt } from '../../src-shared/oxygen';
import { msSince } from '../bridge/clock';
import { describePlayer } from '../bridge/log';
import { diveStateOf, wornStateOf } from '../diver/details';
import { depthLimitOf, drainFactorOf, wornRules } from '../diver/drain';
import type { Player, Server } from '../players/record';
import { publicPosition } from '../rules/log';
import { isLoan } from '../rules/tank';
import { describeEvent, describePlace } from './describe-log';

// What staff are told by `divegear show` and `divegear list`.

function describeSharing({ diver, donor }: Player): string {
  if (donor) return ` Breathes from id ${donor.id}.`;
  return diver?.supply.buddy ? ` Shares with id ${diver.supply.buddy.id}.` : '';
}

function describeDrain(player: Player, depthMeters: number): string {
  const factor = drainFactorOf(player);
  const drain = `using ${round(drainAt(depthMeters, factor, wornRules(player)), 3)} s of oxygen a second`;
  return factor === 1 ? drain : `${drain} (${round(factor, 3)} times the usual, by modifiers or sharing)`;
}

function describeGear(player: Player): string {
  const { diver } = player;
  if (!diver) return 'wears no gear.';
  const state = wornStateOf(player, diver);
  const { store, rests } = diver.supply;
  const { tank } = store;
  const facts = [
    `${Math.round(state.oxygen)} of ${state.capacity} s`,
    state.submerged ? `${state.depth.toFixed(1)} m deep` : 'not submerged',
    `torch ${state.torch ? 'on' : 'off'}`,
  ];
  const depthLimit = depthLimitOf(player);
  if (depthLimit !== null) facts.push(`limited to ${depthLimit} m by a script`);
  const reasons = (['downed', 'restart', 'bell'] as const).filter((reason) => rests[reason]);
  if (reasons.length > 0) facts.push(`resting (${reasons.join(', ')})`);
  else if (state.submerged && state.oxygen > 0) facts.push(describeDrain(player, state.depth));
  return `wears ${isLoan(tank) ? 'a lent ' : ''}${tank.name} ${tank.id}: ${facts.join(', ')}.`;
}

function describeCasualty(player: Player): string {
  const { casualty } = player;
  if (!casualty || casualty.upSinceMs !== null) return '';
  const { depth = 0 } = diveStateOf(player);
  return `lies downed in the water, ${Math.round(depth)} m deep at ${describePlace(publicPosition(casualty.water.position))}, and `;
}

export function describeDiver(player: Player): string[] {
  const events = player.history.map(
    ({ atMs, name, details }) =>
      `  ${Math.round(msSince(atMs) / 1000)} s ago: ${describeEvent({ ...details, event: name })}`,
  );
  return [describeNow(player), ...events];
}

export function describeNow(player: Player): string {
  return `${describePlayer(player.id)} ${describeCasualty(player)}${describeGear(player)}${describeSharing(player)}`;
}

export function describeDivers({ players }: Server): string[] {
  const divers = [...players.values()].filter(({ diver, casualty }) => diver || casualty);
  return divers.length > 0 ? divers.map(describeNow) : ['Nobody wears gear.'];
}
