import * as z from 'zod';
import english from '../../locales/en.json';
import { LEAST_SCALE, MOST_SCALE } from '../hud-scale';
import { INVENTORY_HELP, PAY_FROM_HELP, UI_HELP } from './help';
import {
  between,
  color,
  flag,
  groups,
  itemName,
  key,
  matching,
  milliseconds,
  oneOf,
  orFalse,
  type Placement,
  PROP_SAMPLE,
  placement,
  placementShape,
  resourceName,
  section,
  swimSpeed,
  vector,
  wetsuit,
  whole,
} from './values';

export const DEFAULT_TANKS: Record<string, { capacity: number }> = {
  diving_tank_small: { capacity: 300 },
  diving_tank_medium: { capacity: 600 },
  diving_tank_large: { capacity: 900 },
  diving_tank_xl: { capacity: 1200 },
};

export const DEFAULT_GEAR_ITEM = 'diving_gear';

export const DEFAULT_PROPS = {
  tankProp: { model: 'p_s_scuba_tank_s', bone: 24818, offset: [-0.25, -0.25, 0], rotation: [180, 90, 0] },
  maskProp: { model: 'p_d_scuba_mask_s', bone: 12844, offset: [0, 0, 0], rotation: [180, 90, 0] },
  // The model shines along its own -y, and the head's forward is +y.
  headTorchProp: { model: 'prop_cs_police_torch', bone: 31086, offset: [0.08, 0.02, 0.11], rotation: [0, 0, 180] },
  handTorchProp: { model: 'prop_cs_police_torch_02', bone: 28422, offset: [0, 0, 0], rotation: [0, 0, 100] },
} satisfies Record<string, Placement>;

export const HUD_ANCHORS = [
  'top-left',
  'top-center',
  'top-right',
  'middle-left',
  'middle-right',
  'bottom-left',
  'bottom-center',
  'bottom-right',
] as const;

/** On ESX, J opens a stock menu that takes the keyboard. */
export const TORCH_KEYS = { usual: 'J', onEsx: 'Y' };

export const HUD_MARGIN = 32;
const HUD_COLORS = { panel: '#06121c', text: '#ffffff', normal: '#7fdbff', caution: '#ffd23f', danger: '#ff7a66' };

export const LANGUAGE_CODE = /^[a-zA-Z]{2,3}([-_][a-zA-Z]{2,4})?$/;
const MOST_TANKS = 200;
const PAY_FROM = 'a list like ["cash"], ["bank"] or ["cash", "bank"]';

const ownProp = orFalse(section(placementShape).partial(), PROP_SAMPLE).optional();

/** The general settings that a tank can have its own value of. */
const perTank = {
  decayRate: between(0.01, 100),
  depthDecay: flag,
  tooDeepDepth: between(1, 1000),
  tooDeepDecayFactor: between(1, 100),
  putOnSuitTimeMs: milliseconds(0, 60_000),
  takeOffSuitTimeMs: milliseconds(0, 60_000),
  sharing: flag,
  torch: flag,
  refill: oneOf(['any', 'station', 'never', 'surface']),
};

