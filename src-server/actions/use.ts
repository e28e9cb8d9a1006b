import { tankKind } from '../../src-shared/settings';
import { msSince } from '../bridge/clock';
import type { Holdings } from '../diver/holdings';
import { cancelBar, offerMenu, runningAction } from '../players/prompts';
import type { Diver, Player } from '../players/record';
import { CARTRIDGE_ITEM, GEAR_ITEM, isItem } from '../rules/tank';
import { type Meaning, meaningOfUse } from '../rules/use';
import { attempt, type Refusal, refreshHoldings } from './attempt';
import { beginWearing, hasGear, isUrgent } from './put-on';
import { useRefill } from './refill';
import { beginTakingOff } from './take-off';

/** A diver in a panic clicks again after the spare is already on. */
const DOUBLE_USE_MS = 3000;

/** What a player has used. `name` is null where only the slot is known, and both are for a plain toggle. */
export interface Use {
  name: string | null;
  slot: number | null;
}

export function useItem(player: Player, name: string, slot: number): void {
  const { server, diver } = player;
  // While diving is off the owner's tank names are not known, so that goes by the look of the name.
  const isTank = server.isOff ? /^(diving|scuba)_/.test(name) : tankKind(server.settings, name) !== undefined;
  if (name === CARTRIDGE_ITEM) useRefill(player, { cartridgeSlot: slot });
  else if (isTank || name === GEAR_ITEM || name === diver?.supply.store.tank.name) useGear(player, { name, slot });
}

/** Every use of gear or a tank ends here. */
export function useGear(player: Player, use: Use): void {
  if (player.diver && isHandledInGear(player, player.diver, use)) return;
  attempt(player, (holdings) => wearOrOffer(player, holdings, use));
}

function meaningOf(player: Player, holdings: Holdings, { name, slot }: Use): Meaning | 'tank_gone' {
  const { tanks, worn, character } = holdings;
  const used = tanks.filter(isItem).find((tank) => tank.slot === slot && tank.name === (name ?? tank.name));
  if (!used && name !== null && name !== GEAR_ITEM) return 'tank_gone';
  const submerged = player.diver?.report?.submerged === true;
  return meaningOfUse(used, { tanks, worn, groups: character.groups, submerged, isUrgent: isUrgent(player) });
}

/** Takes the gear off if the use means that. Otherwise it clears the way for a swap, and returns false. */
function isHandledInGear(player: Player, diver: Diver, use: Use): boolean {
  const holdings = refreshHoldings(player);
  if (player.diver !== diver) return false;
  const meaning = holdings ? meaningOf(player, holdings, use) : 'take_off';
  const submerged = diver.report?.submerged === true;
  if (meaning === 'take_off') {
    const isDoubleUse = submerged && msSince(diver.swappedAtMs) < DOUBLE_USE_MS;
    if (!isDoubleUse) beginTakingOff(player, false);
    return true;
  }
  if (submerged && typeof meaning !== 'string' && runningAction(player) === 'undress') cancelBar(player);
  return false;
}

function wearOrOffer(player: Player, holdings: Holdings, use: Use): Refusal {
  const meaning = meaningOf(player, holdings, use);
  if (meaning === 'tank_gone') return meaning;
  if (!hasGear(player, holdings)) return 'gear_missing';
  if (typeof meaning === 'string') return meaning === 'take_off' ? 'failed' : meaning;
  const [first, second] = meaning;
  if (first && !second) return beginWearing(player, first);
  const offers = meaning.map((tank) => ({ tank, price: null }));
  offerMenu(player, 'dress', offers, ({ tank }) => attempt(player, () => beginWearing(player, tank)));
  return undefined;
}
