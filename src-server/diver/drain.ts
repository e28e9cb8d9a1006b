import { clamp } from '../../src-shared/maths';
import { isResting, withDepthLimit } from '../../src-shared/oxygen';
import { type Rules, rulesOf } from '../../src-shared/settings';
import { clock } from '../bridge/clock';
import { msSinceLastPacket, type Ped } from '../bridge/ped';
import type { Diver, Player, Supply } from '../players/record';
import { count, type Meter } from '../rules/meter';

// How fast a diver's tank falls, and what is likely left in it. Nothing here changes anything.

const SHARING_FACTOR = 2;
/** Extreme modifiers could multiply to 0 or to infinity. */
const LEAST_FACTOR = 0.001;
const MOST_FACTOR = 1000;
/** Less than this is a rounding error. */
const LEAST_OXYGEN = 0.005;

export function depthLimitOf({ depthLimits }: Player): number | null {
  return depthLimits.length > 0 ? Math.min(...depthLimits.map(({ meters }) => meters)) : null;
}

export function wornRules(player: Player): Rules {
  return withDepthLimit(rulesOf(player.server.settings, player.diver?.supply.store.tank.name), depthLimitOf(player));
}

/** A bell's 0 is left out, so that time left is what the diver will have outside it. */
export function drainFactorOf({ modifiers, diver }: Player): number {
  const product = modifiers.reduce((total, { factor }) => total * (factor || 1), 1);
  return clamp(product, LEAST_FACTOR, MOST_FACTOR) * (diver?.supply.buddy ? SHARING_FACTOR : 1);
}

export function oxygenAfter(oxygen: number, used: number): number {
  return oxygen - used < LEAST_OXYGEN ? 0 : oxygen - used;
}

/** The best guess, as of the meter's last count. */
export function oxygenLeft(supply: Supply, meter: Meter = supply.meter): number {
  return oxygenAfter(supply.oxygen, meter.estimate);
}

/** The server cannot see water, so depth is measured from the surface that the client reported. */
export function depthOf({ report, depthMeters }: Diver, ped: Ped | null): number {
  if (!report?.submerged) return 0;
  return ped ? Math.max(0, report.surfaceZ - ped.position[2]) : depthMeters;
}

/** The diver's meter, counted on to now, when they are `depthMeters` deep. */
export function meterNow(player: Player, diver: Diver, depthMeters: number): Meter {
  const { supply } = diver;
  const isBreathing = diver.report?.submerged === true && !isResting(supply.rests);
  const stretch = {
    nowMs: clock.nowMs,
    heardAtMs: clock.nowMs - (isBreathing ? msSinceLastPacket(player.id) : 0),
    depthMeters: isBreathing ? (diver.depthMeters + depthMeters) / 2 : null,
    drainFactor: drainFactorOf(player),
    oxygenLeft: oxygenLeft(supply),
  };
  return count(supply.meter, stretch, wornRules(player));
}
