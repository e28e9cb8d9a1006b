import english from '../../locales/en.json';
import { textsSchema } from '../../src-shared/schema/settings';
import type { TextKey, Texts } from '../../src-shared/texts';
import { type Finding, isObject, type Path, readDocument } from './document';
import { findAgainstSchema } from './mistakes';
import { nearestKey } from './suggest';

// Texts come and go between versions, so an unknown one is only warned of.

const MOST_UNKNOWN_TEXTS = 500;

/** By language code. */
export type OwnTexts = Record<string, Partial<Texts>>;

export function foldLanguageCode(code: string): string {
  return code.toLowerCase().replace('_', '-');
}

export function findTooManyUnknownTexts(languages: unknown[], path: Path): Finding[] {
  const keys = languages.filter(isObject).flatMap((texts) => Object.keys(texts));
  const count = keys.filter((key) => !Object.hasOwn(english, key)).length;
  if (count <= MOST_UNKNOWN_TEXTS) return [];
  return [{ path, says: `has ${count} unknown texts; the limit is ${MOST_UNKNOWN_TEXTS}.` }];
}

function warningsOf(key: string, text: unknown): string[] {
  if (!Object.hasOwn(english, key)) {
    const meant = nearestKey(key, Object.keys(english));
    return [`is not known and is ignored.${meant ? ` Did you mean ${meant}?` : ''}`];
  }
  const original = english[key as TextKey];
  const strays = (String(text).match(/\{\w+\}/g) ?? []).filter((placeholder) => !original.includes(placeholder));
  return strays.map((stray) => `has ${stray}, which "${original}" does not offer.`);
}

/** For one language's texts, as they were typed at `path`. */
export function findTextWarnings(texts: unknown, path: Path): Finding[] {
  const entries = Object.entries(isObject(texts) ? texts : {});
  return entries.flatMap(([key, text]) => warningsOf(key, text).map((says) => ({ path: [...path, key], says })));
}

/** A file in locales/. With a mistake, it has no texts. */
export function parseLocale(file: string, text: string): { texts: Partial<Texts>; problems: string[] } {
  const document = readDocument(file, text);
  if ('errors' in document) return { texts: {}, problems: document.errors };
  const { value, toLines } = document;
  const mistakes = [
    ...document.mistakes,
    ...findAgainstSchema(textsSchema, value),
    ...findTooManyUnknownTexts([value], []),
  ];
  if (mistakes.length > 0) return { texts: {}, problems: toLines(mistakes) };
  return { texts: textsSchema.parse(value), problems: toLines(findTextWarnings(value, [])) };
}
