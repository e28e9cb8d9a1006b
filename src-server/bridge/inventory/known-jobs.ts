import type { Settings } from '../../../src-shared/settings';
import { plain } from '../../../src-shared/texts';
import { jobsOf, unknownJobs } from '../../rules/team';
import { nearest } from '../../settings/suggest';
import { isStarted } from '../platform';

// A misspelt job locks its team out, and "grade": 2 beside a job is taken for another job.

type JobList = Record<string, { type?: string }>;

/** Empty for a core that has no such list. ESX's is empty, or a promise, until its database has answered. */
function readJobLists(): JobList[] {
  const { exports } = globalThis;
  if (isStarted('qbx_core')) return [exports.qbx_core?.GetJobs?.(), exports.qbx_core?.GetGangs?.()];
  if (isStarted('es_extended')) return [exports.es_extended?.getSharedObject?.().GetJobs()];
  if (!isStarted('qb-core')) return [];
  const { Jobs, Gangs } = exports['qb-core']?.GetCoreObject?.(['Shared']).Shared ?? {};
  return [Jobs, Gangs];
}

/** Jobs, their types, and gangs. */
function knownJobs(): string[] {
  try {
    const entries = readJobLists().flatMap((list) => Object.entries(list ?? {}));
    return entries.flatMap(([name, { type }]) => (type ? [name, type] : [name]));
  } catch {
    // A fork may lack these lists, and diving does not need them.
    return [];
  }
}

export function findJobProblems(settings: Settings): string[] {
  const known = jobsOf(settings).length > 0 ? knownJobs() : [];
  if (known.length === 0) return [];
  return unknownJobs(settings, known)
    .slice(0, 20)
    .map((job) => {
      const meant = nearest(job, known);
      const fix = meant ? `Did you mean ${meant}?` : 'Write each job with its lowest grade, like { "police": 2 }.';
      return plain(`config.jsonc names the job "${job}", which the framework does not have. ${fix}`);
    });
}
