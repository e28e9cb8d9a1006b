import type { ClientDiveState, ClientExports } from '../../types/d4rk_divegear';
import { send } from '../bridge/net';
import { callerName } from '../bridge/resources';
import type { Hud } from '../ui/hud';

export function startApi(getDiveState: () => ClientDiveState, hud: Hud): void {
  const api: ClientExports = {
    getDiveState,
    setHudVisible(visible) {
      if (typeof visible !== 'boolean') {
        throw new Error(`${callerName()} passed a ${typeof visible} as visible; it must be true or false.`);
      }
      if (visible) hud.hiddenBy.delete(callerName());
      else hud.hiddenBy.add(callerName());
    },
  };
  for (const [name, handler] of Object.entries(api)) globalThis.exports(name, handler);
  on('onResourceStop', (resource: string) => hud.hiddenBy.delete(resource));

  // Radial menus written for qbx_divegear send this. So do item definitions, and then it names the slot.
  onNet('qbx_divegear:client:useGear', (item?: { slot?: unknown } | null) => {
    const slot = Number.isInteger(item?.slot) ? Number(item?.slot) : null;
    send('toggle', { slot });
  });
}
