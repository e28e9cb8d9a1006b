import { type Bars, callerOf, type Menus, type Notices } from './adapter';

/** An owner's own resource. It replaces those parts whose client export it has: see docs/own-ui.md. */
export function ownUi(
  resource: string,
  onFailure: (cause: unknown) => void,
): { notices: Notices; bars: Bars; menus: Menus } {
  const call = callerOf(resource);
  let unansweredMenus = 0;

  /** Merely reading a missing export throws. */
  function has(name: string): boolean {
    try {
      return globalThis.exports[resource]?.[name] !== undefined;
    } catch {
      return false;
    }
  }

  return {
    notices: {
      resource,
      isOffered: () => has('notify'),
      show(words, type) {
        Promise.resolve(call('notify', words, type)).catch(onFailure);
      },
    },
    bars: {
      resource,
      isOffered: () => has('progressBar'),
      isBusy: () => false,
      run: async (bar) => (await call('progressBar', bar)) === true,
      cancel: () => has('cancelProgressBar') && call('cancelProgressBar'),
    },
    menus: {
      resource,
      isOffered: () => has('showMenu'),
      // Lua counts from 1.
      open(menu, choose) {
        const answer = Promise.resolve(call('showMenu', menu));
        unansweredMenus++;
        answer
          .finally(() => unansweredMenus--)
          .then((number) => Number.isInteger(number) && choose(Number(number) - 1))
          .catch(onFailure);
      },
      isOpen: () => unansweredMenus > 0,
      close: () => has('closeMenu') && call('closeMenu'),
    },
  };
}
