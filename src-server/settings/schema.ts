import * as z from 'zod';
import english from '../../locales/en.json';
import { HUD_ANCHORS } from '../../src-shared/hud';
import {
  between,
  color,
  flag,
  groups,
  key,
  matching,
  milliseconds,
  oneOf,
  placement,
  placementShape,
  section,
  vector,
  whole,
} from './values';

export const DEFAULT_TANKS: Record<string, { capacity: number }> = {
  diving_tank_small: { capacity: 300 },
  diving_tank_medium: { capacity: 600 },
  diving_tank_large: { capacity: 900 },
  diving_tank_xl: { capacity: 1200 },
};

const HUD_COLORS = { panel: '#06121c', text: '#ffffff', normal: '#7fdbff', caution: '#ffd23f', danger: '#ff7a66' };

export const LANGUAGE_CODE = /^[a-z]{2,3}(-[a-z]{2,4})?$/;

const tank = section({
  capacity: between(1, 86_400, 'a number of seconds').optional().describe('Seconds of breathing at the surface.'),
  groups: groups.optional().describe('Who may wear it, as { "job": lowest grade }. Everyone, if left out.'),
  prop: section(placementShape).partial().optional().describe('Its own look. What is left out comes from tankProp.'),
  includesGear: flag.optional().describe('The item is mask and tank in one. diving_gear always is.'),
  percentKey: matching(/^\w{1,64}$/, 'a metadata key like "oxy"')
    .optional()
    .describe('The metadata key in which an earlier resource kept the fill, in percent. Without it: empty.'),
});

const station = section({
  position: vector(20_000).describe('Where it is, as [x, y, z].'),
  radius: between(0.5, 20, 'a number of metres').default(1.5).describe('The size of its ox_target zone.'),
  pricePerMinute: between(0, 1e6).default(0).describe('Cash for each 60 seconds of missing oxygen.'),
  blip: section({ sprite: whole(0, 2000).default(729), color: whole(0, 255).default(3) })
    .optional()
    .describe('Shows it on the map; {} gives the default look.'),
  groups: groups.optional().describe('Who may use it, as { "job": lowest grade }. Everyone, if left out.'),
  freeFor: groups.optional().describe('Who fills for free, as { "job": lowest grade }.'),
});

// U+FFFD is what accents become in a file that was not saved as UTF-8.
const text = matching(/^[^\uFFFD]{1,300}$/, 'a text of 1 to 300 characters, in a file saved as UTF-8');

export const textsSchema = section(
  Object.fromEntries(Object.entries(english).map(([name, words]) => [name, text.optional().describe(words)])),
);

