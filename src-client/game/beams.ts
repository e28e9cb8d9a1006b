import { heading, type Vector } from '../../src-shared/maths';
import type { Settings } from '../../src-shared/settings';

export const HEAD_BONE = 31086;
/** A torch in the hand aims at the point this far before the face: a swimmer's hand has no steady forward. */
const AIM_METERS = 10;
/** The light starts clear of the head and the props, or their own shadow would swallow it. */
const CLEARANCE_METERS = 0.35;

/** Draws the beams. There is no per-frame work while there are none. */
export class Beams {
  private tick: number | null = null;
  private draw: () => void = () => {};

  constructor(private readonly settings: Settings) {}

  /** The ped for each shadow slot, 0 where it is free. */
  show(peds: number[]): void {
    if (!peds.some(Boolean)) {
      if (this.tick !== null) clearTick(this.tick);
      this.tick = null;
      return;
    }
    const { torchColor, torchReach, torchBrightness, torchAngle, torchDirection, torchMount, handTorchProp } =
      this.settings;
    const color = [1, 3, 5].map((at) => Number.parseInt(torchColor.slice(at, at + 2), 16)) as Vector;
    const aim = (heading([0, 0, 0], torchDirection) ?? torchDirection).map((axis) => axis * AIM_METERS) as Vector;
    const bone = torchMount === 'head' ? HEAD_BONE : handTorchProp.bone;

    this.draw = () => {
      for (const [slot, ped] of peds.entries()) {
        if (!ped) continue;
        // Aim by the head bone: a swimmer's forward vector stays level.
        const from = GetPedBoneCoords(ped, bone, 0, 0, 0) as Vector;
        const direction = heading(from, GetPedBoneCoords(ped, HEAD_BONE, ...aim) as Vector);
        // A ped that has just gone gives zeros for both.
        if (!direction) continue;
        const origin = from.map((axis, index) => axis + (direction[index] ?? 0) * CLEARANCE_METERS) as Vector;
        const [innerAngle, falloff] = [torchAngle / 4, 20];
        DrawSpotLightWithShadow(
          ...origin,
          ...direction,
          ...color,
          torchReach,
          torchBrightness,
          innerAngle,
          torchAngle,
          falloff,
          slot,
        );
      }
    };
    this.tick ??= setTick(() => this.draw());
  }
}
