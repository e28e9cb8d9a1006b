import { BAG_KEYS, bagPlayer } from '../../src-shared/protocol';

/** What other clients are told of a player: our state bag keys. */
export interface Bag {
  divegear: string | null;
  divelight: boolean;
  divesupply: boolean | null;
}

export const BARE: Bag = { divegear: null, divelight: false, divesupply: null };

/** Writes the keys that differ from `before`, or all of them. */
export function writeBag(id: number, bag: Bag, before?: Bag): void {
  for (const key of BAG_KEYS) if (bag[key] !== before?.[key]) Player(id).state.set(key, bag[key], true);
}

/** `handle` runs before the value is stored, for our own writes too. */
export function onBagWrite(handle: (id: number, key: keyof Bag, value: unknown) => void): void {
  for (const key of BAG_KEYS) {
    AddStateBagChangeHandler(key, null as unknown as string, (bagName: string, _key: string, value: unknown) => {
      const id = bagPlayer(bagName);
      if (id !== null) handle(id, key, value);
    });
  }
}

/** Bags outlive the resource, so they may hold what was written while it was stopped. */
export function clearBags(): void {
  for (const id of getPlayers().map(Number)) {
    const { state } = Player(id);
    if (BAG_KEYS.some((key) => state[key])) writeBag(id, BARE);
  }
}
