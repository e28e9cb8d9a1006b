import type { Player } from '../player';
import { KEEPS_GEAR } from './exit-checks';
import type { DiveState, Seat } from './seat';
import type { Table } from './table';
import { type Complain, Patience, ROUND_TRIP_MS } from './violation';

/** A character who left with gear on. */
interface Leaver {
  /** Null once it no longer has to come back. */
  tankId: string | null;
  /** The resource's starts since. */
  starts: number;
  /** Their connection, if it was the resource that left. */
  wearer: Player | undefined;
}

/** Gear comes back after a relog or a restart, and both sides agree on who wears it. */
export class ReturnChecks {
  private readonly patience: Record<'agree' | 'back', Patience>[];
  private readonly leavers = new Map<string, Leaver>();
  /** The character who put the gear on. The next one may have loaded by the time it comes off. */
  private readonly wearers = new WeakMap<Player, string>();

  constructor(
    private readonly table: Table,
    private readonly complain: Complain,
  ) {
    this.patience = table.seats.map(() => ({ agree: new Patience(ROUND_TRIP_MS), back: new Patience(ROUND_TRIP_MS) }));
    table.listen('gearOn', ({ reason }, player, seat) => {
      if (!seat) return;
      this.wearers.set(player, seat.character);
      if (reason === 'restored' && !this.leavers.has(seat.character))
        complain('gear comes back only where it should', seat.name);
      this.leavers.delete(seat.character);
    });
    table.listen('gearOff', ({ reason, tankId }, player) => {
      if (!KEEPS_GEAR.includes(reason)) return;
      const character = this.wearers.get(player) ?? table.personOf(player).character;
      this.leavers.set(character, { tankId, starts: 0, wearer: reason === 'resource_stop' ? player : undefined });
    });
    table.script.on('onResourceStart', (name: string) => {
      if (name === table.world.resourceName) for (const leaver of this.leavers.values()) leaver.starts++;
    });
  }

  check(seat: Seat, client: DiveState): void {
    const { table, complain } = this;
    const { player, name, troubledUntilMs } = seat;
    const { agree, back } = this.patience[seat.index] as (typeof this.patience)[0];
    const wearing = table.wearing.get(player);
    if (agree.isOver(client.worn !== Boolean(wearing) && (wearing ?? true), table.nowMs, troubledUntilMs))
      complain('client and server agree on the gear', name);
    if (back.isOver(this.isDueBack(seat), table.nowMs, troubledUntilMs)) complain('gear comes back', name);
  }

  private isDueBack({ player, character }: Seat): boolean {
    const { table } = this;
    const { world } = table;
    const leaver = player.character === null ? undefined : this.leavers.get(character);
    if (!leaver?.tankId) return false;
    // The stop's note serves the next start, for a client that says that it wore gear.
    const isNoted = leaver.wearer === player && leaver.starts <= 1;
    // Without that, a locked inventory looks like no character.
    const isForgotten = world.framework.locked && leaver.starts > 0 && !isNoted;
    if (isForgotten || !table.holdsTank(player, leaver.tankId)) leaver.tankId = null;
    return leaver.tankId !== null && (table.isReadable(player) || (isNoted && world.runtime !== undefined));
  }
}
