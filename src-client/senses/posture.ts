import { isCuffed } from '../bridge/cuffs';
import { now } from '../bridge/time';
import type { Posture } from '../rules/refusal';
import { WaterSensor } from './water';

/** Long enough for the lung timer to be seen falling. */
const SECOND_LOOK_MS = 200;

function postureBy(sensor: WaterSensor): Posture {
  const { depthMeters, inWater, vehicle } = sensor.sense(now());
  const seat = vehicle && (vehicle.isBoat || vehicle.isSealed ? 'crew' : 'other');
  return { submerged: depthMeters !== null, inWater, seat, isCuffed: isCuffed() };
}

/** Answers at once, except in a vehicle that seems dry: there the lung timer may be the only sign of water. */
export function sensePosture(then: (posture: Posture) => void): void {
  const sensor = new WaterSensor();
  const posture = postureBy(sensor);
  if (posture.seat && !posture.submerged) setTimeout(() => then(postureBy(sensor)), SECOND_LOOK_MS);
  else then(posture);
}
