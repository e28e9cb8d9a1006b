import type { Client } from './client';
import type { Natives } from './natives';

const WAYPOINT_SPRITE = 8;
const WAYPOINT_BLIP = 999;
/** The game clears a waypoint near arrival. How near is not known. */
const ARRIVAL_METERS = 10;
/** Far under the sea floor, so that using it shows. */
const WAYPOINT_Z = -400;
/** How far the camera's roll turns the yaw, in any other order of rotations than 2. */
const ROLL_DEGREES = 25;

function cameraNatives({ game }: Client): Natives {
  return {
    GetGameplayCamRot: [
      'i',
      (order: number) => {
        const yaw = game.cameraYaw + (order === 2 ? 0 : ROLL_DEGREES);
        return [-20, 0, yaw - 360 * Math.round(yaw / 360)];
      },
    ],
  };
}

function waypointNatives({ game, body }: Client): Natives {
  function waypointBlip(): number {
    const [x, y] = game.waypoint ?? body.position;
    if (Math.hypot(x - body.position[0], y - body.position[1]) <= ARRIVAL_METERS) game.waypoint = null;
    return game.waypoint ? WAYPOINT_BLIP : 0;
  }

  return {
    GetFirstBlipInfoId: ['i', (sprite: number) => (sprite === WAYPOINT_SPRITE ? waypointBlip() : 0)],
    DoesBlipExist: ['i', (blip: number) => (blip === WAYPOINT_BLIP ? game.waypoint !== null : game.blips.has(blip))],
    GetBlipInfoIdCoord: [
      'i',
      (blip: number) => (blip === WAYPOINT_BLIP && game.waypoint ? [...game.waypoint, WAYPOINT_Z] : [0, 0, 0]),
    ],
  };
}

/** FiveM logs a warning for an id that this game lacks, and for a local vehicle's. Here that is a failure. */
function networkNatives({ game, world }: Client): Natives {
  function idOf(handle: number): number {
    const craft = game.crafts.get(handle);
    return craft && craft.madeBy !== 'local' ? craft.networkId : 0;
  }

  const handleOf = (id: number): number => [...game.crafts.keys()].find((handle) => idOf(handle) === id) ?? 0;

  function warnIfNone(found: number, warning: string): number {
    if (!found) world.fail(warning);
    return found;
  }

  return {
    NetworkGetEntityIsNetworked: ['i', (handle: number) => idOf(handle) !== 0],
    NetworkGetNetworkIdFromEntity: ['i', (handle: number) => warnIfNone(idOf(handle), `No net object for ${handle}`)],
    NetworkDoesEntityExistWithNetworkId: ['i', (id: number) => handleOf(id) !== 0],
    NetworkGetEntityFromNetworkId: ['i', (id: number) => warnIfNone(handleOf(id), `No object by the id ${id}`)],
  };
}

export function findingNatives(client: Client): Natives {
  return { ...cameraNatives(client), ...waypointNatives(client), ...networkNatives(client) };
}
