/** For the example file. It stands apart from the adapters, so that the build can read it without the game. */
export const INVENTORY_HELP =
  '"auto" finds ox_inventory or qb-inventory. Else either name, "none" for /dive without items, ' +
  'or a resource of your own: see docs/own-inventory.md.';
