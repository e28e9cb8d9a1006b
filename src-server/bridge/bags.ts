import { BAG_KEYS, bagPlayer } from '../../src-shared/protocol';
import { isConnected } from './players';

/** What others see of a diver: the two player state bag keys. */
export interface Look {
  divegear: string | null;
  divelight: boolean;
}

const BARE: Look = { divegear: null, divelight: false };
const REPAIR_DELAY_MS = 500;

const looks = new Map<number, Look>();

function write(player: number): void {
  const look = looks.get(player) ?? BARE;
  for (const key of BAG_KEYS) Player(player).state.set(key, look[key], true);
}

export function showLook(player: number, look: Look | null): void {
  const before = looks.get(player);
  if (before?.divegear === look?.divegear && before?.divelight === look?.divelight) return;
  if (look) looks.set(player, look);
  else looks.delete(player);
  write(player);
}

/** Without strict state bags a client can overwrite its own keys; this puts the truth back. */
export function guardBags(): void {
  const repairing = new Set<number>();
  for (const key of BAG_KEYS) {
    AddStateBagChangeHandler(key, null as unknown as string, (bagName: string, _key: string, value: unknown) => {
      const player = bagPlayer(bagName);
      if (player === null || repairing.has(player) || value === (looks.get(player) ?? BARE)[key]) return;
      // The handler runs before the value is stored, so a repair made here would be overwritten.
      repairing.add(player);
      setTimeout(() => {
        repairing.delete(player);
        if (isConnected(player)) write(player);
      }, REPAIR_DELAY_MS);
    });
  }
  // Bags outlive the resource, so they may hold what was written while it was stopped.
  for (const player of getPlayers().map(Number)) {
    const { state } = Player(player);
    if (state.divegear || state.divelight) write(player);
  }
}
