import { clamp } from '../../src-shared/maths';
import { publish } from '../gear/publish';
import { sightingOf } from './body';
import type { Player } from './record';

/** Bounded, because extreme modifiers can multiply to 0 or to infinity. */
export function drainFactorOf({ modifiers }: Player): number {
  const product = modifiers.reduce((total, { factor }) => total * factor, 1);
  return clamp(product, 0.001, 1000);
}

function replaceModifiers(player: Player, modifiers: Player['modifiers']): void {
  player.modifiers = modifiers;
  const { diver } = player;
  if (!diver || diver.supply.meter.factor === drainFactorOf(player)) return;
  diver.supply.count(sightingOf(player, diver));
  diver.supply.setDrainFactor(drainFactorOf(player));
  publish(player);
}

export function setModifier(player: Player, resource: string, name: string, factor: number | null): void {
  const others = player.modifiers.filter((other) => other.resource !== resource || other.name !== name);
  replaceModifiers(player, factor === null ? others : [...others, { resource, name, factor }]);
}

export function dropModifiersFrom(player: Player, resource: string): void {
  replaceModifiers(
    player,
    player.modifiers.filter((modifier) => modifier.resource !== resource),
  );
}
