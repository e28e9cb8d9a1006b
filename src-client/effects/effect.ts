import type { Looks } from '../../src-shared/settings';
import { BOTH_SWITCHES, type Switches } from '../bridge/lungs';
import { type LungMode, STOCK_LUNG_SECONDS } from '../rules/breath';

export interface LungWish {
  mode: LungMode;
  submerged: boolean;
  swimming: boolean;
  /** False for a buddy without gear, whose lungs keep their size whatever happens. */
  woreGear: boolean;
  /** Those that are ours to turn off: another script may have done so already. */
  switches: Switches;
  /** The size of the player's own lungs, as the settings want them afterwards. */
  ownSeconds: number;
  breathSeconds: number;
  /** What a submerged player keeps if the resource stops now. */
  stopSeconds: number;
}

/** For a player whom we have never had to protect. */
export const OWN_LUNGS: LungWish = {
  mode: 'own',
  submerged: false,
  swimming: false,
  woreGear: false,
  switches: BOTH_SWITCHES,
  ownSeconds: STOCK_LUNG_SECONDS,
  breathSeconds: 0,
  stopSeconds: 0,
};

/** A diver whose gear can be seen from here. */
export interface Sighting {
  /** The server id, or 0 for the own player. */
  id: number;
  ped: number;
  looks: Looks;
  lit: boolean;
  /** From the camera. Null for the own player. */
  distanceMeters: number | null;
}

/** How the game should be now. */
export interface Scene {
  ped: number;
  /** Or swimming: in no vehicle. */
  isOnFoot: boolean;
  lungs: LungWish;
  /** Null while the own player wears no gear. */
  looks: Looks | null;
  sightings: Sighting[];
}

/** Something that we do to the game. The watchdog holds the list. */
export interface Effect {
  /** Repairs toward the scene, and is called over and over. Returns true to be called again in a moment. */
  apply(scene: Scene): boolean | undefined;
  /** Undoes all of it, when no diver is about or the resource stops. */
  release(scene: Scene): void;
}
