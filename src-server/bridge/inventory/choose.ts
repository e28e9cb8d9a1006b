import { asChange } from '../change';
import { isInstalled } from '../platform';
import type { Adapter, AdapterContext } from './adapter';
import { guard, type Inventory } from './guard';
import { noneAdapter } from './none';
import { ownAdapter } from './own';
import { OX_INVENTORY, oxAdapter } from './ox';
import { QB_INVENTORY, qbAdapter } from './qb';

/** In the order that "auto" tries them: some versions of ox_inventory answer to qb-inventory's name too. */
const SUPPORTED = new Map<string, (context: AdapterContext) => Adapter>([
  [OX_INVENTORY, oxAdapter],
  [QB_INVENTORY, qbAdapter],
]);

/** The resource that the setting stands for. Undefined if it is not installed. */
function resourceFor(inventory: string): string | undefined {
  return (inventory === 'auto' ? [...SUPPORTED.keys()] : [inventory]).find(isInstalled);
}

export function canServe(inventory: string): boolean {
  return inventory === 'none' || resourceFor(inventory) !== undefined;
}

export function startInventory(context: AdapterContext): Inventory {
  const { inventory } = context.settings;
  if (inventory === 'none') return guard(noneAdapter());
  const name = resourceFor(inventory);
  // Diving is off then. Free gear for everyone is never a fallback, so there is no /dive.
  if (!name) return guard({ ...noneAdapter(), hasItems: true });
  const guarded = guard((SUPPORTED.get(name) ?? ownAdapter)(context));
  guarded.registerItems();
  on('onServerResourceStart', asChange(guarded.registerItems));
  return guarded;
}