const tank = section({
  // The lowest catches 1.800, which some countries write for 1800.
  capacity: between(10, 86_400, 'a number of seconds').optional().describe('Seconds of breathing at the surface.'),
  groups: groups.optional().describe('Who may wear it, as { "job": lowest grade }. Everyone, if left out.'),
  onDuty: flag.optional().describe('A job in groups counts only while the player is on duty in it.'),
  prop: ownProp.describe('How it looks on the back. It is written like tankProp, far below.'),
  maskProp: ownProp.describe('Its own mask, in the same way.'),
  torchProp: ownProp.describe('Its own torch, in the same way.'),
  wetsuit: wetsuit.optional().describe('Its own wetsuit.'),
  swimSpeed: swimSpeed.optional().describe('Its own swim speed.'),
  includesGear: flag.optional().describe('It needs no gearItem: it is mask and tank in one.'),
  percentKey: matching(/^\w{1,64}$/, 'a metadata key like "oxy"')
    .optional()
    .describe(
      'Only for switching over: where the old resource kept the fill, in percent. An item without it is empty.',
    ),
  decayRate: perTank.decayRate.optional().describe('Its own drain at the surface.'),
  depthDecay: perTank.depthDecay.optional().describe('Whether depth adds to its drain.'),
  tooDeepDepth: perTank.tooDeepDepth.optional().describe('The depth that it is rated for.'),
  tooDeepDecayFactor: perTank.tooDeepDecayFactor.optional().describe('How much it leaks below that depth.'),
  putOnSuitTimeMs: perTank.putOnSuitTimeMs.optional().describe('How long putting it on takes.'),
  takeOffSuitTimeMs: perTank.takeOffSuitTimeMs.optional().describe('How long taking it off takes.'),
  sharing: perTank.sharing.optional().describe('Whether its oxygen can be shared.'),
  torch: perTank.torch.optional().describe('Whether it has a torch.'),
  refill: perTank.refill.optional().describe('What refills it.'),
});

const station = section({
  position: vector(20_000).describe('Where it is, as [x, y, z].'),
  radius: between(0.5, 20, 'a number of metres')
    .default(1.5)
    .describe('How large the spot is, in metres. Target scripts get at least 1.5.'),
  pricePerMinute: between(0, 1e6).default(0).describe('Dollars for each 60 seconds of missing oxygen.'),
  blip: section({ sprite: whole(0, 2000).default(729), color: whole(0, 255).default(3) })
    .optional()
    .describe('Shows it on the map; {} gives the default look.'),
  groups: groups.optional().describe('Who may use it, as { "job": lowest grade }. Everyone, if left out.'),
  freeFor: groups.optional().describe('Who fills for free, as { "job": lowest grade }.'),
  onDuty: flag.optional().describe('A job in groups or freeFor counts only while the player is on duty in it.'),
});

const text = matching(/^[\s\S]{1,300}$/, 'a text of 1 to 300 characters');

/** Texts come and go between versions, so this one drops an unknown key. */
export const textsSchema = section(
  Object.fromEntries(Object.entries(english).map(([name, words]) => [name, text.optional().describe(words)])),
).strip();

const common = {
  tanks: z
    .record(
      itemName,
      z.union([tank, z.literal(false)], { error: 'like { "capacity": 300 }, or false to remove the tank' }),
      { error: 'tanks by item name, like { "pony": { "capacity": 120 } }' },
    )
    .refine((tanks) => Object.keys(tanks).length <= MOST_TANKS, { error: `at most ${MOST_TANKS} tanks` })
    .default(DEFAULT_TANKS)
    .describe('Tanks by item name. Entries add to these four or change them; false removes one. Each may have:'),
  refillStations: z
    .array(station, { error: 'a list in [ ]' })
    .max(100, { error: 'a list of at most 100 stations' })
    .default([])
    .describe('Places that refill tanks for money. Each may have:'),
  payFrom: z
    .array(oneOf(['cash', 'bank']), { error: PAY_FROM })
    .min(1, { error: PAY_FROM })
    .max(2, { error: PAY_FROM })
    .default(['cash'])
    .describe(PAY_FROM_HELP),
  wetsuit: wetsuit
    .default(false)
    .describe("True dresses divers in the game's suit and fins. For your own: docs/settings.md."),
  swimSpeed: swimSpeed.default(1).describe('How much faster a diver swims. 1 is the usual speed.'),
  hudAnchor: oneOf(HUD_ANCHORS).default('bottom-right').describe('The corner or edge that the HUD sits in.'),
  hudUnits: oneOf(['metric', 'imperial'])
    .default('metric')
    .describe('Metres and bar, or feet and psi. Settings are always in metres and bar.'),
};

