import type { Settings } from '../../src-shared/settings';

export function itemNamesOf({ gearItem, cartridgeItem, tanks }: Settings): string[] {
  const names = new Set([gearItem, cartridgeItem, ...Object.keys(tanks)]);
  return [...names].filter((name) => name !== false);
}
