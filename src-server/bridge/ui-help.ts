// For the example file and the console. They stand apart, so that the build can read them without the game.

export const UI_HELP =
  '"auto" uses ox_lib, else QBCore, else the game\'s own feed. Or a resource of your own: see docs/own-ui.md.';

export const LANGUAGE_HELP =
  'The language comes from "setr ox:locale de" or "setr qb_locale de" in server.cfg; own texts go in "texts".';
