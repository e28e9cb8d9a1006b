import type { Vector } from '../../src-shared/maths';

export function isSwimming(ped: number): boolean {
  return Boolean(IsPedSwimming(ped));
}

export function isSwimmingUnderWater(ped: number): boolean {
  return Boolean(IsPedSwimmingUnderWater(ped));
}

export function isInWater(entity: number): boolean {
  return Boolean(IsEntityInWater(entity));
}

/** From 0 to 1. */
export function submergedShareOf(entity: number): number {
  return GetEntitySubmergedLevel(entity);
}

/** Null if the game will not say. */
export function waterHeightAt([x, y, z]: Vector): number | null {
  const [isFound, height] = GetWaterHeightNoWaves(x, y, z);
  return isFound ? height : null;
}

/** From the map's grid of water, which needs no z. */
export function gridHeightAt([x, y]: Vector): number | null {
  const quad = GetWaterQuadAtCoords(x, y);
  if (quad === -1) return null;
  const [isFound, height] = GetWaterQuadLevel(quad);
  return isFound ? height : null;
}
