import { isDowned } from './bridge/players';
import { forgetWorn, readWorn } from './bridge/storage';
import type { Divers } from './divers';
import { claim, readHoldings } from './holdings';
import { mayWear } from './rules/tank';

const RETRY_MS = 1000;

/** Puts the gear back on after a relog or a restart. */
export class Restorer {
  /**
   * Players who should have an inventory: those here at the start, and those whose character has just loaded.
   * No event tells when a locked inventory opens again, so theirs is polled. Anyone else is choosing a character.
   */
  private readonly awaited = new Map(getPlayers().map((player) => [Number(player), { wasDowned: false }]));
  private readonly retries = new Map<number, CitizenTimer>();
  /** The old character's inventory lingers for a moment after a logout. */
  private readonly lingering = new Map<number, CitizenTimer>();

  constructor(private readonly divers: Divers) {}

  expect(player: number): void {
    if (!this.awaited.has(player)) this.awaited.set(player, { wasDowned: false });
  }

  restore(player: number): void {
    if (this.attempt(player) === 'later') this.retry(player);
  }

  private attempt(player: number): 'done' | 'later' {
    if (this.lingering.has(player)) return 'later';

    const awaited = this.awaited.get(player);
    const downed = awaited?.wasDowned || isDowned(player);
    const held = readHoldings(this.divers, player);
    if (!held) {
      if (!awaited) return 'done';
      awaited.wasDowned = downed === true;
      return 'later';
    }

    const tankId = held.diver ? null : readWorn(held.owner);
    if (tankId !== null && downed === null) return 'later';
    this.awaited.delete(player);
    if (tankId === null) return 'done';

    const [found] = held.tanks.filter(({ id }) => id === tankId).sort((a, b) => a.oxygen - b.oxygen);
    const staysOff = downed || (found?.oxygen === 0 && this.divers.settings.removeGearWhenEmpty);
    const tank = found && !staysOff && mayWear(found, held.groups) ? claim(this.divers, held, found) : 'tank_gone';
    if (typeof tank === 'string' || !held.gear) forgetWorn(held.owner);
    else this.divers.putOn(player, held.owner, held.gear.slot, tank, 'restored');
    return 'done';
  }

  logOut(player: number): void {
    this.forget(player);
    // It ends by itself, because ESX also announces a logout after the player has been dropped.
    this.lingering.set(
      player,
      setTimeout(() => this.lingering.delete(player), RETRY_MS),
    );
  }

  forget(player: number): void {
    for (const timers of [this.retries, this.lingering]) clearTimeout(timers.get(player) as CitizenTimer);
    for (const memory of [this.retries, this.awaited, this.lingering]) memory.delete(player);
  }

  private retry(player: number): void {
    if (this.retries.has(player)) return;
    const again = (): void => {
      this.retries.delete(player);
      this.restore(player);
    };
    this.retries.set(player, setTimeout(again, RETRY_MS));
  }
}
