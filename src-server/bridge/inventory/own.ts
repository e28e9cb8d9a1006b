import { EVENT_PREFIX } from '../../../src-shared/protocol';
import { hasExport, trackStarted } from '../platform';
import type { Adapter, AdapterContext } from './adapter';
import { missingItem, notRunning } from './problems';

/** docs/own-inventory.md describes each. */
const EXPORTS = [
  'registerItems',
  'getCharacter',
  'getItems',
  'getDefinition',
  'getCash',
  'isDowned',
  'setMetadata',
  'removeItem',
  'removeCash',
];

/** An owner's own resource, whose exports are the adapter's functions. */
export function ownAdapter(context: AdapterContext): Adapter {
  const resource = context.settings.inventory;
  const isRunning = trackStarted(resource);
  const call = <T>(name: string, ...args: unknown[]): T =>
    isRunning() ? globalThis.exports[resource]?.[name]?.(...args) : (undefined as T);
  const getDefinition: Adapter['getDefinition'] = (name) => call('getDefinition', name);

  // Not onNet: a client must not be able to claim any of these.
  on(`${EVENT_PREFIX}itemUsed`, (id: unknown, name: string, slot: unknown) =>
    context.onItemUsed(Number(id), name, Number(slot)),
  );
  on(`${EVENT_PREFIX}characterLoaded`, (id: unknown) => context.onCharacterLoaded(Number(id)));
  on(`${EVENT_PREFIX}characterUnloaded`, (id: unknown) => context.onCharacterUnloaded(Number(id)));

  return {
    name: resource,
    resources: [resource],
    hasItems: true,
    barKeys: ['durability', 'quality'],
    trustsClients: false,

    registerItems: (names) => call('registerItems', names),
    getCharacter: (id) => call('getCharacter', id),
    getItems: (id) => call('getItems', id),
    getDefinition,
    getCash: (id) => call('getCash', id),
    isDowned: (id) => call('isDowned', id),
    setMetadata: (id, item, metadata) => call('setMetadata', id, item, metadata),
    removeItem: (id, item) => call('removeItem', id, item),
    removeCash: (id, amount) => call('removeCash', id, amount),

    findProblems(settings, itemNames) {
      if (!isRunning()) return notRunning([resource]);
      const missing = EXPORTS.filter((name) => !hasExport(resource, name));
      if (missing.length > 0) {
        return [
          `${resource} lacks the server exports ${missing.join(', ')}. "inventory" must name a small resource of your own: see docs/own-inventory.md.`,
        ];
      }
      return itemNames
        .filter((name) => !getDefinition(name))
        .map((name) => missingItem(name, settings, getDefinition, 'define it in your inventory.'));
    },
  };
}
