import { type TankKind, tankKind } from '../../src-shared/settings';
import { mayGearGoOn } from '../api/events';
import { notify } from '../net';
import { checkDowned } from '../players/body';
import type { Player } from '../players/record';
import { beginBar, isWaiting } from '../prompts/prompts';
import { mayWear, type Tank } from '../rules/tank';
import { wearable } from '../rules/use';
import { claim } from '../tanks/claim';
import type { Holdings } from '../tanks/holdings';
import { attempt, refreshHoldings } from '../tanks/stock';
import { confirmWearing, findWearable, toggleUndressing } from './dressing';
import { newLentTank, readLentTank } from './lending';
import { putOn, swapTank } from './wearing';

// Gear that goes on without the use of an item: by an export, or by /dive.

function holdingsIfAble(player: Player): Holdings | undefined {
  const held = isWaiting(player) || player.isAsking ? undefined : refreshHoldings(player);
  return held && !checkDowned(player, held.character) ? held : undefined;
}

/** Wears the fullest own tank, of one kind if it is named. True also while the inventory is still answering. */
export function equipOwn(player: Player, name: string | null): boolean {
  const held = holdingsIfAble(player);
  if (held?.worn && (name ?? held.worn.name) === held.worn.name) return true;
  const tanks =
    held?.gear &&
    wearable(
      held.tanks.filter((tank) => (name ?? tank.name) === tank.name),
      held.character.groups,
    );
  const [fullest] = Array.isArray(tanks) ? tanks : [];
  return fullest !== undefined && mayGearGoOn(player, fullest, 'export') && wear(player, fullest);
}

function wear(player: Player, wanted: Tank): boolean {
  const held = holdingsIfAble(player);
  const tank = held && findWearable(held, wanted);
  if (!held || typeof tank !== 'object') return false;
  let isOn = true;
  claim(player, held, tank, (claimed) => {
    if (typeof claimed === 'string') isOn = false;
    else if (claimed.id !== tank.id) isOn = wear(player, claimed);
    else if (player.diver) swapTank(player, player.diver, claimed);
    else putOn(player, held, claimed, 'export');
  });
  return isOn;
}

export function equipLent(player: Player, name: string, kind: TankKind): boolean {
  const held = holdingsIfAble(player);
  if (!held || player.diver) return false;
  const tank = newLentTank(player, held.character.id, name, kind);
  if (!mayGearGoOn(player, tank, 'export') || player.diver) return false;
  putOn(player, held, tank, 'export');
  return true;
}

/** `/dive [tank]`, on a server without items. */
export function toggleLent(player: Player, typedName: string | undefined): void {
  if (player.diver) return void toggleUndressing(player, player.diver);
  const { settings } = player.server;
  const open = Object.entries(settings.tanks).flatMap(([name, kind]) => (mayWear(kind, {}) ? [name] : []));
  const name = typedName ? open.find((other) => [typedName, `diving_tank_${typedName}`].includes(other)) : open[0];
  const kind = tankKind(settings, name);
  if (!name || !kind) return void notify(player, 'tank_unknown', { tanks: open.join(', ') });

  attempt(player, ({ character }) => {
    if (!mayGearGoOn(player, newLentTank(player, character.id, name, kind), 'used')) return 'gear_refused';
    beginBar(player, 'dress', ({ inWater }) =>
      attempt(player, (held) => {
        const left = inWater ? readLentTank(player, character.id) : undefined;
        // A bigger tank in the water holds no more oxygen than was left.
        const share =
          left && left.oxygen < left.kind.capacity ? left.oxygen / Math.max(kind.capacity, left.kind.capacity) : 1;
        const tank = newLentTank(player, character.id, name, kind, share);
        if (player.diver || tank.oxygen === 0) return player.diver ? 'failed' : 'tank_empty';
        confirmWearing(player, tank);
        putOn(player, held, tank, 'used');
        return undefined;
      }),
    );
    return undefined;
  });
}
