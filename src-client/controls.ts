import type { Settings } from '../src-shared/settings';
import { notify } from './bridge/ox-lib';
import type { OwnDive } from './dive';
import type { Hud } from './game/hud';
import { text } from './language';

export function startControls(settings: Settings, dive: OwnDive, hud: Hud): void {
  RegisterCommand('divelight', () => dive.toggleTorch(), false);
  RegisterKeyMapping('divelight', text('key_torch'), 'keyboard', settings.torchKey);

  // Only while worn: the key may serve another resource on land, and the choice is remembered.
  const toggleHud = (): void => {
    if (settings.hudEnabled && dive.state().worn) notify(text(hud.toggle() ? 'gauge_shown' : 'gauge_hidden'), 'info');
  };
  RegisterCommand('divehud', toggleHud, false);
  if (settings.hudEnabled) RegisterKeyMapping('divehud', text('key_hud'), 'keyboard', settings.hudKey);
}
