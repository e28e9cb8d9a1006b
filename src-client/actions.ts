import { percentFull } from '../src-shared/oxygen';
import type { Action, MenuOption, ToClient } from '../src-shared/protocol';
import type { Settings } from '../src-shared/settings';
import { formatTime, type TextKey } from '../src-shared/texts';
import { isOxLibRunning, notify, runProgress, showMenu } from './bridge/ox-lib';
import type { OwnDive } from './dive';
import { text } from './language';
import { receive, send } from './net';

/** Water and vehicles, which the server cannot see. */
function refusalOf(action: Action, settings: Settings): TextKey | null {
  if (!isOxLibRunning()) return 'ox_lib_missing';
  const ped = PlayerPedId();
  if (action === 'refill') return IsPedSwimmingUnderWater(ped) ? 'refill_under_water' : null;
  if (action !== 'dress') return null;
  if (IsPedInAnyVehicle(ped, false)) return 'in_vehicle';
  if (settings.dressInWater === 'never' && (IsPedSwimming(ped) || IsPedSwimmingUnderWater(ped))) return 'in_water';
  return settings.dressInWater === 'surface' && IsPedSwimmingUnderWater(ped) ? 'under_water' : null;
}

async function perform({ action, durationMs }: ToClient['begin'], settings: Settings): Promise<TextKey | null> {
  const refusal = refusalOf(action, settings);
  if (refusal) return refusal;
  const outcome = await runProgress(text(`progress_${action}`), durationMs, !IsPedSwimming(PlayerPedId()));
  return outcome === 'done' ? refusalOf(action, settings) : outcome;
}

function describe({ oxygen, capacity, price }: MenuOption, settings: Settings): string {
  const fill = text('menu_fill', {
    percent: percentFull(oxygen, capacity),
    time: formatTime(oxygen / settings.decayRate),
  });
  return price === null ? fill : `${fill} · ${text(price > 0 ? 'menu_price' : 'menu_free', { price })}`;
}

/** Shows the menus and progress bars that the server asks for. */
export function startActions(settings: Settings, dive: OwnDive): void {
  receive('menu', ({ id, action, options }) => {
    const refusal = refusalOf(action, settings);
    if (refusal) return notify(text(refusal), 'error');
    showMenu(
      text(action === 'refill' ? 'menu_refill' : 'menu_dress'),
      options.map((option, index) => ({
        title: option.label,
        description: describe(option, settings),
        progress: percentFull(option.oxygen, option.capacity),
        onSelect: () => send('choose', { id, index }),
      })),
    );
  });

  receive('begin', async (begin) => {
    const refusal = await perform(begin, settings);
    send('finish', { id: begin.id, done: refusal === null, report: dive.reportNow() });
    if (refusal) notify(text(refusal), refusal === 'cancelled' ? 'info' : 'error');
  });
}
