import type { Settings } from '../../src-shared/settings';
import { send } from '../bridge/net';
import { ownPed, positionOf } from '../bridge/players';
import { addCommand, bindKey } from '../bridge/screen';
import type { Ui } from '../bridge/ui/choose';
import { findBuddy } from '../senses/buddies';
import type { Nearby } from '../senses/nearby';
import { COMMANDS, type Display } from '../ui/display';
import type { Hud } from '../ui/hud';
import { text } from '../ui/language';
import type { OwnDive } from './loop';

interface Controlled {
  dive: OwnDive;
  display: Display;
  hud: Hud;
  ui: Ui;
  nearby: Nearby;
}

/** The keys do nothing without gear, because they may serve other resources then. */
export function startControls(settings: Settings, { dive, display, hud, ui, nearby }: Controlled): void {
  function lookOrHide(): void {
    const state = dive.state();
    if (!settings.hudEnabled || !state.worn) return;
    const onlyLooks = !state.submerged && !hud.showsGauge && !hud.isHiddenByPlayer;
    if (!onlyLooks) ui.notify(text(hud.toggle() ? 'gauge_shown' : 'gauge_hidden'), 'info');
    display.look();
    dive.step();
  }

  function toggleSharing(): void {
    const state = dive.state();
    if (!state.worn || !state.submerged) return;
    const buddy = dive.hasBuddy ? null : findBuddy(positionOf(ownPed()), dive.sensor.surface.z, nearby);
    if (dive.hasBuddy || buddy !== null) send('share', { buddy });
    else ui.notify(text('share_nobody'), 'info');
  }

  addCommand(COMMANDS.torch, () => dive.toggleTorch());
  bindKey(COMMANDS.torch, text('key_torch'), settings.torchKey);
  addCommand(COMMANDS.gauge, lookOrHide);
  if (settings.hudEnabled) bindKey(COMMANDS.gauge, text('key_hud'), settings.hudKey);
  if (!settings.sharing) return;
  addCommand(COMMANDS.share, toggleSharing);
  bindKey(COMMANDS.share, text('key_share'), settings.shareKey);
}
