import { about, type Option } from './about';
import {
  between,
  flag,
  groups,
  matching,
  milliseconds,
  oneOf,
  orFalse,
  PROP_SAMPLE,
  placementShape,
  section,
  swimSpeed,
  vector,
  wetsuit,
  whole,
} from './values';

// One tank, and one station.

const ownProp = orFalse(section(placementShape).partial(), PROP_SAMPLE).optional();

/** The general settings that a tank can have its own value of. */
export const perTank = {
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

export const REFILLS: Option[] = [
  ['any', 'A cartridge or a station'],
  ['station', 'Only a station'],
  ['never', 'Nothing'],
  ['surface', 'Itself, out of the water'],
];

export const SUITS: Option[] = [
  [false, 'None'],
  [true, "The game's suit and fins"],
];

const ABOUT_DUTY = about('Only on duty', 'The jobs above count only while the player is on duty in them.');

export const tank = section({
  // The lowest catches 1.800, which some countries write for 1800.
  capacity: between(10, 86_400, 'a number of seconds')
    .optional()
    .meta(about('Oxygen (seconds)', 'How long it lasts at the surface. 600 is ten minutes.')),
  groups: groups
    .optional()
    .meta(about('Who may wear it', 'Jobs or gangs, each with its lowest grade. With none, everyone.')),
  onDuty: flag.optional().meta(ABOUT_DUTY),
  includesGear: flag.optional().meta(about('Needs no gear item', 'It is mask and tank in one.')),
  refill: perTank.refill.optional().meta(about('Refilled by', 'What refills it.', REFILLS)),
  tooDeepDepth: perTank.tooDeepDepth.optional().meta(about('Depth limit (metres)', 'The depth that it is rated for.')),
  tooDeepDecayFactor: perTank.tooDeepDecayFactor
    .optional()
    .meta(about('Leak below the limit', 'Its drain is multiplied by this. 1 is no leak.')),
  decayRate: perTank.decayRate.optional().meta(about('Drain', 'Oxygen that it uses each second at the surface.')),
  depthDecay: perTank.depthDecay.optional().meta(about('Drains faster with depth', 'Twice as fast at 30 m.')),
  sharing: perTank.sharing.optional().meta(about('Can be shared', 'Its wearer can give oxygen to a buddy.')),
  torch: perTank.torch.optional().meta(about('Has a torch', 'Its wearer can light a torch.')),
  wetsuit: wetsuit.optional().meta(about('Wetsuit', 'What its wearer is dressed in.', SUITS)),
  swimSpeed: swimSpeed.optional().meta(about('Swim speed', 'How much faster its wearer swims.')),
  putOnSuitTimeMs: perTank.putOnSuitTimeMs
    .optional()
    .meta(about('Putting it on (milliseconds)', '1000 is one second.')),
  takeOffSuitTimeMs: perTank.takeOffSuitTimeMs
    .optional()
    .meta(about('Taking it off (milliseconds)', '1000 is one second.')),
  percentKey: matching(/^\w{1,64}$/, 'a metadata key like "oxy"')
    .optional()
    .meta(
      about(
        "Old resource's fill key",
        'Only for switching over: where the old resource kept the fill, in percent. Every item without that key is ' +
          'empty, also a new one.',
      ),
    ),
  prop: ownProp.describe('How it looks on the back. It is written like tankProp, far below.'),
  maskProp: ownProp.describe('Its own mask, in the same way.'),
  torchProp: ownProp.describe('Its own torch, in the same way.'),
});

const blip = section({
  sprite: whole(0, 2000).default(729).meta(about('Blip picture', "Its number in FiveM's list of blips.")),
  color: whole(0, 255).default(3).meta(about('Blip colour', "Its number in FiveM's list of blip colours.")),
});

export const station = section({
  position: vector(20_000).meta(about('Position', 'Where it is: x, y and z.')),
  pricePerMinute: between(0, 1e6)
    .default(0)
    .meta(about('Price per minute ($)', 'Dollars for each 60 seconds of missing oxygen. 0 is free.')),
  groups: groups
    .optional()
    .meta(about('Who may use it', 'Jobs or gangs, each with its lowest grade. With none, everyone.')),
  freeFor: groups.optional().meta(about('Who fills for free', 'Jobs or gangs, each with its lowest grade.')),
  onDuty: flag.optional().meta(ABOUT_DUTY),
  radius: between(0.5, 20, 'a number of metres')
    .default(1.5)
    .meta(about('Size (metres)', 'How large the spot is. Target scripts get at least 1.5.')),
  blip: blip.optional().meta(about('On the map', 'Shows a blip, which can have a sprite and a color of its own.')),
});
