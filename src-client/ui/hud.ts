import type { Choice, HudLook, HudMessage } from '../../src-shared/hud';
import type { Settings } from '../../src-shared/settings';
import { isCovered, keepPreference, onPageCall, readEffectsVolume, readPreference, sendToPage } from '../bridge/screen';
import { parseChoice } from '../rules/choice';
import { getLanguage } from './language';

const HIDDEN_KEY = 'hudHidden';
const CHOICE_KEY = 'hudChoice';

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
  private ready = false;
  private picture: HudMessage = { gauge: null, summary: null };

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
    return this.settings && { ...this.settings, ...this.allowedChoice };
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
    const look = { ...ownersLook(settings), ...this.allowedChoice };
    this.post({ ...this.picture, setup: { look, ...language } });
  }

  /** Returns whether the player now wants it shown. */
  toggle(): boolean {
    this.hiddenByPlayer = !this.hiddenByPlayer;
    keepPreference(HIDDEN_KEY, this.hiddenByPlayer);
    return !this.hiddenByPlayer;
  }

  /** Whether the settings, the game and other resources let it show. The player's choice is apart from that. */
  isAllowed(): boolean {
    if (!this.settings?.hudEnabled || !this.ready || this.hiddenBy.size > 0) return false;
    return !isCovered(this.settings.hudFollowGameHud);
  }

  show(message: HudMessage): void {
    const picture = { gauge: message.gauge, summary: message.summary };
    if (!message.sound && JSON.stringify(picture) === JSON.stringify(this.picture)) return;
    this.picture = picture;
    this.post(message);
  }

  private get allowedChoice(): Choice {
    return this.settings?.hudPlayerSettings ? this.choice : {};
  }

  private post(message: HudMessage): void {
    const { settings, choice, panelVolume: gameVolume } = this;
    if (!this.ready || !settings?.hudEnabled) return;
    if (gameVolume === null) sendToPage(message);
    else sendToPage({ ...message, panel: { ownersLook: ownersLook(settings), choice, gameVolume } });
  }
}
