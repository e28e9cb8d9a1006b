import { type Settings, tankKind } from '../../../src-shared/settings';
import { escapeHtml } from '../../../src-shared/texts';
import type { Item, Metadata } from '../../rules/tank';
import { isStarted, trackStarted } from '../platform';
import type { Adapter, AdapterContext } from './adapter';
import { definitionToPaste, missingItem, notRunning } from './problems';

export const QB_INVENTORY = 'qb-inventory';
const CORE = 'qb-core';
const ITEMS_FILE = 'qb-core/shared/items.lua';
const LOG_REASON = 'd4rk_divegear';

interface QbItem {
  name: string;
  label: string;
  description?: string;
  amount: number;
  slot: number;
  info: Metadata;
}

interface Definition {
  label: string;
  weight?: number;
  unique?: boolean;
  useable?: boolean;
}

type Group = { name: string; grade: { level: number } };

interface QbPlayer {
  PlayerData: {
    source: number;
    citizenid: string;
    job: Group;
    gang?: Group;
    money: { cash: number };
    items?: Record<string, QbItem | null>;
  };
  Functions: { GetMetaData(key: string): unknown; RemoveMoney(account: string, amount: number, why: string): boolean };
}

interface Core {
  GetPlayer(id: number): QbPlayer | undefined;
  CreateUseableItem(name: string, use: (id: number, item: QbItem) => void): void;
}

function toItem({ name, label, amount, slot, info }: QbItem): Item {
  return { name, label, count: amount, slot, metadata: info };
}

function findProblems(
  settings: Settings,
  itemNames: string[],
  definitions: () => Record<string, Definition>,
): string[] {
  // Qbox provides the name qb-core, so that one would look started.
  if (isStarted('qbx_core')) return ['This is a Qbox server, which has no qb-inventory. Set "inventory": "auto".'];
  const stopped = notRunning([CORE, QB_INVENTORY]);
  if (stopped.length > 0) return stopped;
  const defined = definitions();
  return itemNames.flatMap((name) => {
    const item = defined[name];
    const kind = tankKind(settings, name);
    if (!item) {
      const fix = `paste this into ${ITEMS_FILE} and restart the server:\n${definitionToPaste('items_for_qb_core.lua', name)}`;
      return [missingItem(name, settings, (other) => defined[other], fix)];
    }
    if (!item.useable) return [`The item ${name} cannot be used. Set useable = true in ${ITEMS_FILE}.`];
    // Also gear that is a tank: AddItem counts up the first namesake whatever its info, and that may be the worn one.
    return kind && !item.unique
      ? [`The item ${name} stacks, but each tank has its own oxygen. Set unique = true in ${ITEMS_FILE}.`]
      : [];
  });
}

