import english from '../../locales/en.json';
import { LANGUAGE_CODE, textsSchema } from '../../src-shared/schema/settings';
import type { Texts } from '../../src-shared/texts';
import type { OwnTexts } from '../settings/config';
import { readFile } from '../settings/read';
import { plain } from './log';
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
      const { value, errors, warnings } = readFile(file, text, textsSchema);
      for (const line of [...errors, ...warnings]) console.warn(plain(line));
      files.set(code, value ?? {});
    }
    return files.get(code);
  }

  return (asked) => {
    const wanted = languageCode(asked).toLowerCase().replace('_', '-');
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
