import * as z from 'zod';
import english from '../../locales/en.json';
import { LEAST_SCALE, MOST_SCALE } from '../hud-scale';
import { about, type Option } from './about';
import {
  DEFAULT_GEAR_ITEM,
  DEFAULT_PROPS,
  DEFAULT_TANKS,
  HUD_ANCHORS,
  HUD_COLORS,
  HUD_MARGIN,
  TORCH_KEYS,
} from './defaults';
import { perTank, REFILLS, SUITS, station, tank } from './entries';
import { INVENTORY_HELP, LANGUAGE_HELP, PAY_FROM_HELP, UI_HELP } from './help';
import {
  between,
  color,
  flag,
  itemName,
  key,
  matching,
  milliseconds,
  oneOf,
  orFalse,
  placement,
  resourceName,
  section,
  swimSpeed,
  vector,
  wetsuit,
  whole,
} from './values';

export const LANGUAGE_CODE = /^[a-zA-Z]{2,3}([-_][a-zA-Z]{2,4})?$/;
const MOST_TANKS = 200;
const PAY_FROM = 'a list like ["cash"], ["bank"] or ["cash", "bank"]';

const text = matching(/^[\s\S]{1,300}$/, 'a text of 1 to 300 characters');

/** Texts come and go between versions, so this one drops an unknown key. */
export const textsSchema = section(
  Object.fromEntries(Object.entries(english).map(([name, words]) => [name, text.optional().describe(words)])),
).strip();

const tanks = {
  tanks: z
    .record(
      itemName,
      z.union([tank, z.literal(false)], { error: 'like { "capacity": 300 }, or false to remove the tank' }),
      { error: 'tanks by item name, like { "pony": { "capacity": 120 } }' },
    )
    .refine((all) => Object.keys(all).length <= MOST_TANKS, { error: `at most ${MOST_TANKS} tanks` })
    .default(DEFAULT_TANKS)
    .describe('Tanks by item name. Entries add to these four or change them; false removes one. Each may have:'),
};

const stations = {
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
    .meta(
      about('Stations charge', PAY_FROM_HELP, [
        [['cash'], 'Cash'],
        [['bank'], 'The bank'],
        [['cash', 'bank'], 'Cash, or else the bank'],
        [['bank', 'cash'], 'The bank, or else cash'],
      ]),
    ),
};

const rules = {
  decayRate: perTank.decayRate
    .default(1)
    .meta(about('Drain', 'Oxygen used each second just under the surface. At 2, every tank lasts half as long.')),
  depthDecay: perTank.depthDecay
    .default(true)
    .meta(about('Tanks drain faster with depth', 'Twice as fast at 30 m, and three times at 60 m.')),
  maxDecayFactor: between(1, 100)
    .default(4)
    .meta(about('Most drain by depth', 'The most that depth multiplies the drain by.')),
  tooDeepDepth: perTank.tooDeepDepth
    .default(120)
    .meta(
      about(
        'Depth limit (metres)',
        'From here the diver is told to go up. The game is reported to kill from about 150.',
      ),
    ),
  tooDeepDecayFactor: perTank.tooDeepDecayFactor
    .default(1)
    .meta(about('Leak below the limit', 'Below the depth limit the drain is multiplied by this. 1 is no leak.')),
  refill: perTank.refill
    .default('any')
    .meta(about('Tanks are refilled by', 'Staff and scripts can fill any tank.', REFILLS)),
  dressInWater: oneOf(['anywhere', 'surface', 'never'])
    .default('anywhere')
    .meta(
      about('Putting gear on in the water', 'Where in the water the gear can be put on.', [
        ['anywhere', 'Anywhere'],
        ['surface', 'Only at the surface'],
        ['never', 'Never'],
      ]),
    ),
  sharing: perTank.sharing
    .default(true)
    .meta(about('Sharing oxygen', 'A diver can share oxygen with a player who has none.')),
  removeGearWhenEmpty: flag
    .default(false)
    .meta(about('Empty gear comes off', 'Takes the gear off once a diver with an empty tank is out of the water.')),
  keepGearWhenDowned: flag
    .default(true)
    .meta(about('A downed diver keeps the gear', 'The tank rests until they are revived or brought ashore.')),
  maxTimeUnderwaterOutOfAir: between(0.1, 50, 'a number of seconds')
    .default(10)
    .meta(about('Last breath (seconds)', 'The time from an empty tank to drowning.')),
  maxTimeUnderwater: z
    .union([between(1, 3600, '"own", -1, or a number of seconds'), z.literal(-1), z.literal('own')], {
      error: '"own", -1, or a number of seconds',
    })
    .default('own')
    .meta(
      about(
        'Breath after the gear comes off',
        '"own" is what the player had before. A number of seconds stays for good, and -1 is reported to restore the ' +
          "game's own.",
      ),
    ),
};

