import type { Warning } from '../../src-shared/hud';
import { EVENT_PREFIX } from '../../src-shared/protocol';
import type { Settings } from '../../src-shared/settings';
import { formatTime } from '../../src-shared/texts';
import type { ClientDiveState, Guide } from '../../types/d4rk_divegear';
import { keyOf } from '../bridge/commands';
import { readEffectsVolume } from '../bridge/preferences';
import { isCovered } from '../bridge/screen';
import { now } from '../bridge/time';
import type { Ui } from '../bridge/ui/choose';
import { newOwnPlayer, type OwnPlayer, shownRules, shownTankOf, sourceOf, timeLeftSeconds } from '../rules/own-player';
import { earnsSummary, type Profile } from '../rules/profile';
import { gaugeOf, isOnLastBreath, isUnder, levelOf, sharingOf, shownInstruction, summaryOf } from '../rules/readout';
import { rounded } from '../rules/state';
import { isWithin } from '../rules/time';
import { NO_WARNINGS, newWarning, nextWarnings, type Warnings } from '../rules/warnings';
import type { Nearby } from '../senses/nearby';
import { SlowLook } from '../senses/slow-look';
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
  own: OwnPlayer;
  senses: Senses;
  surfaceZ: number;
  torch: boolean;
  guide: Guide | null;
  isActive: boolean;
}

/** Changes when gear goes on, and with each swap and refill. */
function fillOf({ worn }: OwnPlayer): string | null {
  return worn && `${worn.token} ${worn.fillCount}`;
}

/** Decides what the player is shown and when: on the HUD, as a notice, or through `stateChanged`. */
export class Display {
  private readonly startedAtMs = now();
  private own = newOwnPlayer();
  private warnings: Warnings = NO_WARNINGS;
  private summary: { profile: Profile; atMs: number } | null = null;
  private lookedAtMs: number | undefined;
  private askedAtMs: number | undefined;
  private shown: { instruction: Warning | null; atMs: number } | null = null;
  private isAnnouncementDue = false;
  private announced = JSON.stringify({ worn: false });
  private readonly hints: Hints;
  private readonly cover = new SlowLook(() => isCovered(this.settings.hudFollowGameHud));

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

  instructionFor(own: OwnPlayer): Warning | null {
    return shownInstruction(own, this.warnings);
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
    const { own, isActive } = moment;
    const before = this.own;
    this.own = own;
    this.noteGear(before, own, nowMs);
    this.noteSummary(before, own, nowMs);
    if (own.isDiving && !before.isDiving) this.remindOfHiddenGauge();
    const warning = this.noteWarnings(before, own);

    // A warning or a new supply cannot wait for the next update, nor can the last word before the loop stops.
    const instruction = this.instructionFor(own);
    const hasNewSupply = fillOf(own) !== fillOf(before) || sharingOf(own) !== sharingOf(before);
    const isUrgent = warning !== null || instruction !== this.shown?.instruction || hasNewSupply || !isActive;
    if (!isUrgent && isWithin(this.updateIntervalMs, this.shown?.atMs, nowMs)) return;
    this.shown = { instruction, atMs: nowMs };
    this.isAnnouncementDue = true;
    // Also while the gauge is hidden, for another resource's HUD.
    this.hints.watch(own, moment.senses.position, moment.surfaceZ, nowMs);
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
    const { settings, own, warnings } = this;
    const isPulsing = levelOf(shownTankOf(own), warnings, settings) === 'danger';
    return Math.max(settings.hudUpdateIntervalMs, isPulsing ? PULSING_UPDATE_MS : 0);
  }

  private noteGear(before: OwnPlayer, own: OwnPlayer, nowMs: number): void {
    if (fillOf(own) === fillOf(before)) return;
    this.summary = null;
    if (!own.worn) return;
    this.look();
    if (own.worn.token !== before.worn?.token) this.hints.showKeys(own, nowMs);
  }

  /** The key also serves other resources, so a player may have hidden the gauge without knowing. */
  private remindOfHiddenGauge(): void {
    if (!this.hud.isHiddenByPlayer || !this.settings.hudEnabled) return;
    this.ui.notify(text('gauge_reminder', { key: keyOf(COMMANDS.gauge) }), 'info');
  }

