import type { Settings } from '../../../src-shared/settings';
import { nearest } from '../../settings/suggest';
import { isStarted, readResourceFile } from '../platform';

// The lines of the start-up check that all adapters share.

export function notRunning(resources: string[]): string[] {
  return resources
    .filter((resource) => !isStarted(resource))
    .map(
      (resource) => `${resource} is not running, so nobody can put gear on. Add "ensure ${resource}" to server.cfg.`,
    );
}

/** The item's entry in a file that we ship. An owner's own tank borrows that of the medium one. */
export function definitionToPaste(shippedFile: string, name: string): string {
  const entries = readResourceFile(shippedFile)?.match(/ *\['\w+'\] = \{[^}]*\},/g) ?? [];
  const entryOf = (item: string): string | undefined => entries.find((entry) => entry.includes(`['${item}']`));
  return (
    entryOf(name) ?? entryOf('diving_tank_medium')?.replace(/diving_tank_medium(?!\.png)|Medium Tank/g, name) ?? ''
  );
}

/** `isDefined` says which other tanks exist, for a name that is only misspelt. */
export function missingItem(
  name: string,
  settings: Settings,
  isDefined: (name: string) => unknown,
  fix: string,
): string {
  const { gearItem, cartridgeItem, tanks } = settings;
  const missing = `The item ${name} is missing.`;
  if (name === gearItem || name === cartridgeItem) {
    const key = name === gearItem ? 'gearItem' : 'cartridgeItem';
    return `${missing} Set "${key}" in config.jsonc to your own item's name or to false, or ${fix}`;
  }
  const others = gearItem ? [gearItem, ...Object.keys(tanks)] : Object.keys(tanks);
  const meant = nearest(name, others.filter(isDefined), 1);
  if (meant) return `${missing} In config.jsonc, did you mean ${meant}?`;
  return `${missing} Set "tanks": { "${name}": false } in config.jsonc, or ${fix}`;
}
