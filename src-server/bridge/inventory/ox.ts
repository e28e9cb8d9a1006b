import { type Groups, type Settings, tankKind } from '../../../src-shared/settings';
import type { Item } from '../../rules/tank';
import { teamsOf } from '../../rules/team';
import { providerOf, readManifest, trackStarted } from '../platform';
import type { Adapter, AdapterContext } from './adapter';
import { watchCores } from './ox-cores';
import { definitionToPaste, missingItem, standInWarning, whyUnusable } from './problems';

export const OX_INVENTORY = 'ox_inventory';
const ITEMS_FILE = 'ox_inventory/data/items.lua';
const CASH_ITEM = 'money';
const NEEDED_EXPORTS = ['Items', 'GetInventory', 'GetInventoryItems', 'SetMetadata', 'RemoveItem'];
/** The first with the event `usedItem`. */
const LOWEST_VERSION = '2.38.0';

interface OxDefinition {
  label: string;
  weight?: number;
  stack?: boolean;
  allowArmed?: boolean;
  consume?: number | false;
  decay?: boolean;
  degrade?: number;
  server?: { export?: string };
}

type Lookup = (name: string) => OxDefinition | undefined;

function itemProblems(name: string, settings: Settings, definitionOf: Lookup): string[] {
  const item = definitionOf(name);
  const kind = tankKind(settings, name);
  if (!item) {
    const fix = `paste this into ${ITEMS_FILE}:\n${definitionToPaste('items_for_ox_inventory.lua', name, settings)}`;
    return [missingItem(name, settings, definitionOf, fix)];
  }
  const found: [isWrong: unknown, fix: string][] = [
    [kind && !kind.includesGear && item.stack, 'stacks, but each tank has its own oxygen. Set stack = false'],
    [
      typeof item.consume === 'number' || item.server?.export,
      'has consume or an export, so ox_inventory uses it up or refuses it when empty. Remove consume, ' +
        'server.export, client.export, client.usetime and client.status',
    ],
    [item.decay || item.degrade, 'has decay or degrade, so ox_inventory can delete it. Remove both'],
  ];
  return found.flatMap(([isWrong, fix]) => (isWrong ? [`The item ${name} ${fix} in ${ITEMS_FILE}.`] : []));
}

function versionProblems(): string[] {
  // Another inventory under this name has version numbers of its own.
  if (providerOf(OX_INVENTORY)) return [];
  const version = readManifest(OX_INVENTORY, 'version')[0]?.match(/\d+\.\d+\.\d+/)?.[0];
  if (!version || !isOlder(version, LOWEST_VERSION)) return [];
  return [`${OX_INVENTORY} ${version} is too old, so the items do nothing. Update it to ${LOWEST_VERSION} or later.`];
}

function isOlder(version: string, than: string): boolean {
  const others = than.split('.').map(Number);
  const differences = version.split('.').map((part, index) => Number(part) - Number(others[index]));
  return Number(differences.find(Boolean)) < 0;
}

function findProblems(settings: Settings, itemNames: string[], definitionOf: Lookup): string[] {
  const unusable = whyUnusable(OX_INVENTORY, 'ox_lib', NEEDED_EXPORTS);
  if (unusable.length > 0) return unusable;
  const problems = [
    ...standInWarning(OX_INVENTORY, settings),
    ...versionProblems(),
    ...itemNames.flatMap((name) => itemProblems(name, settings, definitionOf)),
  ];
  const unarmed = itemNames.filter(
    (name) => name !== settings.cartridgeItem && definitionOf(name) && !definitionOf(name)?.allowArmed,
  );
  if (unarmed.length === 0) return problems;
  return [
    ...problems,
    `A diver with a weapon in hand cannot use ${unarmed.join(', ')}, and drowns beside a spare tank. ` +
      `Add allowArmed = true to each in ${ITEMS_FILE}.`,
  ];
}

/** Identity, jobs and cash come through ox_inventory too, so one adapter serves its four frameworks. */
export function oxAdapter(context: AdapterContext): Adapter {
  const isRunning = trackStarted(OX_INVENTORY);
  const call = <T>(name: string, ...args: unknown[]): T | undefined =>
    isRunning() ? globalThis.exports[OX_INVENTORY]?.[name]?.(...args) : undefined;
  const getDefinition: Lookup = (name) => call('Items', name);
  const askCore = teamsOf(context.settings).length > 0 ? watchCores() : undefined;

  // Not onNet: a client must not be able to claim that it used an item.
  on('ox_inventory:usedItem', context.onItemUsed);

  return {
    name: OX_INVENTORY,
    resources: ['ox_lib', OX_INVENTORY],
    hasItems: true,
    barKeys: ['durability'],
    trustsClients: false,

    getCharacter(id) {
      const inventory = call<{ owner: string; player?: { groups?: Groups } }>('GetInventory', id);
      if (!inventory) return undefined;
      const core = askCore?.(id, { ...inventory.player?.groups });
      const groups = { ...inventory.player?.groups, ...core?.groups };
      return { id: inventory.owner, groups, dutyGroups: core?.dutyGroups };
    },
    getItems: (id) => call('GetInventoryItems', id),
    getDefinition,
    getCash: (id) =>
      Object.values(call<Record<string, Item | null>>('GetInventoryItems', id) || {}).reduce(
        (sum, item) => sum + (item?.name === CASH_ITEM ? item.count : 0),
        0,
      ),

    setMetadata: (id, item, metadata) => call('SetMetadata', id, item.slot, metadata),
    removeItem: (id, item) => call('RemoveItem', id, item.name, 1, null, item.slot),
    removeCash: (id, amount) => call('RemoveItem', id, CASH_ITEM, amount),

    findProblems: (settings, itemNames) => findProblems(settings, itemNames, getDefinition),
  };
}
