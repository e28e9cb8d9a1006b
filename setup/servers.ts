import type { OLD_RESOURCES } from './presets';

// What an owner says of their server.

export type InventoryName = keyof typeof INVENTORIES;
export type FrameworkName = keyof typeof FRAMEWORKS;
export type Before = keyof typeof OLD_RESOURCES | 'nothing' | 'installed';

export interface Answers {
  framework: FrameworkName;
  inventory: InventoryName;
  /** The diving resource that it has now. */
  before: Before;
}

/** `setting` is the value of "inventory" that it needs. */
export const INVENTORIES = {
  ox_inventory: { words: 'ox_inventory', setting: undefined },
  'qb-inventory': { words: 'qb-inventory', setting: undefined },
  another: { words: 'Another one, through community_bridge', setting: 'divegear_bridge' },
  none: { words: 'None: everyone gets gear for free with /dive', setting: 'none' },
};

interface Framework extends Omit<Answers, 'framework'> {
  words: string;
  /** The job, or the type of job, that stands for the police. */
  police: string;
  staffLines: string[];
}

const USUAL_STAFF = ['add_ace group.admin command.divegear allow', 'add_ace group.mod divegear.view allow'];

/** With what a new server of that kind has. */
export const FRAMEWORKS = {
  qbox: { words: 'Qbox', inventory: 'ox_inventory', before: 'qbx_divegear', police: 'leo', staffLines: USUAL_STAFF },
  qb: {
    words: 'QBCore',
    inventory: 'qb-inventory',
    before: 'qb-diving',
    police: 'leo',
    staffLines: ['add_ace qbcore.admin command.divegear allow', 'add_ace qbcore.mod divegear.view allow'],
  },
  esx: {
    words: 'ESX',
    inventory: 'ox_inventory',
    before: 'nothing',
    police: 'police',
    staffLines: ['add_ace group.owner command.divegear allow', 'add_ace group.admin command.divegear allow'],
  },
  other: {
    words: 'ox_core, ND, or none',
    inventory: 'ox_inventory',
    before: 'nothing',
    police: 'police',
    staffLines: USUAL_STAFF,
  },
} satisfies Record<string, Framework>;

/** Null where the setting leaves it to the server. */
export function inventoryNamedBy(setting: string): InventoryName | null {
  if (setting === 'auto') return null;
  return Object.hasOwn(INVENTORIES, setting) ? (setting as InventoryName) : 'another';
}
