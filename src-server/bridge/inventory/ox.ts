import { type Groups, type Settings, tankKind } from '../../../src-shared/settings';
import type { Item } from '../../rules/tank';
import { hasDownedBag } from '../ped';
import { isStarted, trackStarted } from '../platform';
import type { Adapter, AdapterContext } from './adapter';
import { definitionToPaste, missingItem, notRunning } from './problems';

export const OX_INVENTORY = 'ox_inventory';
const ITEMS_FILE = 'ox_inventory/data/items.lua';
const CASH_ITEM = 'money';
/** Qbox, ESX, ox_core and ND. ox_inventory itself announces no logout. */
const LOGOUT_EVENTS = ['QBCore:Server:OnPlayerUnload', 'esx:playerDropped', 'ox:playerLogout', 'ND:characterUnloaded'];

interface Definition {
  label: string;
  weight?: number;
  stack?: boolean;
  allowArmed?: boolean;
  consume?: number | false;
  decay?: boolean;
  degrade?: number;
  server?: { export?: string };
}

type Lookup = (name: string) => Definition | undefined;

function itemProblems(name: string, settings: Settings, definitionOf: Lookup): string[] {
  const item = definitionOf(name);
  const kind = tankKind(settings, name);
  if (!item) {
    const fix = `paste this into ${ITEMS_FILE}:\n${definitionToPaste('items_for_ox_inventory.lua', name)}`;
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

function findProblems(settings: Settings, itemNames: string[], definitionOf: Lookup): string[] {
  if (!isStarted(OX_INVENTORY)) {
    return [
      ...notRunning(['ox_lib', OX_INVENTORY]),
      'If this server uses another inventory, name it as "inventory" in config.jsonc.',
    ];
  }
  const problems = itemNames.flatMap((name) => itemProblems(name, settings, definitionOf));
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

  // Not onNet: a client must not be able to claim that it used an item.
  on('ox_inventory:usedItem', context.onItemUsed);
  for (const event of LOGOUT_EVENTS) on(event, (id: unknown) => context.onCharacterUnloaded(Number(id)));

  return {
    name: OX_INVENTORY,
    resources: ['ox_lib', OX_INVENTORY],
    hasItems: true,
    barKeys: ['durability'],
    trustsClients: false,

    getCharacter(id) {
      const inventory = call<{ owner: string; player?: { groups?: Groups } }>('GetInventory', id);
      return inventory && { id: inventory.owner, groups: inventory.player?.groups ?? {} };
    },
    getItems: (id) => call('GetInventoryItems', id),
    getItem: (id, slot) => call('GetSlot', id, slot),
    getDefinition,
    getCash: (id) =>
      Object.values(call<Record<string, Item | null>>('GetInventoryItems', id) || {}).reduce(
        (sum, item) => sum + (item?.name === CASH_ITEM ? item.count : 0),
        0,
      ),
    isDowned: hasDownedBag,

    setMetadata: (id, item, metadata) => call('SetMetadata', id, item.slot, metadata),
    removeItem: (id, item) => call('RemoveItem', id, item.name, 1, null, item.slot),
    removeCash: (id, amount) => call('RemoveItem', id, CASH_ITEM, amount),

    findProblems: (settings, itemNames) => findProblems(settings, itemNames, getDefinition),
  };
}
