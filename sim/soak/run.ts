import { Books } from './books';
import { CasualtyBook } from './casualty-book';
import { CuffChecks } from './cuff-checks';
import { ExitChecks } from './exit-checks';
import { Facts } from './facts';
import { Habits } from './habits';
import { findLeftover } from './leftovers';
import { LoanBook } from './loan-book';
import { LooksChecks } from './looks-checks';
import { ReturnChecks } from './return-checks';
import type { DiveState, Seat } from './seat';
import { checkSharings } from './share-checks';
import { generate, perform } from './steps';
import { StockBook } from './stock-book';
import { type Setup, Table } from './table';
import { TankBook } from './tank-book';
import { TankChecks } from './tank-checks';
import { TeamChecks } from './team-checks';
import { checkTerms } from './terms-checks';
import type { Complain, Violation } from './violation';

export const STEPS_PER_RUN = 400;
const CHECK_SECONDS = 0.25;
/** Longer than any fault lasts. */
const CALM_SECONDS = 120;

export interface Outcome {
  violation: (Violation & { atSeconds: number }) | null;
  /** Summed over the players, while they wore gear. `sharing` is the part of `submerged` spent as a donor. */
  seconds: Record<'worn' | 'submerged' | 'sharing', number>;
}

/** A table with all books and checks attached. */
export class Run {
  readonly table: Table;
  readonly outcome: Outcome = { violation: null, seconds: { worn: 0, submerged: 0, sharing: 0 } };
  private readonly facts: Facts[];
  private readonly tanks: TankBook;
  private readonly stock: StockBook;
  private readonly books: Books[];
  private readonly tankChecks: TankChecks;
  private readonly teams: TeamChecks[];
  private readonly loans: LoanBook;
  private readonly casualties: CasualtyBook;
  private readonly exits: ExitChecks[];
  private readonly returns: ReturnChecks;
  private readonly cuffs: CuffChecks[];
  private readonly looks: LooksChecks;
  private readonly habits: Habits[];
  private readonly checkTerms: () => void;

  constructor(setup: Setup) {
    const { complain } = this;
    const table = new Table(setup);
    this.table = table;
    this.facts = table.seats.map((seat) => new Facts(table, seat));
    const factsOf = ({ index }: Seat): Facts => this.facts[index] as Facts;
    this.tanks = new TankBook(table, this.facts, complain);
    this.stock = new StockBook(table, this.tanks, complain);
    this.books = table.seats.map((seat) => new Books(table, seat, factsOf(seat), this.tanks, complain));
    this.tankChecks = new TankChecks(table, complain);
    this.teams = table.seats.map((seat) => new TeamChecks(table, seat, factsOf(seat), complain));
    this.loans = new LoanBook(table, complain);
    this.casualties = new CasualtyBook(table, complain);
    this.exits = table.seats.map(
      (seat) => new ExitChecks(table, seat, factsOf(seat), this.teams[seat.index] as TeamChecks, this.loans, complain),
    );
    this.returns = new ReturnChecks(table, complain);
    this.cuffs = table.seats.map((seat) => new CuffChecks(table, seat, factsOf(seat), complain));
    checkSharings(table, this.facts, complain);
    table.listen('implausibleReport', (_details, player) => {
      if (!table.personOf(player).person.isModified) complain('an honest diver is never accused', player.name);
    });
    this.looks = new LooksChecks(table, complain);
    this.habits = table.seats.map((seat) => new Habits(table, seat));
    this.checkTerms = checkTerms(table, complain);
    this.pass(2);
  }

  pass(seconds: number): void {
    for (const team of this.teams) team.update();
    for (let left = seconds; left > 0 && !this.outcome.violation; left -= CHECK_SECONDS) {
      this.table.world.run(CHECK_SECONDS);
      this.check();
    }
    this.tanks.checkAtRest();
    this.stock.check();
    this.loans.checkGone();
  }

  /** Once the faults stop, everyone can take the gear off, and nothing at all is left running. */
  settle(): void {
    const { table } = this;
    for (const { player } of table.seats) player.body.swimTo(0);
    this.pass(CALM_SECONDS);
    // A crashed player's ped wears its gear until the server drops them, which takes two minutes on Enhanced.
    const hasCrashed = (): boolean => [...table.world.players.values()].some(({ crashedAtMs }) => crashedAtMs !== null);
    const isUnsettled = (): boolean => hasCrashed() || table.seats.some((seat) => seat.isSpawning || seat.isDown);
    while (isUnsettled() && !this.outcome.violation) this.pass(5);
    for (const seat of table.seats) seat.place('shore');
    for (const { player } of table.seats) player.body.moveTo([40, player.body.position[1], 0]);
    // Few stay ashore for long before this, so it is the best moment to see a team's tank come off.
    for (const { player } of table.seats.slice(1)) player.inventory.groups = {};
    this.pass(20);
    for (const { name, player, state } of table.seats) {
      const { oxygen = 0 } = table.serverStateOf(player);
      if (Math.abs((state.oxygen ?? 0) - oxygen) > 0.1) this.complain('everything settles', `${name}'s oxygen`);
      if (state.worn) player.command('diveoff');
    }
    this.pass(15);
    this.loans.settle();
    this.casualties.settle();
    const leftover = findLeftover(table);
    if (leftover) this.complain('everything settles', leftover);
  }

  private readonly complain: Complain = (rule, detail) => {
    this.outcome.violation ??= { rule, detail, atSeconds: this.table.nowMs / 1000 };
  };

  private check(): void {
    const { table } = this;
    const [error] = table.world.errors;
    if (error) this.complain('no script error', error);
    for (const seat of table.seats) seat.noteTrouble();
    for (const facts of this.facts) facts.update();
    this.tanks.readWorn();
    for (const books of this.books) books.check(CHECK_SECONDS);
    this.tankChecks.check();
    this.checkTerms();

    const states = table.seats.map((seat) => seat.state);
    for (const seat of table.seats) {
      if (!seat.player.connected) continue;
      const state = states[seat.index] as DiveState;
      this.teams[seat.index]?.update();
      this.cuffs[seat.index]?.update();
      this.exits[seat.index]?.check();
      this.returns.check(seat, state);
      this.loans.check(seat);
      this.casualties.check(seat);
      this.looks.check(seat, states);
      this.habits[seat.index]?.follow(state);
      seat.player.page.messages.length = 0;
      if (state.worn) this.countTime(seat);
    }
  }

  private countTime({ player }: Seat): void {
    const { seconds } = this.outcome;
    seconds.worn += CHECK_SECONDS;
    if (!player.body.submerged) return;
    seconds.submerged += CHECK_SECONDS;
    if (this.table.wearing.get(player)?.buddy) seconds.sharing += CHECK_SECONDS;
  }
}

/** Runs the seed's steps, or only those with the given indices. */
export function run(setup: Setup, only?: number[]): Outcome {
  const running = new Run(setup);
  const last = only ? Math.max(...only) : STEPS_PER_RUN;
  for (const [index, step] of generate(setup.seed, STEPS_PER_RUN).entries()) {
    if (running.outcome.violation || index > last) break;
    // A step that is left out keeps its wait, so that the others happen when they did.
    if (!only || only.includes(index)) perform(running.table, step);
    running.pass(step.waitSeconds);
  }
  if (!running.outcome.violation) running.settle();
  return running.outcome;
}
