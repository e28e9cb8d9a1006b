import { fillIn, type TextKey, type Texts, type TextValues } from '../../src-shared/texts';

let current: { language: string; texts: Texts } | null = null;

export function setLanguage(language: string, texts: Texts): void {
  current = { language, texts };
}

export function getLanguage(): { language: string; texts: Texts } | null {
  return current;
}

export function text(key: TextKey, values?: TextValues): string {
  return fillIn(current?.texts[key] ?? key, values);
}
