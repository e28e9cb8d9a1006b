import type { Vector } from '../body';
import type { Medical } from './medical';
import type { Resident } from './resident';

// What a stock server does with a ped between "the inventory has loaded" and the player's first step.

export const SPAWN_ORDERS = ['qbox', 'qb', 'esx', 'late'] as const;

export interface Spawn {
  /** `late` is a selector that opens half a second after the player has spawned once. */
  order: (typeof SPAWN_ORDERS)[number];
  /** ESX has no menu, and is only slow by this much. */
  menuSeconds: number;
  at: Vector;
  /** On QBCore, the places that the player clicks on first. Each moves the real ped there. */
  previews?: Vector[];
  /** The character was downed when they left. */
  isDowned?: boolean;
  /** Runs after each thing that the script does. */
  onStep?: () => void;
}

interface Spawning extends Resident {
  readonly medical: Medical;
  spawn: Spawn | null;
}

/** Dry places. The first lies below sea level, as some of Qbox's character previews do. */
const PREVIEW_ROOM: Vector = [-500, 4000, -40];
const PARKED: Vector = [4000, -584, 86];

/** What happens, and how many seconds after the step before. */
type Step = [afterSeconds: number, happen: () => void];

function stepsOf(player: Spawning, { order, menuSeconds, at, previews = [], isDowned = false }: Spawn): Step[] {
  const { body, world, medical } = player;
  const move = (to: Vector, state: Partial<typeof body>) => (): void => {
    body.teleport(to);
    Object.assign(body, { indoors: to === PREVIEW_ROOM }, state);
  };
  const announce = (): void => world.framework.announceSpawn(player);
  const setFlag = (): void => player.toServer(() => world.framework.setDowned(player, isDowned));
  const fall = (): void => (isDowned ? medical.fall() : undefined);

  switch (order) {
    case 'qbox':
      return [
        [0, move(PREVIEW_ROOM, { invincible: true })],
        [0.4, move(PARKED, { frozen: true })],
        [menuSeconds + 1, announce],
        [0, setFlag],
        [0, move(at, { frozen: false, invincible: false })],
        [1, fall],
      ];
    case 'qb':
      return [
        [0, () => world.framework.setDowned(player, isDowned)],
        [0, move(PARKED, { visible: false })],
        ...previews.map((place): Step => [menuSeconds / (previews.length + 1), move(place, {})]),
        [menuSeconds / (previews.length + 1) + 3, move(at, { visible: true })],
        [0, announce],
        [2, fall],
      ];
    case 'esx':
      return [
        [0, move(PARKED, { frozen: true })],
        [menuSeconds + 0.75, () => player.newPed()],
        [0.2, move(at, {})],
        [5 * world.random.next(), move(at, { frozen: false })],
        [0.75, announce],
        [0.3, setFlag],
        [0, fall],
      ];
    case 'late':
      return [
        [0, move(PARKED, {})],
        [1, move(at, {})],
        [0, announce],
        [0, () => body.moveTo([at[0], at[1] + 10, 0], 3)],
        [0.5, move(PARKED, { frozen: true })],
        [menuSeconds, move(at, { frozen: false })],
        [0, setFlag],
        [1, fall],
      ];
  }
}

/** Begins as the character loads. A logout ends it. */
export function startSpawn(player: Spawning, spawn: Spawn): void {
  const { character, world } = player;
  const steps = stepsOf(player, spawn);

  function next(): void {
    const [afterSeconds, happen] = steps.shift() ?? [];
    if (!happen) {
      player.spawn = null;
      return;
    }
    const run = (): void => {
      if (!player.connected || player.spawn !== spawn || player.character !== character) return;
      happen();
      spawn.onStep?.();
      next();
    };
    if (afterSeconds) world.clock.after(1000 * afterSeconds, run);
    else run();
  }

  // The ped is the next character's now, whatever the last one's flag still says.
  Object.assign(player.body, { health: 200, limp: false, frozen: false, invincible: false, visible: true });
  player.medical.stage = 'up';
  next();
}
