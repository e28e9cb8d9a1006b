import type { ResourceFolder } from '../host';
import { BreathBook } from './breath-book';
import { GearChecks } from './gear-checks';
import { Habits } from './habits';
import { LooksChecks } from './looks-checks';
import { OxygenBook } from './oxygen-book';
import type { DiveState } from './seat';
import { generate, perform } from './steps';
import { StockBook } from './stock-book';
import { type InventoryName, Table } from './table';
import type { Complain, Violation } from './violation';

export const STEPS_PER_RUN = 400;
const CHECK_SECONDS = 0.25;
/** Longer than any fault lasts. */
const CALM_SECONDS = 120;

/** The same setup always gives the same run. */
export interface Setup {
  folder: ResourceFolder;
  inventory: InventoryName;
  seed: number;
}

export interface Outcome {
  violation: (Violation & { atSeconds: number }) | null;
  /** Summed over the players, while they wore gear. */
  seconds: Record<'worn' | 'submerged' | 'lent' | 'sharing', number>;
}

/** A table with all books and checks attached. */
export class Run {
  readonly table: Table;
  readonly outcome: Outcome = { violation: null, seconds: { worn: 0, submerged: 0, lent: 0, sharing: 0 } };
  private readonly oxygen: OxygenBook;
  private readonly stock: StockBook;
  private readonly breath: BreathBook;
  private readonly gear: GearChecks;
  private readonly looks: LooksChecks;
  private readonly habits: Habits[];

  constructor({ folder, inventory, seed }: Setup) {
    const table = new Table(folder, inventory, seed);
    this.table = table;
    this.oxygen = new OxygenBook(table, this.complain);
    this.stock = new StockBook(table, this.oxygen, this.complain);
    this.breath = new BreathBook(table, this.oxygen, this.complain);
    this.gear = new GearChecks(table, this.complain);
    this.looks = new LooksChecks(table, this.complain);
    this.habits = table.seats.map((seat) => new Habits(table, seat));
    for (const seat of table.seats) seat.onFrame = () => this.breath.afterFrame(seat);
    this.pass(2);
  }

  pass(seconds: number): void {
    for (let left = seconds; left > 0 && !this.outcome.violation; left -= CHECK_SECONDS) {
      this.table.world.run(CHECK_SECONDS);
      this.check();
    }
    this.oxygen.checkAtRest();
    this.stock.check();
  }

  /** Once the faults stop, everyone can take the gear off, and nothing at all is left running. */
  settle(): void {
    const { world, seats } = this.table;
    for (const { player } of seats) player.body.swimTo(0);
    this.pass(CALM_SECONDS);
    for (const seat of seats) seat.place('shore');
    this.pass(20);
    for (const { name, player, state } of seats) {
      const { oxygen = 0 } = this.table.call('getDiveState', player.id) as DiveState;
      if (Math.abs((state.oxygen ?? 0) - oxygen) > 0.1) this.complain('everything settles', `${name}'s oxygen`);
      if (state.worn) player.machine.add('script').emit('qbx_divegear:client:useGear');
    }
    this.pass(15);
    for (const { name, player } of seats) {
      const { game, body, runtime, screen } = player;
      const lungs = [body.scuba, !body.diesInWater, !body.diesInSinkingVehicle, body.lungSeconds !== 10];
      const leftovers = [game.objects.size, game.lights.length, runtime?.timers.count, screen.bar, ...lungs];
      if (leftovers.some(Boolean))
        this.complain('everything settles', `${name} is left with ${JSON.stringify(leftovers)}`);
    }
    if (world.runtime?.timers.count !== 0) this.complain('everything settles', 'the server still has a timer');
  }

  private readonly complain: Complain = (rule, detail) => {
    this.outcome.violation ??= { rule, detail, atSeconds: this.table.nowMs / 1000 };
  };

  private check(): void {
    const { table, outcome } = this;
    const [error] = table.world.errors;
    if (error) this.complain('no script error', error);
    const states = table.seats.map((seat) => seat.state);
    for (const seat of table.seats) {
      const [{ player }, state] = [seat, states[seat.index] as DiveState];
      seat.noteTrouble();
      this.oxygen.checkDiver(seat, state.oxygen);
      if (!player.connected) continue;
      if (player.frozen) this.breath.whileFrozen(seat, CHECK_SECONDS);
      this.gear.check(seat, state);
      this.looks.check(seat, states);
      this.habits[seat.index]?.follow(state);
      player.page.messages.length = 0;

      const wearing = state.worn && table.wearing.get(player);
      if (!wearing) continue;
      outcome.seconds.worn += CHECK_SECONDS;
      if (player.body.submerged) outcome.seconds.submerged += CHECK_SECONDS;
      if (table.lentIds.has(wearing.tankId)) outcome.seconds.lent += CHECK_SECONDS;
      if (wearing.buddy) outcome.seconds.sharing += CHECK_SECONDS;
    }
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