/** The one home of every default and description. */
export const settingsSchema = section({
  tanks: z
    .record(
      // ox_inventory finds a definition by any case, but announces its use in lower case.
      matching(/^[a-z\d_-]{1,64}$/, 'an item name in lower case'),
      z.union([tank, z.literal(false)], { error: 'like { "capacity": 300 }, or false to remove the tank' }),
      { error: 'tanks by item name, like { "pony": { "capacity": 120 } }' },
    )
    .default(DEFAULT_TANKS)
    .describe('Tanks by item name. Entries add to these four or change them; false removes one. Each may have:'),
  refillStations: z
    .array(station, { error: 'a list in [ ]' })
    .max(100, { error: 'a list of at most 100 stations' })
    .default([])
    .describe('Places that refill tanks for cash, through ox_target. Each may have:'),

  putOnSuitTimeMs: milliseconds(0, 60_000).default(5000).describe('How long putting the gear on takes.'),
  takeOffSuitTimeMs: milliseconds(0, 60_000).default(5000).describe('How long taking it off takes.'),
  refillTankTimeMs: milliseconds(0, 60_000).default(5000).describe('How long a refill takes.'),
  swapTankTimeMs: milliseconds(0, 60_000).default(1500).describe('How long swapping tanks takes.'),
  dressInWater: oneOf(['anywhere', 'surface', 'never'])
    .default('anywhere')
    .describe('Where in the water the gear can be put on.'),
  removeGearWhenEmpty: flag.default(false).describe('Takes the gear off when the tank runs dry.'),

  decayRate: between(0.01, 100).default(1).describe('Oxygen used per second just under the surface.'),
  depthDecay: flag.default(true).describe('Every 30 m of depth adds decayRate once more.'),
  maxDecayFactor: between(1, 100).default(4).describe('The most that depth multiplies the drain by.'),
  warnAtSeconds: z
    .array(between(1, 3600, 'a number of seconds'), { error: 'a list like [60, 30, 10]' })
    .max(10, { error: 'a list of at most 10 figures' })
    .default([60, 30, 10])
    .describe('Warns once at each of these figures of time left.'),
  ascentSpeed: between(0.1, 10).default(1.5).describe('Metres per second that "turn around" assumes for the way up.'),
  tooDeepDepth: between(1, 1000)
    .default(120)
    .describe('Metres from which the diver is told to go up. The game is reported to kill from about 150.'),
  maxTimeUnderwater: z
    .union([between(1, 3600, '-1, or a number of seconds'), z.literal(-1)], { error: '-1, or a number of seconds' })
    .default(50)
    .describe("Seconds of breath after the gear comes off. -1 is reported to restore the game's own."),
  maxTimeUnderwaterOutOfAir: between(0.1, 50, 'a number of seconds')
    .default(1)
    .describe('Seconds from an empty tank to drowning.'),

  gearWatchdogIntervalMs: milliseconds(100, 5000).default(1000).describe('How often props and breathing are repaired.'),
  propDrawDistance: between(1, 400).default(80).describe("Metres within which other divers' props are shown."),
  tankProp: placement({
    model: 'p_s_scuba_tank_s',
    bone: 24818,
    offset: [-0.25, -0.25, 0],
    rotation: [180, 90, 0],
  }).describe('The tank on the back. "/divegear tune" finds the figures for this and the next three.'),
  maskProp: placement({ model: 'p_d_scuba_mask_s', bone: 12844, offset: [0, 0, 0], rotation: [180, 90, 0] }).describe(
    'The mask.',
  ),
  headTorchProp: placement({
    model: 'prop_cs_police_torch',
    bone: 31086,
    offset: [0.08, 0.02, 0.11],
    rotation: [0, 0, 0],
  }).describe('The torch, when torchMount is "head".'),
  handTorchProp: placement({
    model: 'prop_cs_police_torch',
    bone: 28422,
    offset: [0, 0, 0],
    rotation: [0, 0, 100],
  }).describe('The torch, when torchMount is "hand".'),

  torchKey: key.default('J').describe('The torch key for new players; FiveM keeps the binding of those who have one.'),
  torchMount: oneOf(['head', 'hand']).default('head').describe('Where the torch sits.'),
  torchMaxLights: whole(1, 16).default(4).describe('The most beams that one player draws, their own included.'),
  torchDrawDistance: between(1, 400).default(50).describe("Metres within which other divers' beams are drawn."),
  torchDirection: vector(1)
    .refine((axes) => axes.some((axis) => axis !== 0), { error: 'a direction, so not all zeros' })
    .default([0, 1, 0])
    .describe("Where the beam points, along the head bone's axes: up, forward, sideways."),
  torchColor: color.default('#e8f6ff').describe("The beam's colour."),
  torchReach: between(1, 200).default(30).describe("The beam's length in metres."),
  torchAngle: between(1, 90).default(25).describe("The beam's outer angle in degrees."),
  torchBrightness: between(0.1, 100).default(8).describe("The beam's brightness."),

  hudEnabled: flag.default(true).describe('Without the HUD, warnings come as notices.'),
  hudKey: key.default('O').describe('The key that hides and shows the HUD, for new players.'),
  hudUpdateIntervalMs: milliseconds(50, 2000).default(250).describe('The least time between two HUD updates.'),
  hudFollowGameHud: flag.default(true).describe("Hides the HUD while a script hides the game's own."),
  hudAnchor: oneOf(HUD_ANCHORS).default('bottom-right').describe('The corner or edge that the HUD sits in.'),
  hudOffset: z
    .tuple([between(-4000, 4000), between(-4000, 4000)], { error: 'two numbers, like [32, 32]' })
    .default([32, 32])
    .describe('Pixels at 1080p, [across, down], inward from the anchored edges.'),
  hudScale: between(0.5, 3).default(1).describe("The HUD's size."),
  hudUnits: oneOf(['metric', 'imperial'])
    .default('metric')
    .describe('Metres and bar, or feet and psi. Settings are always in metres and bar.'),
  hudDisplay: oneOf(['time', 'pressure', 'both']).default('both').describe('How the HUD shows oxygen.'),
  hudVolume: between(0, 1).default(0.5).describe('How loud warnings sound; 0 is silent.'),
  hudColors: section({
    panel: color.default(HUD_COLORS.panel),
    text: color.default(HUD_COLORS.text),
    normal: color.default(HUD_COLORS.normal),
    caution: color.default(HUD_COLORS.caution),
    danger: color.default(HUD_COLORS.danger),
  })
    .default(HUD_COLORS)
    .describe("The HUD's colours."),
  hudSummary: flag.default(true).describe('Shows a summary card after a dive.'),
  deepWarningDepth: between(0, 1000).default(40).describe('Metres from which the depth is in the warning colour.'),
  reservePressure: between(0, 300).default(50).describe('Bar below which the pressure is red. A full tank has 300.'),

  texts: z
    .record(matching(LANGUAGE_CODE, 'a language code'), textsSchema, {
      error: 'texts by lower-case language code, like { "en": { "gear_off": "Gear stowed." } }',
    })
    .default({})
    .describe('Your own texts, by language and by their key in locales/en.json: { "en": { "gear_off": "Stowed." } }.'),
});
