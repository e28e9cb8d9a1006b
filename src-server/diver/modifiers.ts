import type { DepthLimit, Modifier, Player, SetByScript } from '../players/record';
import { isInBell } from './rest';
import { changeSupply } from './supply';

// What scripts have set for a player: drain modifiers and depth limits.

function replace(player: Player, modifiers: Modifier[], depthLimits: DepthLimit[]): void {
  const { diver } = player;
  function change(): void {
    player.modifiers = modifiers;
    player.depthLimits = depthLimits;
    if (diver) diver.supply.rests = { ...diver.supply.rests, bell: isInBell(player) };
  }
  if (diver) changeSupply(player, diver, change);
  else change();
}

function without<T extends SetByScript>(all: T[], { resource, name }: SetByScript): T[] {
  return all.filter((other) => other.resource !== resource || other.name !== name);
}

export function setModifier(player: Player, key: SetByScript, factor: number | null, label: string | null): void {
  const others = without(player.modifiers, key);
  replace(player, factor === null ? others : [...others, { ...key, factor, label }], player.depthLimits);
}

export function setDepthLimit(player: Player, key: SetByScript, meters: number | null): void {
  const others = without(player.depthLimits, key);
  replace(player, player.modifiers, meters === null ? others : [...others, { ...key, meters }]);
}

export function dropAllSetBy(player: Player, resource: string): void {
  const { modifiers, depthLimits } = player;
  const stays = (set: SetByScript): boolean => set.resource !== resource;
  if (![...modifiers, ...depthLimits].every(stays)) replace(player, modifiers.filter(stays), depthLimits.filter(stays));
}
