import type { Diver } from './diver';
import type { Pool } from './pool';

// What the visitor can do next. A hint names only what would work now.

const SHARE_REACH_METERS = 3;

function slotOf({ player: { inventory } }: Diver, name: string | null): number | undefined {
  const [item] = name ? inventory.items(name) : [];
  return item && inventory.slotOf(item);
}

function rescueHint({ me, buddy }: Pool): string {
  if (!me.hasOxygen || !buddy.needsOxygen) return '';
  if (buddy.isOnHose) return `Hold W to bring ${buddy.name} up.`;
  const need = `${buddy.name} has no oxygen.`;
  const key = me.player.game.bindings.get('diveshare')?.key;
  if (!key) return need;
  const here = me.player.body.position;
  const meters = Math.hypot(...buddy.player.body.position.map((part, axis) => part - (here[axis] ?? 0)));
  return meters <= SHARE_REACH_METERS ? `${need} Press ${key} to share yours.` : `${need} Swim closer to share yours.`;
}

function carHint({ me, gearItem }: Pool): string {
  if (me.state.worn) return me.hasOxygen ? 'Your gear works in the car.' : 'Your tank is empty.';
  const slot = slotOf(me, gearItem);
  if (!slot) return '';
  const press = `${slot} to put the gear on.`;
  return me.player.body.submerged ? `Press ${press}` : `Once your head is under, press ${press}`;
}

function surfaceHint({ me, gearItem, trial }: Pool): string {
  if (me.state.worn && !me.hasOxygen) {
    const slot = slotOf(me, trial.cartridgeItem);
    return `Your tank is empty. ${slot ? `Press ${slot} to refill it` : 'Add a cartridge'}, or use another tank.`;
  }
  if (!me.player.body.swimming) return 'Hold A to get into the water.';
  if (me.state.worn) return 'Hold S to dive.';
  const slot = slotOf(me, gearItem);
  return slot ? `Press ${slot} to put the gear on.` : '';
}

export function hintFor(pool: Pool): string {
  const { me } = pool;
  const { body, screen } = me.player;
  if (!body.alive) return `${me.name} is dead. Under Test tools, press Revive.`;
  if (screen.bar || screen.menu) return '';
  if (me.trip) return 'At the refill station. Any swim key takes you back.';
  if (me.isInCar) return carHint(pool);
  if (me.boat) return 'Under water, the arrow will lead back to this boat. Up is the way that you face.';
  return body.submerged ? rescueHint(pool) : surfaceHint(pool);
}
