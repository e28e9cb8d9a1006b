import type { Choice, HudLook, HudMessage, Picture, Sound } from '../../src-shared/hud';
import type { Settings } from '../../src-shared/settings';
import { onPageCall, sendToPage } from '../bridge/page';
import { keepPreference, readEffectsVolume, readPreference } from '../bridge/preferences';
import { parseChoice } from '../rules/choice';
import { getLanguage } from './language';

const HIDDEN_KEY = 'hudHidden';
const CHOICE_KEY = 'hudChoice';

export const NOTHING: Picture = { gauge: null, summary: null };

/** Makes the picture from the owner's settings, with what the player has changed. */
export type Draw = (shown: Settings) => Picture;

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
  private shown: { draw: Draw; picture: Picture } = { draw: () => NOTHING, picture: NOTHING };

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

  choose(choice: Choice): void {
    this.choice = choice;
    keepPreference(CHOICE_KEY, choice);
    this.shown = { ...this.shown, picture: this.drawn(this.shown.draw) };
    this.setUp(this.settings);
  }

  openPanel(): void {
    this.panelVolume = readEffectsVolume();
    this.post(this.shown.picture);
  }

  closePanel(): void {
    this.panelVolume = null;
    this.post(this.shown.picture);
  }

  setUp(settings: Settings | null): void {
    this.settings = settings;
    const language = getLanguage();
    if (!settings || !language) return;
    const look = { ...ownersLook(settings), ...this.allowedChoice };
    this.post({ ...this.shown.picture, setup: { look, ...language } });
  }

  /** Returns whether the player now wants it shown. */
  toggle(): boolean {
    this.hiddenByPlayer = !this.hiddenByPlayer;
    keepPreference(HIDDEN_KEY, this.hiddenByPlayer);
    return !this.hiddenByPlayer;
  }

  /** Whether the settings and other resources let it show. The player's choice is apart from that. */
  get isAllowed(): boolean {
    return this.settings?.hudEnabled === true && this.ready && this.hiddenBy.size === 0;
  }

  /** `draw` is kept, so that the picture follows at once when the player chooses other units. */
  show(draw: Draw, sound?: Sound): void {
    const picture = this.drawn(draw);
    const hasChanged = JSON.stringify(picture) !== JSON.stringify(this.shown.picture);
    this.shown = { draw, picture };
    if (sound) this.post({ ...picture, sound });
    else if (hasChanged) this.post(picture);
  }

  private drawn(draw: Draw): Picture {
    return this.settings ? draw({ ...this.settings, ...this.allowedChoice }) : NOTHING;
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
