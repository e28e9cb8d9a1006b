import type { Settings } from '../../src-shared/settings';
import * as game from '../bridge/lungs';
import type { LungTimer } from '../senses/lung-timer';
import type { Effect, LungWish, Scene } from './effect';

/** A size of 0 might be taken for none. */
const SHORTEST_SECONDS = 0.1;
/** The last of a breath stays in the lungs, so that `drown` sees whether emptying them works. */
const LAST_SECONDS = 1;

/**
 * Keeps the water from harming a player who has a supply or some breath left, by switching drowning off.
 * Their lungs keep their size until the breath is over, or the resource stops.
 */
export class Lungs implements Effect {
  /** The switches that we have turned off, and must turn on again. */
  private turnedOff: game.Switches | null = null;
  private hasStroke = false;
  private hadGearOn = false;

  constructor(
    private readonly settings: Settings,
    /** True if a stop of the resource has left the lungs larger. */
    private isResized: boolean,
    private readonly timer: LungTimer,
  ) {}

  apply(scene: Scene): undefined {
    const { ped, lungs } = scene;
    if (lungs.mode === 'own' && !this.turnedOff && !this.isResized && !this.takesSetting(scene)) return;

    this.setStroke(ped, lungs.mode === 'supplied' && lungs.woreGear && lungs.swimming);
    if (lungs.mode === 'supplied' || lungs.mode === 'holding') this.protect(ped, lungs);
    else this.unprotect(ped);

    if (lungs.mode === 'drowning' && lungs.woreGear) this.drown(ped);
    else this.giveSizeBack(scene);
    this.setTimer(lungs);
    this.timer.reread();
  }

  release(scene: Scene): void {
    const { ped, lungs } = scene;
    const wasProtected = this.turnedOff !== null;
    this.setStroke(ped, false);
    this.unprotect(ped);
    this.giveSizeBack({ ...scene, looks: null });
    if (!wasProtected || lungs.mode === 'own') return;

    // From here on only the game counts. A percentage is reported to go wrong after a new size, so it comes first.
    game.fillLungs();
    const areTooSmall = lungs.woreGear && game.readLungSeconds() < lungs.stopSeconds;
    if (areTooSmall) game.setLungSize(ped, Math.max(lungs.ownSeconds, lungs.stopSeconds));
  }

  /** A buddy without gear is back on the game's own timer once the sharing has ended. */
  private setTimer({ mode, woreGear, swimming, breathSeconds }: LungWish): void {
    const isHolding = mode === 'holding' && woreGear;
    // Other HUDs draw the timer, so a swimmer's follows their breath.
    if (isHolding && swimming) game.setLungSeconds(Math.max(LAST_SECONDS, breathSeconds));
    // Leaving a vehicle switches drowning on again, and full lungs carry the player to the next repair.
    else if (isHolding || mode === 'supplied') game.fillLungs();
  }

  private protect(ped: number, { switches, swimming }: LungWish): void {
    this.turnedOff = switches;
    if (switches.inWater) game.setDrowning(ped, false);
    if (switches.inVehicle && !swimming) game.setDrowningInVehicle(ped, false);
  }

  private unprotect(ped: number): void {
    if (this.turnedOff?.inWater) game.setDrowning(ped, true);
    if (this.turnedOff?.inVehicle) game.setDrowningInVehicle(ped, true);
    this.turnedOff = null;
  }

  /** Only for a swimmer: the stroke may stop the lung timer, which can be the only sign of a seated player's water. */
  private setStroke(ped: number, isOn: boolean): void {
    if (isOn || this.hasStroke) game.setScubaStroke(ped, isOn);
    this.hasStroke = isOn;
  }

  /** The game may take a percentage wrongly, and another script may undo a size. So each is tried in turn. */
  private drown(ped: number): void {
    if (game.readLungSeconds() <= SHORTEST_SECONDS) return;
    game.emptyLungs();
    if (game.readLungSeconds() <= SHORTEST_SECONDS) return;
    game.setLungSize(ped, SHORTEST_SECONDS);
    // A new size may fill them.
    game.emptyLungs();
    this.isResized = true;
  }

  /** A number in `maxTimeUnderwater` becomes the lungs of everyone who takes the gear off, even on land. */
  private takesSetting({ looks }: Scene): boolean {
    this.hadGearOn ||= looks !== null;
    return this.hadGearOn && !looks && this.settings.maxTimeUnderwater !== 'own';
  }

  private giveSizeBack(scene: Scene): void {
    const { ped, lungs, looks } = scene;
    if (!this.takesSetting(scene) && !this.isResized) return;
    game.setLungSize(ped, lungs.ownSeconds);
    // A new size must not be a second breath for someone who is slow to drown.
    if (lungs.submerged && lungs.mode === 'own') game.emptyLungs();
    this.isResized = false;
    this.hadGearOn = looks !== null;
  }
}
