import { plain } from './texts';

/** For an export. The console shows the error, so it names the resource that must be mended. */
export function badArgument(caller: string, name: string, value: unknown, rule: string): Error {
  const shown = typeof value === 'number' ? String(value) : JSON.stringify(value ?? null);
  return new Error(plain(`${caller} passed ${String(shown).slice(0, 40)} as ${name}; it must be ${rule}.`));
}

export function isText(given: unknown, longest: number): given is string {
  return typeof given === 'string' && given.trim() !== '' && given.length <= longest;
}
