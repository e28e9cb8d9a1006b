import type { Settings } from '../../src-shared/settings';
import * as game from '../bridge/lungs';
import type { LungMode } from '../rules/breath';
import type { Effect, Scene } from './effect';

/** A size of 0 might be taken for none. */
const SHORTEST_SECONDS = 0.1;

/** Long lungs and no drowning, but only while a supply pays. Vehicles and other scripts reset all of it. */
export class Lungs implements Effect {
  private woreGear = false;
  /** A buddy's own size is not known, so it is left as it is, and their breath is counted by filling and emptying. */
  private isResized: boolean;

  /** `mode` is what the lungs are in now, which after a restart may not be `own`. */
  constructor(
    private readonly settings: Settings,
    private mode: LungMode,
    private readonly onChange: () => void,
  ) {
    this.isResized = mode !== 'own';
  }

  apply(scene: Scene): undefined {
    const { ped, lungs, looks } = scene;
    const hasUndressed = this.woreGear && !looks;
    this.woreGear = looks !== null;
    this.isResized ||= this.woreGear && lungs.mode !== 'own';
    if (lungs.mode === 'own') this.giveBack(scene, hasUndressed);
    else if (lungs.mode === 'supplied') this.supply(ped, lungs.swimming);
    else this.limit(ped, lungs.breathSeconds);
  }

  release(scene: Scene): void {
    const { ped, lungs } = scene;
    if (lungs.mode !== 'own' && lungs.stopSeconds > 0) {
      // From here on only the game counts.
      this.isResized = true;
      this.limit(ped, lungs.stopSeconds);
    } else this.giveBack(scene, this.woreGear);
    this.woreGear = false;
  }

  private supply(ped: number, swimming: boolean): void {
    // The stroke may itself stop the lung timer, which can be the only sign that a seated player is under water.
    game.setScubaStroke(ped, swimming);
    game.setDrowning(ped, false);
    if (!swimming) game.setDrowningInVehicle(ped, false);
    if (this.isResized) game.setLungSize(ped, game.SUPPLIED_LUNG_SECONDS);
    // Should the game cap the size, full lungs carry the diver from a reset to the next repair.
    game.setLungsFull(true);
    this.enter('supplied');
  }

  private limit(ped: number, seconds: number): void {
    this.unprotect(ped);
    if (seconds > 0 && this.isResized) game.setLungSize(ped, Math.max(SHORTEST_SECONDS, seconds));
    // Emptied at whatever size they have: a script that keeps enlarging them would undo a smaller one.
    game.setLungsFull(seconds > 0);
    this.enter('holding');
  }

  /** A number in `maxTimeUnderwater` applies to everyone who has worn the gear, even on land. */
  private giveBack({ ped, lungs }: Scene, hasUndressed: boolean): void {
    const takesSetting = hasUndressed && this.settings.maxTimeUnderwater !== 'own';
    if (this.mode === 'own' && !takesSetting) return;
    this.unprotect(ped);
    if (this.isResized || takesSetting) game.setLungSize(ped, lungs.ownSeconds);
    this.isResized = false;
    // Under water they are given back only once the breath is over, and a new size must not be a second one.
    if (this.mode === 'supplied' || lungs.submerged) game.setLungsFull(!lungs.submerged);
    this.enter('own');
  }

  private unprotect(ped: number): void {
    if (this.mode !== 'supplied') return;
    game.setScubaStroke(ped, false);
    game.setDrowning(ped, true);
    game.setDrowningInVehicle(ped, true);
  }

  private enter(mode: LungMode): void {
    this.mode = mode;
    this.onChange();
  }
}