const ANCHORS: Option[] = HUD_ANCHORS.map((anchor) => [
  anchor,
  anchor
    .replace('-', ' ')
    .replace('center', 'centre')
    .replace(/^./, (first) => first.toUpperCase()),
]);

const hud = {
  hudAnchor: oneOf(HUD_ANCHORS)
    .default('bottom-right')
    .meta(about('Place', 'The corner or edge that the gauge sits in.', ANCHORS)),
  hudOffset: z
    .tuple([between(-4000, 4000), between(-4000, 4000)], { error: 'two numbers, like [32, 32]' })
    .optional()
    .meta({
      ...about(
        'Distance from the edges',
        'Two numbers: pixels at 1080p inward from the side, and from the top or bottom. A centred axis starts at 0. The gauge never leaves the screen.',
      ),
      examples: [[HUD_MARGIN, HUD_MARGIN]],
    }),
  hudScale: between(LEAST_SCALE, MOST_SCALE).default(1).meta(about('Size', 'At 1.5 the gauge is half as large again.')),
  hudUnits: oneOf(['metric', 'imperial'])
    .default('metric')
    .meta(
      about('Units', 'What the gauge shows. Settings are always in metres and bar.', [
        ['metric', 'Metres and bar'],
        ['imperial', 'Feet and psi'],
      ]),
    ),
  hudDisplay: oneOf(['time', 'pressure', 'both'])
    .default('both')
    .meta(
      about('Oxygen is shown as', 'Without the time, divers must work it out themselves.', [
        ['both', 'Time left and pressure'],
        ['time', 'Time left'],
        ['pressure', 'Pressure'],
      ]),
    ),
  hudVolume: between(0, 1)
    .default(0.5)
    .meta(
      about('Volume', "How loud warnings sound. 0 is silent, and 1 the loudest. The game's effects volume counts too."),
    ),
  hudGuide: flag
    .default(true)
    .meta(
      about(
        'Arrow',
        "It points to the diver's waypoint, their boat, or where they went in. Scripts' targets always show.",
      ),
    ),
  hudSummary: flag.default(true).meta(about('Card after a dive', 'It shows the depths, the time and the oxygen used.')),
  hudPlayerSettings: flag
    .default(true)
    .meta(about('Players can change it', 'Each can choose the place, size, units and volume, with /divesettings.')),
  hudEnabled: flag
    .default(true)
    .meta(about('Show the gauge', 'Without it there are no sounds, and warnings come as notices.')),
  hudFollowGameHud: flag
    .default(true)
    .meta(about("Hide it with the game's HUD", "Hides the gauge while a script hides the game's own HUD.")),
  hudColors: section({
    panel: color.default(HUD_COLORS.panel).meta(about('Panel colour', 'The background.')),
    text: color.default(HUD_COLORS.text).meta(about('Text colour', 'The figures.')),
    normal: color.default(HUD_COLORS.normal).meta(about('Usual colour', 'The ring while all is well.')),
    caution: color.default(HUD_COLORS.caution).meta(about('Caution colour', 'The first warnings.')),
    danger: color.default(HUD_COLORS.danger).meta(about('Danger colour', 'The last warnings.')),
  })
    .default(HUD_COLORS)
    .describe("The gauge's colours."),
};

const warnings = {
  warnAtSeconds: z
    .array(between(1, 3600, 'a number of seconds'), { error: 'a list like [60, 30, 10]' })
    .max(10, { error: 'a list of at most 10 figures' })
    .default([60, 30, 10])
    .meta(about('"Low oxygen" at (seconds)', 'Warns once at each of these figures of time left.')),
  ascentSpeed: between(0.1, 10)
    .default(1.5)
    .meta(about('Way up (metres a second)', 'The speed that "Turn around" assumes. With less, it comes earlier.')),
  deepWarningDepth: between(0, 1000)
    .default(40)
    .meta(about('Deep from (metres)', 'From here the depth is in the caution colour.')),
  reservePressure: between(0, 300)
    .default(50)
    .meta(about('Reserve (bar)', 'Below this the pressure is in the danger colour. A full tank has 300.')),
};

