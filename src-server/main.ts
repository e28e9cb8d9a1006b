import { percentFull } from '../src-shared/oxygen';
import { fillIn } from '../src-shared/texts';
import { restBeforeRestart } from './actions/last-minute';
import { drop, forgetCharacter, logOut, stopDiving } from './actions/leave';
import { restoreGear } from './actions/restore';
import { useItem } from './actions/use';
import { startWatch } from './actions/watch';
import { startCommands } from './api/commands';
import { startExports } from './api/exports';
import { watchInstallation } from './api/install';
import { loadConfig } from './api/load';
import { startMessages } from './api/messages';
import { asChange } from './bridge/change';
import { clock } from './bridge/clock';
import { onNewCharacter } from './bridge/inventory/characters';
import { startInventory } from './bridge/inventory/choose';
import { createLanguages } from './bridge/languages';
import { onLastMinute, ownName } from './bridge/platform';
import { readRestMs, sweeper } from './bridge/storage';
import { dropAllSetBy } from './diver/modifiers';
import { guardBags } from './diver/publish';
import { type Player, playerOf, type Server } from './players/record';
import { itemNamesOf } from './rules/items';

function start(): void {
  const loaded = loadConfig();
  const { settings, texts } = loaded.config;
  const players = new Map<number, Player>();
  const languageFor = createLanguages(texts);
  /** Read at first need, since server.cfg may set the language after it has started us. */
  let tooltip: string | undefined;
  const forPlayer = <A extends unknown[]>(handle: (player: Player, ...rest: A) => void) =>
    asChange((id: number, ...rest: A) => {
      const player = playerOf(server, id);
      if (player) handle(player, ...rest);
    });

  const inventory = startInventory({
    settings,
    itemNames: itemNamesOf(settings),
    describeFill(percent) {
      tooltip ??= languageFor(null).texts.tank_tooltip;
      return fillIn(tooltip, { percent: percentFull(percent, 100) });
    },
    onItemUsed: forPlayer(useItem),
    onCharacterLoaded: forPlayer((player) => restoreGear(player, { loaded: true, woreGear: false })),
    onCharacterUnloaded: forPlayer(logOut),
  });
  const { isOff } = loaded;
  const server: Server = {
    settings,
    inventory,
    languageFor,
    isOff,
    isGearSettled: loaded.config.settlesGear,
    restUntilMs: clock.nowMs + readRestMs(),
    players,
    wearers: new Map(),
    questions: [],
  };

  sweeper.runUnlessDoneToday();
  startWatch(server);
  guardBags(server);
  startMessages(server);
  startExports(server);
  startCommands(server);
  if (!isOff) watchInstallation(server, loaded);

  onNewCharacter(forPlayer(forgetCharacter));
  onLastMinute(asChange(() => restBeforeRestart(server)));
  const dropPlayer = forPlayer(drop);
  on('playerDropped', () => dropPlayer(Number(source)));
  on(
    'onResourceStop',
    asChange((resource: string) => {
      if (resource === ownName()) stopDiving(server);
      else for (const player of players.values()) dropAllSetBy(player, resource);
    }),
  );
}

asChange(start)();
