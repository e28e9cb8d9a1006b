import type { Facts } from './facts';
import type { LoanBook } from './loan-book';
import type { Seat } from './seat';
import type { Details, Table, Wearing } from './table';
import type { TeamChecks } from './team-checks';
import { type Complain, Patience, REPORT_MS, ROUND_TRIP_MS } from './violation';

export const KEEPS_GEAR = ['logout', 'disconnect', 'resource_stop'];

/** Why one person's gear comes off, and that it does. A rule takes it off only ashore, and only once they have moved. */
export class ExitChecks {
  private readonly absent = new Patience();
  private readonly dueOff = new Patience(ROUND_TRIP_MS);
  private readonly holding = new Patience();
  private readonly swimmingOn = new Patience(REPORT_MS + ROUND_TRIP_MS);
  /** Since the tank went on, they have held the gear item at all, or for long enough to be seen with it. */
  private hasHeldGear = false;
  private isSeenWithGear = false;
  /** They have been down in this gear, and may not have been heard to swim on since. */
  private hasBeenDown = false;

  constructor(
    private readonly table: Table,
    private readonly seat: Seat,
    private readonly facts: Facts,
    private readonly team: TeamChecks,
    private readonly loans: LoanBook,
    private readonly complain: Complain,
  ) {
    for (const event of ['gearOn', 'tankSwapped']) {
      table.listen(event, (details, player) => player === seat.player && this.notePutOn(details, event === 'gearOn'));
    }
    table.listen('gearOff', (details, player) => {
      if (player !== seat.player || this.isFounded(details)) return;
      complain('gear comes off only for a reason', `${seat.name}: ${details.reason}`);
    });
  }

  check(): void {
    const { table, seat, complain } = this;
    const { nowMs } = table;
    const { player, name, troubledUntilMs } = seat;
    const wearing = table.wearing.get(player);
    const isReadable = table.isReadable(player);
    this.hasHeldGear ||= this.holdsGear;
    this.isSeenWithGear ||= this.holding.isOver(
      this.holdsGear && isReadable && wearing?.tankId,
      nowMs,
      troubledUntilMs,
    );
    const hasSwumOn = this.swimmingOn.isOver(!seat.isDown && player.body.swimming, nowMs, troubledUntilMs);
    this.hasBeenDown = seat.isDown || (this.hasBeenDown && !hasSwumOn);

    const hasLeft = player.character === null && !seat.hasLeftUnheard;
    const isAbsent = wearing && (hasLeft || (isReadable && this.hasLostItem(wearing, this.isSeenWithGear)));
    if (this.absent.isOver(isAbsent, nowMs, troubledUntilMs)) complain('nobody wears an absent tank', name);
    const due = wearing && isReadable && this.facts.arrival.hasSurelyMoved && this.whyDueOff(wearing);
    if (this.dueOff.isOver(due, nowMs, troubledUntilMs)) complain('forbidden gear comes off ashore', `${name}: ${due}`);
  }

  private get holdsGear(): boolean {
    return this.seat.player.inventory.count('diving_gear') > 0;
  }

  private needsGear({ tank, tankId }: Pick<Wearing, 'tank' | 'tankId'>): boolean {
    return tank !== 'diving_gear' && !this.table.lentIds.has(tankId);
  }

  private hasLostItem(wearing: Pick<Wearing, 'tank' | 'tankId'>, hadGear: boolean): boolean {
    const hasLostGear = hadGear && !this.holdsGear && this.needsGear(wearing);
    return hasLostGear || !this.table.holdsTank(this.seat.player, wearing.tankId);
  }

  private notePutOn(details: Details, isNewGear: boolean): void {
    const { seat, facts } = this;
    const isReadable = this.table.isReadable(seat.player);
    this.hasHeldGear = this.holdsGear;
    this.isSeenWithGear = this.holdsGear && isReadable;
    if (isNewGear) this.hasBeenDown = seat.isDown;
    facts.update();
    const lacksGear = this.needsGear(details) && !this.holdsGear && details.reason !== 'restored';
    if (lacksGear && !facts.wet.holds) this.complain('forbidden gear never goes on', `${seat.name} has no gear item`);
  }

  private whyDueOff(wearing: Wearing): string | false {
    const { table, seat } = this;
    if (seat.isDown && !table.rules.keepGearWhenDowned) return 'downed';
    if (!seat.isAshore) return false;
    if (seat.isDown) return 'downed';
    if (this.loans.isOver(wearing.tankId)) return 'the loan';
    if (this.team.forbids(wearing)) return 'the job';
    if (this.needsGear(wearing) && !this.holdsGear) return 'no gear item';
    return table.rules.removeGearWhenEmpty && table.serverStateOf(seat.player).oxygen === 0 && 'empty';
  }

  private isFounded(details: Details): boolean {
    const { table, facts } = this;
    const { reason, tankId, oxygen, caller } = details;
    facts.update();
    const mayRule = facts.arrival.mayHaveMoved && facts.ashore.holds;
    switch (reason) {
      case 'downed':
        if (!table.rules.keepGearWhenDowned && facts.down.holds) return facts.arrival.mayHaveMoved;
        return mayRule && (this.hasBeenDown || facts.down.holds);
      case 'forbidden':
        return mayRule && (this.team.mayForbid(details) || (this.needsGear(details) && !this.isSeenWithGear));
      case 'loan_ended':
        return mayRule && this.loans.isOver(tankId);
      case 'empty':
        return mayRule && oxygen === 0 && table.rules.removeGearWhenEmpty;
      case 'item_gone':
        return this.hasLostItem(details, this.hasHeldGear);
      case 'export':
        return table.calling === 'removeGear';
      case 'command':
        return table.seats.some(({ name, person }) => person.staff === 'admin' && caller?.includes(`"${name}"`));
      default:
        return reason === 'used' || KEEPS_GEAR.includes(reason);
    }
  }
}
