import type { ResourceFolder } from '../sim/host';
import type { Trial } from '../sim/pool/pool';
import { itemNamesOf, modelFor } from '../src-server/rules/items';
import { jobsOf } from '../src-server/rules/team';
import type { Settings } from '../src-shared/settings';
import type { Draft } from './draft.svelte';
import { withoutValue } from './file/edit';
import { type Item, labelFor } from './handover/items';

// The draft as the pool and the owner's inventory need it.

export function labelOf(name: string, { labels, oldResource }: Draft, folder: ResourceFolder): string {
  const old = oldResource && Object.hasOwn(oldResource.items, name) ? oldResource.items[name] : undefined;
  return labels.get(name) || old || labelFor(name, folder);
}

export function itemsOf(draft: Draft, settings: Settings, folder: ResourceFolder): Item[] {
  const isRenamed = (name: string): boolean =>
    [settings.gearItem, settings.cartridgeItem].includes(name) && !Object.hasOwn(folder.items, name);
  const isOwned = (name: string): boolean =>
    isRenamed(name) || draft.ownedItems.has(name) || Object.hasOwn(draft.oldResource?.items ?? {}, name);
  return itemNamesOf(settings).map((name) => ({
    name,
    label: labelOf(name, draft, folder),
    model: Object.hasOwn(folder.items, name) ? name : modelFor(name, settings),
    hasOwnPicture: isOwned(name),
  }));
}

/** For a file with a mistake, the defaults. */
export function trialOf(draft: Draft, folder: ResourceFolder): Trial {
  const { config } = draft.parsed;
  const settings = config?.settings ?? draft.defaults;
  return {
    // The pool has only its own inventory and notices.
    config: config ? withoutValue(withoutValue(draft.text, ['inventory']), ['ui']) : '{}',
    gearItem: settings.gearItem || null,
    cartridgeItem: settings.cartridgeItem || null,
    tanks: Object.keys(settings.tanks),
    labels: new Map(itemsOf(draft, settings, folder).map(({ name, label }) => [name, label])),
    jobs: jobsOf(settings),
    languages: Object.keys(config?.texts ?? {}),
  };
}
