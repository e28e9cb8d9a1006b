import type { ToServer } from '../src-shared/protocol';
import type { Settings } from '../src-shared/settings';
import { localeKey } from './bridge/ox-lib';
import { Pacer } from './clock';
import { setLanguage } from './language';
import { receive, send } from './net';

const RETRY_MS = 2000;

/** Asks the server for the settings, the texts and any gear that should come back, until it answers. */
export function startGreeting(onWelcome: (settings: Settings | null) => void): void {
  const hello: ToServer['hello'] = { count: 0, language: null, loaded: false };
  const retries = new Pacer(() => send('hello', hello));

  function greet(news: Partial<ToServer['hello']>): void {
    Object.assign(hello, news, { count: hello.count + 1 });
    retries.every(RETRY_MS);
    send('hello', hello);
  }

  receive('welcome', ({ count, language, texts, settings }) => {
    // The answer to an earlier hello must not end the retries of a later one.
    if (count === hello.count) {
      retries.stop();
      hello.loaded = false;
    }
    setLanguage(language, texts);
    onWelcome(settings);
  });
  // The only sign, on any framework, that a character has loaded.
  onNet('ox_inventory:setPlayerInventory', () => greet({ loaded: true, language: localeKey() ?? hello.language }));
  on('ox_lib:setLocale', (code: unknown) => greet({ language: typeof code === 'string' ? code.slice(0, 16) : null }));
  greet({ language: localeKey() });
}
