import { distance, type Vector } from '../../src-shared/maths';
import type { KnownSurface } from '../../src-shared/protocol';
import { gridHeightAt, waterHeightAt } from '../bridge/water';
import { elapsedMs } from '../rules/time';

const PROBE_INTERVAL_MS = 1000;
/** Further than anyone swims between two probes: the ped was moved, perhaps to other water. */
const JUMP_METERS = 100;
/** As far as a diver swims between two reports. */
const SAME_WATER_METERS = 60;
/** A ped in the crest of a wave is submerged above the calm surface. */
const WAVE_METERS = 5;

function believable(surfaceZ: number | null, z: number): number | null {
  return surfaceZ !== null && surfaceZ >= z - WAVE_METERS && surfaceZ <= z + 1000 ? surfaceZ : null;
}

/** The surface over a point that is under water, or null if the game will not say. */
export function probeSurface(position: Vector): number | null {
  return believable(waterHeightAt(position), position[2]);
}

/** Two more ways to ask. Neither knows the ped's height, so over an underground pool they find the sea. */
export function probeFromAbove(position: Vector, guessZ: number): number | null {
  const [x, y, z] = position;
  return believable(waterHeightAt([x, y, guessZ]), z) ?? believable(gridHeightAt(position), z);
}

/** The height of the water that the player is under. */
export class Surface {
  /** The player was seen to go under at about `z`. */
  private isWitnessed = false;
  private probed: { atMs: number; position: Vector } | null = null;
  z = 0;
  /** From an earlier connection. */
  known: KnownSurface | null = null;

  enter(position: Vector, nowMs: number): void {
    this.z = position[2];
    this.isWitnessed = true;
    this.probe(position, nowMs);
  }

  depthAt(position: Vector, nowMs: number): number {
    const { probed } = this;
    const hasJumped = probed ? distance(position, probed.position) > JUMP_METERS : !this.isWitnessed;
    if (hasJumped) this.guess(position);
    if (hasJumped || !probed || elapsedMs(probed.atMs, nowMs) >= PROBE_INTERVAL_MS) this.probe(position, nowMs);
    return Math.max(0, this.z - position[2]);
  }

  /** For a player who is under water without having been seen to go there. */
  forget(): void {
    this.probed = null;
    this.isWitnessed = false;
  }

  /** For a surface that is known from before a restart, or from a donor. */
  resume(z: number): void {
    this.z = z;
    this.probed = null;
    this.isWitnessed = true;
  }

  /** In water never seen before, the best guess is that the ped has just gone under, or else the sea. */
  private guess(position: Vector): void {
    const known = this.known && distance(position, this.known.position) <= SAME_WATER_METERS ? this.known : null;
    const knownZ = believable(known?.surfaceZ ?? null, position[2]);
    this.z = knownZ ?? Math.max(0, position[2]);
    this.isWitnessed = knownZ !== null;
  }

  private probe(position: Vector, nowMs: number): void {
    this.probed = { atMs: nowMs, position };
    const direct = probeSurface(position);
    const found = direct ?? probeFromAbove(position, this.z);
    const contradicts = direct === null && this.isWitnessed && Math.abs((found ?? 0) - this.z) > WAVE_METERS;
    if (found !== null && !contradicts) this.z = found;
  }
}
