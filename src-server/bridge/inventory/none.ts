import { licenceOf } from '../ped';
import type { Adapter } from './adapter';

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