/** qb-core and qb-inventory, both current and as of 2024. */
export function qbAdapter(context: AdapterContext): Adapter {
  const isCoreRunning = trackStarted(CORE);
  const isInventoryRunning = trackStarted(QB_INVENTORY);
  const coreObject = (part: string) => globalThis.exports[CORE]?.GetCoreObject?.([part])[part];
  let core: Core | undefined;
  let definitions: Record<string, Definition> | undefined;

  /** Fetched once, because the 2024 core sends all of itself each time. */
  function getCore(): Core | undefined {
    if (!isCoreRunning()) return undefined;
    core ??= coreObject('Functions');
    return core;
  }

  function getDefinitions(): Record<string, Definition> {
    if (isCoreRunning()) definitions ??= coreObject('Shared').Items;
    return definitions ?? {};
  }

  function getPlayer(id: number): QbPlayer | undefined {
    return isInventoryRunning() ? getCore()?.GetPlayer(id) : undefined;
  }

  function call<T>(name: string, ...args: unknown[]): T | undefined {
    return isCoreRunning() && isInventoryRunning() ? globalThis.exports[QB_INVENTORY]?.[name]?.(...args) : undefined;
  }

  /** The last registration wins, and qb-diving claims our items whenever it starts. */
  function registerItems(): void {
    core = undefined;
    definitions = undefined;
    const use = (id: number, item: QbItem): void => context.onItemUsed(id, item.name, item.slot);
    if (!isStarted('qbx_core')) for (const name of context.itemNames) getCore()?.CreateUseableItem(name, use);
  }

  /** The tooltip prints every key unless `display` is false, and the description as HTML. The first line is ours. */
  function withTooltip(metadata: Metadata, before: Metadata, itemText: string): Metadata {
    const linesOf = ({ description }: Metadata): string[] =>
      typeof description === 'string' ? description.split('\n') : [];
    const [ours] = before.display === false && before.revision !== undefined ? linesOf(before) : [];
    const rest =
      linesOf(metadata)
        .filter((line) => line !== ours)
        .join('\n') || itemText;
    const fill = escapeHtml(context.describeFill(Number(metadata.quality)));
    return { ...metadata, display: false, description: rest ? `${fill}\n${rest}` : fill };
  }

  function setMetadata(id: number, item: Item, metadata: Metadata): unknown {
    const { name, slot, count } = item;
    const first = call<QbItem>('GetItemByName', id, name);
    const info = withTooltip(metadata, item.metadata, first?.description ?? '');
    // The 2024 version ignores the slot and writes the first namesake. Only it accepts a slot that does not exist.
    const reachesSlot = first?.slot === slot || call('SetItemData', id, name, 'name', name, 9999) !== true;
    if (reachesSlot) return call('SetItemData', id, name, 'info', info, slot);
    // Adding checks the weight, so the tank of an overloaded player might not go back in. KVP holds its oxygen.
    const [fits, reason] = [call('CanAddItem', id, name, 0)].flat();
    if ((fits !== true && reason !== 'slots') || !call('RemoveItem', id, name, count, slot, LOG_REASON)) return false;
    return call('AddItem', id, name, count, slot, info, LOG_REASON);
  }

  on('onResourceStop', (resource: string) => {
    if (resource === CORE) core = undefined;
  });
  on('QBCore:Server:PlayerLoaded', (player: QbPlayer) => context.onCharacterLoaded(player.PlayerData.source));
  on('QBCore:Server:OnPlayerUnload', (id: unknown) => context.onCharacterUnloaded(Number(id)));

  return {
    name: QB_INVENTORY,
    resources: [CORE, QB_INVENTORY],
    hasItems: true,
    barKeys: ['quality'],
    trustsClients: true,

    registerItems,
    getCharacter(id) {
      const player = getPlayer(id);
      if (!player) return undefined;
      const { citizenid, job, gang } = player.PlayerData;
      const groups = Object.fromEntries(
        [job, gang].flatMap((group) => (group ? [[group.name, group.grade.level]] : [])),
      );
      return { id: citizenid, groups, handle: player.Functions.GetMetaData };
    },
    getItems(id) {
      const player = getPlayer(id);
      return player && Object.values(player.PlayerData.items ?? {}).flatMap((item) => (item ? [toItem(item)] : []));
    },
    getItem(id, slot) {
      const item = call<QbItem>('GetItemBySlot', id, slot);
      return item && toItem(item);
    },
    getDefinition: (name) => getDefinitions()[name],
    getCash: (id) => getPlayer(id)?.PlayerData.money.cash ?? 0,
    // The kept function is far cheaper than GetPlayer, which copies the whole player.
    isDowned(id, character) {
      const read = (character?.handle as QbPlayer['Functions']['GetMetaData']) ?? getPlayer(id)?.Functions.GetMetaData;
      return isCoreRunning() && Boolean(read?.('isdead') || read?.('inlaststand'));
    },

    setMetadata,
    removeItem: (id, item) => call('RemoveItem', id, item.name, 1, item.slot, LOG_REASON),
    removeCash: (id, amount) => getPlayer(id)?.Functions.RemoveMoney('cash', amount, LOG_REASON),

    findProblems: (settings, itemNames) => findProblems(settings, itemNames, getDefinitions),
  };
}
