import { percentFull } from '../../src-shared/oxygen';
import type { MenuOption, ToClient } from '../../src-shared/protocol';
import { rulesOf, type Settings } from '../../src-shared/settings';
import { formatTime } from '../../src-shared/texts';
import { receive, send } from '../bridge/net';
import { Pacer } from '../bridge/time';
import type { Ui } from '../bridge/ui/choose';
import { type Posture, refusalOf } from '../rules/refusal';
import type { SensePosture } from '../senses/posture';
import { text } from './language';

const LOOK_MS = 500;

function describe({ tank, oxygen, capacity, price }: MenuOption, settings: Settings): string {
  const fill = text('menu_fill', {
    percent: percentFull(oxygen, capacity),
    time: formatTime(oxygen / rulesOf(settings, tank).decayRate),
  });
  return price === null ? fill : `${fill} · ${text(price > 0 ? 'menu_price' : 'menu_free', { price })}`;
}

/** Shows the menus that the server asks for. Returns the way to take one off the screen. */
export function startMenus(settings: Settings, ui: Ui, sensePosture: SensePosture): () => void {
  const pacer = new Pacer(watch);

  function close(): void {
    pacer.stop();
    ui.closeMenu();
  }

  /** A menu keeps the player's keys, which a diver needs. */
  function watch(): void {
    if (ui.isMenuOpen) sensePosture(({ submerged, isCuffed }) => (submerged || isCuffed) && close());
    else pacer.stop();
  }

  function show({ id, action, options }: ToClient['menu'], posture: Posture): void {
    const refusal = refusalOf(action, posture, settings);
    if (refusal) {
      ui.notify(text(refusal), 'error');
      return;
    }
    const menu = {
      title: text(action === 'refill' ? 'menu_refill' : 'menu_dress'),
      options: options.map((option) => ({
        title: option.label,
        description: describe(option, settings),
        percent: percentFull(option.oxygen, option.capacity),
      })),
    };
    ui.showMenu(menu, (index) => send('choose', { id, index }));
    // One that is opened under water is the way to oxygen.
    if (posture.submerged) pacer.stop();
    else pacer.every(LOOK_MS);
  }

  receive('menu', (menu) => sensePosture((posture) => show(menu, posture)));
  return close;
}
