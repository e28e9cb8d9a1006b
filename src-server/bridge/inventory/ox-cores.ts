import type { Groups } from '../../../src-shared/settings';
import type { Membership } from '../../rules/team';
import { isInstalled, trackStarted } from '../platform';
import { groupsOf, type QbJob, qbMembership } from './jobs';

// ox_inventory's groups know neither duty nor job types, so the cores that do are asked themselves.

const QBOX = 'qbx_core';
const ESX = 'es_extended';
const OX_CORE = 'ox_core';

/** A core that does not know the player vouches for no duty. */
const OFF_DUTY: Membership = { groups: {}, dutyGroups: {} };

interface QboxPlayer {
  PlayerData: { job: QbJob; jobs?: Record<string, number> };
}

interface Esx {
  /** An older ESX has neither `type` nor `onDuty`. */
  GetPlayerFromId(id: number): { job: { name: string; grade: number; type?: string; onDuty?: boolean } } | undefined;
}

function askQbox(id: number): Membership {
  const player: QboxPlayer | undefined = globalThis.exports[QBOX]?.GetPlayer?.(id);
  if (!player) return OFF_DUTY;
  const { job, jobs = {} } = player.PlayerData;
  const others = Object.entries(jobs).filter(([name]) => name !== job.name);
  // Only the active job comes with its type.
  const defined: Record<string, { type?: string }> = others.length > 0 ? globalThis.exports[QBOX]?.GetJobs?.() : {};
  return qbMembership(
    job,
    others.map(([name, grade]) => ({ name, grade, type: defined[name]?.type })),
  );
}

function askEsx(esx: Esx, id: number): Membership {
  const job = esx.GetPlayerFromId(id)?.job;
  if (!job) return OFF_DUTY;
  const groups = groupsOf([job]);
  if (typeof job.onDuty !== 'boolean') return { groups };
  return { groups, dutyGroups: job.onDuty ? groups : {} };
}

/** A player is on duty in their active group. */
function askOxCore(id: number, groups: Groups): Membership {
  const active: unknown = globalThis.exports[OX_CORE]?.CallPlayer?.(id, 'get', 'activeGroup');
  return { groups, dutyGroups: Object.fromEntries(Object.entries(groups).filter(([name]) => name === active)) };
}

export function isEsxInstalled(): boolean {
  return isInstalled(ESX);
}

/** Gives a function that reads a player's jobs from the core, given ox_inventory's groups. On ND it answers undefined. */
export function watchCores(): (id: number, groups: Groups) => Membership | undefined {
  const isQboxRunning = trackStarted(QBOX);
  const isEsxRunning = trackStarted(ESX);
  const isOxCoreRunning = trackStarted(OX_CORE);
  /** Fetched once, because it is all of ESX. Its functions die when that stops. */
  let esx: Esx | undefined;
  let hasCoreStopped = false;

  on('onResourceStop', (resource: string) => {
    if (![QBOX, ESX, OX_CORE].includes(resource)) return;
    esx = undefined;
    hasCoreStopped = true;
  });

  return (id, groups) => {
    if (isQboxRunning()) return askQbox(id);
    if (isOxCoreRunning()) return askOxCore(id, groups);
    if (!isEsxRunning()) return hasCoreStopped ? OFF_DUTY : undefined;
    esx ??= globalThis.exports[ESX]?.getSharedObject?.() as Esx;
    return askEsx(esx, id);
  };
}