const server = {
  inventory: resourceName.default('auto').describe(INVENTORY_HELP),
  ui: resourceName.default('auto').describe(UI_HELP),
  gearItem: orFalse(itemName, '"diving_gear", in lower case')
    .default(DEFAULT_GEAR_ITEM)
    .describe('The item that is mask, regulator and torch. With false there is none, and every tank includes them.'),
  cartridgeItem: orFalse(itemName, '"diving_fill", in lower case')
    .default('diving_fill')
    .describe('The item that refills a tank, or false if the server has none.'),
  diveCommandRestricted: flag.default(false).describe('With "inventory": "none", /dive needs the ACE command.dive.'),
  texts: z
    .record(matching(LANGUAGE_CODE, 'a language code like "de" or "pt-br"'), textsSchema, {
      error: 'texts by language code, like { "en": { "gear_off": "Gear stowed." } }',
    })
    .default({})
    .describe(
      'Your own texts, by language and by their key in locales/en.json: { "en": { "gear_off": "Stowed." } }. ' +
        'The language itself comes from "setr ox:locale de" or "setr qb_locale de" in server.cfg.',
    ),
};

const rules = {
  decayRate: perTank.decayRate.default(1).describe('Oxygen used per second just under the surface.'),
  depthDecay: perTank.depthDecay.default(true).describe('Every 30 m of depth adds decayRate once more.'),
  tooDeepDecayFactor: perTank.tooDeepDecayFactor
    .default(1)
    .describe('Below tooDeepDepth the regulator leaks: the drain is multiplied by this.'),
  refill: perTank.refill
    .default('any')
    .describe(
      'What refills a tank: a cartridge or a station, only a station, nothing, or the tank itself out of the water.',
    ),
  dressInWater: oneOf(['anywhere', 'surface', 'never'])
    .default('anywhere')
    .describe('Where in the water the gear can be put on.'),
  removeGearWhenEmpty: flag
    .default(false)
    .describe('Takes the gear off once a diver with an empty tank is out of the water.'),
  keepGearWhenDowned: flag
    .default(true)
    .describe(
      'A diver who is downed under water keeps the gear, and the tank rests until they are revived or brought up.',
    ),
  sharing: perTank.sharing.default(true).describe('A diver can share oxygen with a player who has none.'),
  maxTimeUnderwater: z
    .union([between(1, 3600, '"own", -1, or a number of seconds'), z.literal(-1), z.literal('own')], {
      error: '"own", -1, or a number of seconds',
    })
    .default('own')
    .describe(
      'The breath after the gear comes off. "own" is what the player had before. A number of seconds stays for ' +
        "good, and -1 is reported to restore the game's own.",
    ),
  maxTimeUnderwaterOutOfAir: between(0.1, 50, 'a number of seconds')
    .default(10)
    .describe('Seconds from an empty tank to drowning.'),
};

const keys = {
  torchKey: key.optional().meta({
    description:
      'The torch key for new players; FiveM keeps the binding of those who have one. Left out, it is J, or Y on ESX.',
    examples: [TORCH_KEYS.usual],
  }),
  hudKey: key.default('O').describe('The key that hides and shows the HUD, for new players.'),
  shareKey: key.default('G').describe('The key that shares oxygen, for new players.'),
};

const times = {
  putOnSuitTimeMs: perTank.putOnSuitTimeMs.default(5000).describe('How long putting the gear on takes.'),
  takeOffSuitTimeMs: perTank.takeOffSuitTimeMs.default(5000).describe('How long taking it off takes.'),
  refillTankTimeMs: milliseconds(0, 60_000).default(5000).describe('How long a refill takes.'),
  swapTankTimeMs: milliseconds(0, 60_000).default(1500).describe('How long swapping tanks takes.'),
};

const hud = {
  hudEnabled: flag.default(true).describe('Without the HUD, warnings come as notices.'),
  hudDisplay: oneOf(['time', 'pressure', 'both']).default('both').describe('How the HUD shows oxygen.'),
  hudScale: between(LEAST_SCALE, MOST_SCALE).default(1).describe("The HUD's size."),
  hudOffset: z
    .tuple([between(-4000, 4000), between(-4000, 4000)], { error: 'two numbers, like [32, 32]' })
    .optional()
    .meta({
      description: 'Pixels at 1080p, [across, down], inward from the anchored edges. Left out, a centred axis has 0.',
      examples: [[HUD_MARGIN, HUD_MARGIN]],
    }),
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
  hudPlayerSettings: flag
    .default(true)
    .describe('Each player can change the place, size, units and volume for themselves, with /divesettings.'),
  hudGuide: flag
    .default(true)
    .describe(
      "An arrow points to the diver's waypoint, their boat, or where they went in. Scripts' targets always show.",
    ),
  hudSummary: flag.default(true).describe('Shows a summary card after a dive.'),
};

