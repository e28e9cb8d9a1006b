/** As GetVehicleTypeRaw numbers them. GetVehicleType calls quads and submarine cars automobiles. */
const TYPES = { quad: 3, submarineCar: 5, amphibiousQuad: 7, bike: 11, bicycle: 12, boat: 13, submarine: 15 };
const OPEN_TYPES = [TYPES.quad, TYPES.amphibiousQuad, TYPES.bike, TYPES.bicycle, TYPES.boat];
const SEALED_TYPES = [TYPES.submarine, TYPES.submarineCar];

export interface Vehicle {
  handle: number;
  /** Nothing hides a rider's gear. */
  isOpen: boolean;
  /** It lies in the water while its crew is above it. */
  isBoat: boolean;
  /** It keeps its crew dry under water. */
  isSealed: boolean;
}

export function vehicleOf(ped: number): Vehicle | null {
  const handle = GetVehiclePedIsIn(ped, false);
  return handle ? describeVehicle(handle) : null;
}

/** It must exist. */
export function describeVehicle(handle: number): Vehicle {
  const type = GetVehicleTypeRaw(handle);
  return {
    handle,
    isOpen: OPEN_TYPES.includes(type),
    isBoat: type === TYPES.boat,
    isSealed: SEALED_TYPES.includes(type),
  };
}
