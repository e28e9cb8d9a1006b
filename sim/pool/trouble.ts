import type { Pool } from './pool';

export interface Trouble {
  label: string;
  explanation: string;
  cause(pool: Pool): void;
}

function handOver(pool: Pool): void {
  const { me, buddy, tanks } = pool;
  const { inventory } = me.player;
  const tank = me.wornTank ?? inventory.items().find(({ name }) => tanks.includes(name));
  if (!tank) pool.note(`${me.name} has no tank.`);
  else if (!buddy.player.inventory.emptySlot()) pool.note(`${buddy.name} has no free slot.`);
  else inventory.move(tank, buddy.player.inventory);
}

/** At depth and without gear, the diver would only drown again. */
function revive({ me }: Pool): void {
  const { body } = me.player;
  if (body.alive) return;
  me.leaveStation();
  body.teleport(body.position, -body.depth);
  me.player.revive();
}

export const TROUBLES: Trouble[] = [
  {
    label: 'Delete props',
    explanation: 'Deletes what hangs on both divers in your game, as emote and clean-up scripts do.',
    cause: ({ me, divers }) => {
      for (const { player } of divers) me.player.game.deleteFrom(player);
    },
  },
  { label: 'Change skin', explanation: 'Gives you a new ped.', cause: ({ me }) => me.player.newPed() },
  {
    label: 'Die',
    explanation: 'Kills your ped.',
    cause: ({ me }) => {
      me.player.body.health = 0;
    },
  },
  { label: 'Revive', explanation: 'Revives you at the surface.', cause: revive },
  { label: 'Relog', explanation: 'Disconnects you and joins again at the same spot.', cause: ({ me }) => me.relog() },
  { label: 'Restart resource', explanation: 'Stops and starts the resource.', cause: (pool) => pool.restart() },
  { label: 'Hand tank over', explanation: 'Gives the worn tank, or your first, to the other diver.', cause: handOver },
];
