import { anyTankHas, type Settings } from '../../src-shared/settings';
import { send } from '../bridge/net';
import { ownPed, positionOf } from '../bridge/players';
import { addCommand, bindKey } from '../bridge/screen';
import type { Ui } from '../bridge/ui/choose';
import { canShare } from '../rules/dive';
import { isUnder } from '../rules/readout';
import { findBuddy } from '../senses/buddies';
import { isCuffed } from '../senses/cuffs';
import type { Nearby } from '../senses/nearby';
import type { Display } from '../ui/display';
import { COMMANDS } from '../ui/hints';
import type { Hud } from '../ui/hud';
import { text } from '../ui/language';
import type { Loop } from './loop';

interface Controlled {
  loop: Loop;
  display: Display;
  hud: Hud;
  ui: Ui;
  nearby: Nearby;
}

/** The keys do nothing without gear or a donor, because they may serve other resources then. */
export function startControls(settings: Settings, { loop, display, hud, ui, nearby }: Controlled): void {
  /** The server refuses a downed buddy, of whom this game cannot know. */
  function canUseHands(): boolean {
    return loop.dive.worn?.rest !== 'downed' && !isCuffed(ui);
  }

  function toggleTorch(): void {
    if (loop.dive.worn && canUseHands()) loop.toggleTorch();
  }

  function lookOrHide(): void {
    if (!settings.hudEnabled || !loop.isActive) return;
    // On land the last step may be a second old.
    loop.step();
    if (loop.senses?.vehicle && !loop.dive.submerged) return;
    if (isUnder(loop.dive)) {
      ui.notify(text(hud.toggle() ? 'gauge_shown' : 'gauge_hidden'), 'info');
      display.look();
    } else {
      display.lookOnRequest();
    }
    if (loop.isActive) loop.step();
  }

  function startSharing(): void {
    const buddy = findBuddy(positionOf(ownPed()), loop.sensor.surface.z, nearby);
    if (buddy === null) ui.notify(text('share_nobody'), 'info');
    else send('startShare', { buddy });
  }

  function toggleSharing(): void {
    const { dive } = loop;
    const isSharing = dive.shared !== null || dive.worn?.hasBuddy === true;
    if (!(isSharing || canShare(dive, settings)) || !canUseHands()) return;
    if (isSharing) send('endShare', { byKey: true });
    else startSharing();
  }

  addCommand(COMMANDS.torch, toggleTorch);
  if (anyTankHas(settings, 'torch')) bindKey(COMMANDS.torch, text('key_torch'), settings.torchKey);
  addCommand(COMMANDS.gauge, lookOrHide);
  if (settings.hudEnabled) bindKey(COMMANDS.gauge, text('key_hud'), settings.hudKey);
  if (!anyTankHas(settings, 'sharing')) return;
  addCommand(COMMANDS.share, toggleSharing);
  bindKey(COMMANDS.share, text('key_share'), settings.shareKey);
}
