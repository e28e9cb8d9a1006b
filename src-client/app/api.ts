import type { ClientDiveState, ClientExports } from '../../types/d4rk_divegear';
import { send } from '../bridge/net';
import { callerName } from '../bridge/resources';
import type { Targets } from '../senses/compass';
import type { Hud } from '../ui/hud';
import { bad, toTarget } from './arguments';

export function startApi(getDiveState: () => ClientDiveState, hud: Hud, targets: Targets): void {
  const api: ClientExports = {
    getDiveState,
    setHudVisible(visible) {
      if (typeof visible !== 'boolean') bad('visible', visible, 'true or false');
      if (visible) hud.hiddenBy.delete(callerName());
      else hud.hiddenBy.add(callerName());
    },
    setGuide(target) {
      if (target == null) targets.delete(callerName());
      else targets.set(callerName(), toTarget(target));
    },
  };
  for (const [name, handler] of Object.entries(api)) globalThis.exports(name, handler);
  on('onResourceStop', (resource: string) => {
    hud.hiddenBy.delete(resource);
    targets.delete(resource);
  });

  // Radial menus written for qbx_divegear send this. So do item definitions, and then it names the slot.
  onNet('qbx_divegear:client:useGear', (item?: { slot?: unknown } | null) => {
    const slot = Number.isInteger(item?.slot) ? Number(item?.slot) : null;
    send('toggle', { slot });
  });
}
