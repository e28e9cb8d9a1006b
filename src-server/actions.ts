import type { Action, ToServer } from '../src-shared/protocol';
import type { Settings } from '../src-shared/settings';
import { newId } from './ids';
import { refuse, send } from './net';
import { labelOf, type Tank } from './rules/tank';

/** ox_lib counts a bar as done up to 100 ms early, and our clock moves in ticks. */
const EARLY_MS = 250;
/** After this a bar that never answered no longer blocks the next action. */
const BLOCKS_FOR_MS = 5000;
/** After this its answer no longer counts, so that one cannot be saved up. */
const COUNTS_FOR_MS = 30_000;

/** The menus and progress bars that players have open. They need no timer: each is judged when it is next touched. */
export class Actions {
  private readonly bars = new Map<number, { id: string; dueAtMs: number; complete: () => void }>();
  private readonly menus = new Map<number, { id: string; tanks: Tank[]; pick: (tank: Tank) => void }>();

  constructor(private readonly settings: Settings) {}

  isBusy(player: number): boolean {
    return GetGameTimer() < (this.bars.get(player)?.dueAtMs ?? -Infinity) + BLOCKS_FOR_MS;
  }

  begin(player: number, action: Action, complete: () => void): void {
    const durationMs = {
      dress: this.settings.putOnSuitTimeMs,
      undress: this.settings.takeOffSuitTimeMs,
      swap: this.settings.swapTankTimeMs,
      refill: this.settings.refillTankTimeMs,
    }[action];
    const id = newId();
    this.menus.delete(player);
    this.bars.set(player, { id, dueAtMs: GetGameTimer() + durationMs, complete });
    send(player, 'begin', { id, action, durationMs });
  }

  finish(player: number, { id, done }: ToServer['finish']): void {
    const bar = this.bars.get(player);
    if (bar?.id !== id) return;
    this.bars.delete(player);
    if (!done) return;
    const lateMs = GetGameTimer() - bar.dueAtMs;
    if (lateMs < -EARLY_MS || lateMs > COUNTS_FOR_MS) refuse(player, 'failed');
    else bar.complete();
  }

  offer(
    player: number,
    action: Action,
    tanks: Tank[],
    pick: (tank: Tank) => void,
    priceOf?: (tank: Tank) => number,
  ): void {
    const id = newId();
    this.menus.set(player, { id, tanks, pick });
    const options = tanks.map((tank) => ({
      label: labelOf(tank),
      oxygen: tank.oxygen,
      capacity: tank.kind.capacity,
      price: priceOf?.(tank) ?? null,
    }));
    send(player, 'menu', { id, action, options });
  }

  choose(player: number, { id, index }: ToServer['choose']): void {
    const menu = this.menus.get(player);
    const tank = menu?.tanks[index];
    if (menu?.id !== id || !tank) return;
    this.menus.delete(player);
    menu.pick(tank);
  }

  forget(player: number): void {
    this.bars.delete(player);
    this.menus.delete(player);
  }
}
