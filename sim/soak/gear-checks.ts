import type { Player } from '../player';
import type { Facts } from './facts';
import type { LoanBook } from './loan-book';
import type { DiveState, Seat } from './seat';
import type { Details, Table } from './table';
import type { TeamChecks } from './team-checks';
import { type Complain, Patience, ROUND_TRIP_MS, SPAWN_MS } from './violation';

const KEEPS_GEAR = ['logout', 'disconnect', 'resource_stop'];

/** A character who left with gear on. */
interface Leaver {
  /** Null once it no longer has to come back. */
  tankId: string | null;
  /** The resource's starts since. */
  starts: number;
  /** Their connection, if it was the resource that left. */
  wearer: Player | undefined;
  wasAshore: boolean;
}

/** Who wears gear, and why it comes and goes. */
export class GearChecks {
  private readonly patience: Record<'absent' | 'fallen' | 'agree' | 'back', Patience>[];
  private readonly leavers = new Map<string, Leaver>();
  /** The character who put the gear on. The next one may have loaded by the time it comes off. */
  private readonly wearers = new WeakMap<Player, string>();
  /** The own tanks that borrowers have swapped to without owning gear. */
  private readonly onLentGear = new Set<string>();
  /** Those whose gear last came off because it was empty. They may still go on with a spare. */
  private readonly ranDry = new Set<Player>();
  /** Those whose gear went on while they were down, and when. */
  private readonly dressedDownAtMs = new Map<Player, number>();

  constructor(
    private readonly table: Table,
    private readonly facts: Facts[],
    private readonly teams: TeamChecks[],
    private readonly loans: LoanBook,
    private readonly complain: Complain,
  ) {
    this.patience = table.seats.map(() => ({
      absent: new Patience(),
      fallen: new Patience(ROUND_TRIP_MS),
      agree: new Patience(ROUND_TRIP_MS),
      back: new Patience(ROUND_TRIP_MS),
    }));
    table.listen('gearOn', ({ reason, tankId }, player, seat) => {
      if (!seat) return;
      this.wearers.set(player, seat.character);
      if (seat.isDown) this.dressedDownAtMs.set(player, table.nowMs);
      const isLateSwap = this.ranDry.delete(player) && player.inventory.count('diving_gear') === 0;
      const isBackWithoutGear = reason === 'restored' && player.inventory.count('diving_gear') === 0;
      if (isBackWithoutGear) this.onLentGear.add(tankId);
      if (isLateSwap) this.onLentGear.add(tankId);
      else if (reason !== 'restored' || this.hasOwnGear(player)) this.onLentGear.delete(tankId);
      if (reason === 'restored' && !this.leavers.has(seat.character))
        complain('gear comes back only where it should', seat.name);
      this.leavers.delete(seat.character);
    });
    table.listen('tankSwapped', ({ tankId }, { inventory }) => {
      if (inventory.count('diving_gear') === 0) this.onLentGear.add(tankId);
      else this.onLentGear.delete(tankId);
    });
    table.listen('gearOff', (details, player, seat) => {
      if (details.reason === 'empty') this.ranDry.add(player);
      if (KEEPS_GEAR.includes(details.reason)) this.noteLeaver(details, player);
      if (seat && !this.isFounded(seat, details))
        complain('gear comes off only for a reason', `${seat.name}: ${details.reason}`);
    });
    table.script.on('onResourceStart', (name: string) => {
      if (name === table.world.resourceName) for (const leaver of this.leavers.values()) leaver.starts++;
    });
    table.listen('implausibleReport', (_details, player) => {
      if (!table.personOf(player).person.isModified) complain('an honest diver is never accused', player.name);
    });
  }

