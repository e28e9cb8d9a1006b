import type { Settings } from '../../src-shared/settings';

export function itemNamesOf({ gearItem, cartridgeItem, tanks }: Settings): string[] {
  const names = new Set([gearItem, cartridgeItem, ...Object.keys(tanks)]);
  return [...names].filter((name) => name !== false);
}

/** The shipped item that serves the same purpose as an owner's own. */
export function modelFor(name: string, { gearItem, cartridgeItem }: Settings): string {
  if (name === gearItem) return 'diving_gear';
  return name === cartridgeItem ? 'diving_fill' : 'diving_tank_medium';
}
