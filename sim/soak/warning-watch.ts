import type { Player } from '../player';

/** Whether a player has been told, since they last had a supply, that they have none. */
export class WarningWatch {
  isWarned = false;
  private readonly texts: Record<string, string>;
  private noticesRead = 0;

  constructor(private readonly player: Player) {
    this.texts = JSON.parse(player.world.folder.files['locales/en.json'] as string);
  }

  /** For a buddy without gear, the end of the sharing is warning enough. */
  look(wearsGear: boolean): void {
    const { texts } = this;
    const { page, notices } = this.player;
    const gauge = page.latest?.gauge as { instruction?: string } | null | undefined;
    if (gauge?.instruction === 'no_oxygen') this.isWarned = true;
    for (; this.noticesRead < notices.length; this.noticesRead++) {
      const text = notices[this.noticesRead]?.text;
      if (text === texts.hud_no_oxygen || text === texts.gear_stopped) this.isWarned = true;
      if (text === texts.share_ended && !wearsGear) this.isWarned = true;
    }
  }

  forget(): void {
    this.isWarned = false;
  }

  excuse(): void {
    this.isWarned = true;
  }
}
