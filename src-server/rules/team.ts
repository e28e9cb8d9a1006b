import type { Groups, Settings, Station, TankKind } from '../../src-shared/settings';

/** A character's jobs and gangs, each with their grade. A job's type, such as leo, is listed like a job. */
export interface Membership {
  groups: Groups;
  /** The active job and its type while on duty, and else empty. Undefined where the framework knows no duty. */
  dutyGroups?: Groups | undefined;
}

/** Who a tank or a station is for. Without `groups`, everyone. */
export type Team = Pick<TankKind, 'groups' | 'onDuty'>;

function foldJob(job: string): string {
  return job.trim().toLowerCase();
}

/** Job names match whatever their case and outer spaces. */
function holdsAny(held: Groups, wanted: Groups): boolean {
  return Object.entries(wanted).some(([job, lowest]) =>
    Object.entries(held).some(([own, grade]) => foldJob(own) === foldJob(job) && grade >= lowest),
  );
}

export function isInTeam({ groups, dutyGroups = groups }: Membership, team: Team): boolean {
  return !team.groups || holdsAny(team.onDuty ? dutyGroups : groups, team.groups);
}

/** They have the job, so only duty keeps them out. */
export function lacksOnlyDuty(membership: Membership, team: Team): boolean {
  return !isInTeam(membership, team) && isInTeam(membership, { groups: team.groups });
}

export function fillsForFree(membership: Membership, { freeFor, onDuty }: Station): boolean {
  return freeFor !== undefined && isInTeam(membership, { groups: freeFor, onDuty });
}

/** The tanks and stations that name a job. */
export function teamsOf({ tanks, refillStations }: Settings): Team[] {
  return [
    ...Object.values(tanks).filter(({ groups }) => groups),
    ...refillStations.filter(({ groups, freeFor }) => groups || freeFor),
  ];
}

export function jobsOf({ tanks, refillStations }: Settings): string[] {
  const ofTanks = Object.values(tanks).map(({ groups }) => groups);
  const ofStations = refillStations.flatMap(({ groups, freeFor }) => [groups, freeFor]);
  return [...new Set([...ofTanks, ...ofStations].flatMap((groups) => Object.keys(groups ?? {})))];
}

/** Those of the settings' jobs that are not among the known ones. */
export function unknownJobs(settings: Settings, known: string[]): string[] {
  const folded = new Set(known.map(foldJob));
  return jobsOf(settings).filter((job) => !folded.has(foldJob(job)));
}
