import { DEFAULT_TANKS } from '../../src-shared/schema/defaults';
import { type Finding, isObject, type Path, valueAt } from './document';

/** Whether it lies in one tank or one station. */
export function isInEntry({ path }: Finding): boolean {
  return path.length > 1 && (path[0] === 'tanks' || path[0] === 'refillStations');
}

function removeKey(value: unknown, path: Path): void {
  // A list with one bad figure takes its default as a whole.
  const firstIndex = path.findIndex((step) => typeof step === 'number');
  const keyPath = firstIndex === -1 ? path : path.slice(0, firstIndex);
  const parent = valueAt(value, keyPath.slice(0, -1));
  const key = keyPath.at(-1);
  if (isObject(parent) && key !== undefined) delete parent[key];
}

/**
 * Takes each mistake out of the file's value, so that its default holds. A tank or station goes as a whole, because
 * the mistake may have been meant as a restriction or a price.
 */
export function removeMistakes(value: unknown, mistakes: Finding[]): void {
  if (!isObject(value)) return;
  const { tanks, refillStations } = value;
  const badStations = new Set<unknown>();
  for (const mistake of mistakes) {
    const [setting, entry] = mistake.path;
    if (!isInEntry(mistake)) removeKey(value, mistake.path);
    else if (setting === 'refillStations') badStations.add(entry);
    else if (isObject(tanks)) removeTank(tanks, String(entry));
  }
  if (badStations.size > 0 && Array.isArray(refillStations))
    value.refillStations = refillStations.filter((_station, index) => !badStations.has(index));
}

function removeTank(tanks: Record<string, unknown>, name: string): void {
  if (Object.hasOwn(DEFAULT_TANKS, name)) tanks[name] = false;
  else delete tanks[name];
}
