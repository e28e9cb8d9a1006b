import type { Vector } from '../../src-shared/maths';
import { positionIfThere, positionOf } from './players';
import { describeVehicle } from './vehicle';

/** A boat or a submarine, as it was last seen. */
export interface Boat {
  /** Null once it has left this game. It comes back under another. */
  handle: number | null;
  /** Null for one that only this game has. */
  networkId: number | null;
  model: number;
  position: Vector;
}

/** The ped's last vehicle, however long ago that was, if it is a boat or a submarine and still there. */
export function lastBoatOf(ped: number): Boat | null {
  const handle = GetVehiclePedIsIn(ped, true);
  if (!handle || !DoesEntityExist(handle)) return null;
  const { isBoat, isSealed } = describeVehicle(handle);
  if (!isBoat && !isSealed) return null;
  // Asking a local vehicle for its id would log a warning.
  const networkId = NetworkGetEntityIsNetworked(handle) ? NetworkGetNetworkIdFromEntity(handle) : null;
  return { handle, networkId, model: GetEntityModel(handle), position: positionOf(handle) };
}

function handleByNetworkId({ networkId, model }: Boat): number | null {
  if (networkId === null || !NetworkDoesEntityExistWithNetworkId(networkId)) return null;
  const handle = NetworkGetEntityFromNetworkId(networkId);
  // The id of a deleted boat is given to something else.
  return GetEntityModel(handle) === model ? handle : null;
}

export function lookForBoat(boat: Boat): Boat {
  const handle = boat.handle ?? handleByNetworkId(boat);
  const position = handle === null ? null : positionIfThere(handle);
  return position ? { ...boat, handle, position } : { ...boat, handle: null };
}
