/** Cars that keep their crew dry under water. */
const DIVING_CARS = ['stromberg', 'toreador'];

export interface Vehicle {
  handle: number;
  /** Nothing hides a rider's gear. */
  isOpen: boolean;
  isSealed: boolean;
}

/** `known` saves asking again about the same vehicle. */
export function vehicleOf(ped: number, known: Vehicle | null = null): Vehicle | null {
  const handle = GetVehiclePedIsIn(ped, false);
  if (!handle) return null;
  if (handle === known?.handle) return known;
  const type = GetVehicleType(handle);
  const model = GetEntityModel(handle);
  return {
    handle,
    isOpen: type === 'boat' || type === 'bike',
    isSealed: type === 'submarine' || DIVING_CARS.some((name) => GetHashKey(name) === model),
  };
}
