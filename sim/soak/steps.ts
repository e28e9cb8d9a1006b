import { Random } from '../random';
import { ACTIONS, type Kind } from './actions';
import { FAULTS } from './faults';
import type { Seat } from './seat';
import { SEATS, type Table } from './table';

const KINDS = { ...ACTIONS, ...FAULTS };

/** Plain data that means something in any state, so that a list still runs with some steps left out. */
export interface Step {
  kind: keyof typeof KINDS;
  seat: number;
  roll: number;
  waitSeconds: number;
}

export function perform(table: Table, step: Step): void {
  const seat = table.seats[step.seat] as Seat;
  const [, where, act] = KINDS[step.kind] as Kind;
  if (where === 'server' && table.world.isStalled) table.later(0, () => perform(table, step));
  else if (seat.player.connected && (where === 'server' || (!seat.player.frozen && !seat.isSpawning)))
    act(table, seat, step.roll);
  for (const each of table.seats) each.noteTrouble();
}

export function generate(seed: number, count: number): Step[] {
  const random = new Random(~seed);
  const kinds = Object.keys(KINDS) as Step['kind'][];
  const total = kinds.reduce((sum, kind) => sum + KINDS[kind][0], 0);
  let seat = 0;
  return Array.from({ length: count }, () => {
    let left = random.next() * total;
    const kind = kinds.find((each) => {
      left -= KINDS[each][0];
      return left < 0;
    });
    // Often the same person again, so that faults land inside their menus and progress bars.
    if (random.next() < 0.6) seat = random.below(SEATS);
    return {
      kind: kind ?? 'dive',
      seat,
      roll: random.below(100),
      waitSeconds: random.pick([0, 0.25, 0.5, 1, 2, 3, 5, 8, 15]),
    };
  });
}
