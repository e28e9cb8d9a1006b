import { type Settings, tankKind } from '../../../src-shared/settings';
import type { Item, Metadata } from '../../rules/tank';
import { isStarted, providerOf, trackStarted } from '../platform';
import type { Adapter, AdapterContext } from './adapter';
import { type QbJob, qbMembership } from './jobs';
import { definitionToPaste, missingItem, standInWarning, whyUnusable } from './problems';
import { withTooltip } from './qb-tooltip';

export const QB_INVENTORY = 'qb-inventory';
const CORE = 'qb-core';
const ITEMS_FILE = 'qb-core/shared/items.lua';
const LOG_REASON = 'd4rk_divegear';
/** Copies from before May 2024 and their forks have these too. */
const NEEDED_EXPORTS = ['GetItemByName', 'SetItemData', 'RemoveItem'];
const RESTART_INVENTORY = `${CORE} has restarted, so nobody can put gear on. Restart ${QB_INVENTORY} too.`;

interface QbItem {
  name: string;
  label: string;
  description?: string;
  amount: number;
  slot: number;
  info: Metadata;
}

interface QbDefinition {
  label: string;
  weight?: number;
  unique?: boolean;
  useable?: boolean;
}

interface QbPlayer {
  PlayerData: {
    source: number;
    citizenid: string;
    job: QbJob;
    gang?: Pick<QbJob, 'name' | 'grade'>;
    money: { cash: number };
    items?: Record<string, QbItem | null>;
    metadata?: Record<string, unknown>;
  };
  Functions: { RemoveMoney(account: string, amount: number, why: string): boolean };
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
  definitions: () => Record<string, QbDefinition>,
): string[] {
  // Qbox provides the name qb-core, so that one would look started.
  if (isStarted('qbx_core')) return ['This is a Qbox server, which has no qb-inventory. Set "inventory": "auto".'];
  const unusable = whyUnusable(QB_INVENTORY, CORE, NEEDED_EXPORTS);
  if (unusable.length > 0) return unusable;
  const defined = definitions();
  const itemProblems = itemNames.flatMap((name) => {
    const item = defined[name];
    const kind = tankKind(settings, name);
    if (!item) {
      const fix = `paste this into ${ITEMS_FILE} and restart the server:\n${definitionToPaste('items_for_qb_core.lua', name, settings)}`;
      return [missingItem(name, settings, (other) => defined[other], fix)];
    }
    if (!item.useable) return [`The item ${name} cannot be used. Set useable = true in ${ITEMS_FILE}.`];
    // Also gear that is a tank: qb-inventory's AddItem counts up the first namesake whatever its info, and that may be the worn one.
    return kind && !item.unique
      ? [`The item ${name} stacks, but each tank has its own oxygen. Set unique = true in ${ITEMS_FILE}.`]
      : [];
  });
  return [...standInWarning(QB_INVENTORY, settings), ...itemProblems];
}

