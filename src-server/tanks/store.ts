import type { KnownTank } from '../rules/tank';

export type Presence = 'here' | 'gone' | 'no_inventory';

/** What a worn tank is breathed through. `lacking` is a separate tank that was put on without the gear item. */
export type GearItem = 'included' | 'held' | 'lost' | 'lacking';

/** Where a worn tank lives: in an item, or in a loan. */
export interface Store {
  /** As last found or saved. */
  readonly tank: KnownTank;
  /** Both as of the last `find`. */
  readonly presence: Presence;
  readonly gearItem: GearItem;
  /** It shows something else than it should, so the next save cannot wait long. */
  readonly isStale: boolean;
  /** Reads the tank again. Its oxygen changes if another resource has set it. */
  find(): void;
  /** Writes to where the tank was just found. */
  save(oxygen: number): void;
  /** The tank keeps its share. A save must follow. */
  resize(capacity: number): void;
  /** From now on the inventory under this server id is someone else's, and is neither read nor written. */
  detach(): void;
  /** The tank is off for good. */
  release(): void;
}
