import { escapeHtml } from '../../../src-shared/texts';
import { elapsedMs } from '../../rules/time';
import { forHtmlOrText } from '../markup';
import { isStarted } from '../resources';
import { now } from '../time';
import { type Bars, callerOf, type Menus, type Notices, ZONE_ICON, ZONE_REACH_METERS, type Zones } from './adapter';

/** Upper body only, looped, and the player keeps control. */
const ANIMATION_FLAGS = 49;
const EARLY_MS = 200;
const callBar = callerOf('progressbar');
const callMenu = callerOf('qb-menu');
const callTarget = callerOf('qb-target');

export const qbNotices: Notices = {
  resource: 'qb-core',
  // Qbox answers to that name too, but only passes a notice on to ox_lib, which has just been tried.
  isOffered: () => !isStarted('qbx_core'),
  show: (words, type) => emit('QBCore:Notify', forHtmlOrText(words), type === 'info' ? 'primary' : type),
};

export const qbBars: Bars = {
  resource: 'progressbar',
  isBusy: () => Boolean(callBar('isDoingSomething')),
  run: ({ label, durationMs, animation }) =>
    new Promise((resolve) => {
      const startedAtMs = now();
      const action = {
        name: 'd4rk_divegear',
        label,
        duration: durationMs,
        canCancel: true,
        controlDisables: { disableCombat: true },
        // An empty table here would clear the ped's tasks.
        animation: animation && { animDict: animation.dict, anim: animation.clip, flags: ANIMATION_FLAGS },
      };
      // A bar that another script cancels answers like one that ran out, so the time decides.
      callBar('Progress', action, (isCancelled: boolean) =>
        resolve(!isCancelled && elapsedMs(startedAtMs, now()) >= durationMs - EARLY_MS),
      );
      // For a dead ped it neither starts nor answers.
      if (!callBar('isDoingSomething')) resolve(false);
    }),
  cancel: () => emit('progressbar:client:cancel'),
};

/** qb-menu cannot say whose menu is open, so this keeps track. */
export function qbMenus(): Menus {
  let isOpen = false;
  on('qb-menu:client:menuClosed', () => {
    isOpen = false;
  });
  return {
    resource: 'qb-menu',
    open({ title, options }, choose) {
      const entries = options.map((option, index) => {
        const event = (): void => {
          isOpen = false;
          choose(index);
        };
        return {
          header: escapeHtml(option.title),
          txt: escapeHtml(option.description),
          params: { isAction: true, event },
        };
      });
      callMenu('openMenu', [{ header: escapeHtml(title), isMenuHeader: true }, ...entries]);
      isOpen = true;
    },
    isOpen: () => isOpen,
    close() {
      if (isOpen) callMenu('closeMenu');
      isOpen = false;
    },
  };
}

export const qbZones: Zones = {
  resource: 'qb-target',
  add(name, [x, y, z], radius, label, action) {
    const options = [{ label: forHtmlOrText(label), icon: ZONE_ICON, action }];
    callTarget(
      'AddCircleZone',
      name,
      { x, y, z },
      radius,
      { name, useZ: true },
      { distance: ZONE_REACH_METERS, options },
    );
    return () => callTarget('RemoveZone', name);
  },
};
