import { forgetRules, type Settings } from '../src-shared/settings';
import { startApi } from './app/api';
import type { Carried } from './app/carried';
import { checkGame } from './app/check';
import { startControls } from './app/controls';
import { startGreeting } from './app/greeting';
import { Loop } from './app/loop';
import { startPanel } from './app/panel';
import { tune } from './app/tune';
import { Watchdog } from './app/watchdog';
import { addCommand } from './bridge/commands';
import { forgetFramework } from './bridge/framework';
import { receive, send } from './bridge/net';
import { carryOver, readCarried } from './bridge/players';
import { print } from './bridge/print';
import { ownName } from './bridge/resources';
import { Ui } from './bridge/ui/choose';
import { Lungs } from './effects/lungs';
import { Compass, type Targets } from './senses/compass';
import { LungTimer } from './senses/lung-timer';
import { Nearby } from './senses/nearby';
import { createPostureSense } from './senses/posture';
import { WaterSensor } from './senses/water';
import { startBars } from './ui/bars';
import { Display } from './ui/display';
import { Hud } from './ui/hud';
import { text } from './ui/language';
import { startMenus } from './ui/menus';
import { Stations } from './ui/stations';

/** What exists once the server has sent its settings. */
interface Diving {
  loop: Loop;
  stations: Stations;
}

const hud = new Hud();
const ui = new Ui();
const targets: Targets = new Map();
const carried = readCarried<Carried>();
let diving: Diving | undefined;

function startDiving(settings: Settings): Diving {
  if (settings.ui !== 'auto') ui.prefer(settings.ui);
  const nearby = new Nearby(settings);
  const display = new Display(settings, hud, ui, nearby);
  const lungTimer = new LungTimer();
  const watchdog = new Watchdog(settings, nearby, new Lungs(settings, Boolean(carried?.dive), lungTimer));
  const compass = new Compass(settings, targets, carried?.trail ?? null);
  const loop = new Loop(settings, new WaterSensor(lungTimer), compass, watchdog, display, carried);
  const stations = new Stations(settings.refillStations, ui);
  const sensePosture = createPostureSense(() => loop.senseNow());
  const closeBar = startBars(settings, ui, sensePosture, () => loop.reportNow());
  const closeMenu = startMenus(settings, ui, sensePosture);
  const closePanel = settings.hudEnabled && settings.hudPlayerSettings ? startPanel(hud, ui) : null;

  nearby.start(() => watchdog.soon());
  startControls(settings, { loop, display, hud, ui, nearby });
  if (loop.isActive) loop.step();

  receive('worn', (tank) => loop.hearWorn(tank));
  receive('shared', (tank) => loop.hearShared(tank));
  receive('downed', () => loop.hearDowned());
  receive('check', async () => print(await checkGame(settings, loop.lungMode)));
  receive('tune', ({ words }) => {
    print(tune(words, settings, loop.state()));
    forgetRules(settings);
    watchdog.now();
  });

  on('onResourceStop', (resource: string) => {
    forgetFramework(resource);
    ui.noteStop(resource);
    stations.noteStop(resource);
    if (resource !== ownName()) return;
    closePanel?.();
    carryOver(loop.carried());
    closeBar();
    closeMenu();
    if (loop.isActive) ui.notify(text('gear_stopped'), 'warning');
    watchdog.stop();
    stations.remove();
    // So that an owner's own HUD is not left showing oxygen.
    display.announce({ worn: false });
  });
  return { loop, stations };
}

startApi(() => diving?.loop.state() ?? { worn: false }, hud, targets);
receive('notice', ({ key, type, values }) => ui.notify(text(key, values), type));
receive('refusal', (refusal) => ui.notify(refusal.text, 'error'));
// The server's own command is for those with its ACE alone, and some of it is open to others.
addCommand('divegear', (words) => send('command', { words }));
receive('print', ({ lines }) => print(lines));
startGreeting(carried?.woreGear === true, (settings) => {
  if (settings) diving ??= startDiving(settings);
  hud.setUp(settings);
  diving?.stations.place();
});
