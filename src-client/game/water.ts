import { distance, type Vector } from '../../src-shared/maths';
import { elapsedMs } from '../clock';

const PROBE_INTERVAL_MS = 1000;
/** Further than anyone swims between two probes: the ped was moved, perhaps to other water. */
const JUMP_METERS = 100;
/** A ped in the crest of a wave is submerged above the calm surface. */
const WAVE_METERS = 5;

function believable([found, surfaceZ]: [unknown, number], z: number): number | null {
  return found && surfaceZ >= z - WAVE_METERS && surfaceZ <= z + 1000 ? surfaceZ : null;
}

/** The surface over a point that is under water, or null if the game will not say. */
export function probeSurface([x, y, z]: Vector, lastSurfaceZ: number): number | null {
  const byHeight =
    believable(GetWaterHeightNoWaves(x, y, z), z) ?? believable(GetWaterHeightNoWaves(x, y, lastSurfaceZ), z);
  if (byHeight !== null) return byHeight;
  const quad = GetWaterQuadAtCoords(x, y);
  return quad === -1 ? null : believable(GetWaterQuadLevel(quad), z);
}

export class DepthSensor {
  surfaceZ = 0;
  private probed: { atMs: number; position: Vector } | null = null;

  /** Null unless the ped is submerged. */
  measure(ped: number, nowMs: number): number | null {
    if (!IsPedSwimmingUnderWater(ped)) return null;
    const position = GetEntityCoords(ped, false) as Vector;
    const { probed } = this;
    const jumped = !probed || distance(position, probed.position) > JUMP_METERS;
    if (jumped || elapsedMs(probed.atMs, nowMs) >= PROBE_INTERVAL_MS) {
      // In water never seen before, the best guess is that the ped has just gone under, or else the sea.
      const lastSurfaceZ = jumped ? Math.max(0, position[2]) : this.surfaceZ;
      this.surfaceZ = probeSurface(position, lastSurfaceZ) ?? lastSurfaceZ;
      this.probed = { atMs: nowMs, position };
    }
    return Math.max(0, this.surfaceZ - position[2]);
  }
}
