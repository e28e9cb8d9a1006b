import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

const languages = ['ar', 'da', 'de', 'en', 'es', 'et', 'fr', 'is', 'it', 'ja', 'nl', 'pt', 'pt-br', 'tr'];
const folder = new URL('../../locales/', import.meta.url);

// Read from the folder, so that a language added later is checked too.
const locales: Record<string, Record<string, string>> = Object.fromEntries(
  readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .map((file) => [file.replace(/\.json$/, ''), JSON.parse(readFileSync(new URL(file, folder), 'utf8'))]),
);
const english = locales.en;

// Lone braces count too, which catches a placeholder that lost one.
const placeholders = (text: string) => (text.match(/\{\w+\}|[{}]/g) ?? []).sort();
const letters = (text: string) => text.toLowerCase().replace(/\{\w+\}|\P{L}/gu, '');

// Units and one-word labels are often the same in two languages; longer texts are not.
const sentenceKeys = Object.keys(english).filter((key) => english[key].includes(' '));
const sharedSentences = (a: string, b: string) =>
  sentenceKeys.filter((key) => key in locales[a] && letters(locales[a][key]) === letters(locales[b][key] ?? ''));

it('ships all 14 languages', () => {
  expect(Object.keys(locales)).toEqual(expect.arrayContaining(languages));
});

describe.each(Object.keys(locales))('%s', (language) => {
  const texts = Object.entries(locales[language]);

  it('has exactly the English keys', () => {
    expect(Object.keys(locales[language]).sort()).toEqual(Object.keys(english).sort());
  });

  it('has no empty text', () => {
    for (const [key, text] of texts) expect(text, key).toMatch(/\S/);
  });

  it('keeps the English placeholders', () => {
    for (const [key, text] of texts) expect(placeholders(text), key).toEqual(placeholders(english[key] ?? ''));
  });

  it('puts a dollar sign beside each price and a percent sign beside each percentage', () => {
    for (const [key, text] of texts) {
      if (text.includes('{price}')) expect(text, key).toMatch(/\$\s?\{price\}|\{price\}\s?\$/);
      if (text.includes('{percent}')) expect(text, key).toMatch(/%\s?\{percent\}|\{percent\}\s?%/);
    }
  });

  it('is no copy or part-copy of another language', () => {
    for (const other of Object.keys(locales).filter((name) => name !== language)) {
      const bothPortuguese = language.startsWith('pt') && other.startsWith('pt');
      const shared = sharedSentences(language, other);
      expect(shared.length, `shared with ${other}: ${shared.join(', ')}`).toBeLessThanOrEqual(
        bothPortuguese ? sentenceKeys.length / 3 : 3,
      );
    }
  });
});
