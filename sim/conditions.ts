/** Which signs of a head under water the game gives for a ped that is not swimming. */
export interface Signals {
  pedLevel: boolean;
  vehicleLevel: boolean;
  /** IsEntityInWater, without which a head below the surface may be in a tunnel. */
  head: boolean;
  lungTimer: boolean;
}

export const NO_SIGNALS: Signals = { pedLevel: false, vehicleLevel: false, head: false, lungTimer: false };

/** What differs between servers, and what is not known of the game. Tests run under each possibility. */
export interface Conditions {
  /**
   * The first four run ox_inventory. `qb2024` is QBCore as of July 2024, `qbFork` the same with a fork of an older
   * qb-inventory under that name, and `own` an owner's own inventory.
   */
  framework: 'qbox' | 'esx' | 'ox' | 'nd' | 'qb' | 'qb2024' | 'qbFork' | 'own' | 'standalone';
  /** Whether ESX, or an own inventory, knows duty and job types. Qbox and QBCore always do, ox_core knows only duty, and ND neither. */
  tellsDuty: boolean;
  /** FiveM Enhanced is modelled from reports, each at its worst: see docs/testing.md. */
  edition: 'legacy' | 'enhanced';
  strictBags: boolean;
  /** Networked objects made by a client are refused. */
  lockdown: boolean;
  /** Who hears `playerDropped` first. */
  dropOrder: 'inventory' | 'resource';
  /** How long another resource's `swapItems` and `createItem` hooks make ox_inventory wait, or a write an own one. */
  hookWaitMs: number;
  /** What a stalled server gets to first. */
  afterStall: 'timers' | 'events';
  /** The medical script. With `none` a dead ped stays dead until a test revives it. */
  medical: 'none' | 'qbx' | 'qb' | 'esx' | 'wasabi';
  /** The framework's language convar. */
  locale: string;

  /** SetPedMaxTimeUnderwater stops at 50 s. */
  lungCap: boolean;
  /** SetPedMaxTimeUnderwater also fills the lungs. */
  maxFillsLungs: boolean;
  /**
   * What SetPlayerUnderwaterTimeRemaining does. `wrong` leaves 2 s whatever it is asked, once the lungs have another
   * size than the game's own. `locks` stops the timer until the head is above water.
   */
  lungPercentage: 'works' | 'wrong' | 'locks';
  /** The pressure at depth hurts even with drowning switched off. */
  pressureAlwaysHurts: boolean;
  /** SetEnableScuba alone keeps a ped breathing. */
  scubaBreathes: boolean;
  signals: Signals;
  /** What a ped does in the water once a medical script has resurrected it. */
  downedPed: 'swims' | 'lies' | 'sinks' | 'floats';
  /** The animation of cuffs plays on a swimmer. */
  cuffsShowInWater: boolean;
  hudHiddenFollows: boolean;
  /** The head bone's axis that points forward. */
  headForward: 'y' | '-z';

  waveMeters: number;
  /** `deep` fails below 20 m, `river` answers -100000, `height` leaves only the quads, `all` nothing. */
  probeFailure: 'none' | 'deep' | 'river' | 'height' | 'all';
  modelLoadMs: number;
  invalidModels: string[];
  creationFails: boolean;
  /** From a player's entering scope to their ped's appearing. Their bag does not wait for it. */
  pedDelayMs: number;
}

export const USUAL: Conditions = {
  framework: 'qbox',
  tellsDuty: true,
  edition: 'legacy',
  strictBags: true,
  lockdown: true,
  dropOrder: 'inventory',
  hookWaitMs: 0,
  afterStall: 'timers',
  medical: 'none',
  locale: 'en',
  lungCap: true,
  maxFillsLungs: false,
  lungPercentage: 'works',
  pressureAlwaysHurts: true,
  scubaBreathes: false,
  signals: { pedLevel: true, vehicleLevel: true, head: true, lungTimer: true },
  downedPed: 'lies',
  cuffsShowInWater: false,
  hudHiddenFollows: true,
  headForward: 'y',
  waveMeters: 0,
  probeFailure: 'none',
  modelLoadMs: 120,
  invalidModels: [],
  creationFails: false,
  pedDelayMs: 300,
};
