import english from '../../../locales/en.json';
import type { Gauge, HudLook, HudMessage, HudSetup, Summary } from '../../../src-shared/hud';

/** On a lower screen the HUD keeps its size, so that its labels can be read. */
export const SMALLEST_SCALED_HEIGHT = 929;

export const LOOK: HudLook = {
  hudAnchor: 'bottom-right',
  hudOffset: [32, 32],
  hudScale: 1,
  hudUnits: 'metric',
  hudDisplay: 'both',
  hudVolume: 0.5,
  hudColors: { panel: '#06121c', text: '#ffffff', normal: '#7fdbff', caution: '#ffd23f', danger: '#ff7a66' },
};

export const GAUGE: Gauge = {
  timeLeftSeconds: 263,
  pressure: 212,
  fill: 0.71,
  notch: 0.12,
  level: 'normal',
  onReserve: false,
  depth: 18.4,
  deep: false,
  depthLimit: null,
  diveSeconds: 127,
  torch: true,
  instruction: null,
  breathSeconds: null,
  sharing: null,
  inBell: false,
  labels: [],
  arrow: null,
  hints: [],
};

export const SUMMARY: Summary = {
  profile: [3, 8, 14, 19, 22, 23, 22.5, 24, 28, 31.2, 30, 29, 25, 21, 20, 20.5, 18, 13, 9, 6, 5, 5, 4.5, 2],
  maxDepth: 31.2,
  diveSeconds: 284,
  usedSeconds: 452,
  usedPressure: 226,
};

export function setupWith(look: Partial<HudLook> = {}, language = 'en', texts = {}): HudSetup {
  return { look: { ...LOOK, ...look }, language, texts: { ...english, ...texts } };
}

export function diving(gauge: Partial<Gauge> = {}, look: Partial<HudLook> = {}): HudMessage {
  return { setup: setupWith(look), gauge: { ...GAUGE, ...gauge }, summary: null };
}

export function surfaced(summary: Partial<Summary> = {}, look: Partial<HudLook> = {}): HudMessage {
  return { setup: setupWith(look), gauge: null, summary: { ...SUMMARY, ...summary } };
}

const ARROW = { to: 'boat', label: null, distance: 85, angle: 40, height: null } as const;
const LOW = { onReserve: true, instruction: 'low_oxygen' } as const;
const LARGEST = { timeLeftSeconds: 59_999, diveSeconds: 59_999, fill: 1, notch: 1, deep: true } as const;

export const STATES = {
  bell: diving({ inBell: true, labels: ['Diving bell'], depthLimit: 40, arrow: ARROW }),
  labelled: diving({ labels: ['<b>Toxic</b> water', 'W'.repeat(64)], depthLimit: 18, instruction: 'too_deep' }),
  normal: diving(),
  caution: diving({ level: 'caution', timeLeftSeconds: 54, pressure: 58, fill: 0.19, instruction: 'low_oxygen' }),
  turning: diving({
    timeLeftSeconds: 71,
    pressure: 108,
    fill: 0.36,
    notch: 0.38,
    depth: 61,
    deep: true,
    instruction: 'turn_around',
  }),
  urgent: diving({ ...LOW, level: 'urgent', timeLeftSeconds: 24, pressure: 19, fill: 0.06, torch: false }),
  danger: diving({
    ...LOW,
    level: 'danger',
    timeLeftSeconds: 0,
    pressure: 0,
    fill: 0,
    torch: false,
    instruction: 'no_oxygen',
  }),
  lastBreath: diving({
    ...LOW,
    level: 'danger',
    timeLeftSeconds: 0,
    pressure: 0,
    fill: 0.7,
    breathSeconds: 7,
    torch: false,
    instruction: 'no_oxygen',
  }),
  longestBreath: diving({ ...LOW, level: 'danger', pressure: 0, breathSeconds: 3600, instruction: 'no_oxygen' }),
  dressed: diving({
    depth: 0,
    diveSeconds: 0,
    torch: false,
    hints: [
      { hint: 'torch', key: 'J' },
      { hint: 'gauge', key: '/divehud' },
    ],
  }),
  buddyNear: diving({ hints: [{ hint: 'share', key: 'G' }] }),
  unboundKeys: diving({
    instruction: 'turn_around',
    sharing: 'buddy',
    hints: [
      { hint: 'torch', key: '/divelight' },
      { hint: 'gauge', key: '/divehud' },
    ],
  }),
  donor: diving({
    sharing: 'donor',
    timeLeftSeconds: 71,
    fill: 0.36,
    notch: 0.38,
    pressure: 108,
    instruction: 'turn_around',
  }),
  buddy: diving({ sharing: 'buddy', timeLeftSeconds: 131, torch: false }),
  boat: diving({ arrow: ARROW }),
  entry: diving({ arrow: { ...ARROW, to: 'entry', distance: 2, angle: null } }),
  waypoint: diving({ arrow: { ...ARROW, to: 'waypoint', distance: 3280, angle: -135 } }, { hudUnits: 'imperial' }),
  target: diving({
    instruction: 'turn_around',
    arrow: {
      to: 'target',
      label: '<b>The wreck of the cargo plane</b> off Paleto Bay',
      distance: 1234,
      angle: 100,
      height: -107,
    },
  }),
  nearLimit: diving({ depth: 31.5, depthLimit: 40, torch: null }),
  largestMetric: diving({ ...LARGEST, depth: 150, depthLimit: 140, pressure: 300, instruction: 'too_deep' }),
  largestImperial: diving({ ...LARGEST, depth: 492, depthLimit: 459, pressure: 4351 }, { hudUnits: 'imperial' }),
  timeOnly: diving({ pressure: null }, { hudDisplay: 'time' }),
  pressureOnly: diving(
    { timeLeftSeconds: null, pressure: 4351, depth: 60, onReserve: true },
    { hudDisplay: 'pressure', hudUnits: 'imperial' },
  ),
  summary: surfaced(),
  largestSummary: surfaced(
    { maxDepth: 492, diveSeconds: 59_999, usedSeconds: 59_999, usedPressure: 13_053 },
    { hudUnits: 'imperial' },
  ),
};
