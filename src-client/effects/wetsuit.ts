import { BARE, type Component, isHeadwear, type Part } from '../../src-shared/clothes';
import type { Outfit, Suit } from '../../src-shared/settings';
import {
  type Body,
  bodyOf,
  type Clothes,
  hasPiece,
  type Piece,
  readClothes,
  readDrawable,
  wearPiece,
} from '../bridge/clothes';
import { now } from '../bridge/time';
import { elapsedMs } from '../rules/time';
import type { Effect, Scene } from './effect';

/** These would show through the suit. */
const NO_EXTRAS: Outfit = { bag: [0, 0], accessory: [0, 0], vest: [0, 0], decals: [0, 0] };
/** Every suit takes these off, unless it names its own. */
const BARE_HEAD: Outfit = { hat: [BARE, 0], glasses: [BARE, 0] };
/** No undershirt is 15 on the male body and 14 on the female, where 15 is a bikini top. */
const GAME_SUIT: Record<Body, Outfit> = {
  male: { ...NO_EXTRAS, top: [243, 0], legs: [94, 0], shoes: [67, 0], arms: [4, 0], undershirt: [15, 0] },
  female: { ...NO_EXTRAS, top: [251, 0], legs: [97, 0], shoes: [70, 0], arms: [3, 0], undershirt: [14, 0] },
};
/** A skin is loaded by making a new ped and dressing it about 150 ms later. Until then its clothes are nobody's. */
const NEW_PED_MS = 500;

interface Dressed {
  ped: number;
  suit: Suit;
  body: Body | undefined;
  /** Those that the suit covers. */
  parts: Part[];
  /** What the ped wore just before we dressed it, and just after. */
  before: Clothes;
  after: Clothes;
}

/** Ordinary outfits have the same arms, undershirts and empty parts as a suit, so these say nothing of who set them. */
function isCommon(part: Part, [drawable]: Piece): boolean {
  if (isHeadwear(part)) return drawable === BARE;
  return part === 'arms' || part === 'undershirt' || drawable === 0;
}

/**
 * The one rule: whatever another script has put on the player is their own. That is each piece that has changed since
 * we dressed them. If top and legs have both changed, it put on a whole outfit, which includes the common pieces.
 */
function isOwn(part: Part, worn: Clothes, after: Clothes): boolean {
  const hasChanged = (one: Part): boolean => worn[one][0] !== after[one][0] || worn[one][1] !== after[one][1];
  const isWholeOutfit = hasChanged('top') && hasChanged('legs');
  // The game itself knocks hats and glasses off, so their loss alone is nobody's choice.
  if (isHeadwear(part) && worn[part][0] === BARE) return isWholeOutfit;
  return hasChanged(part) || (isWholeOutfit && isCommon(part, worn[part]));
}

/** Keeps the suit on over the player's own clothes. Every repair takes it off by `isOwn`, and puts it on afresh. */
export class Wetsuit implements Effect {
  private dressed: Dressed | null = null;
  private newPed: { ped: number; seenAtMs: number } | null = null;
  private turn = 0;
  private readonly warnings = new Set<string>();

  apply(scene: Scene): boolean {
    const { ped } = scene;
    const { dressed } = this;
    const suit = scene.looks?.wetsuit ?? false;
    if (dressed?.suit === suit) {
      if (dressed.ped === ped && this.isStillOn(dressed)) return false;
      if (dressed.ped !== ped && this.isTooNew(ped)) return true;
    }
    this.release(scene);
    if (suit) this.dress(ped, suit);
    return false;
  }

  /** A new ped of the same body may have been given the suit along with the rest, so it is looked at too. */
  release({ ped }: Scene): void {
    const { dressed } = this;
    this.dressed = null;
    if (!dressed || bodyOf(ped) !== dressed.body) return;
    const worn = readClothes(ped);
    for (const part of dressed.parts) {
      if (!isOwn(part, worn, dressed.after)) wearPiece(ped, part, dressed.before[part]);
    }
  }

  /** One piece each time, to cost one call. A skin or a uniform changes any of them, but may leave the head alone. */
  private isStillOn({ ped, parts, after }: Dressed): boolean {
    const watched = parts.filter((part): part is Component => !isHeadwear(part) && !isCommon(part, after[part]));
    const part = watched[this.turn++ % watched.length];
    return part === undefined || readDrawable(ped, part) === after[part][0];
  }

  private isTooNew(ped: number): boolean {
    const nowMs = now();
    if (this.newPed?.ped !== ped) this.newPed = { ped, seenAtMs: nowMs };
    return elapsedMs(this.newPed.seenAtMs, nowMs) < NEW_PED_MS;
  }

  private dress(ped: number, suit: Exclude<Suit, false>): void {
    const body = bodyOf(ped);
    const named = body && (suit === true ? GAME_SUIT : suit)[body];
    const outfit = named ? { ...BARE_HEAD, ...named } : {};
    const before = readClothes(ped);
    const parts: Part[] = [];
    for (const [part, [drawable, texture]] of Object.entries(outfit) as [Part, [number, number]][]) {
      const piece: Piece = [drawable, texture, 0];
      if (hasPiece(ped, part, piece)) {
        wearPiece(ped, part, piece);
        parts.push(part);
      } else {
        this.warnOnce(
          `The game has no ${part} [${drawable}, ${texture}] for the ${body} body, so that piece is left out.`,
        );
      }
    }
    this.dressed = { ped, suit, body, parts, before, after: readClothes(ped) };
  }

  private warnOnce(warning: string): void {
    if (!this.warnings.has(warning)) console.warn(warning);
    this.warnings.add(warning);
  }
}
