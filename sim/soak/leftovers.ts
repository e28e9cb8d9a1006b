import { DEFAULT_LUNG_SECONDS } from '../body';
import type { Rules } from './draw';
import type { Seat } from './seat';
import type { Table } from './table';

/** A number in `maxTimeUnderwater` stays with whoever has taken gear off. */
function hasRightLungs({ player, person }: Seat, { maxTimeUnderwater }: Rules): boolean {
  const { lungSeconds, fullBreath } = player.body;
  const setSeconds = maxTimeUnderwater === -1 ? DEFAULT_LUNG_SECONDS : maxTimeUnderwater;
  // Of lungs beyond the game's cap, a script can read and give back only the cap.
  const isCapped = person.lungSeconds > fullBreath && fullBreath === 50;
  return lungSeconds === person.lungSeconds || lungSeconds === setSeconds || isCapped;
}

function leftoverOf(seat: Seat, rules: Rules): string | undefined {
  const { game, body, runtime, screen } = seat.player;
  if (game.objects.size > 0) return 'a prop';
  if (game.lights.length > 0) return 'a beam';
  if (runtime?.timers.count) return 'a timer';
  if (screen.bar) return 'a bar';
  if (body.scuba) return 'the scuba stroke';
  if (!body.diesInWater || !body.diesInSinkingVehicle) return 'drowning off';
  return hasRightLungs(seat, rules) ? undefined : `lungs of ${body.lungSeconds} s`;
}

/** For when everyone is ashore without gear. */
export function findLeftover({ world, seats, rules }: Table): string | undefined {
  for (const seat of seats) {
    const leftover = leftoverOf(seat, rules);
    if (leftover) return `${seat.name} is left with ${leftover}`;
  }
  return world.runtime?.timers.count === 0 ? undefined : 'the server still has a timer';
}
