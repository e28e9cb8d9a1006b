import type { Settings } from '../src-shared/settings';
import { startApi } from './app/api';
import { checkGame } from './app/check';
import { startControls } from './app/controls';
import { startGreeting } from './app/greeting';
import { type Carried, OwnDive } from './app/loop';
import { tune } from './app/tune';
import { Watchdog } from './app/watchdog';
import { receive } from './bridge/net';
import { carryOver, readCarried } from './bridge/players';
import { print } from './bridge/print';
import { ownName } from './bridge/screen';
import { Ui } from './bridge/ui/choose';
import { Nearby } from './senses/nearby';
import { Display } from './ui/display';
import { Hud } from './ui/hud';
import { text } from './ui/language';
import { startPrompts } from './ui/prompts';
import { Stations } from './ui/stations';

const [hud, ui] = [new Hud(), new Ui()];
const carried = readCarried<Carried>();
let diving: { dive: OwnDive; stations: Stations } | undefined;

function startDiving(settings: Settings): NonNullable<typeof diving> {
  if (settings.ui !== 'auto') ui.prefer(settings.ui);
  const nearby = new Nearby(settings);
  const display = new Display(settings, hud, ui, nearby);
  const dive = new OwnDive(settings, display, carried);
  const watchdog = new Watchdog(settings, dive, nearby);
  const stations = new Stations(settings.refillStations, ui);
  const closePrompts = startPrompts(settings, dive, ui);

  dive.onChange = () => watchdog.now();
  nearby.start(() => watchdog.soon());
  startControls(settings, { dive, display, hud, ui, nearby });
  if (dive.isActive) dive.step();

  receive('worn', (tank) => dive.wear(tank));
  receive('shared', (tank) => dive.share(tank));
  receive('check', async () => print(await checkGame(settings, dive.lungs().mode)));
  receive('tune', ({ words }) => {
    print(tune(words, settings, dive.state()));
    watchdog.now();
  });

  on('onResourceStop', (resource: string) => {
    ui.noteStop(resource);
    stations.noteStop(resource);
    if (resource !== ownName()) return;
    carryOver(dive.carried());
    if (dive.state().worn) ui.notify(text('gear_stopped'), 'warning');
    watchdog.stop();
    stations.remove();
    display.clear();
    closePrompts();
  });
  return { dive, stations };
}

startApi(() => diving?.dive.state() ?? { worn: false }, hud);
receive('notice', ({ key, type, values }) => ui.notify(text(key, values), type));
receive('print', ({ lines }) => print(lines));
startGreeting(carried?.woreGear === true, (settings) => {
  if (settings) diving ??= startDiving(settings);
  hud.setUp(settings);
  diving?.stations.place();
});
