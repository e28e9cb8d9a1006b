import { COMPONENTS } from '../../src-shared/clothes';
import type { Outfit, Wetsuit as Suit } from '../../src-shared/settings';
import { bodyOf, hasPiece, type Piece, readPiece, wearPiece } from '../bridge/clothes';
import type { Effect, Scene } from './effect';

const GAME_SUIT: Record<'male' | 'female', Outfit> = {
  male: { top: [243, 0], legs: [94, 0], shoes: [67, 0], arms: [17, 0], undershirt: [15, 0] },
  female: { top: [251, 0], legs: [97, 0], shoes: [70, 0], arms: [18, 0], undershirt: [15, 0] },
};

/** Dresses each ped once and then leaves it alone, so it never fights a clothing script. */
export class Wetsuit implements Effect {
  private dressed: { ped: number; suit: Suit; body: ReturnType<typeof bodyOf> } | null = null;
  private pieces: { component: number; before: Piece; ours: Piece }[] = [];

  apply(scene: Scene): undefined {
    const { ped } = scene;
    const suit = scene.looks?.wetsuit ?? false;
    if (this.dressed?.ped === ped && this.dressed.suit === suit) return;
    this.release(scene);
    if (!suit) return;

    const body = bodyOf(ped);
    const outfit = (body && (suit === true ? GAME_SUIT : suit)[body]) || {};
    this.dressed = { ped, suit, body };
    this.pieces = Object.entries(outfit).flatMap(([name, [drawable, texture]]) => {
      const component = COMPONENTS[name as keyof Outfit];
      const ours: Piece = [drawable, texture, 0];
      if (hasPiece(ped, component, ours)) return [{ component, ours, before: readPiece(ped, component) }];
      console.warn(
        `The game has no ${name} [${drawable}, ${texture}] for the ${body} body, so that piece is left out.`,
      );
      return [];
    });
    for (const { component, ours } of this.pieces) wearPiece(ped, component, ours);
  }

  /** A new ped of the same body may have been given the suit along with the rest, so it is looked at too. */
  release({ ped }: Scene): void {
    const { dressed, pieces } = this;
    this.dressed = null;
    this.pieces = [];
    if (!dressed || bodyOf(ped) !== dressed.body) return;
    for (const { component, before, ours } of pieces) {
      const [drawable, texture] = readPiece(ped, component);
      if (drawable === ours[0] && texture === ours[1]) wearPiece(ped, component, before);
    }
  }
}
