import type { ClientExports, DiveState } from '../types/d4rk_divegear';
import type { Hud } from './game/hud';
import { send } from './net';

export function startApi(getDiveState: () => DiveState, hud: Hud): void {
  const api: ClientExports = {
    getDiveState,
    setHudVisible(visible) {
      if (typeof visible !== 'boolean') {
        throw new Error(`${GetInvokingResource()} passed a ${typeof visible} as visible; it must be true or false.`);
      }
      hud.hiddenByExport = !visible;
    },
  };
  for (const [name, handler] of Object.entries(api)) globalThis.exports(name, handler);

  // Radial menus and item definitions written for qbx_divegear send this.
  onNet('qbx_divegear:client:useGear', () => send('toggle', null));
}
