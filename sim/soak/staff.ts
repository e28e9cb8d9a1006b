import type { Conditions } from '../conditions';

type Groups = Record<'admin' | 'moderator', string>;

const OWN_GROUPS: Partial<Record<Conditions['framework'], Groups>> = {
  qb: { admin: 'qbcore.admin', moderator: 'qbcore.mod' },
  esx: { admin: 'group.owner', moderator: 'group.mod' },
};

export function staffGroupsOf({ framework }: Conditions): Groups {
  return OWN_GROUPS[framework] ?? { admin: 'group.admin', moderator: 'group.mod' };
}

/** What an owner adds to server.cfg. */
export function staffLines(conditions: Conditions): string {
  const { admin, moderator } = staffGroupsOf(conditions);
  return `add_ace ${admin} command.divegear allow\nadd_ace ${moderator} divegear.view allow`;
}
