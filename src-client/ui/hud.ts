import type { Choice, HudLook, HudMessage } from '../../src-shared/hud';
import type { Settings } from '../../src-shared/settings';
import { isCovered, keepPreference, onPageCall, readEffectsVolume, readPreference, sendToPage } from '../bridge/screen';
import { parseChoice } from '../rules/choice';
import { isWithin } from '../rules/time';
import { getLanguage } from './language';

const HIDDEN_KEY = 'hudHidden';
const CHOICE_KEY = 'hudChoice';
/** A screen that was clear counts as clear for this long, so a diver asks the game at every second update. */
const CLEAR_MS = 400;

function ownersLook({ hudAnchor, hudOffset, hudScale, hudUnits, hudDisplay, hudVolume, hudColors }: Settings): HudLook {
  return { hudAnchor, hudOffset, hudScale, hudUnits, hudDisplay, hudVolume, hudColors };
}

/** The link to the HUD page. It exists before the settings do, because the page and other resources may call first. */
export class Hud {
  /** The resources whose last `setHudVisible` was false. */
  readonly hiddenBy = new Set<string>();
  private hiddenByPlayer = readPreference(HIDDEN_KEY) === true;
  private choice: Choice = parseChoice(readPreference(CHOICE_KEY)) ?? {};
  /** The game's effects volume when the panel opened. Null while it is closed. */
  private panelVolume: number | null = null;
  private settings: Settings | null = null;
  private chosen: Settings | null = null;
  private ready = false;
  private clearAtMs: number | undefined;
  private picture: HudMessage = { gauge: null, summary: null };
  private pictureJson = JSON.stringify(this.picture);

  constructor() {
    onPageCall('ready', () => {
      this.ready = true;
      this.setUp(this.settings);
    });
  }

  get isHiddenByPlayer(): boolean {
    return this.hiddenByPlayer;
  }

  get isReady(): boolean {
    return this.ready;
  }

  get isPanelOpen(): boolean {
    return this.panelVolume !== null;
  }

  /** The owner's settings, with what the player has changed. Null until they have arrived. */
  get shownSettings(): Settings | null {
    return this.chosen;
  }

  choose(choice: Choice): void {
    this.choice = choice;
    keepPreference(CHOICE_KEY, choice);
    this.setUp(this.settings);
  }

  openPanel(): void {
    this.panelVolume = readEffectsVolume();
    this.post(this.picture);
  }

  closePanel(): void {
    this.panelVolume = null;
    this.post(this.picture);
  }

  setUp(settings: Settings | null): void {
    this.settings = settings;
    const language = getLanguage();
    if (!settings || !language) return;
    const choice = settings.hudPlayerSettings ? this.choice : {};
    this.chosen = { ...settings, ...choice };
    const look = { ...ownersLook(settings), ...choice };
    this.post({ ...this.picture, setup: { look, ...language } });
  }

  /** Returns whether the player now wants it shown. */
  toggle(): boolean {
    this.hiddenByPlayer = !this.hiddenByPlayer;
    keepPreference(HIDDEN_KEY, this.hiddenByPlayer);
    return !this.hiddenByPlayer;
  }

  /** Whether the settings, the game and other resources let it show. The player's choice is apart from that. */
  isAllowed(nowMs: number): boolean {
    if (!this.settings?.hudEnabled || !this.ready || this.hiddenBy.size > 0) return false;
    if (isWithin(CLEAR_MS, this.clearAtMs, nowMs)) return true;
    if (isCovered(this.settings.hudFollowGameHud)) return false;
    this.clearAtMs = nowMs;
    return true;
  }

  /** Makes the next `isAllowed` ask the game. */
  forgetScreen(): void {
    this.clearAtMs = undefined;
  }

  show(message: HudMessage): void {
    const picture = { gauge: message.gauge, summary: message.summary };
    const json = JSON.stringify(picture);
    if (!message.sound && json === this.pictureJson) return;
    this.picture = picture;
    this.pictureJson = json;
    this.post(message);
  }

  private post(message: HudMessage): void {
    const { settings, choice, panelVolume: gameVolume } = this;
    if (!this.ready || !settings?.hudEnabled) return;
    if (gameVolume === null) sendToPage(message);
    else sendToPage({ ...message, panel: { ownersLook: ownersLook(settings), choice, gameVolume } });
  }
}
