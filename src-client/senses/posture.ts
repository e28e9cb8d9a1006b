import { isCuffed } from '../bridge/cuffs';
import { now } from '../bridge/time';
import type { Posture } from '../rules/refusal';
import { type Senses, WaterSensor } from './water';

/** Long enough for the lung timer to be seen falling. */
const SECOND_LOOK_MS = 200;

/** Answers at once, except in a vehicle that seems dry: there the lung timer may be the only sign of water. */
export type SensePosture = (then: (posture: Posture) => void) => void;

function postureOf({ depthMeters, inWater, vehicle }: Senses): Posture {
  const seat = vehicle && (vehicle.isBoat || vehicle.isSealed ? 'crew' : 'other');
  return { submerged: depthMeters !== null, inWater, seat, isCuffed: isCuffed() };
}

/** `senseInLoop` answers while the loop runs. It knows more than a first look: who was under water a moment ago. */
export function createPostureSense(senseInLoop: () => Senses | null): SensePosture {
  return (then) => {
    const sensor = new WaterSensor();
    const look = (): Posture => postureOf(senseInLoop() ?? sensor.sense(now()));
    const posture = look();
    if (posture.seat && !posture.submerged) setTimeout(() => then(look()), SECOND_LOOK_MS);
    else then(posture);
  };
}
