import type { Settings } from '../../../src-shared/settings';
import { modelFor } from '../../rules/items';
import { nearest } from '../../settings/suggest';
import { hasExport, isStarted, providerOf, readResourceFile, startedResources } from '../platform';

// The lines of the start-up check that all adapters share.

export function notRunning(resources: string[]): string[] {
  return resources
    .filter((resource) => !isStarted(resource))
    .map(
      (resource) => `${resource} is not running, so nobody can put gear on. Add "ensure ${resource}" to server.cfg.`,
    );
}

const OTHER_INVENTORY = 'see "With another inventory" in docs/install.md.';

/** Why a supported inventory cannot serve: it or `base` does not run, or it lacks an export that we need. */
export function whyUnusable(inventory: string, base: string, neededExports: string[]): string[] {
  if (!isStarted(inventory)) {
    const other = startedResources().find((name) => /[-_]inventory$/i.test(name));
    if (!other) return [...notRunning([base, inventory]), `If this server uses something else, ${OTHER_INVENTORY}`];
    const fix = /^(ox_|qb-)inventory$/.test(other) ? 'set "inventory": "auto" in config.jsonc.' : OTHER_INVENTORY;
    return [`This server runs ${other}, not ${inventory}, so nobody can put gear on. To use ${other}, ${fix}`];
  }
  const missing = neededExports.filter((name) => !hasExport(inventory, name)).join(', ');
  if (!missing) return notRunning([base]);
  const provider = providerOf(inventory);
  const who = provider ? `${provider} stands in for ${inventory}, but` : `This ${inventory}`;
  return [`${who} lacks the exports ${missing}, so nobody can put gear on. Update it, or ${OTHER_INVENTORY}`];
}

/** Exports can be checked, but not what they do. An owner who names the inventory has accepted that. */
export function standInWarning(inventory: string, settings: Settings): string[] {
  const provider = settings.inventory === 'auto' && providerOf(inventory);
  if (!provider) return [];
  return [
    `${provider} stands in for ${inventory}, and has the exports that are needed. If the items work, ` +
      `"inventory": "${inventory}" in config.jsonc ends this warning. If not, ${OTHER_INVENTORY}`,
  ];
}

/** The item's entry in a file that we ship. An owner's own item borrows that of ours for the same purpose. */
export function definitionToPaste(shippedFile: string, name: string, settings: Settings): string {
  const entries = readResourceFile(shippedFile)?.match(/ *\['\w+'\] = \{[^}]*\},/g) ?? [];
  const entryOf = (item: string): string | undefined => entries.find((entry) => entry.includes(`['${item}']`));
  const model = modelFor(name, settings);
  return entryOf(name) ?? entryOf(model)?.replace(new RegExp(`${model}(?!\\.png)|Medium Tank`, 'g'), name) ?? '';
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
