import type { Pool } from './pool';
import { APART, CLOSE, openWater } from './swimming';

export interface Trouble {
  label: string;
  explanation: string;
  cause(pool: Pool): void;
}

const RESCUE_METERS = 20;
const BOAT_X = -150;
const DRIFT_METERS_PER_SECOND = 0.2;
const WAYPOINT_METERS = 60;

function handOver(pool: Pool): void {
  const { me, buddy } = pool;
  const { tanks } = pool.trial;
  const { inventory } = me.player;
  const tank = me.wornTank ?? inventory.items().find(({ name }) => tanks.includes(name));
  if (!tank) pool.refuse(`${me.name} has no tank.`);
  else if (!buddy.player.inventory.emptySlot()) pool.refuse(`${buddy.name} has no free slot.`);
  else inventory.move(tank, buddy.player.inventory);
}

/** For a diver without oxygen, who at depth would only drown again. */
function reviveAfloat({ me }: Pool): void {
  const { body } = me.player;
  if (body.alive) return;
  me.release();
  body.teleport(body.position, -body.depth);
  me.player.revive();
}

function sinkCar({ me }: Pool): void {
  const { body } = me.player;
  me.release();
  body.teleport(openWater(body, 0));
  body.vehicle = 'car';
}

function strandBuddy(pool: Pool): void {
  const { me, buddy } = pool;
  if (!me.hasOxygen) {
    pool.refuse('Put the gear on first: a rescue needs oxygen to share.');
    return;
  }
  for (const diver of pool.divers) diver.release();
  const [x, y, z] = openWater(me.player.body, RESCUE_METERS);
  me.player.body.teleport([x, y, z]);
  buddy.player.body.teleport([x - CLOSE.aside, y, z]);
  me.player.body.heading = Math.PI;
  if (!buddy.player.body.alive) buddy.player.revive();
  pool.emptyTank(buddy);
}

function takeBoat({ me, buddy, world }: Pool): void {
  world.crafts.all.clear();
  me.board(world.crafts.add([BOAT_X, 0, 0], { drift: [-DRIFT_METERS_PER_SECOND, 0] }));
  buddy.release();
  buddy.player.body.teleport([BOAT_X + APART.aside, 0, 0]);
}

function toggleWaypoint({ me }: Pool): void {
  const { game, body } = me.player;
  game.waypoint = game.waypoint ? null : [body.position[0] - WAYPOINT_METERS, 0];
}

/** What the guide can point at. */
export const OUTINGS: Trouble[] = [
  { label: 'Take a boat', explanation: 'Seats you in a boat that drifts out at sea. F gets you out.', cause: takeBoat },
  {
    label: 'Waypoint',
    explanation: `Sets one ${WAYPOINT_METERS} m further out, or removes it.`,
    cause: toggleWaypoint,
  },
];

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
  { label: 'Revive', explanation: 'Revives you where you lie.', cause: ({ me }) => me.player.revive() },
  { label: 'Revive afloat', explanation: 'Revives you at the surface.', cause: reviveAfloat },
  { label: 'Cuffs', explanation: 'Cuffs you, or takes the cuffs off.', cause: ({ me }) => me.cuff(!me.isCuffed) },
  { label: 'Relog', explanation: 'Disconnects you and joins again at the same spot.', cause: ({ me }) => me.relog() },
  { label: 'Restart resource', explanation: 'Stops and starts the resource.', cause: (pool) => pool.restart() },
  { label: 'Hand tank over', explanation: 'Gives the worn tank, or your first, to the other diver.', cause: handOver },
  { label: 'Sinking car', explanation: 'Seats you in a car that goes under. F gets you out.', cause: sinkCar },
  {
    label: 'Other diver runs dry',
    explanation: `Takes you both to ${RESCUE_METERS} m or more, and empties the other diver's tank.`,
    cause: strandBuddy,
  },
];
