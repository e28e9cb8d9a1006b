import type { Gauge, Summary } from '../../src-shared/hud';
import { round } from '../../src-shared/maths';
import type { Settings } from '../../src-shared/settings';
import { breathLeft, breathSize } from './breath';
import { type Dive, instructionOf, oxygenToSurface, timeLeftSeconds, totalFactor } from './dive';
import { type Diver, shownDive } from './diver';
import type { DiveLog } from './profile';

const FULL_BAR = 300;
const PSI_PER_BAR = 14.5038;
const FEET_PER_METER = 3.28084;
/** Finer steps than this do not show on the ring, and would only cost messages. */
const RING_STEPS = 200;

function shownDepth(meters: number, settings: Settings): number {
  return settings.hudUnits === 'metric' ? round(meters, 1) : Math.round(meters * FEET_PER_METER);
}

// Time, pressure and ring round up, so that none reads zero while there is still oxygen.

function shownPressure(share: number, settings: Settings): number | null {
  const bar = Math.ceil(round(share * FULL_BAR, 6));
  if (settings.hudDisplay === 'time') return null;
  return settings.hudUnits === 'metric' ? bar : Math.round(bar * PSI_PER_BAR);
}

function shownTime(seconds: number, settings: Settings): number | null {
  return settings.hudDisplay === 'pressure' ? null : Math.ceil(seconds);
}

function shownShare(share: number): number {
  return Math.min(1, Math.ceil(share * RING_STEPS) / RING_STEPS);
}

function levelOf({ oxygen, sounded }: Dive, { warnAtSeconds }: Settings): Gauge['level'] {
  if (oxygen === 0 || (sounded.length > 0 && sounded.length === warnAtSeconds.length)) return 'danger';
  if (sounded.length === 0) return 'normal';
  return sounded.length === 1 ? 'caution' : 'urgent';
}

export function gaugeOf(diver: Diver, torch: boolean, hints: Gauge['hints'], settings: Settings): Gauge {
  const dive = shownDive(diver);
  const { capacity = 1 } = diver.shared ?? diver.worn ?? {};
  const share = dive.oxygen / capacity;
  const breath = dive.submerged && dive.oxygen === 0 ? breathLeft(diver.breath, settings) : null;
  return {
    timeLeftSeconds: shownTime(timeLeftSeconds(dive, settings), settings),
    pressure: shownPressure(share, settings),
    fill: shownShare(breath === null ? share : breath / breathSize(diver.breath, settings)),
    notch: breath === null ? shownShare(oxygenToSurface(dive.depthMeters, totalFactor(dive), settings) / capacity) : 0,
    level: levelOf(dive, settings),
    onReserve: share * FULL_BAR < settings.reservePressure,
    depth: shownDepth(dive.depthMeters, settings),
    deep: round(dive.depthMeters, 1) >= settings.deepWarningDepth,
    diveSeconds: dive.submerged ? Math.floor(diver.log.seconds) : 0,
    torch,
    instruction: instructionOf(dive),
    breathSeconds: breath === null ? null : Math.ceil(breath),
    sharing: diver.shared ? 'buddy' : diver.worn?.hasBuddy ? 'donor' : null,
    hints,
  };
}

export function summaryOf(log: DiveLog, settings: Settings): Summary {
  return {
    profile: log.profile.map((meters) => shownDepth(meters, settings)),
    maxDepth: shownDepth(log.maxDepthMeters, settings),
    diveSeconds: Math.floor(log.seconds),
    usedSeconds: shownTime(log.oxygenUsed, settings),
    usedPressure: shownPressure(log.tanksUsed, settings),
  };
}
