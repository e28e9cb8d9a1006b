export type Piece = [drawable: number, texture: number, palette: number];

const BODIES = { male: 'mp_m_freemode_01', female: 'mp_f_freemode_01' } as const;

/** Undefined for any other model, whose drawables mean other things. */
export function bodyOf(ped: number): keyof typeof BODIES | undefined {
  const model = GetEntityModel(ped);
  return (['male', 'female'] as const).find((body) => GetHashKey(BODIES[body]) === model);
}

export function readPiece(ped: number, component: number): Piece {
  return [
    GetPedDrawableVariation(ped, component),
    GetPedTextureVariation(ped, component),
    GetPedPaletteVariation(ped, component),
  ];
}

export function hasPiece(ped: number, component: number, [drawable, texture]: Piece): boolean {
  return IsPedComponentVariationValid(ped, component, drawable, texture);
}

export function wearPiece(ped: number, component: number, piece: Piece): void {
  SetPedComponentVariation(ped, component, ...piece);
}
