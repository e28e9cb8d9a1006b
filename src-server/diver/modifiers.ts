import type { Player } from '../players/record';
import { changeSupply } from './supply';

function replaceModifiers(player: Player, modifiers: Player['modifiers']): void {
  function replace(): void {
    player.modifiers = modifiers;
  }
  if (player.diver) changeSupply(player, player.diver, replace);
  else replace();
}

export function setModifier(player: Player, resource: string, name: string, factor: number | null): void {
  const others = player.modifiers.filter((other) => other.resource !== resource || other.name !== name);
  replaceModifiers(player, factor === null ? others : [...others, { resource, name, factor }]);
}

export function dropModifiersFrom(player: Player, resource: string): void {
  const others = player.modifiers.filter((modifier) => modifier.resource !== resource);
  if (others.length < player.modifiers.length) replaceModifiers(player, others);
}
