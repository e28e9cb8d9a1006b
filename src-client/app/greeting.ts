import type { ToServer } from '../../src-shared/protocol';
import type { Settings } from '../../src-shared/settings';
import { onCharacterLoaded } from '../bridge/framework';
import { receive, send } from '../bridge/net';
import { Pacer } from '../bridge/time';
import { chosenLanguage, onLanguageChosen } from '../bridge/ui/ox';
import { setLanguage } from '../ui/language';

const RETRY_MS = 2000;

/** Asks the server for the settings, the texts and any gear that should come back, until it answers. */
export function startGreeting(woreGear: boolean, onWelcome: (settings: Settings | null) => void): void {
  let hello: ToServer['hello'] = { count: 0, language: null, loaded: false, woreGear };
  const retries = new Pacer(() => send('hello', hello));

  function greet(news: Partial<ToServer['hello']>): void {
    hello = { ...hello, ...news, count: hello.count + 1 };
    retries.every(RETRY_MS);
    send('hello', hello);
  }

  receive('welcome', ({ count, language, texts, settings }) => {
    // The answer to an earlier hello must not end the retries of a later one.
    if (count === hello.count) {
      retries.stop();
      hello = { ...hello, loaded: false, woreGear: false };
    }
    setLanguage(language, texts);
    onWelcome(settings);
  });
  onCharacterLoaded(() => greet({ loaded: true, language: chosenLanguage() ?? hello.language }));
  onLanguageChosen((language) => greet({ language }));
  greet({ language: chosenLanguage() });
}
