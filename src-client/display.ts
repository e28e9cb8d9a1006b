import type { Gauge, HudMessage, Summary, Warning } from '../src-shared/hud';
import { round } from '../src-shared/maths';
import { EVENT_PREFIX } from '../src-shared/protocol';
import type { Settings } from '../src-shared/settings';
import { formatTime } from '../src-shared/texts';
import type { DiveState } from '../types/d4rk_divegear';
import { notify } from './bridge/ox-lib';
import { elapsedMs } from './clock';
import type { Hud } from './game/hud';
import { text } from './language';
import { type Dive, timeLeftSeconds } from './rules/dive';
import { type DiveLog, isRealDive } from './rules/dive-log';
import { summaryOf } from './rules/readout';

const SUMMARY_MS = 8000;

/** Decides what the player is shown and when: on the HUD, as a notice, or through `stateChanged`. */
export class Display {
  private summary: { card: Summary; atMs: number } | null = null;
  private warning: { name: Warning; timeLeftSeconds: number } | null = null;
  private lastState = JSON.stringify({ worn: false });
  private updatedAtMs: number | null = null;

  constructor(
    private readonly settings: Settings,
    private readonly hud: Hud,
  ) {}

  warn(name: Warning, dive: Dive): void {
    this.warning = { name, timeLeftSeconds: timeLeftSeconds(dive, this.settings) };
  }

  summarise(log: DiveLog, nowMs: number): void {
    if (this.settings.hudSummary && isRealDive(log))
      this.summary = { card: summaryOf(log, this.settings), atMs: nowMs };
  }

  /** Returns true once nothing is left to show or to take away. */
  update(state: DiveState, gauge: Gauge | null, nowMs: number): boolean {
    const sinceMs = this.updatedAtMs === null ? Infinity : elapsedMs(this.updatedAtMs, nowMs);
    if (sinceMs >= 0 && sinceMs < this.settings.hudUpdateIntervalMs) return false;
    this.updatedAtMs = nowMs;

    // A wave over the head does not end the card; a new dive does.
    const divesAgain = state.worn && state.depth > 2;
    if (this.summary && (divesAgain || elapsedMs(this.summary.atMs, nowMs) > SUMMARY_MS)) this.summary = null;
    const shown = (gauge !== null || this.summary !== null) && this.hud.isWanted();
    const message: HudMessage = {
      gauge: shown ? gauge : null,
      summary: shown && !gauge ? (this.summary?.card ?? null) : null,
    };
    if (this.warning && message.gauge) message.sound = this.warning.name;
    else this.warnByNotice();
    this.warning = null;
    this.hud.show(message);
    this.announce(state);
    return this.summary === null;
  }

  /** A hidden HUD must not cost the diver a warning. */
  private warnByNotice(): void {
    if (!this.warning) return;
    const { name, timeLeftSeconds } = this.warning;
    const withTime = (name === 'low_oxygen' || name === 'turn_around') && this.settings.hudDisplay !== 'pressure';
    const time = withTime ? `: ${text('time_left', { time: formatTime(Math.ceil(timeLeftSeconds)) })}` : '';
    notify(text(`hud_${name}`) + time, name === 'no_oxygen' ? 'error' : 'warning');
  }

  private announce(state: DiveState): void {
    const shown = state.worn ? { ...state, oxygen: Math.ceil(state.oxygen), depth: round(state.depth, 1) } : state;
    const json = JSON.stringify(shown);
    if (json === this.lastState) return;
    this.lastState = json;
    emit(`${EVENT_PREFIX}stateChanged`, shown);
  }

  /** For the resource's stop, so that an owner's own HUD is not left showing oxygen. */
  clear(): void {
    this.announce({ worn: false });
  }
}
