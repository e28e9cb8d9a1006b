import { badArgument, isText } from '../../src-shared/arguments';
import type { Vector } from '../../src-shared/maths';
import { callerName } from '../bridge/resources';
import type { Target } from '../rules/guide';

// What other resources pass to the exports. Each check throws before anything has changed.

const LONGEST_LABEL = 200;
/** Far beyond any map. */
const FURTHEST_METERS = 100_000;
const FLOAT_BYTES = 4;

export function bad(name: string, value: unknown, rule: string): never {
  throw badArgument(callerName(), name, value, rule);
}

/** A Lua vector reaches JavaScript as the bytes of its floats. */
function axesOf(given: unknown): unknown[] {
  if (Array.isArray(given)) return given;
  const { x, y, z, buffer } = { ...(given as Record<string, unknown>) };
  if (!buffer) return [x, y, z];
  const bytes = Uint8Array.from(buffer as Uint8Array);
  return [...new Float32Array(bytes.buffer, 0, Math.min(3, Math.floor(bytes.length / FLOAT_BYTES)))];
}

function toPosition(given: unknown): Vector {
  const axes = axesOf(given);
  const isPlace =
    axes.length === 3 && axes.every((axis) => typeof axis === 'number' && Math.abs(axis) <= FURTHEST_METERS);
  return isPlace
    ? (axes as Vector)
    : bad('position', given, 'a place on the map: a vector3, { x, y, z } or three numbers');
}

export function toTarget(given: unknown): Target {
  const { position, label = null, ...rest } = { ...(given as Record<string, unknown>) };
  if (Object.keys(rest).length > 0 || typeof given !== 'object') {
    bad('the target', given, '{ position = vec3(x, y, z), label = text }, or nil');
  }
  if (label !== null && !isText(label, LONGEST_LABEL)) {
    bad('label', label, `a string of 1 to ${LONGEST_LABEL} characters, or nil`);
  }
  return { position: toPosition(position), label };
}
