import type { Vector } from '../../src-shared/maths';
import { nameBlip } from './game-text';

/** Returns the way to remove it. */
export function addBlip(position: Vector, sprite: number, color: number, name: string): () => void {
  const blip = AddBlipForCoord(...position);
  SetBlipSprite(blip, sprite);
  SetBlipColour(blip, color);
  SetBlipAsShortRange(blip, true);
  nameBlip(blip, name);
  return () => RemoveBlip(blip);
}
