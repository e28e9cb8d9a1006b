import { tankKind } from '../../src-shared/settings';
import type { HeldTank, ServerExports } from '../../types/d4rk_divegear';
import { fillSlot } from '../actions/fill';
import { lendAtOnce } from '../actions/lend';
import { wearAtOnce } from '../actions/put-on';
import { asChange } from '../bridge/change';
import { plain } from '../bridge/log';
import { callerName } from '../bridge/platform';
import { checkDiver } from '../diver/check';
import { diveStateOf } from '../diver/details';
import { publicSlotOf, readHoldings } from '../diver/holdings';
import { setModifier } from '../diver/modifiers';
import { changeSupply, setOxygen } from '../diver/supply';
import { takeOff, takeOffIfEmpty } from '../diver/wear';
import { type Player, playerOf, type Server } from '../players/record';

function bad(name: string, value: unknown, rule: string): never {
  const shown = typeof value === 'number' ? String(value) : JSON.stringify(value ?? null);
  throw new Error(plain(`${callerName()} passed ${String(shown).slice(0, 40)} as ${name}; it must be ${rule}.`));
}

function equipGear(server: Server, player: Player | undefined, options: unknown): boolean {
  const { tank = null, lend = null, ...rest } = { ...(options as Record<string, unknown>) };
  if (Object.keys(rest).length > 0 || typeof (options ?? {}) !== 'object' || (tank !== null && lend !== null)) {
    bad('options', options, '{ tank = name }, { lend = name } or nil');
  }
  const name = (tank ?? lend) as string | null;
  const kind = tankKind(server.settings, name);
  if (name !== null && !kind && !server.isOff) {
    bad(tank === null ? 'lend' : 'tank', name, `one of ${Object.keys(server.settings.tanks).slice(0, 20).join(', ')}`);
  }
  if (!player) return false;
  return name !== null && lend !== null && kind ? lendAtOnce(player, name, kind) : wearAtOnce(player, name);
}

function tanksOf(player: Player): HeldTank[] {
  const holdings = readHoldings(player);
  return (holdings?.tanks ?? []).map((tank) => ({
    slot: publicSlotOf(tank),
    tank: tank.name,
    oxygen: tank.oxygen,
    capacity: tank.kind.capacity,
    worn: tank === holdings?.worn,
  }));
}

/** While diving is off, the exports answer as for a player without gear. */
export function startExports(server: Server): void {
  /** Lua's list of players holds ids as strings, so those count too. */
  function find(given: unknown): Player | undefined {
    const id = (typeof given === 'string' ? Number(given) : given) as number;
    if (!Number.isInteger(id) || id <= 0) bad('id', given, 'a server id');
    return server.isOff ? undefined : playerOf(server, id);
  }

  const api: ServerExports = {
    getDiveState(id) {
      const player = find(id);
      return player ? diveStateOf(player) : { worn: false };
    },

    getTanks(id) {
      const player = find(id);
      return player ? tanksOf(player) : [];
    },

    equipGear: (id, options) => equipGear(server, find(id), options),

    removeGear(id) {
      const player = find(id);
      return player !== undefined && takeOff(player, 'export');
    },

    refillTank(id, slot) {
      const player = find(id);
      if (!Number.isInteger(slot) || slot < 0) bad('slot', slot, 'a slot from getTanks');
      return player !== undefined && fillSlot(player, slot);
    },

    setOxygen(id, seconds) {
      const player = find(id);
      if (!Number.isFinite(seconds)) bad('seconds', seconds, 'a finite number');
      if (player) checkDiver(player);
      if (!player?.diver) return false;
      changeSupply(player, player.diver, (supply) => setOxygen(supply, seconds));
      takeOffIfEmpty(player);
      return true;
    },

    setDrainModifier(id, name, factor) {
      const player = find(id);
      if (typeof name !== 'string' || !/^.{1,64}$/.test(name)) bad('name', name, 'a string of 1 to 64 characters');
      if (factor != null && !(Number.isFinite(factor) && factor > 0)) bad('factor', factor, 'a number above 0, or nil');
      if (player) setModifier(player, callerName(), name, factor ?? null);
      return player !== undefined;
    },
  };
  for (const [name, handler] of Object.entries(api)) globalThis.exports(name, asChange(handler));
}
