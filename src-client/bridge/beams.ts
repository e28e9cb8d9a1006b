import { heading, type Vector } from '../../src-shared/maths';
import type { Settings } from '../../src-shared/settings';
import { headPointOf } from './players';

/** A torch in the hand aims at the point this far before the face: a swimmer's hand has no steady forward. */
const AIM_METERS = 10;
/** The light starts clear of the head and the props, or their own shadow would swallow it. */
const CLEARANCE_METERS = 0.35;
const FALLOFF = 20;

export interface Beam {
  ped: number;
  bone: number;
}

/** Returns what draws these beams for one frame. The index of each is its shadow slot. */
export function beamPainter(beams: (Beam | undefined)[], settings: Settings): () => void {
  const { torchColor, torchReach, torchBrightness, torchAngle, torchDirection } = settings;
  const color = [1, 3, 5].map((at) => Number.parseInt(torchColor.slice(at, at + 2), 16)) as Vector;
  const aim = (heading([0, 0, 0], torchDirection) ?? torchDirection).map((axis) => axis * AIM_METERS) as Vector;
  const cone = [torchReach, torchBrightness, torchAngle / 4, torchAngle, FALLOFF] as const;

  return () => {
    for (const [slot, beam] of beams.entries()) {
      if (!beam) continue;
      // Aim by the head bone: a swimmer's forward vector stays level.
      const from = GetPedBoneCoords(beam.ped, beam.bone, 0, 0, 0) as Vector;
      const direction = heading(from, headPointOf(beam.ped, aim));
      // A ped that has just gone gives zeros for both.
      if (!direction) continue;
      const origin = from.map((axis, index) => axis + (direction[index] ?? 0) * CLEARANCE_METERS) as Vector;
      DrawSpotLightWithShadow(...origin, ...direction, ...color, ...cone, slot);
    }
  };
}