const torch = {
  torch: perTank.torch.default(true).meta(about('Divers have a torch', 'Players nearby see its beam too.')),
  torchMount: oneOf(['head', 'hand'])
    .default('head')
    .meta(
      about('It sits', 'The beam always points where the diver looks.', [
        ['head', 'On the head'],
        ['hand', 'In the hand'],
      ]),
    ),
  torchColor: color.default('#e8f6ff').meta(about('Colour', "The beam's colour.")),
  torchReach: between(1, 200).default(30).meta(about('Reach (metres)', "The beam's length.")),
  torchAngle: between(1, 90).default(25).meta(about('Width (degrees)', "The beam's outer angle.")),
  torchBrightness: between(0.1, 100).default(8).meta(about('Brightness', 'It can only be judged in the game.')),
};

const suit = {
  wetsuit: wetsuit
    .default(false)
    .meta(
      about(
        'Wetsuit',
        'Divers get their own clothes back afterwards. For a suit of your own, see docs/settings.md.',
        SUITS,
      ),
    ),
  swimSpeed: swimSpeed.default(1).meta(about('Swim speed', 'How much faster a diver swims. 1 is the usual speed.')),
};

const keys = {
  torchKey: key.optional().meta({
    ...about('Torch key', 'Left out, it is J, or Y on ESX. FiveM keeps the key of each player who has had one.'),
    examples: [TORCH_KEYS.usual],
  }),
  hudKey: key.default('O').meta(about('Gauge key', 'Hides and shows the gauge. It too is only for new players.')),
  shareKey: key.default('G').meta(about('Sharing key', 'Shares oxygen. It too is only for new players.')),
};

const times = {
  putOnSuitTimeMs: perTank.putOnSuitTimeMs
    .default(5000)
    .meta(about('Putting gear on (milliseconds)', '1000 is one second.')),
  takeOffSuitTimeMs: perTank.takeOffSuitTimeMs
    .default(5000)
    .meta(about('Taking it off (milliseconds)', '1000 is one second.')),
  refillTankTimeMs: milliseconds(0, 60_000)
    .default(5000)
    .meta(about('A refill (milliseconds)', 'By cartridge or at a station.')),
  swapTankTimeMs: milliseconds(0, 60_000)
    .default(1500)
    .meta(about('Swapping tanks (milliseconds)', 'It must fit into the last breath.')),
};

const items = {
  gearItem: orFalse(itemName, '"diving_gear", in lower case')
    .default(DEFAULT_GEAR_ITEM)
    .meta(about('Gear item', 'Mask, regulator and torch. If there is none, every tank includes them.')),
  cartridgeItem: orFalse(itemName, '"diving_fill", in lower case')
    .default('diving_fill')
    .meta(about('Cartridge item', 'It refills one tank. A server need not have one.')),
  diveCommandRestricted: flag
    .default(false)
    .meta(about('/dive needs a permission', 'Only without an inventory. Grant command.dive in server.cfg.')),
};

const server = {
  inventory: resourceName.default('auto').describe(INVENTORY_HELP),
  ui: resourceName.default('auto').describe(UI_HELP),
  texts: z
    .record(matching(LANGUAGE_CODE, 'a language code like "de" or "pt-br"'), textsSchema, {
      error: 'texts by language code, like { "en": { "gear_off": "Gear stowed." } }',
    })
    .default({})
    .describe(
      `Your own texts, by language and by their key in locales/en.json: { "en": { "gear_off": "Stowed." } }. ${LANGUAGE_HELP}`,
    ),
};

const props = {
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
};

const cost = {
  propDrawDistance: between(1, 400)
    .default(80)
    .meta(about('Props are seen within (metres)', "Other divers' tanks, masks and torches.")),
  torchDrawDistance: between(1, 400).default(50).meta(about('Beams are seen within (metres)', "Other divers' beams.")),
  torchMaxLights: whole(1, 16)
    .default(4)
    .meta(about('Most beams at once', 'The most that one player draws, their own included.')),
  gearWatchdogIntervalMs: milliseconds(100, 5000)
    .default(1000)
    .meta(about('Repair interval (milliseconds)', 'How often props and breathing are repaired.')),
  hudUpdateIntervalMs: milliseconds(50, 2000)
    .default(250)
    .meta(about('Gauge interval (milliseconds)', 'The least time between two updates of the gauge.')),
};

/** By heading, in the order of the example file and of the setup page. */
export const SETTING_GROUPS = {
  Tanks: tanks,
  Stations: stations,
  Rules: rules,
  Gauge: hud,
  Warnings: warnings,
  Torch: torch,
  Wetsuit: suit,
  Keys: keys,
  Times: times,
  'Item names': items,
  Performance: cost,
  'Your server': server,
  Props: props,
};

/** The one home of every default and description. */
export const settingsSchema = section({
  ...tanks,
  ...stations,
  ...rules,
  ...hud,
  ...warnings,
  ...torch,
  ...suit,
  ...keys,
  ...times,
  ...items,
  ...cost,
  ...server,
  ...props,
});
