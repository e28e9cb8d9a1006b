import type { Arrow, Gauge, Summary, Warning } from '../../src-shared/hud';
import { round } from '../../src-shared/maths';
import { canLeak, withDepthLimit } from '../../src-shared/oxygen';
import type { Rules, Settings } from '../../src-shared/settings';
import type { Guide } from '../../types/d4rk_divegear';
import {
  fullBreathOf,
  hasTorch,
  type OwnPlayer,
  type ShownTank,
  shownRules,
  shownTankOf,
  sourceOf,
  timeLeftSeconds,
} from './own-player';
import type { Profile } from './profile';
import { instructionOf, oxygenToSurface, type Warnings } from './warnings';

const FULL_BAR = 300;
const PSI_PER_BAR = 14.5038;
const FEET_PER_METER = 3.28084;
/** Finer steps than this do not show on the ring, and would only cost messages. */
const RING_STEPS = 200;
const NEAR_LIMIT_METERS = 15;
/** Any nearer, the arrow would spin. */
const THERE_METERS = 3;
/** A swimmer's camera sways, and each change costs a repaint. */
const ARROW_STEP_DEGREES = 5;

/** What the gauge shows besides the dive itself. */
export interface Extras {
  warnings: Warnings;
  torch: boolean;
  guide: Guide | null;
  hints: Gauge['hints'];
}

function shownDepth(meters: number, settings: Settings): number {
  return settings.hudUnits === 'metric' ? round(meters, 1) : Math.round(meters * FEET_PER_METER);
}

// Time, pressure and ring round up, so that none reads zero while there is still oxygen.

function shownPressure(share: number, settings: Settings): number | null {
  if (settings.hudDisplay === 'time') return null;
  const bar = Math.ceil(round(share * FULL_BAR, 6));
  return settings.hudUnits === 'metric' ? bar : Math.round(bar * PSI_PER_BAR);
}

function shownTime(seconds: number, settings: Settings): number | null {
  return settings.hudDisplay === 'pressure' ? null : Math.ceil(seconds);
}

function shownShare(share: number): number {
  return Math.min(1, Math.ceil(share * RING_STEPS) / RING_STEPS);
}

export function levelOf(
  { oxygen, rests }: ShownTank,
  { lowAtSeconds }: Warnings,
  { warnAtSeconds }: Settings,
): Gauge['level'] {
  if (oxygen === 0 && !rests.bell) return 'danger';
  if (lowAtSeconds.length === 0) return 'normal';
  if (lowAtSeconds.length === warnAtSeconds.length) return 'danger';
  return lowAtSeconds.length === 1 ? 'caution' : 'urgent';
}

function shownLimit(own: OwnPlayer, { tooDeep }: Warnings, rules: Rules): number | null {
  const isNear = tooDeep || own.depthMeters >= rules.tooDeepDepth - NEAR_LIMIT_METERS;
  const isShown = shownTankOf(own).depthLimit !== null || (isNear && canLeak(rules));
  return isShown ? Math.floor(shownDepth(rules.tooDeepDepth, rules)) : null;
}

function arrowOf({ to, label = null, distance, angle, height }: Guide, settings: Settings): Arrow {
  const shownLength = (meters: number): number => Math.round(shownDepth(meters, settings));
  return {
    to,
    label,
    distance: shownLength(distance),
    angle: distance <= THERE_METERS ? null : ARROW_STEP_DEGREES * Math.round(angle / ARROW_STEP_DEGREES),
    height: height === undefined ? null : shownLength(height),
  };
}

export function diveSecondsOf({ submerged, isDiving, profile }: OwnPlayer): number {
  return submerged || isDiving ? Math.floor(profile.seconds) : 0;
}

export function sharingOf({ shared, worn }: OwnPlayer): Gauge['sharing'] {
  if (shared) return 'buddy';
  return worn?.hasBuddy ? 'donor' : null;
}

/** Under water for longer than a wave. */
export function isUnder({ isDiving, submerged }: OwnPlayer): boolean {
  return isDiving && submerged;
}

export function isOnLastBreath(own: OwnPlayer): boolean {
  return sourceOf(own) === 'nothing';
}

/** Someone with their head in the air needs no instruction. */
export function shownInstruction({ submerged }: OwnPlayer, warnings: Warnings): Warning | null {
  return submerged ? instructionOf(warnings) : null;
}

export function gaugeOf(own: OwnPlayer, { warnings, torch, guide, hints }: Extras, settings: Settings): Gauge {
  const supply = shownTankOf(own);
  const rules = withDepthLimit(shownRules(own, settings), supply.depthLimit);
  const share = supply.oxygen / supply.capacity;
  const gauge: Gauge = {
    timeLeftSeconds: shownTime(timeLeftSeconds(supply, own.depthMeters, settings), settings),
    pressure: shownPressure(share, settings),
    fill: shownShare(share),
    notch: shownShare(oxygenToSurface(own.depthMeters, supply.drainFactor, rules) / supply.capacity),
    level: levelOf(supply, warnings, settings),
    onReserve: share * FULL_BAR < settings.reservePressure,
    depth: shownDepth(own.depthMeters, settings),
    deep: round(own.depthMeters, 1) >= settings.deepWarningDepth,
    depthLimit: shownLimit(own, warnings, rules),
    diveSeconds: diveSecondsOf(own),
    torch: hasTorch(own, settings) ? torch : null,
    instruction: shownInstruction(own, warnings),
    breathSeconds: null,
    sharing: sharingOf(own),
    inBell: supply.rests.bell,
    labels: supply.labels,
    arrow: guide && arrowOf(guide, settings),
    hints,
  };
  if (!isOnLastBreath(own)) return gauge;

  const breathSeconds = Math.max(0, own.breath.seconds);
  const fullSeconds = own.worn ? settings.maxTimeUnderwaterOutOfAir : fullBreathOf(own, settings);
  return { ...gauge, fill: shownShare(breathSeconds / fullSeconds), notch: 0, breathSeconds: Math.ceil(breathSeconds) };
}

export function summaryOf(profile: Profile, settings: Settings): Summary {
  const usedPressure = profile.tanksUsed === null ? null : shownPressure(profile.tanksUsed, settings);
  return {
    profile: profile.depthsMeters.map((meters) => shownDepth(meters, settings)),
    maxDepth: shownDepth(profile.maxDepthMeters, settings),
    diveSeconds: Math.floor(profile.seconds),
    usedSeconds: usedPressure === null ? Math.ceil(profile.oxygenUsed) : shownTime(profile.oxygenUsed, settings),
    usedPressure,
  };
}
