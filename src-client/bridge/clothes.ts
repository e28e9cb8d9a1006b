import { BARE, COMPONENTS, type Component, HEADWEAR, isHeadwear, type Part } from '../../src-shared/clothes';

export type Piece = [drawable: number, texture: number, palette: number];
export type Clothes = Record<Part, Piece>;
export type Body = 'male' | 'female';

const MODELS: Record<Body, string> = { male: 'mp_m_freemode_01', female: 'mp_f_freemode_01' };

/** Undefined for any other model, whose drawables mean other things. */
export function bodyOf(ped: number): Body | undefined {
  const model = GetEntityModel(ped);
  return (['male', 'female'] as const).find((body) => GetHashKey(MODELS[body]) === model);
}

export function readDrawable(ped: number, part: Component): number {
  return GetPedDrawableVariation(ped, COMPONENTS[part]);
}

function readPiece(ped: number, part: Part): Piece {
  if (isHeadwear(part)) return [GetPedPropIndex(ped, HEADWEAR[part]), GetPedPropTextureIndex(ped, HEADWEAR[part]), 0];
  const component = COMPONENTS[part];
  return [readDrawable(ped, part), GetPedTextureVariation(ped, component), GetPedPaletteVariation(ped, component)];
}

export function readClothes(ped: number): Clothes {
  const parts = Object.keys({ ...COMPONENTS, ...HEADWEAR }) as Part[];
  return Object.fromEntries(parts.map((part) => [part, readPiece(ped, part)])) as Clothes;
}

export function hasPiece(ped: number, part: Part, [drawable, texture]: Piece): boolean {
  if (!isHeadwear(part)) return IsPedComponentVariationValid(ped, COMPONENTS[part], drawable, texture);
  if (drawable === BARE) return true;
  const id = HEADWEAR[part];
  const hasDrawable = drawable < GetNumberOfPedPropDrawableVariations(ped, id);
  return hasDrawable && texture >= 0 && texture < GetNumberOfPedPropTextureVariations(ped, id, drawable);
}

export function wearPiece(ped: number, part: Part, [drawable, texture, palette]: Piece): void {
  if (!isHeadwear(part)) SetPedComponentVariation(ped, COMPONENTS[part], drawable, texture, palette);
  else if (drawable === BARE) ClearPedProp(ped, HEADWEAR[part]);
  else SetPedPropIndex(ped, HEADWEAR[part], drawable, texture, true);
}
