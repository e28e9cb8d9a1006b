import english from '../../locales/en.json';
import { LANGUAGE_CODE } from '../../src-shared/schema/settings';
import { plain, type Texts } from '../../src-shared/texts';
import { foldLanguageCode, type OwnTexts, parseLocale } from '../settings/texts';
import { readResourceFile } from './platform';
import { languageCode } from './ui';

export interface Language {
  language: string;
  texts: Texts;
}

/** Texts are put together here, so that a broken file is reported on the owner's console. */
export function createLanguages(own: OwnTexts): (asked: string | null) => Language {
  const files = new Map<string, Partial<Texts>>();

  function shipped(code: string): Partial<Texts> | undefined {
    const file = `locales/${code}.json`;
    const text = files.has(code) ? null : readResourceFile(file);
    if (text !== null) {
      const { texts, problems } = parseLocale(file, text);
      for (const line of problems) console.warn(plain(line));
      files.set(code, texts);
    }
    return files.get(code);
  }

  return (asked) => {
    const wanted = foldLanguageCode(languageCode(asked));
    const narrower = LANGUAGE_CODE.test(wanted) ? [wanted.replace(/-.*/, ''), wanted] : [];
    const result: Language = { language: 'en', texts: { ...english } };
    for (const code of ['en', ...narrower]) {
      const layers = [shipped(code), own[code]];
      if (layers.some(Boolean)) result.language = code;
      Object.assign(result.texts, ...layers);
    }
    return result;
  };
}