  check(seat: Seat, client: DiveState): void {
    const { table, complain } = this;
    const { nowMs, world } = table;
    const { player, name, troubledUntilMs: excusedMs } = seat;
    const patience = this.patience[seat.index] as (typeof this.patience)[0];
    const wearing = table.wearing.get(player);
    const isReadable = world.runtime !== undefined && (table.hasInventory(player) || !table.hasItems);

    const hasLeft = player.character === null && !seat.hasLeftUnheard;
    const isAbsent = wearing && (hasLeft || (isReadable && !this.holdsSet(seat, wearing.tankId)));
    if (patience.absent.isOver(isAbsent, nowMs, excusedMs)) complain('nobody wears an absent tank', name);
    const mayYetSpawn = nowMs < (this.dressedDownAtMs.get(player) ?? -SPAWN_MS) + SPAWN_MS;
    const mayLie = table.rules.keepGearWhenDowned && (player.body.depth > 0 || mayYetSpawn);
    if (patience.fallen.isOver(wearing && !mayLie && isReadable && seat.isDown, nowMs, excusedMs))
      complain('a downed diver keeps gear only under water', name);
    if (patience.agree.isOver(client.worn !== Boolean(wearing) && (wearing ?? true), nowMs, excusedMs))
      complain('client and server agree on the gear', name);
    if (patience.back.isOver(this.isDueBack(seat, isReadable), nowMs, excusedMs)) complain('gear comes back', name);
  }

  private hasOwnGear(player: Player): boolean {
    return this.table.hasInventory(player) && player.inventory.count('diving_gear') > 0;
  }

  private noteLeaver({ reason, tankId, oxygen }: Details, player: Player): void {
    const { table } = this;
    const isDown = !player.body.alive || table.world.framework.isDowned(player);
    const isStop = reason === 'resource_stop';
    const facts = this.facts[table.personOf(player).index] as Facts;
    const liesUnderWater = isStop && oxygen > 0 && !facts.up.holds;
    const mayStayOff = (isDown && !liesUnderWater) || (oxygen === 0 && table.rules.removeGearWhenEmpty);
    const character = this.wearers.get(player) ?? table.personOf(player).character;
    this.leavers.set(character, {
      tankId: mayStayOff ? null : tankId,
      starts: 0,
      wearer: isStop ? player : undefined,
      wasAshore: facts.ashore.holds,
    });
  }

  private isDueBack(seat: Seat, isReadable: boolean): boolean {
    const { world, rules } = this.table;
    const leaver = seat.player.character === null ? undefined : this.leavers.get(seat.character);
    if (!leaver?.tankId) return false;
    // The stop's note serves the next start, for a client that says that it wore gear.
    const isNoted = leaver.wearer === seat.player && leaver.starts <= 1;
    // Without that, a locked inventory looks like no character.
    const isForgotten = world.framework.locked && leaver.starts > 0 && !isNoted;
    const staysOff = seat.isDown && !(isNoted && rules.keepGearWhenDowned);
    const isReturned = leaver.wasAshore && this.loans.isOver(leaver.tankId);
    if (isForgotten || staysOff || isReturned || !this.holdsSet(seat, leaver.tankId)) leaver.tankId = null;
    return leaver.tankId !== null && (isReadable || (isNoted && world.runtime !== undefined));
  }

  private holdsSet({ player: { inventory } }: Seat, tankId: string): boolean {
    if (this.table.lentIds.has(tankId)) return true;
    let hasTank = false;
    let hasGear = this.onLentGear.has(tankId);
    for (const { name, count, metadata } of inventory.slots.values()) {
      hasTank ||= metadata.tankId === tankId && count === 1;
      hasGear ||= name === 'diving_gear';
    }
    return hasTank && hasGear;
  }

  private isFounded(seat: Seat, { reason, tank, tankId, oxygen }: Details): boolean {
    const { rules, calling } = this.table;
    const facts = this.facts[seat.index] as Facts;
    facts.update();
    const staysOnDowned = rules.keepGearWhenDowned && oxygen > 0 && !facts.up.holds && !facts.hasMissedSurface;
    if (reason === 'downed') return facts.down.holds && !staysOnDowned;
    if (reason === 'forbidden') {
      const isForbidden = this.onLentGear.has(tankId) || this.teams[seat.index]?.forbids({ tank, tankId }) === true;
      return isForbidden && facts.ashore.holds;
    }
    if (reason === 'loan_ended') return this.loans.isOver(tankId) && facts.ashore.holds;
    if (reason === 'item_gone') return !this.holdsSet(seat, tankId);
    if (reason === 'empty') return oxygen === 0 && rules.removeGearWhenEmpty;
    if (reason === 'export') return calling === 'removeGear';
    return reason === 'used' || KEEPS_GEAR.includes(reason);
  }
}
