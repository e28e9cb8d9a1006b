import type { Gauge, Hint } from '../../src-shared/hud';
import type { Vector } from '../../src-shared/maths';
import type { Settings } from '../../src-shared/settings';
import { keyOf } from '../bridge/commands';
import { canShare } from '../rules/keys';
import { hasTorch, type OwnPlayer } from '../rules/own-player';
import { isWithin } from '../rules/time';
import { type Buddy, BuddySearch } from '../senses/buddies';
import type { Nearby } from '../senses/nearby';

export const COMMANDS: Record<Hint, string> = { torch: 'divelight', gauge: 'divehud', share: 'diveshare' };

const KEYS_MS = 6000;
const BUDDY_SEARCH_MS = 1000;

function withKey(hint: Hint): Gauge['hints'][number] {
  return { hint, key: keyOf(COMMANDS[hint]) };
}

/** The keys that the gauge names: when gear has gone on, and beside a player who needs oxygen. */
export class Hints {
  private keys: Gauge['hints'] = [];
  private keysAtMs: number | undefined;
  private share: { buddy: Buddy; key: Gauge['hints'][number] } | null = null;
  private searchedAtMs: number | undefined;
  private readonly search: BuddySearch;

  constructor(
    private readonly settings: Settings,
    nearby: Nearby,
  ) {
    this.search = new BuddySearch(nearby);
  }

  get hasBuddyInReach(): boolean {
    return this.share !== null;
  }

  showKeys(own: OwnPlayer, nowMs: number): void {
    const hints: Hint[] = hasTorch(own, this.settings) ? ['torch', 'gauge'] : ['gauge'];
    this.keys = hints.map(withKey);
    this.keysAtMs = nowMs;
  }

  watch(own: OwnPlayer, position: Vector, surfaceZ: number, nowMs: number): void {
    if (canShare(own, this.settings)) this.watchForBuddy(position, surfaceZ, nowMs);
    else this.stopWatching();
  }

  current(own: OwnPlayer, nowMs: number): Gauge['hints'] {
    if (this.share) return [this.share.key];
    return own.worn && isWithin(KEYS_MS, this.keysAtMs, nowMs) ? this.keys : [];
  }

  private stopWatching(): void {
    this.share = null;
    this.search.forget();
  }

  /** The search through all players is rare, but a hint that the key would not honour goes at once. */
  private watchForBuddy(position: Vector, surfaceZ: number, nowMs: number): void {
    const { share, search } = this;
    if (share && search.isStillBuddy(share.buddy, position, surfaceZ)) return;
    if (!share && isWithin(BUDDY_SEARCH_MS, this.searchedAtMs, nowMs)) return;
    const buddy = search.find(position, surfaceZ, nowMs);
    this.share = buddy === null ? null : { buddy, key: withKey('share') };
    this.searchedAtMs = nowMs;
  }
}
