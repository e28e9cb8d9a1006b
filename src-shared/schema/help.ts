// Sentences that both the example file and the console use.

export const INVENTORY_HELP =
  '"auto" finds ox_inventory or qb-inventory. "none" gives /dive without items. ' +
  'For another inventory, see docs/own-inventory.md.';

export const UI_HELP =
  '"auto" uses ox_lib, else QBCore, else the game\'s own feed. Or a resource of your own: see docs/own-ui.md.';
