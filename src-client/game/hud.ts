import type { HudMessage } from '../../src-shared/hud';
import type { Settings } from '../../src-shared/settings';
import { getLanguage } from '../language';

const HIDDEN_KEY = 'hudHidden';

/** The link to the HUD page. It exists before the settings do, because the page and other resources may call first. */
export class Hud {
  hiddenByExport = false;
  private hiddenByPlayer = GetResourceKvpString(HIDDEN_KEY) === 'true';
  private settings: Settings | null = null;
  private ready = false;
  private picture: HudMessage = { gauge: null, summary: null };

  constructor() {
    RegisterNuiCallback('ready', (_data: unknown, answer: (result: unknown) => void) => {
      answer({});
      this.ready = true;
      this.setUp(this.settings);
    });
  }

  setUp(settings: Settings | null): void {
    this.settings = settings;
    const language = getLanguage();
    if (!settings || !language) return;
    const { hudAnchor, hudOffset, hudScale, hudUnits, hudDisplay, hudVolume, hudColors } = settings;
    const look = { hudAnchor, hudOffset, hudScale, hudUnits, hudDisplay, hudVolume, hudColors };
    this.post({ ...this.picture, setup: { look, ...language } });
  }

  /** Returns whether the player now wants it shown. */
  toggle(): boolean {
    this.hiddenByPlayer = !this.hiddenByPlayer;
    SetResourceKvp(HIDDEN_KEY, String(this.hiddenByPlayer));
    return !this.hiddenByPlayer;
  }

  isWanted(): boolean {
    if (!this.settings?.hudEnabled || !this.ready || this.hiddenByPlayer || this.hiddenByExport) return false;
    return !IsPauseMenuActive() && !(this.settings.hudFollowGameHud && IsHudHidden());
  }

  show(message: HudMessage): void {
    const picture = { gauge: message.gauge, summary: message.summary };
    if (!message.sound && JSON.stringify(picture) === JSON.stringify(this.picture)) return;
    this.picture = picture;
    this.post(message);
  }

  private post(message: HudMessage): void {
    if (this.ready && this.settings?.hudEnabled) SendNUIMessage(message);
  }
}
