import type { Warning } from '../../src-shared/hud';
import { EVENT_PREFIX } from '../../src-shared/protocol';
import type { Settings } from '../../src-shared/settings';
import { formatTime } from '../../src-shared/texts';
import type { ClientDiveState } from '../../types/d4rk_divegear';
import { keyOf, readEffectsVolume } from '../bridge/screen';
import { now } from '../bridge/time';
import type { Ui } from '../bridge/ui/choose';
import { type Dive, newDive, sourceOf, supplyOf, supplyRules, timeLeftSeconds } from '../rules/dive';
import { earnsSummary, type Profile } from '../rules/profile';
import { gaugeOf, isOnLastBreath, isUnder, levelOf, sharingOf, shownInstruction, summaryOf } from '../rules/readout';
import { rounded } from '../rules/state';
import { isWithin } from '../rules/time';
import { NO_WARNINGS, newWarning, nextWarnings, type Warnings } from '../rules/warnings';
import type { Nearby } from '../senses/nearby';
import type { Senses } from '../senses/water';
import { COMMANDS, Hints } from './hints';
import { type Draw, type Hud, NOTHING } from './hud';
import { text } from './language';

const SUMMARY_MS = 8000;
/** How long the gauge shows out of the water. */
const LOOK_MS = 6000;
/** After a restart the gear is back by then, and "No oxygen" would be a false alarm. */
const RETURN_MS = 2000;

/** The pulse draws two frames a second of its own, and each frame costs the game a repaint. */
const PULSING_UPDATE_MS = 400;

/** One step of the loop. */
export interface Moment {
  dive: Dive;
  senses: Senses;
  surfaceZ: number;
  torch: boolean;
  isActive: boolean;
}

/** Changes with each dressing, swap and refill. */
function fillOf({ worn }: Dive): string | null {
  return worn && `${worn.token} ${worn.fillCount}`;
}

/** Decides what the player is shown and when: on the HUD, as a notice, or through `stateChanged`. */
export class Display {
  private readonly startedAtMs = now();
  private dive = newDive();
  private warnings: Warnings = NO_WARNINGS;
  private summary: { profile: Profile; atMs: number } | null = null;
  private lookedAtMs: number | undefined;
  private askedAtMs: number | undefined;
  private shown: { instruction: Warning | null; atMs: number } | null = null;
  private isAnnouncementDue = false;
  private announced = JSON.stringify({ worn: false });
  private readonly hints: Hints;

  constructor(
    private readonly settings: Settings,
    private readonly hud: Hud,
    private readonly ui: Ui,
    nearby: Nearby,
  ) {
    this.hints = new Hints(settings, nearby);
  }

  get hasBuddyInReach(): boolean {
    return this.hints.hasBuddyInReach;
  }

  instructionFor(dive: Dive): Warning | null {
    return shownInstruction(dive, this.warnings);
  }

  /** Shows the gauge for a few seconds, also out of the water. */
  look(): void {
    this.lookedAtMs = now();
    this.shown = null;
  }

  /** A look that the player has asked for, so it also shows a gauge that they have hidden for their dives. */
  lookOnRequest(): void {
    this.askedAtMs = now();
    this.look();
  }

  update(moment: Moment, nowMs: number): void {
    const { dive, isActive } = moment;
    const before = this.dive;
    this.dive = dive;
    this.noteGear(before, dive, nowMs);
    this.noteSummary(before, dive, nowMs);
    if (dive.isDiving && !before.isDiving) this.remindOfHiddenGauge();
    const warning = this.noteWarnings(before, dive);

    // A warning or a new supply cannot wait for the next update, nor can the last word before the loop stops.
    const instruction = this.instructionFor(dive);
    const hasNewSupply = fillOf(dive) !== fillOf(before) || sharingOf(dive) !== sharingOf(before);
    const isUrgent = warning !== null || instruction !== this.shown?.instruction || hasNewSupply || !isActive;
    if (!isUrgent && isWithin(this.updateIntervalMs, this.shown?.atMs, nowMs)) return;
    this.shown = { instruction, atMs: nowMs };
    this.isAnnouncementDue = true;
    // Also while the gauge is hidden, for another resource's HUD.
    this.hints.watch(dive, moment.senses.position, moment.surfaceZ, nowMs);
    this.show(moment, warning, nowMs);
  }

  /** Tells other resources, as often as the HUD is updated. */
  announce(state: ClientDiveState): void {
    if (!this.isAnnouncementDue && 'depth' in state) return;
    this.isAnnouncementDue = false;
    const coarse = rounded(state);
    const json = JSON.stringify(coarse);
    if (json === this.announced) return;
    this.announced = json;
    emit(`${EVENT_PREFIX}stateChanged`, coarse);
  }

