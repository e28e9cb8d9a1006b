import { INVENTORY_HELP } from '../../src-shared/schema/help';
import { settingsSchema } from '../../src-shared/schema/settings';
import type { Settings } from '../../src-shared/settings';
import { findAdvice } from './advice';
import { findBracketSlip, type Reading } from './brackets';
import { settingsOf, textsOf } from './complete';
import { type Finding, isObject, readDocument, valueAt } from './document';
import { isInEntry, removeMistakes } from './lenient';
import { findMistakes } from './mistakes';
import { findTextWarnings, findTooManyUnknownTexts, type OwnTexts } from './texts';
import { findThousands } from './thousands';

// The one rule: a file with any mistake is not applied.

export const CONFIG_FILE = 'config.jsonc';

export interface Config {
  settings: Settings;
  texts: OwnTexts;
  /** The file names at least one setting. */
  hasSettings: boolean;
  /** The file says whether the gear item is a tank, either way. */
  settlesGear: boolean;
}

export interface ParsedConfig {
  /** Null if there is a mistake. */
  config: Config | null;
  /** The text has only spaces and comments. */
  isEmpty: boolean;
  errors: string[];
  warnings: string[];
  /** It can be more than the lines in `warnings`. */
  warningCount: number;
  /** What the errors, or else the warnings, say of single settings. */
  findings: Finding[];
}

/** What the settings depend on of the server that reads them. */
export interface Installation {
  /** Whether it has this inventory. */
  canServe(inventory: string): boolean;
  isEsx: boolean;
}

const ANY_SERVER: Installation = { canServe: () => true, isEsx: false };

export function refused(errors: string[], findings: Finding[] = []): ParsedConfig {
  return { config: null, isEmpty: false, errors, warnings: [], warningCount: 0, findings };
}

function toConfig(value: unknown, { isEsx }: Installation): Config {
  const file = settingsSchema.parse(value);
  return {
    settings: settingsOf(file, isEsx),
    texts: textsOf(file),
    hasSettings: Object.keys(value as object).length > 0,
    settlesGear: Object.hasOwn(file.tanks, String(file.gearItem)),
  };
}

function languagesOf(value: unknown): [code: string, texts: unknown][] {
  const texts = valueAt(value, ['texts']);
  return isObject(texts) ? Object.entries(texts) : [];
}

function missingInventory(inventory: string): Finding {
  return { path: ['inventory'], says: `is "${inventory}", but no such inventory is installed. ${INVENTORY_HELP}` };
}

function readingOf(text: string): Reading {
  const document = readDocument(CONFIG_FILE, text);
  if ('errors' in document) return 'unreadable';
  const isValid = document.mistakes.length === 0 && findMistakes(document.value).length === 0;
  return isValid ? { settings: JSON.stringify(document.value) } : 'has mistakes';
}

export function parseConfig(text: string, installation: Installation = ANY_SERVER): ParsedConfig {
  const document = readDocument(CONFIG_FILE, text, (stop) => findBracketSlip(text, stop, readingOf));
  if ('errors' in document) return refused(document.errors);
  const { value, isEmpty, toLines } = document;
  const languages = languagesOf(value);
  const allTexts = languages.map(([, texts]) => texts);
  const mistakes = [...document.mistakes, ...findMistakes(value), ...findTooManyUnknownTexts(allTexts, ['texts'])];
  const thousands = findThousands(document);
  if (mistakes.length > 0) return refused(toLines([...mistakes, ...thousands]), mistakes);

  const config = toConfig(value, installation);
  const { inventory } = config.settings;
  if (!installation.canServe(inventory)) return { ...refused(toLines([missingInventory(inventory)])), isEmpty };
  const warnings = [
    ...thousands,
    ...findAdvice(config.settings, valueAt(value, ['tanks'])),
    ...languages.flatMap(([code, texts]) => findTextWarnings(texts, ['texts', code])),
  ];
  return {
    config,
    isEmpty,
    errors: [],
    warnings: toLines(warnings),
    warningCount: warnings.length,
    findings: warnings,
  };
}

/** For the last good text, which an older release may have stored with what is now a mistake. */
export function parseLeniently(text: string, installation: Installation = ANY_SERVER): Config | null {
  const document = readDocument(CONFIG_FILE, text);
  if ('errors' in document) return null;
  const { value } = document;
  // Of a key that is repeated anywhere else, the last counts, as it did then.
  removeMistakes(value, [...document.mistakes.filter(isInEntry), ...findMistakes(value)]);
  // A clash between two keys shows only in a file that is otherwise valid.
  removeMistakes(value, findMistakes(value));
  return findMistakes(value).length === 0 ? toConfig(value, installation) : null;
}

export function defaultConfig(): Config {
  return toConfig({}, ANY_SERVER);
}
