import { percentFull } from '../src-shared/oxygen';
import { tankKind } from '../src-shared/settings';
import { fillIn } from '../src-shared/texts';
import { startCommands } from './api/commands';
import { startExports } from './api/exports';
import { startInventory } from './bridge/inventory/choose';
import { ownName } from './bridge/platform';
import { forgetExpired } from './bridge/storage';
import { asChange } from './change';
import { useGear } from './gear/dressing';
import { guardBags } from './gear/publish';
import { startMessages } from './messages';
import { drop, logOut, stopDiving } from './players/leaving';
import { dropModifiersFrom } from './players/modifiers';
import { type Player, playerOf, type Server } from './players/record';
import { restoreGear } from './players/restore';
import { createWatch } from './players/watch';
import { CARTRIDGE_ITEM, GEAR_ITEM } from './rules/tank';
import { itemNamesOf, watchInstallation } from './settings/install';
import { createLanguages } from './settings/languages';
import { loadConfig } from './settings/load';
import { useRefill } from './tanks/refill';

function useItem(player: Player, name: string, slot: number): void {
  const { server, diver } = player;
  // While diving is off the owner's tank names are not known, so that goes by the look of the name.
  const isOurs = server.isOff ? /^(diving|scuba)_/.test(name) : tankKind(server.settings, name);
  if (name === CARTRIDGE_ITEM) useRefill(player, { cartridgeSlot: slot });
  else if (isOurs || name === GEAR_ITEM || name === diver?.supply.tank.name) useGear(player, name, slot);
}

function start(): void {
  const loaded = loadConfig();
  const { settings, texts } = loaded.config;
  const players = new Map<number, Player>();
  const languageFor = createLanguages(texts);
  const forPlayer = <A extends unknown[]>(handle: (player: Player, ...rest: A) => void) =>
    asChange((id: number, ...rest: A) => {
      const player = playerOf(server, id);
      if (player) handle(player, ...rest);
    });

  const inventory = startInventory({
    settings,
    itemNames: itemNamesOf(settings),
    describeFill: (percent) => fillIn(languageFor(null).texts.tank_tooltip, { percent: percentFull(percent, 100) }),
    onItemUsed: forPlayer(useItem),
    onCharacterLoaded: forPlayer((player) => !server.isOff && restoreGear(player, { loaded: true, woreGear: false })),
    onCharacterUnloaded: forPlayer(logOut),
  });
  const { isOff } = loaded;
  const server: Server = {
    settings,
    inventory,
    languageFor,
    isOff,
    players,
    wearers: new Map(),
    watch: createWatch(players),
  };

  forgetExpired();
  guardBags(server);
  startMessages(server);
  startExports(server);
  startCommands(server);
  if (!isOff) watchInstallation(server, loaded);

  const dropPlayer = forPlayer(drop);
  on('playerDropped', () => dropPlayer(Number(source)));
  on(
    'onResourceStop',
    asChange((resource: string) => {
      if (resource === ownName()) stopDiving(server);
      else for (const player of players.values()) dropModifiersFrom(player, resource);
    }),
  );
}

asChange(start)();
