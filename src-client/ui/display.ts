import type { Gauge, Hint, HudMessage, Summary, Warning } from '../../src-shared/hud';
import { round } from '../../src-shared/maths';
import { EVENT_PREFIX, type WornTank } from '../../src-shared/protocol';
import type { Settings } from '../../src-shared/settings';
import { formatTime } from '../../src-shared/texts';
import type { ClientDiveState } from '../../types/d4rk_divegear';
import { keyOf } from '../bridge/screen';
import { elapsedMs, now } from '../bridge/time';
import type { Ui } from '../bridge/ui/choose';
import { instructionOf, timeLeftSeconds } from '../rules/dive';
import { type Diver, shownDive } from '../rules/diver';
import { isRealDive } from '../rules/profile';
import { gaugeOf, summaryOf } from '../rules/readout';
import { findBuddy } from '../senses/buddies';
import type { Nearby } from '../senses/nearby';
import type { Senses } from '../senses/water';
import type { Hud } from './hud';
import { text } from './language';

const SUMMARY_MS = 8000;
/** How long the gauge shows out of the water, and the keys after dressing. */
const LOOK_MS = 6000;
const BUDDY_SEARCH_MS = 1000;

export const COMMANDS: Record<Hint, string> = { torch: 'divelight', gauge: 'divehud', share: 'diveshare' };

/** One step of the dive loop. */
export interface Moment {
  diver: Diver;
  senses: Senses;
  surfaceZ: number;
  state: ClientDiveState;
  isActive: boolean;
  /** One that has just begun. */
  warning: Warning | null;
  hasSurfaced: boolean;
}

function isWithin(durationMs: number, sinceMs: number | undefined, nowMs: number): boolean {
  return sinceMs !== undefined && elapsedMs(sinceMs, nowMs) >= 0 && elapsedMs(sinceMs, nowMs) < durationMs;
}

/** Decides what the player is shown and when: on the HUD, as a notice, or through `stateChanged`. */
export class Display {
  private summary: { card: Summary; atMs: number } | null = null;
  private lookedAtMs: number | undefined;
  private keys: { hints: Gauge['hints']; atMs: number } | null = null;
  private buddyHint: { hints: Gauge['hints']; atMs: number } | null = null;
  private shown: { instruction: Warning | null; atMs: number } | null = null;
  private lastState = JSON.stringify({ worn: false });

  constructor(
    private readonly settings: Settings,
    private readonly hud: Hud,
    private readonly ui: Ui,
    private readonly nearby: Nearby,
  ) {}

  noteTank(before: WornTank | null, worn: WornTank | null): void {
    const isSameGear = worn?.token === before?.token;
    if (isSameGear && worn?.fillCount === before?.fillCount) return;
    this.summary = null;
    if (worn) this.look();
    if (worn && !isSameGear) this.keys = { hints: hintsFor('torch', 'gauge'), atMs: now() };
  }

  /** Shows the gauge for a few seconds, also out of the water. */
  look(): void {
    [this.lookedAtMs, this.shown] = [now(), null];
  }

  update(moment: Moment, nowMs: number): void {
    const { diver, state, isActive, warning, hasSurfaced } = moment;
    const { settings } = this;
    if (hasSurfaced && settings.hudSummary && isRealDive(diver.log)) {
      this.summary = { card: summaryOf(diver.log, settings), atMs: nowMs };
    }
    // A warning cannot wait for the next update, and nor can the last word before the loop stops.
    const instruction = instructionOf(shownDive(diver));
    const isUrgent = warning !== null || instruction !== this.shown?.instruction || !isActive;
    if (!isUrgent && isWithin(settings.hudUpdateIntervalMs, this.shown?.atMs, nowMs)) return;
    this.shown = { instruction, atMs: nowMs };

    // A wave over the head does not end the card; a new dive does.
    if (diver.own.depthMeters > 2 || !isWithin(SUMMARY_MS, this.summary?.atMs, nowMs)) this.summary = null;
    const hasGauge = isActive && (diver.own.submerged || isWithin(LOOK_MS, this.lookedAtMs, nowMs));
    const isWanted = (hasGauge || this.summary !== null) && this.hud.isWanted();
    const torch = state.worn && state.torch;
    const message: HudMessage = {
      gauge: isWanted && hasGauge ? gaugeOf(diver, torch, this.hints(moment, nowMs), settings) : null,
      summary: isWanted && !hasGauge ? (this.summary?.card ?? null) : null,
    };
    if (warning && message.gauge) message.sound = warning;
    else if (warning && isActive) this.warnByNotice(warning, diver);
    this.hud.show(message);
    this.announce(state);
  }

  /** For the resource's stop, so that an owner's own HUD is not left showing oxygen. */
  clear(): void {
    this.announce({ worn: false });
  }

  private hints({ diver: { own, worn }, senses, surfaceZ }: Moment, nowMs: number): Gauge['hints'] {
    const canShare = this.settings.sharing && own.submerged && own.oxygen > 0 && !worn?.hasBuddy;
    if (!canShare) this.buddyHint = null;
    else if (!isWithin(BUDDY_SEARCH_MS, this.buddyHint?.atMs, nowMs)) {
      const isNeeded = findBuddy(senses.position, surfaceZ, this.nearby) !== null;
      const known = this.buddyHint?.hints.length ? this.buddyHint.hints : null;
      this.buddyHint = { hints: isNeeded ? (known ?? hintsFor('share')) : [], atMs: nowMs };
    }
    if (this.buddyHint?.hints.length) return this.buddyHint.hints;
    return worn && isWithin(LOOK_MS, this.keys?.atMs, nowMs) ? (this.keys?.hints ?? []) : [];
  }

  /** A hidden HUD must not cost the diver a warning. */
  private warnByNotice(warning: Warning, diver: Diver): void {
    const withTime = (warning === 'low_oxygen' || warning === 'turn_around') && this.settings.hudDisplay !== 'pressure';
    const time = formatTime(Math.ceil(timeLeftSeconds(shownDive(diver), this.settings)));
    const words = text(`hud_${warning}`) + (withTime ? `: ${text('time_left', { time })}` : '');
    this.ui.notify(words, warning === 'no_oxygen' ? 'error' : 'warning');
  }

  private announce(state: ClientDiveState): void {
    const shown = state.worn
      ? { ...state, oxygen: Math.ceil(state.oxygen), timeLeft: Math.ceil(state.timeLeft), depth: round(state.depth, 1) }
      : state;
    const json = JSON.stringify(shown);
    if (json === this.lastState) return;
    this.lastState = json;
    emit(`${EVENT_PREFIX}stateChanged`, shown);
  }
}

function hintsFor(...hints: Hint[]): Gauge['hints'] {
  return hints.map((hint) => ({ hint, key: keyOf(COMMANDS[hint]) }));
}
