import type { Conditions } from '../conditions';

/** The letters with which a stock resource opens something for a swimmer, and takes the keyboard for it. */
const MENU_KEYS: Partial<Record<Conditions['framework'], string>> = { qbox: 'IKTZ', qb: 'IMT', esx: 'JMTZ' };

/** Whether this key opens another resource's menu, besides whatever we have bound to it. */
export function opensStockMenu(key: string, { framework }: Conditions): boolean {
  return key.length === 1 && (MENU_KEYS[framework] ?? 'T').includes(key);
}
