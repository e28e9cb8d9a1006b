import { drainAt } from '../src-shared/oxygen';
import type { Settings } from '../src-shared/settings';
import type { WornState } from '../types/d4rk_divegear';
import { showLook } from './bridge/bags';
import { lastHeardMs, positionOf } from './bridge/players';
import { send } from './net';
import type { Belief } from './rules/plausibility';
import type { KnownTank } from './rules/tank';

/** A player who wears the gear. */
export interface Diver {
  player: number;
  owner: string;
  gearSlot: number;
  tank: KnownTank;
  token: string;
  /** Of the last report that was heard. */
  sequence: number;
  belief: Belief;
  /** The belief carried forward in time, for exits and for other resources. */
  estimate: { oxygen: number; atMs: number; depthMeters: number };
  surfaceZ: number;
  torch: boolean;
  dive: { startedAtMs: number; maxDepthMeters: number } | null;
}

function depthOf(diver: Diver): number {
  if (!diver.belief.submerged) return 0;
  const position = positionOf(diver.player);
  return position ? Math.max(0, diver.surfaceZ - position[2]) : diver.estimate.depthMeters;
}

/** Carries the estimate up to the player's last packet, so that a crashed game uses no oxygen. */
export function estimateOxygen(diver: Diver, settings: Settings): number {
  const { belief, estimate, dive } = diver;
  if (!belief.submerged) return estimate.oxygen;
  const atMs = Math.max(estimate.atMs, lastHeardMs(diver.player));
  const depthMeters = depthOf(diver);
  const drain = drainAt((estimate.depthMeters + depthMeters) / 2, belief.factor, settings);
  const oxygen = Math.max(0, estimate.oxygen - (drain * (atMs - estimate.atMs)) / 1000);
  diver.estimate = { oxygen, atMs, depthMeters };
  if (dive) dive.maxDepthMeters = Math.max(dive.maxDepthMeters, depthMeters);
  return oxygen;
}

export function believe(diver: Diver, belief: Belief): void {
  diver.belief = belief;
  diver.estimate = { oxygen: belief.oxygen, atMs: belief.atMs, depthMeters: depthOf(diver) };
  showLook(diver.player, { divegear: diver.tank.name, divelight: isLit(diver) });
}

function isLit(diver: Diver): boolean {
  return diver.torch && diver.belief.oxygen > 0;
}

export function sendWorn({ player, token, tank, belief }: Diver): void {
  const { oxygen, factor } = belief;
  send(player, 'worn', { token, tank: tank.name, capacity: tank.kind.capacity, oxygen, drainFactor: factor });
}

export function stateOf(diver: Diver, settings: Settings): WornState {
  const oxygen = estimateOxygen(diver, settings);
  return {
    worn: true,
    submerged: diver.belief.submerged,
    tank: diver.tank.name,
    oxygen,
    capacity: diver.tank.kind.capacity,
    depth: diver.estimate.depthMeters,
    torch: isLit(diver),
  };
}
