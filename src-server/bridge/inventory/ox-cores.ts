import type { Membership } from '../../rules/team';
import { trackStarted } from '../platform';
import { groupsOf, type QbJob, qbMembership } from './jobs';

// ox_inventory's groups know neither duty nor job types, so the two cores that do are asked themselves.

const QBOX = 'qbx_core';
const ESX = 'es_extended';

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

/** Gives a function that reads a player's jobs from the core. That answers undefined on ox_core and ND. */
export function watchCores(): (id: number) => Membership | undefined {
  const isQboxRunning = trackStarted(QBOX);
  const isEsxRunning = trackStarted(ESX);
  /** Fetched once, because it is all of ESX. Its functions die when that stops. */
  let esx: Esx | undefined;
  let hasCoreStopped = false;

  on('onResourceStop', (resource: string) => {
    if (resource !== QBOX && resource !== ESX) return;
    esx = undefined;
    hasCoreStopped = true;
  });

  return (id) => {
    if (isQboxRunning()) return askQbox(id);
    if (!isEsxRunning()) return hasCoreStopped ? OFF_DUTY : undefined;
    esx ??= globalThis.exports[ESX]?.getSharedObject?.() as Esx;
    return askEsx(esx, id);
  };
}
