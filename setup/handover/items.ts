import type { ResourceFolder } from '../../sim/host';

// The item definitions for the owner's inventory. Those that we ship are the model for the owner's own.

export type ItemFormat = 'ox_inventory' | 'qb-inventory';

export interface Item {
  name: string;
  label: string;
  /** The shipped item that it is made like. */
  model: string;
  /** It came with the old resource, whose picture stays. */
  hasOwnPicture: boolean;
}

const KEY_ORDER = [
  'name',
  'label',
  'weight',
  'type',
  'image',
  'stack',
  'unique',
  'useable',
  'close',
  'shouldClose',
  'allowArmed',
  'description',
  'client',
];

/** police_tank becomes Police Tank. */
export function labelFor(name: string, { items }: ResourceFolder): string {
  const shipped = Object.hasOwn(items, name) ? items[name]?.label : undefined;
  return shipped ?? name.replace(/[_-]+/g, ' ').replace(/\b[a-z]/g, (first) => first.toUpperCase());
}

/** Police Tank becomes police_tank. It is empty for a label without Latin letters. */
export function nameFor(label: string): string {
  const letters = label.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return (letters.match(/[a-z\d-]+/g) ?? []).join('_').slice(0, 64);
}

function luaText(text: string): string {
  const escaped = text.replace(/[\\']/g, '\\$&').replace(/\p{Cc}/gu, ' ');
  return `'${escaped}'`;
}

function luaValue(value: unknown): string {
  if (typeof value === 'string') return luaText(value);
  if (typeof value !== 'object' || value === null) return String(value);
  return `{ ${Object.entries(value)
    .map(([key, inner]) => `${key} = ${luaValue(inner)}`)
    .join(', ')} }`;
}

function definitionOf({ name, label, model, hasOwnPicture }: Item, format: ItemFormat, folder: ResourceFolder): object {
  const image = `${hasOwnPicture ? name : model}.png`;
  const isTankOfOwn = name !== model && model === 'diving_tank_medium';
  const words = isTankOfOwn ? { label, description: 'Oxygen for a dive.' } : { label };
  if (format === 'qb-inventory') return { ...folder.qbItems[model], ...words, name, image };
  return { ...folder.items[model], ...words, ...(image === `${name}.png` ? {} : { client: { image } }) };
}

/** Entries for the inside of the inventory's table. */
export function luaEntries(items: Item[], format: ItemFormat, folder: ResourceFolder): string {
  const entries = items.map((item) => {
    const keys = Object.entries(definitionOf(item, format, folder));
    keys.sort(([one], [other]) => KEY_ORDER.indexOf(one) - KEY_ORDER.indexOf(other));
    const lines = keys.map(([key, value]) => `        ${key} = ${luaValue(value)},\n`);
    return `    [${luaText(item.name)}] = {\n${lines.join('')}    },\n`;
  });
  return entries.join('\n');
}
