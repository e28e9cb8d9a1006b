import type { Vector } from '../../src-shared/maths';
import { nameBlip } from './game-text';

const WAYPOINT_SPRITE = 8;

/** Returns the way to remove it. */
export function addBlip(position: Vector, sprite: number, color: number, name: string): () => void {
  const blip = AddBlipForCoord(...position);
  SetBlipSprite(blip, sprite);
  SetBlipColour(blip, color);
  SetBlipAsShortRange(blip, true);
  nameBlip(blip, name);
  return () => RemoveBlip(blip);
}

/** Its z means nothing. */
export function readWaypoint(): Vector | null {
  const blip = GetFirstBlipInfoId(WAYPOINT_SPRITE);
  return blip && DoesBlipExist(blip) ? (GetBlipInfoIdCoord(blip) as Vector) : null;
}
