import type { Settings } from '../../src-shared/settings';
import { isStarted } from './platform';

// The server's half of the UI adapters, which are in src-client/bridge/ui.

const TARGETS = ['ox_target', 'qb-target'];
const MENUS = ['ox_lib', 'qb-menu'];
/** The first that is set names the server's language. txAdmin always sets its own, so it comes last. */
const LANGUAGE_CONVARS = ['ox:locale', 'qb_locale', 'esx:locale', 'txAdmin-locale'];

/** Without a menu the client takes the first option. Whether an owner's own UI has one, only the client knows. */
export function isMenuCertain(): boolean {
  return MENUS.some(isStarted);
}

/** `chosen` is what the player's ox_lib says. It repeats its own default for a player who has chosen nothing. */
export function languageCode(chosen: string | null): string {
  if (chosen && chosen !== (GetConvar('ox:locale', '') || 'en')) return chosen;
  return LANGUAGE_CONVARS.map((name) => GetConvar(name, '')).find(Boolean) ?? 'en';
}

export function findUiProblems({ ui, refillStations }: Settings): string[] {
  const problems: string[] = [];
  if (ui !== 'auto' && !isStarted(ui)) {
    problems.push(
      `"ui" is "${ui}", which is not running, so the usual notices are shown. Add "ensure ${ui}" to server.cfg.`,
    );
  }
  if (refillStations.length > 0 && !TARGETS.some(isStarted)) {
    problems.push(`Refill stations need ${TARGETS.join(' or ')}, and neither is running. Add one to server.cfg.`);
  }
  return problems;
}
