import { asChange } from '../change';
import { isInstalled, isStarted } from '../platform';
import type { Adapter, AdapterContext } from './adapter';
import { onLogout } from './characters';
import { guard, type Inventory } from './guard';
import { warningOnceOfNoDuty } from './jobs';
import { noneAdapter } from './none';
import { ownAdapter } from './own';
import { OX_INVENTORY, oxAdapter } from './ox';
import { QB_INVENTORY, qbAdapter } from './qb';

/** In the order that "auto" tries them: some versions of ox_inventory answer to qb-inventory's name too. */
const SUPPORTED = new Map<string, (context: AdapterContext) => Adapter>([
  [OX_INVENTORY, oxAdapter],
  [QB_INVENTORY, qbAdapter],
]);

function candidatesFor(inventory: string): string[] {
  return inventory === 'auto' ? [...SUPPORTED.keys()] : [inventory];
}

/** The resource that the setting stands for: the one that runs, or else one that may yet start. */
function resourceFor(inventory: string): string | undefined {
  const candidates = candidatesFor(inventory);
  return candidates.find(isStarted) ?? candidates.find(isInstalled);
}

export function canServe(inventory: string): boolean {
  return inventory === 'none' || resourceFor(inventory) !== undefined;
}

function open(resource: string, context: AdapterContext): Inventory {
  const adapter = (SUPPORTED.get(resource) ?? ownAdapter)(context);
  return warningOnceOfNoDuty(guard(adapter, context.itemNames), context.settings);
}

/** Until an inventory has run, the choice is a guess from the folders on disk, and the first one to start corrects it. */
function startOn(guess: string, context: AdapterContext): Inventory {
  const inventory = open(guess, context);
  let isSettled = isStarted(guess);

  function settle(): void {
    const started = candidatesFor(context.settings.inventory).find(isStarted);
    if (!started) return;
    isSettled = true;
    if (started !== guess) Object.assign(inventory, open(started, context));
  }

  inventory.registerItems();
  on(
    'onServerResourceStart',
    asChange(() => {
      if (!isSettled) settle();
      inventory.registerItems();
    }),
  );
  return inventory;
}

export function startInventory(context: AdapterContext): Inventory {
  const { inventory } = context.settings;
  onLogout(context.onCharacterUnloaded);
  if (inventory === 'none') return guard(noneAdapter());
  const resource = resourceFor(inventory);
  // Diving is off then. Free gear for everyone is never a fallback, so there is no /dive.
  if (!resource) return guard({ ...noneAdapter(), hasItems: true });
  return startOn(resource, context);
}
