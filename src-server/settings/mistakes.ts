import type * as z from 'zod';
import { DEFAULT_TANKS } from '../../src-shared/schema/defaults';
import { settingsSchema } from '../../src-shared/schema/settings';
import { type Finding, isObject, type Path, valueAt } from './document';
import { explainUnknownKey, keysAt, whereItBelongs } from './keys';
import { nearest } from './suggest';

// What keeps a file that can be read from being applied.

/** Beyond this many, unknown keys get no advice: only the first few are shown, and advice takes time. */
const MOST_ADVISED = 100;
const SETTING_KEYS = new Set([[], ['tanks', ''], ['refillStations', 0]].flatMap(keysAt));

function entriesAt(value: unknown, path: Path): [Path, unknown][] {
  const parent = valueAt(value, path);
  if (Array.isArray(parent)) return parent.map((entry, index) => [[...path, index], entry]);
  return isObject(parent) ? Object.entries(parent).map(([key, entry]) => [[...path, key], entry]) : [];
}

/** In place of a union's issue, those of its first member, which is the one that an owner means. */
function innerIssues(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  const first = issue.code === 'invalid_union' ? (issue.errors[0] ?? []) : [];
  const isAboutInside = first.some(({ path, code }) => path.length > 0 || code === 'unrecognized_keys');
  if (!isAboutInside) return [issue];
  return first.flatMap((inner) => innerIssues({ ...inner, path: [...issue.path, ...inner.path] }));
}

function explainValue(issue: z.core.$ZodIssue, input: unknown): string {
  if (issue.code === 'invalid_key') return `is not a valid name; it must be ${issue.issues[0]?.message}.`;
  const value = valueAt(input, issue.path);
  if (value === undefined) return `is missing; it must be ${issue.message}.`;
  const shown = typeof value === 'number' ? String(value) : JSON.stringify(value);
  return `is ${shown.slice(0, 80)}; it must be ${issue.message}.`;
}

/** The bad values and the unknown keys. */
export function findAgainstSchema(schema: z.ZodType, input: unknown): Finding[] {
  const issues = schema.safeParse(input).error?.issues ?? [];
  const findings: Finding[] = [];
  for (const issue of issues.flatMap(innerIssues)) {
    if (issue.code !== 'unrecognized_keys') {
      findings.push({ path: issue.path, says: explainValue(issue, input) });
      continue;
    }
    for (const key of issue.keys) {
      const path = [...issue.path, key];
      const isAdvised = findings.length < MOST_ADVISED;
      findings.push({
        path,
        says: isAdvised ? explainUnknownKey(key, issue.path, valueAt(input, path)) : 'is not known.',
      });
    }
  }
  return findings;
}

/** The schema takes any name for a tank, a job or a text, so it lets a setting pass that has slipped among them. */
function findMisplacedKeys(input: unknown): Finding[] {
  const tanks = entriesAt(input, ['tanks']);
  const entries = [...tanks, ...entriesAt(input, ['refillStations'])];
  const jobs = entries.flatMap(([path]) => ['groups', 'freeFor'].flatMap((key) => entriesAt(input, [...path, key])));
  const unsized = tanks.filter(([, tank]) => valueAt(tank, ['capacity']) === undefined);
  const texts = entriesAt(input, ['texts']).flatMap(([path]) => entriesAt(input, path));
  const misplaced = [...jobs, ...unsized, ...texts].filter(([path]) => SETTING_KEYS.has(keyOf(path)));
  return misplaced.map(([path]) => ({ path, says: whereItBelongs(keyOf(path), path) ?? '' }));
}

function keyOf(path: Path): string {
  return String(path.at(-1));
}

function findMissingCapacities(input: unknown): Finding[] {
  return entriesAt(input, ['tanks']).flatMap(([path, tank]) => {
    const name = keyOf(path);
    if (!isObject(tank) || 'capacity' in tank || Object.hasOwn(DEFAULT_TANKS, name)) return [];
    const meant = nearest(name, Object.keys(DEFAULT_TANKS));
    const orMeant = meant ? ` Or did you mean ${meant}?` : '';
    return [{ path, says: `has no "capacity", which a tank of your own needs.${orMeant}` }];
  });
}

/** Using such an item would mean two things. */
function findClashingCartridge(input: unknown): Finding[] {
  const { cartridgeItem, gearItem, tanks } = settingsSchema.safeParse(input).data ?? {};
  if (!cartridgeItem) return [];
  const tank = valueAt({ ...DEFAULT_TANKS, ...tanks }, [cartridgeItem]);
  if (tank)
    return [{ path: ['tanks', cartridgeItem], says: 'is also the cartridgeItem. Give one of them another name.' }];
  if (cartridgeItem !== gearItem) return [];
  return [{ path: ['cartridgeItem'], says: `is "${cartridgeItem}", which is also the gearItem.` }];
}

export function findMistakes(input: unknown): Finding[] {
  const misplaced = findMisplacedKeys(input);
  const others = [
    ...findAgainstSchema(settingsSchema, input),
    ...findMissingCapacities(input),
    ...findClashingCartridge(input),
  ];
  // What the schema says of a misplaced key would only mislead.
  const misplacedPaths = new Set(misplaced.map(({ path }) => path.join()));
  const isMisplaced = ({ path }: Finding): boolean =>
    path.some((_step, index) => misplacedPaths.has(path.slice(0, index + 1).join()));
  return [...misplaced, ...others.filter((finding) => !isMisplaced(finding))];
}
