import type { Groups, Settings } from '../../../src-shared/settings';
import { type Membership, teamsOf } from '../../rules/team';
import type { Inventory } from './guard';

export interface Job {
  name: string;
  grade: number;
  type?: string | undefined;
}

/** A job as Qbox and QBCore give it. */
export interface QbJob {
  name: string;
  grade: { level: number };
  type?: string;
  onduty?: boolean;
}

/** Of two jobs of one type, the higher grade counts. */
export function groupsOf(jobs: Job[]): Groups {
  const lowestFirst = [...jobs].sort((a, b) => a.grade - b.grade);
  return Object.fromEntries(
    lowestFirst.flatMap(({ name, type, grade }) => (type ? [name, type] : [name]).map((group) => [group, grade])),
  );
}

export function qbMembership({ name, grade, type, onduty }: QbJob, others: Job[]): Membership {
  const active: Job = { name, grade: grade.level, type };
  return { groups: groupsOf([active, ...others]), dutyGroups: groupsOf(onduty ? [active] : []) };
}

/** Only a character shows whether an ESX or an own inventory knows duty, so the start-up check cannot say it. */
export function warningOnceOfNoDuty(inventory: Inventory, settings: Settings): Inventory {
  let mayWarn = teamsOf(settings).some(({ onDuty }) => onDuty);
  return {
    ...inventory,
    getCharacter(id) {
      const character = inventory.getCharacter(id);
      if (mayWarn && character && !character.dutyGroups) {
        mayWarn = false;
        console.warn(
          `Neither ${inventory.name} nor the framework says who is on duty, so for "onDuty" holding the job is enough. ` +
            'See "Teams" in docs/settings.md.',
        );
      }
      return character;
    },
  };
}
