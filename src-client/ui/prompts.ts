import { percentFull } from '../../src-shared/oxygen';
import type { Action, MenuOption, Report, ToClient } from '../../src-shared/protocol';
import { rulesOf, type Settings } from '../../src-shared/settings';
import { formatTime, type TextKey } from '../../src-shared/texts';
import { receive, send } from '../bridge/net';
import { now } from '../bridge/time';
import type { Ui } from '../bridge/ui/choose';
import type { Vehicle } from '../bridge/vehicle';
import { isCuffed } from '../senses/cuffs';
import { WaterSensor } from '../senses/water';
import { text } from './language';

const DRESSING = { dict: 'clothingshirt', clip: 'try_shirt_positive_d' };

/** Long enough for the lung timer to be seen falling. */
const SECOND_LOOK_MS = 200;
/** The server silently drops events beyond a rate that all resources share, and a lost swap would drown the diver. */
const REPEAT_AFTER_MS = [700, 1400];

interface Whereabouts {
  submerged: boolean;
  inWater: boolean;
  vehicle: Vehicle | null;
}

/** Answers at once, except in a vehicle that seems dry: there the lung timer may be the only sign of water. */
function look(then: (where: Whereabouts) => void, sensor?: WaterSensor): void {
  const looking = sensor ?? new WaterSensor();
  const senses = looking.sense(now());
  const { depthMeters, vehicle } = senses;
  const submerged = depthMeters !== null;
  if (vehicle && !submerged && !sensor) setTimeout(() => look(then, looking), SECOND_LOOK_MS);
  else then({ submerged, inWater: senses.inWater, vehicle });
}

/** Water and vehicles, which the server cannot see. */
function refusalOf(action: Action, where: Whereabouts, { dressInWater }: Settings): TextKey | null {
  const { submerged, inWater, vehicle } = where;
  if (action === 'refill') return submerged ? 'refill_under_water' : null;
  if (action !== 'dress') return null;
  // Someone in a sunken car needs the gear more than anyone, and a crew must not have to put it on outside.
  if (vehicle && !submerged && !vehicle.isBoat && !vehicle.isSealed) return 'in_vehicle';
  if (dressInWater === 'never' && inWater && !vehicle?.isSealed) return 'in_water';
  return dressInWater === 'surface' && submerged ? 'under_water' : null;
}

function describe({ tank, oxygen, capacity, price }: MenuOption, settings: Settings): string {
  const fill = text('menu_fill', {
    percent: percentFull(oxygen, capacity),
    time: formatTime(oxygen / rulesOf(settings, tank).decayRate),
  });
  return price === null ? fill : `${fill} · ${text(price > 0 ? 'menu_price' : 'menu_free', { price })}`;
}

/** Shows the menus and progress bars that the server asks for. Returns the way to take them off the screen. */
export function startPrompts(settings: Settings, ui: Ui, reportNow: () => Report | null): () => void {
  let runningId: string | null = null;

  function abandonBar(): void {
    runningId = null;
    ui.cancelBar();
  }

  function finish(id: string, { submerged, inWater }: Whereabouts, refusal: TextKey | null): void {
    if (id !== runningId) return;
    runningId = null;
    const message = { id, done: refusal === null, submerged, inWater, report: reportNow() };
    send('finish', message);
    if (submerged) for (const delayMs of REPEAT_AFTER_MS) setTimeout(() => send('finish', message), delayMs);
    if (refusal) ui.notify(text(refusal), refusal === 'cancelled' ? 'info' : 'error');
  }

  function showMenu({ id, action, options }: ToClient['menu'], where: Whereabouts): void {
    const refusal = refusalOf(action, where, settings);
    if (refusal) {
      ui.notify(text(refusal), 'error');
      return;
    }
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
  }

  function runBar({ id, action, durationMs, isCommand }: NonNullable<ToClient['begin']>, where: Whereabouts): void {
    // An inventory has its own say on whether a cuffed player may use an item.
    const refusal = isCommand && isCuffed(ui) ? 'cuffed' : refusalOf(action, where, settings);
    if (refusal || id !== runningId) {
      finish(id, where, refusal);
      return;
    }
    const label = text(`progress_${action}`);
    const animation = where.inWater || where.vehicle ? undefined : DRESSING;
    ui.runBar({ label, durationMs, animation }, (outcome) =>
      look((atEnd) => finish(id, atEnd, outcome === 'done' ? refusalOf(action, atEnd, settings) : outcome)),
    );
  }

  receive('menu', (menu) => look((where) => showMenu(menu, where)));
  receive('begin', (begin) => {
    abandonBar();
    runningId = begin?.id ?? null;
    if (begin) look((where) => runBar(begin, where));
    else ui.closeMenu();
  });

  return () => {
    if (runningId !== null) ui.notify(text('failed'), 'error');
    abandonBar();
    ui.closeMenu();
  };
}
