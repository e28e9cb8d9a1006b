import { type Path, readDocument, valueAt } from '../../src-server/settings/document';
import { DEFAULT_TANKS } from '../../src-shared/schema/defaults';
import { withoutValue, withValue } from './edit';

// The file holds only what differs, so that it follows later releases' defaults.

/** Without a value, the key is removed. */
export type Change = [path: Path, value?: unknown];

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** What the text itself says, without any default. */
export function typedIn(text: string): unknown {
  const document = readDocument('', text);
  return 'errors' in document ? {} : document.value;
}

/** An empty blip shows a station, and an empty list of jobs locks everyone out. These mean nothing when empty. */
function isNeedlessWhenEmpty([setting, entry, ...deeper]: Path): boolean {
  if (entry === undefined) return setting !== undefined;
  return setting === 'tanks' && deeper.length === 0 && Object.hasOwn(DEFAULT_TANKS, entry);
}

function withoutEmpty(text: string, path: Path): string {
  const value = valueAt(typedIn(text), path);
  const isEmpty = isSame(value, {}) || isSame(value, []);
  return isEmpty && isNeedlessWhenEmpty(path) ? withoutEmpty(withoutValue(text, path), path.slice(0, -1)) : text;
}

export function withChange(text: string, [path, value]: Change): string {
  if (value !== undefined) return withValue(text, path, value);
  return withoutEmpty(withoutValue(text, path), path.slice(0, -1));
}

/** The changes that add these settings to the text. What the owner has written stays as it is. */
export function additionsTo(text: string, settings: object): Change[] {
  const { tanks = {}, ...general } = settings as { tanks?: object };
  const all = [
    ...Object.entries(general).map(([key, value]): Change => [[key], value]),
    ...Object.entries(tanks).map(([name, tank]): Change => [['tanks', name], tank]),
  ];
  const typed = typedIn(text);
  return all.filter(([path]) => valueAt(typed, path) === undefined);
}
