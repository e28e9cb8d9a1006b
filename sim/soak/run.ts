import type { ResourceFolder } from '../host';
import { Accounts } from './accounts';
import { Invariants } from './invariants';
import { generate, perform, type Step } from './steps';
import { type DiveState, type Seat, Table } from './table';
import type { Complain, Violation } from './violation';

const STEPS_PER_RUN = 300;
const CHECK_SECONDS = 0.25;
/** Longer than any fault lasts. */
const CALM_SECONDS = 120;

export interface Outcome {
  violation: (Violation & { atSeconds: number }) | null;
  /** Summed over the players, while they wore gear. */
  wornSeconds: number;
  submergedSeconds: number;
}

/** Runs the seed's steps, or only those with the given indices. The same arguments always give the same run. */
export function run(folder: ResourceFolder, seed: number, only?: number[]): Outcome {
  const table = new Table(folder, seed);
  const { world, seats } = table;
  const outcome: Outcome = { violation: null, wornSeconds: 0, submergedSeconds: 0 };
  const complain: Complain = (rule, detail) => {
    outcome.violation ??= { rule, detail, atSeconds: table.nowMs / 1000 };
  };
  const accounts = new Accounts(table, complain);
  const invariants = new Invariants(table, complain);

  function tend(seat: Seat): void {
    const { player } = seat;
    const { menu } = player.screen;
    player.onFrame = () => {
      accounts.breathe(seat);
      invariants.afterFrame(seat);
    };
    if (menu) player.screen.choose(seat.choice % menu.options.length);
    if (!player.body.alive && player.body.depth > 0) {
      table.place(seat, 'shore');
      table.later(5, () => player.revive());
    }

    player.page.messages.length = 0;
    if (!player.connected || !table.clientState(seat).worn) return;
    outcome.wornSeconds += CHECK_SECONDS;
    if (player.body.submerged) outcome.submergedSeconds += CHECK_SECONDS;
  }

  function pass(seconds: number): void {
    for (let left = seconds; left > 0 && !outcome.violation; left -= CHECK_SECONDS) {
      for (const seat of seats) tend(seat);
      world.run(CHECK_SECONDS);
      accounts.check();
      invariants.check();
    }
    accounts.checkStock();
  }

  table.script.on('onResourceStop', (name: string) => {
    if (name === world.resourceName) for (const seat of seats) seat.drainFactor = 1;
  });
  pass(2);
  for (const [index, step] of generate(seed, STEPS_PER_RUN).entries()) {
    if (outcome.violation) return outcome;
    // A step that is left out keeps its wait, so that the others happen when they did.
    if (!only || only.includes(index)) perform(table, step);
    if (!only || index <= Math.max(...only)) pass(step.waitSeconds);
  }
  settle(table, pass, complain);
  return outcome;
}

/** Once the faults stop, everyone can take the gear off, and nothing at all is left running. */
function settle(table: Table, pass: (seconds: number) => void, complain: Complain): void {
  const { world, seats } = table;
  for (const { player } of seats) player.body.swimTo(0);
  pass(CALM_SECONDS);
  for (const seat of seats) table.place(seat, 'shore');
  pass(5);
  for (const seat of seats) {
    const [client, server] = [table.clientState(seat), table.call('getDiveState', seat.player.id) as DiveState];
    const item = table.wornItem(seat);
    if (Math.abs((client.oxygen ?? 0) - (server.oxygen ?? 0)) > 0.1)
      complain('everything settles', `${seat.name}'s oxygen`);
    if (client.worn) seat.player.use(item?.name === 'diving_gear' ? item : 'diving_gear');
  }
  pass(15);
  for (const { name, player } of seats) {
    const { game, body, runtime, screen } = player;
    const leftovers = [
      game.objects.size,
      game.lights.length,
      runtime?.timers.count,
      body.scuba,
      !body.diesInWater,
      screen.bar,
      body.animation,
    ];
    if (leftovers.some(Boolean)) complain('everything settles', `${name} is left with ${JSON.stringify(leftovers)}`);
  }
  if (world.runtime?.timers.count !== 0) complain('everything settles', 'the server still has a timer');
}

/** Leaves out ever smaller runs of steps while the same rule still breaks. Returns the indices that are needed. */
export function shrink(folder: ResourceFolder, seed: number, rule: string): number[] {
  let kept = Array.from({ length: STEPS_PER_RUN }, (_, index) => index);
  for (let size = STEPS_PER_RUN >> 1; size >= 1; size >>= 1) {
    for (let end = kept.length; end > 0; end -= size) {
      const fewer = [...kept.slice(0, Math.max(0, end - size)), ...kept.slice(end)];
      if (run(folder, seed, fewer).violation?.rule === rule) kept = fewer;
    }
  }
  return kept;
}

export function describeFailure(folder: ResourceFolder, seed: number, kept: number[]): string {
  const { rule, detail, atSeconds } = run(folder, seed, kept).violation ?? {};
  const steps = generate(seed, STEPS_PER_RUN);
  const lines = kept.map((index) => {
    const { kind, seat, roll } = steps[index] as Step;
    const seconds = steps.slice(0, index).reduce((sum, step) => sum + step.waitSeconds, 2);
    return `  ${seconds.toFixed(2).padStart(8)} s  p${seat} ${kind} (roll ${roll})`;
  });
  const replay = `npm run soak -- --seed ${seed} --only ${kept.join(',') || 'none'}`;
  return [`Seed ${seed} broke "${rule}" at ${atSeconds} s: ${detail}`, ...lines, `Replay: ${replay}`].join('\n');
}
