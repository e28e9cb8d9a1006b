import { percentFull } from '../../src-shared/oxygen';
import type { Action, MenuOption } from '../../src-shared/protocol';
import type { Settings } from '../../src-shared/settings';
import { formatTime, type TextKey } from '../../src-shared/texts';
import type { Ui } from '../bridge/ui/choose';
import type { OwnDive } from '../dive/loop';
import { now } from '../game/time';
import { WaterSensor } from '../game/water';
import { receive, send } from '../net';
import { text } from './language';

const DRESSING = { dict: 'clothingshirt', clip: 'try_shirt_positive_d' };

function whereabouts(): { submerged: boolean; inWater: boolean; inVehicle: boolean } {
  const { depthMeters, swimming, vehicle } = new WaterSensor().sense(now());
  return { submerged: depthMeters !== null, inWater: swimming || depthMeters !== null, inVehicle: vehicle !== null };
}

/** Water and vehicles, which the server cannot see. */
function refusalOf(action: Action, { dressInWater }: Settings): TextKey | null {
  const { submerged, inWater, inVehicle } = whereabouts();
  if (action === 'refill') return submerged ? 'refill_under_water' : null;
  if (action !== 'dress') return null;
  // Someone in a sunken car needs the gear more than anyone.
  if (inVehicle && !submerged) return 'in_vehicle';
  if (dressInWater === 'never' && inWater) return 'in_water';
  return dressInWater === 'surface' && submerged ? 'under_water' : null;
}

function describe({ oxygen, capacity, price }: MenuOption, settings: Settings): string {
  const fill = text('menu_fill', {
    percent: percentFull(oxygen, capacity),
    time: formatTime(oxygen / settings.decayRate),
  });
  return price === null ? fill : `${fill} · ${text(price > 0 ? 'menu_price' : 'menu_free', { price })}`;
}

/** Shows the menus and progress bars that the server asks for. Returns the way to take them off the screen. */
export function startPrompts(settings: Settings, dive: OwnDive, ui: Ui): () => void {
  let runningId: string | null = null;

  function abandonBar(): void {
    runningId = null;
    ui.cancelBar();
  }

  function finish(id: string, refusal: TextKey | null): void {
    if (id !== runningId) return;
    send('finish', { id, done: refusal === null, inWater: whereabouts().inWater, report: dive.reportNow() });
    if (refusal) ui.notify(text(refusal), refusal === 'cancelled' ? 'info' : 'error');
  }

  receive('menu', ({ id, action, options }) => {
    const refusal = refusalOf(action, settings);
    if (refusal) return ui.notify(text(refusal), 'error');
    const menu = {
      title: text(action === 'refill' ? 'menu_refill' : 'menu_dress'),
      options: options.map((option) => {
        return {
          title: option.label,
          description: describe(option, settings),
          percent: percentFull(option.oxygen, option.capacity),
        };
      }),
    };
    ui.showMenu(menu, (index) => send('choose', { id, index }));
  });

  receive('begin', (begin) => {
    abandonBar();
    if (!begin) return;
    const { id, action, durationMs, withBar } = begin;
    runningId = id;
    const refusal = refusalOf(action, settings);
    if (refusal) return finish(id, refusal);
    const { inWater, inVehicle } = whereabouts();
    const label = text(withBar ? `progress_${action}` : 'progress_undress_stop');
    ui.runBar({ label, durationMs, animation: inWater || inVehicle ? undefined : DRESSING }, withBar, (outcome) =>
      finish(id, outcome === 'done' ? refusalOf(action, settings) : outcome),
    );
  });

  return () => {
    abandonBar();
    ui.closeMenu();
  };
}