const torch = {
  torch: perTank.torch.default(true).describe('With false, divers have no torch.'),
  torchMount: oneOf(['head', 'hand']).default('head').describe('Where the torch sits.'),
  torchColor: color.default('#e8f6ff').describe("The beam's colour."),
  torchReach: between(1, 200).default(30).describe("The beam's length in metres."),
  torchAngle: between(1, 90).default(25).describe("The beam's outer angle in degrees."),
  torchBrightness: between(0.1, 100).default(8).describe("The beam's brightness."),
};

const warnings = {
  warnAtSeconds: z
    .array(between(1, 3600, 'a number of seconds'), { error: 'a list like [60, 30, 10]' })
    .max(10, { error: 'a list of at most 10 figures' })
    .default([60, 30, 10])
    .describe('Warns once at each of these figures of time left.'),
  ascentSpeed: between(0.1, 10).default(1.5).describe('Metres per second that "turn around" assumes for the way up.'),
  tooDeepDepth: perTank.tooDeepDepth
    .default(120)
    .describe('Metres from which the diver is told to go up. The game is reported to kill from about 150.'),
  deepWarningDepth: between(0, 1000).default(40).describe('Metres from which the depth is in the warning colour.'),
  reservePressure: between(0, 300).default(50).describe('Bar below which the pressure is red. A full tank has 300.'),
  maxDecayFactor: between(1, 100).default(4).describe('The most that depth multiplies the drain by.'),
};

const fineTuning = {
  tankProp: placement(DEFAULT_PROPS.tankProp).describe(
    'The tank on the back. False hides a prop, and "/divegear tune" finds its figures.',
  ),
  maskProp: placement(DEFAULT_PROPS.maskProp).describe('The mask.'),
  headTorchProp: placement(DEFAULT_PROPS.headTorchProp).describe('The torch, when torchMount is "head".'),
  handTorchProp: placement(DEFAULT_PROPS.handTorchProp).describe('The torch, when torchMount is "hand".'),
  torchDirection: vector(1)
    .refine((axes) => axes.some((axis) => axis !== 0), { error: 'a direction, so not all zeros' })
    .default([0, 1, 0])
    .describe("Where the beam points, along the head bone's axes: up, forward, sideways."),
  propDrawDistance: between(1, 400).default(80).describe("Metres within which other divers' props are shown."),
  torchDrawDistance: between(1, 400).default(50).describe("Metres within which other divers' beams are drawn."),
  torchMaxLights: whole(1, 16).default(4).describe('The most beams that one player draws, their own included.'),
  gearWatchdogIntervalMs: milliseconds(100, 5000).default(1000).describe('How often props and breathing are repaired.'),
  hudUpdateIntervalMs: milliseconds(50, 2000).default(250).describe('The least time between two HUD updates.'),
  hudFollowGameHud: flag.default(true).describe("Hides the HUD while a script hides the game's own."),
};

/** By heading, in the order of the example file. */
export const SETTING_GROUPS = {
  'What most owners change': common,
  'Your server': server,
  'Rules of diving': rules,
  Keys: keys,
  'How long things take': times,
  'The HUD': hud,
  'The torch': torch,
  'Fine tuning: warnings': warnings,
  'Fine tuning: props and cost': fineTuning,
};

/** The one home of every default and description. */
export const settingsSchema = section({
  ...common,
  ...server,
  ...rules,
  ...keys,
  ...times,
  ...hud,
  ...torch,
  ...warnings,
  ...fineTuning,
});