/** qb-core and qb-inventory, current or old, and forks under that name. */
export function qbAdapter(context: AdapterContext): Adapter {
  const isCoreRunning = trackStarted(CORE);
  const isInventoryRunning = trackStarted(QB_INVENTORY);
  const coreObject = (part: string) => globalThis.exports[CORE]?.GetCoreObject?.([part])[part];
  let core: Core | undefined;
  let definitions: Record<string, QbDefinition> | undefined;
  /** qb-inventory keeps functions of the core that it started with, and each call is a script error once that has gone. */
  let hasLostCore = false;
  const isAnswering = (): boolean => isCoreRunning() && isInventoryRunning() && !hasLostCore;

  /** Fetched once, because the 2024 core sends all of itself each time. */
  function getCore(): Core | undefined {
    if (!isCoreRunning()) return undefined;
    core ??= coreObject('Functions');
    return core;
  }

  function getDefinitions(): Record<string, QbDefinition> {
    if (isCoreRunning()) definitions ??= coreObject('Shared').Items;
    return definitions ?? {};
  }

  function getPlayer(id: number): QbPlayer | undefined {
    return isAnswering() ? getCore()?.GetPlayer(id) : undefined;
  }

  function call<T>(name: string, ...args: unknown[]): T | undefined {
    return isAnswering() ? globalThis.exports[QB_INVENTORY]?.[name]?.(...args) : undefined;
  }

  /** The last registration wins, and qb-diving claims our items whenever it starts. */
  function registerItems(names: string[]): void {
    core = undefined;
    definitions = undefined;
    const use = (id: number, item: QbItem): void => context.onItemUsed(id, item.name, item.slot);
    if (!isStarted('qbx_core')) for (const name of names) getCore()?.CreateUseableItem(name, use);
  }

  /**
   * Until May 2025, SetItemData ignored the slot and wrote the first item of that name. So the namesakes before ours
   * have another name for the moment of the write. Taking the tank out and adding it again would lose it if the player
   * is overloaded, and not every copy can say whether they are.
   */
  function writePastNamesakes(id: number, { name, slot }: Item, info: Metadata): unknown {
    const aside = `${name}_aside`;
    const renamedSlots = new Set<number>();
    try {
      let first = call<QbItem>('GetItemByName', id, name);
      while (first && first.slot !== slot && !renamedSlots.has(first.slot)) {
        renamedSlots.add(first.slot);
        call('SetItemData', id, name, 'name', aside);
        first = call('GetItemByName', id, name);
      }
      return first?.slot === slot && call('SetItemData', id, name, 'info', info);
    } finally {
      for (const _slot of renamedSlots) call('SetItemData', id, aside, 'name', name);
    }
  }

  function setMetadata(id: number, item: Item, metadata: Metadata): unknown {
    const { name, slot } = item;
    const first = call<QbItem>('GetItemByName', id, name);
    const fill = context.describeFill((100 * Number(metadata.oxygen)) / Number(metadata.capacity));
    const info = withTooltip(metadata, item.metadata, fill, first?.description ?? '');
    // Only a copy that ignores the slot accepts one that does not exist.
    const reachesSlot = first?.slot === slot || call('SetItemData', id, name, 'name', name, 9999) !== true;
    return reachesSlot ? call('SetItemData', id, name, 'info', info, slot) : writePastNamesakes(id, item, info);
  }

  on('onResourceStop', (resource: string) => {
    if (resource !== CORE) return;
    core = undefined;
    hasLostCore = true;
  });
  on('onServerResourceStart', (resource: string) => {
    hasLostCore &&= resource !== (providerOf(QB_INVENTORY) ?? QB_INVENTORY);
  });
  on('QBCore:Server:PlayerLoaded', (player: QbPlayer) => context.onCharacterLoaded(player.PlayerData.source));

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
      const gangs = gang ? [{ name: gang.name, grade: gang.grade.level }] : [];
      return { ...qbMembership(job, gangs), id: citizenid };
    },
    getItems(id) {
      const player = getPlayer(id);
      return player && Object.values(player.PlayerData.items ?? {}).flatMap((item) => (item ? [toItem(item)] : []));
    },
    getDefinition: (name) => getDefinitions()[name],
    getCash: (id) => getPlayer(id)?.PlayerData.money.cash ?? 0,
    isDowned(id) {
      const metadata = getPlayer(id)?.PlayerData.metadata;
      return Boolean(metadata?.isdead || metadata?.inlaststand);
    },

    setMetadata,
    removeItem: (id, item) => call('RemoveItem', id, item.name, 1, item.slot, LOG_REASON),
    removeCash: (id, amount) => getPlayer(id)?.Functions.RemoveMoney('cash', amount, LOG_REASON),

    findProblems: (settings, itemNames) =>
      hasLostCore && isCoreRunning() && isInventoryRunning()
        ? [RESTART_INVENTORY]
        : findProblems(settings, itemNames, getDefinitions),
  };
}
