import type { Gauge, Hint } from '../../src-shared/hud';
import type { Vector } from '../../src-shared/maths';
import type { Settings } from '../../src-shared/settings';
import { keyOf } from '../bridge/screen';
import { canShare, type Dive, hasTorch } from '../rules/dive';
import { isWithin } from '../rules/time';
import { findBuddy, isStillBuddy } from '../senses/buddies';
import type { Nearby } from '../senses/nearby';

export const COMMANDS: Record<Hint, string> = { torch: 'divelight', gauge: 'divehud', share: 'diveshare' };

const KEYS_MS = 6000;
const BUDDY_SEARCH_MS = 1000;

function withKey(hint: Hint): Gauge['hints'][number] {
  return { hint, key: keyOf(COMMANDS[hint]) };
}

/** The keys that the gauge names: after dressing, and beside a player who needs oxygen. */
export class Hints {
  private keys: Gauge['hints'] = [];
  private keysAtMs: number | undefined;
  private share: { buddy: number; key: Gauge['hints'][number] } | null = null;
  private searchedAtMs: number | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly nearby: Nearby,
  ) {}

  showKeys(dive: Dive, nowMs: number): void {
    const hints: Hint[] = hasTorch(dive, this.settings) ? ['torch', 'gauge'] : ['gauge'];
    this.keys = hints.map(withKey);
    this.keysAtMs = nowMs;
  }

  current(dive: Dive, position: Vector, surfaceZ: number, nowMs: number): Gauge['hints'] {
    if (canShare(dive, this.settings)) this.watchForBuddy(position, surfaceZ, nowMs);
    else this.share = null;
    if (this.share) return [this.share.key];
    return dive.worn && isWithin(KEYS_MS, this.keysAtMs, nowMs) ? this.keys : [];
  }

  /** The search through all players is rare, but a hint that the key would not honour goes at once. */
  private watchForBuddy(position: Vector, surfaceZ: number, nowMs: number): void {
    const { share, nearby } = this;
    if (share && isStillBuddy(share.buddy, position, surfaceZ, nearby)) return;
    if (!share && isWithin(BUDDY_SEARCH_MS, this.searchedAtMs, nowMs)) return;
    const buddy = findBuddy(position, surfaceZ, nearby);
    this.share = buddy === null ? null : { buddy, key: withKey('share') };
    this.searchedAtMs = nowMs;
  }
}
