import { clamp } from '../src-shared/maths';
import type { ServerExports } from '../types/d4rk_divegear';
import { isConnected } from './bridge/players';
import { stateOf } from './diver';
import type { Divers } from './divers';
import { equip } from './dressing';
import { plain } from './log';
import { setModifier } from './modifiers';
import { writeOxygen } from './tanks';

function bad(name: string, value: unknown, rule: string): never {
  const shown = typeof value === 'number' ? String(value) : JSON.stringify(value ?? null);
  throw new Error(
    plain(`${GetInvokingResource()} passed ${String(shown).slice(0, 40)} as ${name}; it must be ${rule}.`),
  );
}

/** GetPlayers() hands out ids as strings, so those count too. */
function toPlayer(id: unknown): number {
  const player = typeof id === 'string' ? Number(id) : id;
  return Number.isInteger(player) && (player as number) > 0 ? (player as number) : bad('id', id, 'a server id');
}

/** Without `divers` diving is off, and the exports answer as for a player without gear. */
export function startApi(divers: Divers | undefined): void {
  const api: ServerExports = {
    getDiveState(id) {
      const player = toPlayer(id);
      const diver = divers?.get(player);
      return divers && diver ? stateOf(diver, divers.settings) : { worn: false };
    },

    equipGear(id) {
      const player = toPlayer(id);
      return divers !== undefined && isConnected(player) && equip(divers, player);
    },

    removeGear(id) {
      const player = toPlayer(id);
      const diver = divers?.get(player);
      if (diver) divers?.takeOff(diver, 'export');
      return diver !== undefined;
    },

    setOxygen(id, seconds) {
      const player = toPlayer(id);
      if (!Number.isFinite(seconds)) bad('seconds', seconds, 'a finite number');
      const diver = divers?.get(player);
      if (diver) divers?.check(diver);
      if (!diver || !divers?.isCurrent(diver)) return false;
      const tank = writeOxygen(player, diver.tank, clamp(seconds, 0, diver.tank.kind.capacity));
      if (tank) divers.reload(diver, tank);
      return tank !== null;
    },

    setDrainModifier(id, name, factor) {
      const player = toPlayer(id);
      if (typeof name !== 'string' || !/^.{1,64}$/.test(name)) bad('name', name, 'a string of 1 to 64 characters');
      if (factor != null && !(Number.isFinite(factor) && factor > 0)) bad('factor', factor, 'a number above 0, or nil');
      if (!divers || !isConnected(player)) return false;
      setModifier(player, GetInvokingResource(), name, factor ?? null);
      divers.updateDrainFactor(player);
      return true;
    },
  };
  for (const [name, handler] of Object.entries(api)) globalThis.exports(name, handler);
}
