import type { Settings } from '../src-shared/settings';
import { localeKey } from './bridge/ox-lib';
import { setLanguage } from './language';
import { receive, send } from './net';

const RETRY_MS = 2000;

/** Asks the server for the settings, the texts and any gear that should come back, until it answers. */
export function startGreeting(onWelcome: (settings: Settings | null) => void): void {
  let language = localeKey();
  let retry: CitizenTimer | undefined;

  function hello(): void {
    if (retry) clearTimeout(retry);
    retry = setTimeout(hello, RETRY_MS);
    send('hello', { language });
  }

  receive('welcome', (welcome) => {
    if (retry) clearTimeout(retry);
    setLanguage(welcome.language, welcome.texts);
    onWelcome(welcome.settings);
  });
  // The only sign, on any framework, that a character has loaded.
  onNet('ox_inventory:setPlayerInventory', () => {
    language = localeKey() ?? language;
    hello();
  });
  on('ox_lib:setLocale', (code: unknown) => {
    language = typeof code === 'string' ? code.slice(0, 16) : null;
    hello();
  });
  hello();
}
