import { round } from '../src-shared/maths';
import { EVENT_PREFIX } from '../src-shared/protocol';
import type { ServerEvents, TankDetails } from '../types/d4rk_divegear';
import type { KnownTank } from './rules/tank';

const HISTORY_LENGTH = 12;

export interface HistoryEntry {
  atMs: number;
  name: string;
  details: TankDetails;
}

const histories = new Map<number, HistoryEntry[]>();

export function detailsOf(tank: KnownTank, oxygen: number = tank.oxygen): TankDetails {
  return { tank: tank.name, tankId: tank.id, oxygen: round(oxygen, 2), capacity: tank.kind.capacity };
}

export function record(player: number, name: string, details: TankDetails): void {
  histories.set(player, [...historyOf(player).slice(1 - HISTORY_LENGTH), { atMs: GetGameTimer(), name, details }]);
}

/** Listeners run at once and may call our exports, so the state must be complete before this. */
export function announce<E extends keyof ServerEvents>(player: number, name: E, details: ServerEvents[E]): void {
  record(player, name, details);
  emit(EVENT_PREFIX + name, player, details);
}

export function historyOf(player: number): HistoryEntry[] {
  return histories.get(player) ?? [];
}

export function forgetHistory(player: number): void {
  histories.delete(player);
}
