import { type Settings, tankKind } from '../src-shared/settings';
import type { GearOffReason } from '../types/d4rk_divegear';
import { Actions } from './actions';
import { attempt, type Diving } from './attempt';
import { onLogout } from './bridge/players';
import { forgetExpired } from './bridge/storage';
import { sendWorn } from './diver';
import { Divers } from './divers';
import { beginUndressing, useGear, useTank } from './dressing';
import { dropModifiersFrom, forgetModifiers } from './modifiers';
import { receive, refuse } from './net';
import { useRefill } from './refill';
import { hearReport } from './reports';
import { Restorer } from './restore';
import { CARTRIDGE_ITEM, GEAR_ITEM } from './rules/tank';

export interface RunningDiving extends Diving {
  greet(player: number, loaded: boolean): void;
  drop(player: number): void;
}

/** Connects item use, net events and exits to what handles them. */
export function startDiving(settings: Settings): RunningDiving {
  const divers = new Divers(settings);
  const actions = new Actions(settings);
  const restorer = new Restorer(divers);
  const diving = { divers, actions };
  forgetExpired();

  function toggle(player: number): void {
    const diver = divers.get(player);
    if (!diver) {
      attempt(diving, player, (held) => useGear(diving, held));
      return;
    }
    const refusal = beginUndressing(diving, diver);
    if (refusal) refuse(player, refusal);
  }

  // Not onNet: a client must not be able to claim that it used an item.
  on('ox_inventory:usedItem', (player: number, name: string, slot: number) => {
    if (name === CARTRIDGE_ITEM) attempt(diving, player, (held) => useRefill(diving, held, null));
    else if (tankKind(settings, name)) {
      attempt(diving, player, (held) => {
        const tank = held.tanks.find((other) => other.slot === slot && other.name === name);
        return tank ? useTank(diving, held, tank) : 'tank_gone';
      });
    } else if (name === GEAR_ITEM) toggle(player);
  });

  receive('toggle', toggle);
  receive('report', (player, report) => hearReport(divers, player, report));
  receive('choose', (player, choice) => actions.choose(player, choice));
  receive('finish', (player, finish) => {
    if (finish.report) hearReport(divers, player, finish.report);
    actions.finish(player, finish);
  });
  receive('station', (player, { index }) => {
    const station = settings.refillStations[index];
    if (station) attempt(diving, player, (held) => useRefill(diving, held, station));
  });

  function leave(player: number, reason: GearOffReason): void {
    const diver = divers.get(player);
    if (diver) divers.takeOff(diver, reason);
    actions.forget(player);
    forgetModifiers(player);
  }

  onLogout((player) => {
    leave(player, 'logout');
    restorer.logOut(player);
  });

  on('onResourceStop', (resource: string) => {
    if (resource === GetCurrentResourceName()) for (const { player } of divers.all()) leave(player, 'resource_stop');
    else for (const player of dropModifiersFrom(resource)) divers.updateDrainFactor(player);
  });

  return {
    ...diving,
    greet(player, loaded) {
      const before = divers.get(player);
      if (loaded) restorer.expect(player);
      restorer.restore(player);
      // The client may have started after its gear went on.
      if (before && divers.isCurrent(before)) sendWorn(before);
    },
    drop(player) {
      leave(player, 'disconnect');
      restorer.forget(player);
    },
  };
}
