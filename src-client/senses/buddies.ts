import { distance, type Vector } from '../../src-shared/maths';
import { AFLOAT_METERS, SHARE_REACH_METERS } from '../../src-shared/protocol';
import { isVisible, otherPlayers, pedAt, positionIfThere, serverIdAt } from '../bridge/players';
import { now } from '../bridge/time';
import { vehicleOf } from '../bridge/vehicle';
import { isWithin } from '../rules/time';
import type { Nearby } from './nearby';

/** In metres a second. Faster than anyone swims. */
const APPROACH_SPEED = 4;
/** Anyone may be teleported, so even the furthest player is looked at again: the sooner, the fewer there are. */
const PAUSE_MS_PER_PLAYER = 50;
const LONGEST_PAUSE_MS = 5000;

export interface Buddy {
  id: number;
  ped: number;
}

/** Where a player's ped was when it was last looked at. */
interface Look {
  ped: number;
  position: Vector;
  atMs: number;
}

function isInReach(position: Vector, here: Vector, surfaceZ: number): boolean {
  return position[2] < surfaceZ - AFLOAT_METERS && distance(here, position) <= SHARE_REACH_METERS;
}

/** Whether the player cannot have swum into reach since that look, and it is not yet their turn anyway. */
function canWait({ position, atMs }: Look, here: Vector, playerCount: number, nowMs: number): boolean {
  const swimMs = (1000 * (distance(here, position) - SHARE_REACH_METERS)) / APPROACH_SPEED;
  return isWithin(Math.min(swimMs, PAUSE_MS_PER_PLAYER * playerCount, LONGEST_PAUSE_MS), atMs, nowMs);
}

function lookAtPed(ped: number, nowMs: number): Look | null {
  const position = ped === 0 ? null : positionIfThere(ped);
  return position && { ped, position, atMs: nowMs };
}

/** Looks for a buddy over and over. It keeps each player's ped, and looks at far players less often. */
export class BuddySearch {
  /** By the player's index. When that passes to another player, the ped that it had has been deleted. */
  private looks = new Map<number, Look>();

  constructor(private readonly nearby: Nearby) {}

  /** The nearest submerged player within reach who has no supply. Only the diver pays for the look. */
  find(here: Vector, surfaceZ: number, nowMs: number): Buddy | null {
    this.lookAround(here, nowMs);
    const inReach = [...this.looks].filter(([, { position }]) => isInReach(position, here, surfaceZ));
    inReach.sort(([, a], [, b]) => distance(here, a.position) - distance(here, b.position));
    for (const [index, { ped }] of inReach) {
      const buddy = { id: serverIdAt(index), ped };
      if (this.needsOxygen(buddy)) return buddy;
    }
    return null;
  }

  /** Whether a player whom `find` found would still do. It costs the same in any crowd. */
  isStillBuddy(buddy: Buddy, here: Vector, surfaceZ: number): boolean {
    const position = positionIfThere(buddy.ped);
    return position !== null && isInReach(position, here, surfaceZ) && this.needsOxygen(buddy);
  }

  forget(): void {
    this.looks.clear();
  }

  private lookAround(here: Vector, nowMs: number): void {
    const players = otherPlayers();
    const before = this.looks;
    this.looks = new Map();
    for (const index of players) {
      const last = before.get(index);
      const isWaiting = last && canWait(last, here, players.length, nowMs);
      const ofKeptPed = isWaiting ? last : lookAtPed(last?.ped ?? 0, nowMs);
      const look = ofKeptPed ?? lookAtPed(pedAt(index), nowMs);
      if (look) this.looks.set(index, look);
    }
  }

  /** An invisible player is an admin, whom a hint would give away. */
  private needsOxygen({ id, ped }: Buddy): boolean {
    return !this.nearby.hasSupply(id) && isVisible(ped) && !vehicleOf(ped)?.isSealed;
  }
}

/** The buddy's server id, for the key. A new search remembers nothing, so it looks at everyone. */
export function findBuddy(here: Vector, surfaceZ: number, nearby: Nearby): number | null {
  return new BuddySearch(nearby).find(here, surfaceZ, now())?.id ?? null;
}