  private noteSummary(before: OwnPlayer, own: OwnPlayer, nowMs: number): void {
    const hasSurfaced = before.isDiving && !own.isDiving && own.worn !== null && !own.worn.rests.downed;
    if (hasSurfaced && this.settings.hudSummary && earnsSummary(own.profile)) {
      this.summary = { profile: own.profile, atMs: nowMs };
    }
    if (own.isDiving || !isWithin(SUMMARY_MS, this.summary?.atMs, nowMs)) this.summary = null;
  }

  /** Returns the warning that has just begun. They stand still through a wave, and start afresh with each tank. */
  private noteWarnings(before: OwnPlayer, own: OwnPlayer): Warning | null {
    const hasNewFill = own.worn !== null && fillOf(own) !== fillOf(before);
    const hasNewDonor = own.shared !== null && before.shared === null;
    if (!own.isDiving || hasNewFill || hasNewDonor) this.warnings = NO_WARNINGS;
    const mayAwaitGear = !own.worn && !own.shared && isWithin(RETURN_MS, this.startedAtMs, now());
    if (!isUnder(own) || mayAwaitGear) return null;

    const warned = this.warnings;
    const { depthMeters, descentSpeed } = own;
    const situation = { ...shownTankOf(own), isSupplied: sourceOf(own) !== 'nothing', depthMeters, descentSpeed };
    this.warnings = nextWarnings(warned, situation, shownRules(own, this.settings));
    return newWarning(warned, this.warnings);
  }

  private show(moment: Moment, warning: Warning | null, nowMs: number): void {
    const { own, isActive } = moment;
    // Afloat there is no map either, so a script's target keeps the gauge up.
    const isGuided = moment.guide?.to === 'target' && this.summary === null;
    const hasGauge = isActive && (own.isDiving || isGuided || isWithin(LOOK_MS, this.lookedAtMs, nowMs));
    // A warning must not go to a gauge that is about to be hidden.
    if (warning) this.cover.forget();
    const isShown = (hasGauge || this.summary !== null) && this.isWanted(own, nowMs);
    const sound = warning && isActive ? { warning, gameVolume: readEffectsVolume() } : undefined;
    if (sound && !(isShown && hasGauge)) this.warnByNotice(sound.warning, own);

    if (!isShown) this.hud.show(() => NOTHING, sound);
    else this.hud.show(hasGauge ? this.drawGauge(moment, nowMs) : this.drawSummary(), sound);
  }

  /** Hiding the gauge does not hide the countdown to drowning. */
  private isWanted(own: OwnPlayer, nowMs: number): boolean {
    const isAskedFor = !isUnder(own) && isWithin(LOOK_MS, this.askedAtMs, nowMs);
    const isChosen = !this.hud.isHiddenByPlayer || isAskedFor || isOnLastBreath(own);
    return isChosen && this.hud.isAllowed && !this.cover.at(nowMs);
  }

  private drawGauge({ own, torch, guide }: Moment, nowMs: number): Draw {
    const extras = { warnings: this.warnings, torch, guide, hints: this.hints.current(own, nowMs) };
    return (shown) => ({ gauge: gaugeOf(own, extras, shown), summary: null });
  }

  private drawSummary(): Draw {
    const { summary } = this;
    return (shown) => ({ gauge: null, summary: summary && summaryOf(summary.profile, shown) });
  }

  /** A hidden HUD must not cost the diver a warning. */
  private warnByNotice(warning: Warning, own: OwnPlayer): void {
    const withTime = (warning === 'low_oxygen' || warning === 'turn_around') && this.settings.hudDisplay !== 'pressure';
    const time = formatTime(Math.ceil(timeLeftSeconds(shownTankOf(own), own.depthMeters, this.settings)));
    const words = text(`hud_${warning}`) + (withTime ? `: ${text('time_left', { time })}` : '');
    this.ui.notify(words, warning === 'no_oxygen' ? 'error' : 'warning');
  }
}
