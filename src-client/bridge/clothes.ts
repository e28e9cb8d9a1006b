import { COMPONENTS, type Part } from '../../src-shared/clothes';

export type Piece = [drawable: number, texture: number, palette: number];
export type Clothes = Record<Part, Piece>;
export type Body = 'male' | 'female';

const MODELS: Record<Body, string> = { male: 'mp_m_freemode_01', female: 'mp_f_freemode_01' };

/** Undefined for any other model, whose drawables mean other things. */
export function bodyOf(ped: number): Body | undefined {
  const model = GetEntityModel(ped);
  return (['male', 'female'] as const).find((body) => GetHashKey(MODELS[body]) === model);
}

export function readDrawable(ped: number, part: Part): number {
  return GetPedDrawableVariation(ped, COMPONENTS[part]);
}

export function readClothes(ped: number): Clothes {
  const pieces = Object.entries(COMPONENTS).map(([part, component]) => [
    part,
    [
      GetPedDrawableVariation(ped, component),
      GetPedTextureVariation(ped, component),
      GetPedPaletteVariation(ped, component),
    ],
  ]);
  return Object.fromEntries(pieces);
}

export function hasPiece(ped: number, part: Part, [drawable, texture]: Piece): boolean {
  return IsPedComponentVariationValid(ped, COMPONENTS[part], drawable, texture);
}

export function wearPiece(ped: number, part: Part, piece: Piece): void {
  SetPedComponentVariation(ped, COMPONENTS[part], ...piece);
}
