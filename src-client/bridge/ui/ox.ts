import { escapeHtml } from '../../../src-shared/texts';
import { type Bars, callerOf, type Menus, type Notices, ZONE_ICON, ZONE_REACH_METERS, type Zones } from './adapter';

const resource = 'ox_lib';
const MENU_ID = 'd4rk_divegear_tanks';
const call = callerOf(resource);
const callTarget = callerOf('ox_target');

/** ox_lib renders notices and menus as Markdown. */
function literal(words: string): string {
  return words.replace(/\s+/g, ' ').replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

/** The language that the player has chosen, if ox_lib runs. */
export function chosenLanguage(): string | null {
  try {
    return call<string | undefined>('getLocaleKey')?.slice(0, 16) ?? null;
  } catch {
    return null;
  }
}

export function onLanguageChosen(handle: (code: string | null) => void): void {
  on('ox_lib:setLocale', (code: unknown) => handle(typeof code === 'string' ? code.slice(0, 16) : null));
}

export const oxNotices: Notices = {
  resource,
  show: (words, type) => call('notify', { description: literal(words), type }),
};

export const oxBars: Bars = {
  resource,
  isBusy: () => Boolean(call('progressActive')),
  async run({ label, durationMs, animation }) {
    const options = { canCancel: true, allowSwimming: true, allowCuffed: true, disable: { combat: true } };
    return (await call('progressBar', { ...options, label, duration: durationMs, anim: animation })) === true;
  },
  cancel: () => call('progressActive') && call('cancelProgress'),
};

export const oxMenus: Menus = {
  resource,
  open(menu, choose) {
    const options = menu.options.map(({ title, description, percent }, index) => {
      return {
        title: literal(title),
        description: literal(description),
        progress: percent,
        onSelect: () => choose(index),
      };
    });
    call('registerContext', { id: MENU_ID, title: literal(menu.title), options });
    call('showContext', MENU_ID);
  },
  isOpen: () => call('getOpenContextMenu') === MENU_ID,
  close: () => oxMenus.isOpen() && call('hideContext'),
};

export const oxZones: Zones = {
  resource: 'ox_target',
  add(name, position, radius, label, onSelect) {
    const options = [{ name, label: escapeHtml(label), icon: ZONE_ICON, distance: ZONE_REACH_METERS, onSelect }];
    const id = callTarget('addSphereZone', { coords: position, radius, options });
    return () => callTarget('removeZone', id);
  },
};
