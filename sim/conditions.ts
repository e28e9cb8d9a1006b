/** What differs between servers, and what is not known of the game. Tests run under each possibility. */
export interface Conditions {
  framework: 'qbox' | 'esx' | 'ox' | 'nd';
  strictBags: boolean;
  /** Networked objects made by a client are refused. */
  lockdown: boolean;
  /** Who hears `playerDropped` first. */
  dropOrder: 'inventory' | 'resource';
  /** Another resource's hook waits inside AddItem and RemoveItem, so they give a promise. */
  hooksWait: boolean;
  /** The `ox:locale` convar. */
  locale: string;

  /** SetPedMaxTimeUnderwater stops at 50 s. */
  lungCap: boolean;
  /** SetPedMaxTimeUnderwater also fills the lungs. */
  maxFillsLungs: boolean;
  /** SetEnableScuba alone keeps a ped breathing. */
  scubaBreathes: boolean;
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
  strictBags: true,
  lockdown: true,
  dropOrder: 'inventory',
  hooksWait: false,
  locale: 'en',
  lungCap: true,
  maxFillsLungs: false,
  scubaBreathes: false,
  hudHiddenFollows: true,
  headForward: 'y',
  waveMeters: 0,
  probeFailure: 'none',
  modelLoadMs: 120,
  invalidModels: [],
  creationFails: false,
  pedDelayMs: 300,
};
