import type { Player } from '../player';
import type { DiveState, Seat } from './seat';
import type { Table } from './table';
import { type Complain, Patience } from './violation';

/** After a start, the client greets the server, and the server may wait for the inventory and the ped. */
const RETURN_MS = 4000;
const KEEPS_GEAR = ['logout', 'disconnect', 'resource_stop'];

/** Who wears gear, and why it comes and goes. */
export class GearChecks {
  private readonly patience: Record<'absent' | 'fallen' | 'agree' | 'back', Patience>[];
  /** By character: they left with this tank on. Null once it no longer has to come back. */
  private readonly leftWith = new Map<string, string | null>();
  /** By character: the resource's starts since they left, and the client that wore the gear if that was at a stop. */
  private readonly waiting = new Map<string, { starts: number; wearer: Player | undefined }>();

  constructor(
    private readonly table: Table,
    private readonly complain: Complain,
  ) {
    this.patience = table.seats.map(() => ({
      ...{ absent: new Patience(), fallen: new Patience() },
      ...{ agree: new Patience(RETURN_MS), back: new Patience(RETURN_MS) },
    }));
    table.listen('gearOn', ({ reason }, _player, seat) => {
      if (!seat) return;
      if (reason === 'restored' && !this.leftWith.has(seat.character))
        complain('gear comes back only where it should', seat.name);
      this.leftWith.delete(seat.character);
    });
    table.listen('gearOff', ({ reason, tankId, oxygen }, player, seat) => {
      if (KEEPS_GEAR.includes(reason)) {
        const isDown = !player.body.alive || table.world.framework.isDowned(player);
        const mayStayOff = isDown || (oxygen === 0 && table.rules.removeGearWhenEmpty);
        const character = String(player.character ?? seat?.character);
        this.leftWith.set(character, mayStayOff ? null : tankId);
        this.waiting.set(character, { starts: 0, wearer: reason === 'resource_stop' ? player : undefined });
      }
      if (seat && !this.isFounded(seat, reason, tankId, oxygen))
        complain('gear comes off only for a reason', `${seat.name}: ${reason}`);
    });
    table.script.on('onResourceStart', (name: string) => {
      if (name === table.world.resourceName) for (const entry of this.waiting.values()) entry.starts++;
    });
    table.listen('implausibleReport', (_details, _player, seat) => {
      if (seat && table.nowMs > seat.suspectUntilMs) complain('an honest diver is never corrected', seat.name);
    });
  }

  check(seat: Seat, client: DiveState): void {
    const { table, complain } = this;
    const { nowMs, world } = table;
    const { player, name, character, troubledUntilMs: excusedMs } = seat;
    const patience = this.patience[seat.index] as (typeof this.patience)[0];
    const wearing = table.wearing.get(player);
    const { resources } = world.server;
    const isReadable = world.runtime && resources.has(table.inventory) && world.framework.find(player.id) !== undefined;

    const isAbsent = wearing && (player.character === null || (isReadable && !this.holdsSet(seat, wearing.tankId)));
    if (patience.absent.isOver(isAbsent, nowMs, excusedMs)) complain('nobody wears an absent tank', name);
    const mayLie = table.rules.keepGearWhenDowned && (wearing?.isDiving || player.body.submerged);
    if (patience.fallen.isOver(wearing && !mayLie && isReadable && seat.isDown, nowMs, excusedMs))
      complain('a fallen diver wears no gear', name);
    if (patience.agree.isOver(client.worn !== Boolean(wearing) && (wearing ?? true), nowMs, excusedMs))
      complain('client and server agree on the gear', name);

    const tankId = player.character === null ? undefined : this.leftWith.get(character);
    // After a start, a locked inventory looks like no character, unless the client says that it wore gear.
    const { starts = 0, wearer } = this.waiting.get(character) ?? {};
    const isForgotten = world.framework.locked && starts > (wearer === player ? 1 : 0);
    const isDue = Boolean(tankId) && this.holdsSet(seat, tankId) && !seat.isDown && !isForgotten;
    if (tankId && !isDue) this.leftWith.set(character, null);
    if (patience.back.isOver(isDue && isReadable, nowMs, excusedMs)) complain('gear comes back', name);
  }

  private holdsSet(seat: Seat, tankId: string | null | undefined): boolean {
    if (this.table.lentIds.has(tankId ?? '')) return true;
    let [hasTank, hasGear] = [false, false];
    for (const { name, count, metadata } of seat.player.inventory.slots.values()) {
      hasTank ||= metadata.tankId === tankId && count === 1;
      hasGear ||= name === 'diving_gear';
    }
    return hasTank && hasGear;
  }

  private isFounded(seat: Seat, reason: string, tankId: string, oxygen: number): boolean {
    if (reason === 'downed') return seat.isDown;
    if (reason === 'item_gone') return !this.holdsSet(seat, tankId);
    if (reason === 'empty') return oxygen === 0 && this.table.rules.removeGearWhenEmpty;
    if (reason === 'export') return this.table.calling === 'removeGear';
    return reason === 'used' || KEEPS_GEAR.includes(reason);
  }
}
