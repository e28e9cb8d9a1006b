import type { Resident } from './resident';

/** What a police script does to show that a player is cuffed. */
interface Signs {
  /** SetEnableHandcuffs. */
  native?: true;
  animation?: true;
  /** The character's `ishandcuffed`. */
  metadata?: true;
  bag?: string;
  freezes?: true;
}

/** qbx_police, qb-policejob, esx_policejob, ox_police and ND_Police, and wasabi_police with its one certain sign. */
export const CUFFS = {
  qbx: { animation: true, metadata: true, bag: 'invBusy' },
  qb: { animation: true, metadata: true },
  esx: { native: true, animation: true, freezes: true },
  ox: { native: true, bag: 'isCuffed' },
  wasabi: { bag: 'cuffed' },
} satisfies Record<string, Signs>;

export type Cuffs = keyof typeof CUFFS;

const STOCK: Record<string, Cuffs> = { qbox: 'qbx', qb: 'qb', qb2024: 'qb', qbFork: 'qb', esx: 'esx' };

/** Left out, `kind` is the one that the server's framework comes with. */
export function setCuffs(player: Resident, isOn: boolean, kind?: Cuffs): void {
  const { body, world } = player;
  const signs: Signs = CUFFS[kind ?? STOCK[world.conditions.framework] ?? 'ox'];
  if (signs.native) body.cuffed = isOn;
  if (signs.animation) body.handsBehindBack = isOn;
  if (signs.freezes) body.frozen = isOn;
  if (signs.metadata) player.inventory.isHandcuffed = isOn;
  if (signs.bag) player.bags.set(player.id, signs.bag, isOn, false);
}
