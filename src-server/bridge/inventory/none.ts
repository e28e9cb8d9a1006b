import { isConnected, licenceOf } from '../ped';
import { forgetWornTankId } from '../storage';
import type { Adapter } from './adapter';

/**
 * A licence cannot tell a player's characters apart, so gear must not come back after a logout. A disconnect sends the
 * same event, and only the next tick shows which of the two it was.
 */
export function forgetGearIfStaying(id: number): void {
  setTimeout(() => {
    const licence = isConnected(id) && licenceOf(id);
    if (licence) forgetWornTankId(licence);
  }, 0);
}

/** A server without items. All gear is lent, and a player's licence stands for their character. */
export function noneAdapter(): Adapter {
  return {
    name: 'no inventory',
    resources: [],
    hasItems: false,
    barKeys: [],
    trustsClients: false,

    getCharacter(id) {
      const licence = licenceOf(id);
      return licence ? { id: licence, groups: {} } : undefined;
    },
    getItems: () => [],
    getItem: () => undefined,
    getDefinition: () => undefined,
    getCash: () => 0,
    setMetadata: () => false,
    removeItem: () => false,
    removeCash: () => false,

    findProblems: ({ refillStations }) =>
      refillStations.length > 0
        ? ['Without an inventory a tank fills by itself out of the water. Remove "refillStations".']
        : [],
  };
}
