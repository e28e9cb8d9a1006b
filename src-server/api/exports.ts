import { tankKind } from '../../src-shared/settings';
import type { HeldTank, ServerExports } from '../../types/d4rk_divegear';
import { fillSlot } from '../actions/fill';
import { endLoan, lendAtOnce } from '../actions/lend';
import { wearAtOnce } from '../actions/put-on';
import { asChange, calledBy } from '../bridge/change';
import { callerName } from '../bridge/platform';
import { diveStateOf } from '../diver/details';
import { readDiveLog } from '../diver/dive-log';
import { readHoldings } from '../diver/holdings';
import { setDepthLimit, setModifier } from '../diver/modifiers';
import { changeSupply, setOxygen } from '../diver/supply';
import { updateDiver } from '../diver/update';
import { takeOff } from '../diver/wear';
import { characterOf } from '../players/character';
import { withCaller } from '../players/events';
import { type Player, playerOf, type Server } from '../players/record';
import { isLoan, publicSlotOf } from '../rules/tank';
import { bad, type EquipOptions, toCharacter, toEquipOptions, toId, toKey, toText } from './arguments';

function equipGear(player: Player, { name, isLent, seconds }: EquipOptions): boolean {
  const kind = tankKind(player.server.settings, name);
  if (isLent && name && kind) return lendAtOnce(player, name, kind, seconds);
  return wearAtOnce(player, name) !== 'failed';
}

function setWornOxygen(player: Player, seconds: number): boolean {
  if (!player.diver) return false;
  changeSupply(player, player.diver, (supply) => setOxygen(supply, seconds));
  updateDiver(player);
  return true;
}

function tanksOf(player: Player): HeldTank[] {
  const holdings = readHoldings(player);
  return (holdings?.tanks ?? []).map((tank) => ({
    slot: publicSlotOf(tank),
    tank: tank.name,
    tankId: tank.id,
    lent: isLoan(tank),
    oxygen: tank.oxygen,
    capacity: tank.kind.capacity,
    worn: tank === holdings?.worn,
  }));
}

/** What was due anyway happens first, so that it is not put down to the caller. */
function actOn(player: Player | undefined, act: (player: Player) => boolean): boolean {
  if (!player) return false;
  const caller = callerName();
  return calledBy(caller, () => {
    updateDiver(player);
    return withCaller(player, caller, () => act(player));
  });
}

/** While diving is off, the exports answer as for a player without gear. */
export function startExports(server: Server): void {
  function find(given: unknown): Player | undefined {
    const id = toId(given);
    return server.isOff ? undefined : playerOf(server, id);
  }

  /** Also a player whose drop other resources are still hearing of. */
  function findLeaving(given: unknown): Player | undefined {
    return find(given) ?? (server.isOff ? undefined : server.players.get(toId(given)));
  }

  const api: ServerExports = {
    getDiveState(id) {
      const player = find(id);
      return player ? diveStateOf(player) : { worn: false, downed: false };
    },

    getTanks(id) {
      const player = find(id);
      return player ? tanksOf(player) : [];
    },

    getDiveLog(who) {
      if (typeof who === 'object' && who !== null) return readDiveLog(server, toCharacter(who));
      const player = findLeaving(who);
      const character = player && characterOf(player);
      return character ? readDiveLog(server, character) : [];
    },

    equipGear(id, given) {
      const player = find(id);
      const options = toEquipOptions(given, server.isOff ? null : server.settings);
      return actOn(player, (found) => equipGear(found, options));
    },

    endLoan(id, given) {
      const player = findLeaving(id);
      const tankId = given == null ? null : toText('tankId', given, 64);
      return actOn(player, (found) => endLoan(found, tankId));
    },

    removeGear: (id) => actOn(find(id), (player) => takeOff(player, 'export')),

    refillTank(id, slot) {
      const player = find(id);
      if (!Number.isInteger(slot) || slot < 0) bad('slot', slot, 'a slot from getTanks');
      return actOn(player, (found) => fillSlot(found, slot) !== 'failed');
    },

    setOxygen(id, seconds) {
      const player = find(id);
      if (!Number.isFinite(seconds)) bad('seconds', seconds, 'a finite number');
      return actOn(player, (found) => setWornOxygen(found, seconds));
    },

    setDrainModifier(id, name, factor, givenLabel) {
      const player = find(id);
      const key = toKey(name);
      if (factor != null && !(Number.isFinite(factor) && factor >= 0)) bad('factor', factor, 'a number from 0, or nil');
      const label = givenLabel == null ? null : toText('label', givenLabel, 64);
      if (player) setModifier(player, key, factor ?? null, label);
      return player !== undefined;
    },

    setDepthLimit(id, name, meters) {
      const player = find(id);
      const key = toKey(name);
      const isDepth = typeof meters === 'number' && meters >= 1 && meters <= 1000;
      if (meters != null && !isDepth) bad('metres', meters, 'a number from 1 to 1000, or nil');
      if (player) setDepthLimit(player, key, meters ?? null);
      return player !== undefined;
    },

    refuse(given) {
      const text = toText('text', given, 300);
      const question = server.questions.at(-1);
      if (!question) {
        throw new Error(
          `${callerName()} called refuse outside beforeGearOn, beforeRefill or beforeShare, or after a Wait.`,
        );
      }
      question.refusal ??= text;
    },
  };
  for (const [name, handler] of Object.entries(api)) globalThis.exports(name, asChange(handler));
}
