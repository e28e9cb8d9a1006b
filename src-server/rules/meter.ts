import { clamp } from '../../src-shared/maths';
import { drainAt } from '../../src-shared/oxygen';
import type { DrainRules } from '../../src-shared/settings';

/** How far a diver's running total may lie outside either bound, because reports arrive late. */
export const MARGIN_SECONDS = 5;
/** Divers are counted once a second. The rest of a longer gap was a stall, which is held against nobody. */
const LONGEST_COUNT_MS = 2000;

/** What the server believes that a diver has breathed. Every amount is oxygen. */
export interface Meter {
  /** The client's running total, as of its last report. */
  reported: number;
  /** What they have likely breathed since, going by the ped's depth, and has not been charged. */
  estimate: number;
  /** What has been charged since that report, and must not be charged again. */
  prepaid: number;
  /** All that was charged, less the surface rate for all time submerged: the distance from the lower bound. */
  surplus: number;
  /** The deepest drain for all time in gear, less all that was charged: the distance from the upper bound. */
  room: number;
  countedAtMs: number;
  /** The time of the player's last packet, as of that count. A crashed game breathes nothing. */
  heardAtMs: number;
}

/** The time since the last count. */
export interface Stretch {
  nowMs: number;
  heardAtMs: number;
  /** Null unless the diver was breathing from the tank. */
  depthMeters: number | null;
  drainFactor: number;
  /** Time on an empty tank costs nothing. */
  oxygenLeft: number;
}

export interface Judgement {
  meter: Meter;
  /** What the report says is still to be charged, and the bounds that this was held to. */
  claimed: number;
  least: number;
  most: number;
  charged: number;
}

/** A shortfall from earlier gear stays, or putting gear on again would renew the margin. */
export function newMeter(nowMs: number, earlierSurplus: number): Meter {
  const surplus = Math.min(0, earlierSurplus);
  return { reported: 0, estimate: 0, prepaid: 0, surplus, room: 0, countedAtMs: nowMs, heardAtMs: nowMs };
}

export function count(meter: Meter, stretch: Stretch, rules: DrainRules): Meter {
  const { nowMs, depthMeters, drainFactor, oxygenLeft } = stretch;
  const heardAtMs = Math.max(meter.heardAtMs, stretch.heardAtMs);
  const room = meter.room + (drainAt(Infinity, drainFactor, rules) * (nowMs - meter.countedAtMs)) / 1000;
  const counted = { ...meter, room, countedAtMs: nowMs, heardAtMs };
  if (depthMeters === null) return counted;

  const stallMs = Math.max(0, nowMs - meter.countedAtMs - LONGEST_COUNT_MS);
  const drain = drainAt(depthMeters, drainFactor, rules);
  const seconds = clamp((heardAtMs - meter.heardAtMs - stallMs) / 1000, 0, oxygenLeft / drain);
  return {
    ...counted,
    estimate: meter.estimate + seconds * drain,
    surplus: meter.surplus - seconds * drainAt(0, drainFactor, rules),
  };
}

function withCharge(meter: Meter, oxygen: number): Meter {
  return { ...meter, estimate: 0, surplus: meter.surplus + oxygen, room: meter.room - oxygen };
}

/** For when the estimate is taken from the tank in place of a report. */
export function withEstimatePaid(meter: Meter): Meter {
  return { ...withCharge(meter, meter.estimate), prepaid: meter.prepaid + meter.estimate };
}

/** For a swap or a refill: what the last fill has overpaid excuses nothing on the next. */
export function withNewFill(meter: Meter): Meter {
  return { ...meter, surplus: Math.min(0, meter.surplus) };
}

/** Believes the client's running total as far as both bounds allow. The meter must have been counted just now. */
export function judge(meter: Meter, total: number, drainFactor: number, rules: DrainRules): Judgement {
  const claimed = total - meter.reported - meter.prepaid;
  const least = Math.max(0, -meter.surplus - MARGIN_SECONDS * drainAt(0, drainFactor, rules));
  const most = Math.max(least, meter.room + MARGIN_SECONDS * drainAt(Infinity, drainFactor, rules));
  const charged = clamp(claimed, least, most);
  return { meter: { ...withCharge(meter, charged), reported: total, prepaid: 0 }, claimed, least, most, charged };
}
