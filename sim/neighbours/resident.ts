import type { Client } from '../client';
import type { Framework } from '../framework';
import type { Inventory } from '../inventory';
import type { Realm } from '../realm';

/** What the stock resources need of a player. */
export interface Resident extends Client {
  readonly world: Realm & { readonly framework: Framework };
  readonly inventory: Inventory;
  newPed(): void;
}
