import type { Settings } from '../src-shared/settings';
import { startActions } from './actions';
import { startApi } from './api';
import { abandonProgress, notify } from './bridge/ox-lib';
import { startControls } from './controls';
import { Display } from './display';
import { OwnDive } from './dive';
import { Hud } from './game/hud';
import { startGreeting } from './greeting';
import { text } from './language';
import { Nearby } from './nearby';
import { receive } from './net';
import { Stations } from './stations';
import { checkGame } from './support/check';
import { print } from './support/print';
import { tune } from './support/tune';
import { Watchdog } from './watchdog';

function startDiving(settings: Settings, hud: Hud): { dive: OwnDive; stations: Stations } {
  const display = new Display(settings, hud);
  const dive = new OwnDive(settings, display);
  const nearby = new Nearby(settings);
  const watchdog = new Watchdog(settings, dive, nearby);
  const stations = new Stations(settings.refillStations);

  dive.onLookChange = () => watchdog.now();
  nearby.start(() => watchdog.soon());
  startActions(settings, dive);
  startControls(settings, dive, hud);

  receive('worn', (tank) => dive.wear(tank));
  receive('heard', (heard) => dive.hear(heard));
  receive('check', async () => print(await checkGame(settings, dive.state())));
  receive('tune', ({ words }) => {
    print(tune(words, settings, dive.state()));
    watchdog.now();
  });

  on('onResourceStop', (resource: string) => {
    if (resource === 'ox_lib') abandonProgress();
    if (resource !== GetCurrentResourceName()) return;
    dive.lungs.release(PlayerPedId());
    watchdog.stop();
    stations.removeBlips();
    display.clear();
    abandonProgress();
  });
  return { dive, stations };
}

const hud = new Hud();
let diving: ReturnType<typeof startDiving> | undefined;

startApi(() => diving?.dive.state() ?? { worn: false }, hud);
receive('notice', ({ key, type, values }) => notify(text(key, values), type));
receive('print', ({ lines }) => print(lines));
startGreeting((settings) => {
  if (settings) diving ??= startDiving(settings, hud);
  hud.setUp(settings);
  diving?.stations.place();
});
