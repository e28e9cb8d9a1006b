// The descriptions that name other resources.

export const INVENTORY_HELP =
  '"auto" finds ox_inventory or qb-inventory. "none" gives /dive without items. ' +
  'For another inventory, see docs/own-inventory.md.';

export const UI_HELP =
  '"auto" uses ox_lib, else QBCore, else the game\'s own feed. Or a resource of your own: see docs/own-ui.md.';

export const PAY_FROM_HELP =
  'A station charges the first account that covers the price. The bank needs Qbox, QBCore or ESX.';

export const LANGUAGE_HELP = 'The language comes from "setr ox:locale de" or "setr qb_locale de" in server.cfg.';