  private get updateIntervalMs(): number {
    const { settings, dive, warnings } = this;
    const isPulsing = levelOf(supplyOf(dive).oxygen, warnings, settings) === 'danger';
    return Math.max(settings.hudUpdateIntervalMs, isPulsing ? PULSING_UPDATE_MS : 0);
  }

  private noteGear(before: Dive, dive: Dive, nowMs: number): void {
    if (fillOf(dive) === fillOf(before)) return;
    this.summary = null;
    if (!dive.worn) return;
    this.look();
    if (dive.worn.token !== before.worn?.token) this.hints.showKeys(dive, nowMs);
  }

  /** The key also serves other resources, so a player may have hidden the gauge without knowing. */
  private remindOfHiddenGauge(): void {
    if (!this.hud.isHiddenByPlayer || !this.settings.hudEnabled) return;
    this.ui.notify(text('gauge_reminder', { key: keyOf(COMMANDS.gauge) }), 'info');
  }

  private noteSummary(before: Dive, dive: Dive, nowMs: number): void {
    const hasSurfaced = before.isDiving && !dive.isDiving && dive.worn !== null && dive.worn.rest !== 'downed';
    if (hasSurfaced && this.settings.hudSummary && earnsSummary(dive.profile)) {
      this.summary = { profile: dive.profile, atMs: nowMs };
    }
    if (dive.isDiving || !isWithin(SUMMARY_MS, this.summary?.atMs, nowMs)) this.summary = null;
  }

  /** Returns the warning that has just begun. They stand still through a wave, and start afresh with each tank. */
  private noteWarnings(before: Dive, dive: Dive): Warning | null {
    const hasNewFill = dive.worn !== null && fillOf(dive) !== fillOf(before);
    const hasNewDonor = dive.shared !== null && before.shared === null;
    if (!dive.isDiving || hasNewFill || hasNewDonor) this.warnings = NO_WARNINGS;
    const mayAwaitGear = !dive.worn && !dive.shared && isWithin(RETURN_MS, this.startedAtMs, now());
    if (!isUnder(dive) || mayAwaitGear) return null;

    const warned = this.warnings;
    const { depthMeters, descentSpeed } = dive;
    const situation = { ...supplyOf(dive), isSupplied: sourceOf(dive) !== 'nothing', depthMeters, descentSpeed };
    this.warnings = nextWarnings(warned, situation, supplyRules(dive, this.settings));
    return newWarning(warned, this.warnings);
  }

  private show(moment: Moment, warning: Warning | null, nowMs: number): void {
    const { dive, isActive } = moment;
    const hasGauge = isActive && (dive.isDiving || isWithin(LOOK_MS, this.lookedAtMs, nowMs));
    const isShown = (hasGauge || this.summary !== null) && this.isWanted(dive, nowMs);
    const sound = warning && isActive ? { warning, gameVolume: readEffectsVolume() } : undefined;
    if (sound && !(isShown && hasGauge)) this.warnByNotice(sound.warning, dive);

    if (!isShown) this.hud.show(() => NOTHING, sound);
    else this.hud.show(hasGauge ? this.drawGauge(moment, nowMs) : this.drawSummary(), sound);
  }

  /** Hiding the gauge does not hide the countdown to drowning. */
  private isWanted(dive: Dive, nowMs: number): boolean {
    const isAskedFor = !isUnder(dive) && isWithin(LOOK_MS, this.askedAtMs, nowMs);
    return (!this.hud.isHiddenByPlayer || isAskedFor || isOnLastBreath(dive)) && this.hud.isAllowed();
  }

  private drawGauge({ dive, torch }: Moment, nowMs: number): Draw {
    const extras = { warnings: this.warnings, torch, hints: this.hints.current(dive, nowMs) };
    return (shown) => ({ gauge: gaugeOf(dive, extras, shown), summary: null });
  }

  private drawSummary(): Draw {
    const { summary } = this;
    return (shown) => ({ gauge: null, summary: summary && summaryOf(summary.profile, shown) });
  }

  /** A hidden HUD must not cost the diver a warning. */
  private warnByNotice(warning: Warning, dive: Dive): void {
    const withTime = (warning === 'low_oxygen' || warning === 'turn_around') && this.settings.hudDisplay !== 'pressure';
    const time = formatTime(Math.ceil(timeLeftSeconds(supplyOf(dive), dive.depthMeters, this.settings)));
    const words = text(`hud_${warning}`) + (withTime ? `: ${text('time_left', { time })}` : '');
    this.ui.notify(words, warning === 'no_oxygen' ? 'error' : 'warning');
  }
}
