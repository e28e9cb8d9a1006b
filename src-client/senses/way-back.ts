import { distance, sidewaysDistance, type Vector } from '../../src-shared/maths';
import { type Boat, lastBoatOf, lookForBoat } from '../bridge/boats';
import { isWithin } from '../rules/time';
import type { Senses } from './water';

/** Where a swimmer went into the water, and the boat that they left there. */
export interface WayBack {
  /** Null if that was not seen: they were teleported into the water, or spawned in it. */
  entry: Vector | null;
  boat: Boat | null;
}

/** All that the next look needs of the last, which may have been before a restart. */
export interface Trail {
  position: Vector;
  atMs: number;
  /** Null out of the water. */
  wayBack: WayBack | null;
}

const LOST: WayBack = { entry: null, boat: null };
const BOAT_METERS = 30;
/** Further than anyone swims or falls between two looks, or during a restart. */
const TELEPORT_METERS = 50;
/** Nobody looks while the gear is off. After this long they may have been ashore. */
const UNSEEN_MS = 2 * 60 * 1000;

/** A submarine's crew is in the water, but their way begins where they leave it. */
export function isInOpenWater({ inWater, vehicle }: Senses): boolean {
  return inWater && !vehicle?.isSealed;
}

function wayBackFromHere({ ped, position }: Senses): WayBack {
  const boat = lastBoatOf(ped);
  return { entry: position, boat: boat && sidewaysDistance(boat.position, position) <= BOAT_METERS ? boat : null };
}

function leadsTo(trail: Trail, { position, atMs }: Senses): boolean {
  return distance(trail.position, position) <= TELEPORT_METERS && isWithin(UNSEEN_MS, trail.atMs, atMs);
}

/** `hasJustPutOn` is for gear that goes on in the water: the way then begins here, unless it is known already. */
export function stepTrail(before: Trail | null, senses: Senses, hasJustPutOn: boolean): Trail {
  const { position, atMs } = senses;
  if (!isInOpenWater(senses)) return { position, atMs, wayBack: null };
  if (before && leadsTo(before, senses)) return { position, atMs, wayBack: before.wayBack ?? wayBackFromHere(senses) };
  return { position, atMs, wayBack: hasJustPutOn ? wayBackFromHere(senses) : LOST };
}

export function withBoatFollowed(trail: Trail): Trail {
  const { wayBack } = trail;
  return wayBack?.boat ? { ...trail, wayBack: { ...wayBack, boat: lookForBoat(wayBack.boat) } } : trail;
}
