import { anyTankHas, type Settings } from '../../src-shared/settings';
import type { TextKey } from '../../src-shared/texts';
import { addCommand, bindKey } from '../bridge/commands';
import { isCuffed } from '../bridge/cuffs';
import { send } from '../bridge/net';
import { ownPed, positionOf } from '../bridge/players';
import type { Ui } from '../bridge/ui/choose';
import { whyNoSharing, whyNoTorch } from '../rules/keys';
import { isUnder } from '../rules/readout';
import { findBuddy } from '../senses/buddies';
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
  function refuse(reason: TextKey): void {
    ui.notify(text(reason), 'error');
  }

  function toggleTorch(): void {
    if (!loop.own.worn) return;
    const refusal = whyNoTorch(loop.own, settings) ?? (isCuffed() ? 'cuffed' : null);
    if (refusal) refuse(refusal);
    else loop.toggleTorch();
  }

  function lookOrHide(): void {
    if (!settings.hudEnabled || !loop.isActive) return;
    // On land the last step may be a second old.
    loop.step();
    if (loop.senses?.vehicle && !loop.own.submerged) return;
    if (isUnder(loop.own)) {
      ui.notify(text(hud.toggle() ? 'gauge_shown' : 'gauge_hidden'), 'info');
      display.look();
    } else {
      display.lookOnRequest();
    }
    if (loop.isActive) loop.step();
  }

  function startSharing(): void {
    const { own, senses, sensor } = loop;
    if (!senses?.inWater) return;
    const here = positionOf(ownPed());
    const buddy = findBuddy(here, own.submerged ? sensor.surface.z : here[2], nearby);
    // At the surface the key may be meant for another resource.
    if (!own.submerged && buddy === null) return;
    const refusal = whyNoSharing(own, settings) ?? (isCuffed() ? 'cuffed' : null);
    if (refusal) refuse(refusal);
    else if (buddy === null) ui.notify(text('share_nobody'), 'info');
    else send('startShare', { buddy });
  }

  function stopSharing(): void {
    if (isCuffed()) refuse('cuffed');
    else send('endShare', { byKey: true });
  }

  /** A downed player's press says nothing, because the same key may call for help. */
  function toggleSharing(): void {
    const { worn, shared } = loop.own;
    if (worn?.rests.downed) return;
    if (shared || worn?.hasBuddy) stopSharing();
    else if (worn) startSharing();
  }

  addCommand(COMMANDS.torch, toggleTorch);
  if (anyTankHas(settings, 'torch')) bindKey(COMMANDS.torch, text('key_torch'), settings.torchKey);
  addCommand(COMMANDS.gauge, lookOrHide);
  if (settings.hudEnabled) bindKey(COMMANDS.gauge, text('key_hud'), settings.hudKey);
  if (!anyTankHas(settings, 'sharing')) return;
  addCommand(COMMANDS.share, toggleSharing);
  bindKey(COMMANDS.share, text('key_share'), settings.shareKey);
}
