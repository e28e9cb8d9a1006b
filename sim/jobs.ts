import type { Inventory } from './inventory';

/** As in the stock jobs.lua of Qbox. Most jobs have no type. */
export const JOB_TYPES: Record<string, string> = { police: 'leo', bcso: 'leo', sasp: 'leo', ambulance: 'ems' };

/** A core's list of jobs or of gangs. */
export function listOf(names: Iterable<string>, hasTypes = true): object {
  return Object.fromEntries([...names].map((name) => [name, { type: hasTypes ? JOB_TYPES[name] : undefined }]));
}

export const STOCK_JOBS = ['unemployed', 'taxi', 'mechanic', ...Object.keys(JOB_TYPES)];
export const STOCK_GANGS = ['none', 'lostmc', 'ballas', 'vagos'];

interface Job {
  name: string;
  grade: number;
  type: string | undefined;
  onDuty: boolean;
}

export function activeJobOf({ groups, activeJob, onDuty }: Inventory): Job {
  const name = activeJob ?? Object.keys(groups)[0] ?? 'unemployed';
  const grade = groups[name];
  if (grade === undefined) return { name: 'unemployed', grade: 0, type: undefined, onDuty };
  return { name, grade, type: JOB_TYPES[name], onDuty };
}

/** `PlayerData.job` on Qbox and QBCore. */
export function qbJobOf(inventory: Inventory): object {
  const { name, grade, type, onDuty } = activeJobOf(inventory);
  return { name, type, onduty: onDuty, grade: { level: grade } };
}

/** `xPlayer.job`. ESX spells duty in another way, and keeps the unemployed off it. */
export function esxJobOf(inventory: Inventory, tellsDuty: boolean): object {
  const { name, grade, type, onDuty } = activeJobOf(inventory);
  return tellsDuty ? { name, grade, type, onDuty: onDuty && name !== 'unemployed' } : { name, grade };
}
