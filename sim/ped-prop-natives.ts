import { HAT, NO_PED_PROP } from './body';
import type { Client } from './client';
import type { Natives } from './natives';

const DRAWABLES = 200;
const TEXTURES = 26;

/** Hats and glasses. Setting one that does not exist changes nothing, and neither does setting -1. */
export function pedPropNatives({ game, body }: Client): Natives {
  const isOwn = (ped: number): boolean => game.peds.get(ped)?.body === body;
  const worn = (part: number) => (ped: number, id: number) => game.peds.get(ped)?.body.clothes[HAT + id]?.[part] ?? -1;
  return {
    GetPedPropIndex: ['ii', worn(0)],
    GetPedPropTextureIndex: ['ii', worn(1)],
    GetNumberOfPedPropDrawableVariations: ['ii', () => DRAWABLES],
    GetNumberOfPedPropTextureVariations: [
      'iii',
      (_ped: number, _id: number, drawable: number) => (drawable >= 0 && drawable < DRAWABLES ? TEXTURES : 0),
    ],
    SetPedPropIndex: [
      'iiiib',
      (ped: number, id: number, drawable: number, texture: number) => {
        const exists = drawable >= 0 && drawable < DRAWABLES && texture >= 0 && texture < TEXTURES;
        if (exists && isOwn(ped)) body.wear({ [HAT + id]: [drawable, texture, 0] });
      },
    ],
    ClearPedProp: [
      'ii',
      (ped: number, id: number) => {
        if (isOwn(ped)) body.wear({ [HAT + id]: NO_PED_PROP });
      },
    ],
  };
}
