import { clamp } from '../src-shared/maths';

interface Modifier {
  resource: string;
  name: string;
  factor: number;
}

const modifiers = new Map<number, Modifier[]>();

/** Bounded, because extreme modifiers can multiply to 0 or to infinity. */
export function drainFactorOf(player: number): number {
  const product = (modifiers.get(player) ?? []).reduce((total, { factor }) => total * factor, 1);
  return clamp(product, 0.001, 1000);
}

export function setModifier(player: number, resource: string, name: string, factor: number | null): void {
  const others = (modifiers.get(player) ?? []).filter((other) => other.resource !== resource || other.name !== name);
  modifiers.set(player, factor === null ? others : [...others, { resource, name, factor }]);
}

/** Returns the players who had one. */
export function dropModifiersFrom(resource: string): number[] {
  const players: number[] = [];
  for (const [player, all] of modifiers) {
    const others = all.filter((modifier) => modifier.resource !== resource);
    if (others.length < all.length) players.push(player);
    modifiers.set(player, others);
  }
  return players;
}

export function forgetModifiers(player: number): void {
  modifiers.delete(player);
}
