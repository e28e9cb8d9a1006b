import { addCommand } from '../bridge/commands';
import { isCuffed } from '../bridge/cuffs';
import { receive, send } from '../bridge/net';
import { givePageInput, onPageCall } from '../bridge/page';
import { isDead } from '../bridge/players';
import { now, Pacer } from '../bridge/time';
import type { Ui } from '../bridge/ui/choose';
import { parseChoice } from '../rules/choice';
import { WaterSensor } from '../senses/water';
import type { Hud } from '../ui/hud';
import { text } from '../ui/language';

/** Each is also the text that the player is told. */
type Danger = 'downed' | 'cuffed' | 'panel_under_water';

const LOOK_MS = 250;
const LOOKS_BETWEEN_QUESTIONS = 4;

/** `/divesettings`. The panel takes the player's keyboard and mouse, so any danger closes it. Returns the way to close it. */
export function startPanel(hud: Hud, ui: Ui): () => void {
  const sensor = new WaterSensor();
  const pacer = new Pacer(watch);
  let looks = 0;

  function close(): void {
    if (!hud.isPanelOpen) return;
    givePageInput(false);
    pacer.stop();
    hud.closePanel();
  }

  function findDanger(): Danger | null {
    const { ped, depthMeters } = sensor.sense(now());
    if (isDead(ped)) return 'downed';
    if (isCuffed()) return 'cuffed';
    return depthMeters === null ? null : 'panel_under_water';
  }

  function closeFor(danger: Danger): void {
    if (hud.isPanelOpen) ui.notify(text(danger), 'error');
    close();
  }

  function watch(): void {
    const danger = findDanger();
    if (danger) closeFor(danger);
    else if (looks++ % LOOKS_BETWEEN_QUESTIONS === 0) send('askDowned', null);
  }

  function open(): void {
    sensor.reset();
    // Without a page, nothing would hear Escape.
    const refusal = hud.isReady ? findDanger() : 'failed';
    if (refusal) {
      ui.notify(text(refusal), 'error');
      return;
    }
    looks = 0;
    hud.openPanel();
    givePageInput(true);
    pacer.every(LOOK_MS);
  }

  // Typed into the F8 console, it also closes a panel whose page has stopped answering.
  addCommand('divesettings', () => (hud.isPanelOpen ? close() : open()));
  onPageCall('close', close);
  onPageCall('choose', (data) => {
    const choice = parseChoice(data);
    if (choice) hud.choose(choice);
  });
  receive('downed', () => closeFor('downed'));
  return close;
}
