import { drainAt } from '../../src-shared/oxygen';
import { rulesOf, tankKind } from '../../src-shared/settings';
import { msSince } from '../bridge/clock';
import type { Holdings } from '../diver/holdings';
import { cancelBar, offerMenu, runningAction } from '../players/prompts';
import type { Diver, Player, Server } from '../players/record';
import { isItem } from '../rules/tank';
import { type Meaning, meaningOfUse } from '../rules/use';
import { CONFIG_FILE } from '../settings/config';
import { attempt, type Refusal, refreshHoldings } from './attempt';
import { accessOf, actionFor, beginWearing } from './put-on';
import { useRefill } from './refill';
import { beginTakingOff } from './take-off';

/** A diver in a panic clicks again after the tank is already on. */
const DOUBLE_USE_MS = 3000;

/** What a player has used. `name` is null where only the slot is known, and both are for a plain toggle. */
export interface Use {
  name: string | null;
  slot: number | null;
}

export function useItem(player: Player, name: string, slot: number): void {
  const { server, diver, offUnderWater } = player;
  const { gearItem, cartridgeItem } = server.settings;
  // While diving is off the owner's tank names are not known, so that goes by the look of the name.
  const isTank = server.isOff ? /^(diving|scuba)_/.test(name) : tankKind(server.settings, name) !== undefined;
  const wornName = diver?.supply.store.tank.name ?? offUnderWater?.tank.name;
  if (name === cartridgeItem) useRefill(player, { cartridgeSlot: slot });
  else if (isTank || name === gearItem || name === wornName) useGear(player, { name, slot });
}

/** Every use of gear or a tank ends here. */
export function useGear(player: Player, use: Use): void {
  if (player.diver && isHandledInGear(player, player.diver, use)) return;
  attempt(player, (holdings) => wearOrOffer(player, holdings, use));
}

function meaningOf(player: Player, holdings: Holdings, { name, slot }: Use): Meaning | 'tank_gone' {
  const { tanks, worn } = holdings;
  const used = tanks.filter(isItem).find((tank) => tank.slot === slot && tank.name === (name ?? tank.name));
  if (!used && name !== null && name !== player.server.settings.gearItem) return 'tank_gone';
  return meaningOfUse(used, {
    ...accessOf(player, holdings),
    tanks,
    worn,
    gearItem: holdings.gear?.name,
    submerged: player.diver?.report?.submerged === true || player.offUnderWater !== null,
    drainOf: (tank) => drainAt(player.diver?.depthMeters ?? 0, 1, rulesOf(player.server.settings, tank.name)),
  });
}

/** Takes the gear off if the use means that. Otherwise it clears the way for a swap, and returns false. */
function isHandledInGear(player: Player, diver: Diver, use: Use): boolean {
  const holdings = refreshHoldings(player);
  if (player.diver !== diver) return false;
  const meaning = holdings ? meaningOf(player, holdings, use) : 'take_off';
  const submerged = diver.report?.submerged === true;
  if (meaning === 'take_off') {
    const isDoubleUse = submerged && msSince(diver.tankOnAtMs) < DOUBLE_USE_MS;
    if (!isDoubleUse) beginTakingOff(player);
    return true;
  }
  if (submerged && typeof meaning !== 'string' && runningAction(player) === 'take_off') cancelBar(player);
  return false;
}

function wearOrOffer(player: Player, holdings: Holdings, use: Use): Refusal {
  const choices = meaningOf(player, holdings, use);
  if (choices === 'tank_missing') tellOwnerOfGearWithoutTank(player.server);
  if (typeof choices === 'string') return choices === 'take_off' ? 'failed' : choices;
  const [first, second] = choices;
  if (!first) return 'tank_missing';
  if (!second) return beginWearing(player, holdings, first);
  const offers = choices.map((tank) => ({ tank, price: null }));
  const action = actionFor(player, first);
  offerMenu(player, action, offers, ({ tank }) => attempt(player, (now) => beginWearing(player, now, tank)));
  return undefined;
}

/** Once. It concerns only a server whose players own gear from an earlier resource, which had no tanks. */
function tellOwnerOfGearWithoutTank(server: Server): void {
  const { gearItem } = server.settings;
  if (server.isGearSettled || !gearItem) return;
  server.isGearSettled = true;
  console.log(
    `Players who own only ${gearItem} cannot dive until they buy a tank. To let them, open setup.html and name the ` +
      `diving resource that you had. Else "${gearItem}": false under "tanks" in ${CONFIG_FILE} ends this note.`,
  );
}
