import { startApi } from './api';
import { guardBags } from './bridge/bags';
import { readResourceFile } from './bridge/files';
import { forgetPed } from './bridge/players';
import { startCommands } from './commands';
import { startDiving } from './diving';
import { forgetHistory } from './events';
import { createLanguages } from './languages';
import { forgetWarnings, plain } from './log';
import { forgetRates, receive, refuse, send } from './net';
import { CONFIG_FILE, parseConfig } from './settings/config';
import { watchInstallation } from './startup';

const { settings, texts, errors, warnings } = parseConfig(readResourceFile(CONFIG_FILE));
for (const line of warnings) console.warn(plain(line));
for (const line of errors) console.error(plain(line));

const languageFor = createLanguages(texts);
const diving = settings ? startDiving(settings) : undefined;
guardBags();
startApi(diving?.divers);
startCommands(diving?.divers);

if (settings) watchInstallation(settings);
else {
  console.error(`Diving is off until ${CONFIG_FILE} is mended and the resource restarted. No item is touched.`);
  // The owner's own tank names are not known now, so this goes by the look of the name.
  on('ox_inventory:usedItem', (player: number, name: string) => {
    if (/^(diving|scuba)_/.test(name)) refuse(player, 'diving_off');
  });
  receive('toggle', (player) => refuse(player, 'diving_off'));
}

receive('hello', (player, { count, language, loaded }) => {
  send(player, 'welcome', { count, settings, ...languageFor(language) });
  diving?.greet(player, loaded);
});

on('playerDropped', () => {
  const player = Number(source);
  diving?.drop(player);
  for (const forget of [forgetHistory, forgetPed, forgetRates, forgetWarnings]) forget(player);
});
