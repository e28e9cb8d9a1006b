import { settingsSchema } from '../../src-shared/schema/settings';
import { type Document, type Finding, isObject, valueAt } from './document';
import { findAgainstSchema } from './mistakes';

// Many countries write 1500 as 1.500, which is read as 1.5.

export const THOUSANDS = /^[1-9]\d{0,2}\.\d{3}$/;

function explainThousands(typed: string): string {
  return `is typed as ${typed}, which is read as ${Number(typed)}. If you mean ${typed.replace('.', '')}, write it without the point.`;
}

/** Only where the larger number would be allowed too. */
export function findThousands({ value, numbers }: Document): Finding[] {
  const doubtful = numbers.filter(({ typed }) => THOUSANDS.test(typed));
  if (doubtful.length === 0) return [];
  const larger: unknown = JSON.parse(JSON.stringify(value));
  for (const { path, typed } of doubtful) {
    const parent = valueAt(larger, path.slice(0, -1));
    if (isObject(parent)) parent[String(path.at(-1))] = Number(typed.replace('.', ''));
  }
  const refused = new Set(findAgainstSchema(settingsSchema, larger).map(({ path }) => path.join()));
  return doubtful
    .filter(({ path }) => !refused.has(path.join()))
    .map(({ path, typed }) => ({ path, says: explainThousands(typed) }));
}
