import type { Conditions } from '../conditions';
import type { Inventory } from '../inventory';
import { JOB_TYPES } from '../jobs';
import type { Team } from './draw';

function knowsDutyAndTypes({ framework, tellsDuty }: Conditions): boolean {
  return framework === 'qbox' || framework === 'qb' || (tellsDuty && (framework === 'esx' || framework === 'own'));
}

/** By "Teams" in docs/settings.md. A character's first job is the active one. */
export function belongsTo({ groups: wanted, onDuty }: Team, character: Inventory, conditions: Conditions): boolean {
  if (!wanted) return true;
  const isKnown = knowsDutyAndTypes(conditions);
  const held = Object.entries(character.groups);
  const active = character.onDuty ? held.slice(0, 1) : [];
  const knowsDuty = isKnown || conditions.framework === 'ox';
  return (onDuty && knowsDuty ? active : held).some(([job, grade]) => {
    const names = isKnown ? [job, JOB_TYPES[job] ?? job] : [job];
    return names.some((name) => grade >= (wanted[name] ?? Number.POSITIVE_INFINITY));
  });
}
