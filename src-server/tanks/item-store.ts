import { round } from '../../src-shared/maths';
import { isWritten, storedCapacity } from '../rules/metadata';
import { type KnownItem, withCapacity } from '../rules/tank';
import { type Holder, locateTank, writeToItem, writeToKvp } from './item';
import type { Store, Whereabouts } from './store';

export class ItemStore implements Store {
  whereabouts: Whereabouts = 'here';
  private isDetached = false;

  constructor(
    private readonly holder: Holder,
    public tank: KnownItem,
  ) {}

  /** A full item counts as stale, so that its first use is written soon. Until then a refill by others would not show. */
  get isStale(): boolean {
    return this.whereabouts === 'here' && (!this.isComplete() || this.tank.stored === this.tank.kind.capacity);
  }

  find(): void {
    const found = this.isDetached ? 'no_inventory' : locateTank(this.holder, this.tank);
    this.whereabouts = typeof found === 'string' ? found : 'here';
    if (typeof found !== 'string') this.tank = found;
  }

  save(oxygen: number): void {
    const hasChanged = round(oxygen, 2) !== this.tank.oxygen;
    if (this.whereabouts === 'here' && (hasChanged || !this.isComplete())) {
      this.tank = writeToItem(this.holder, this.tank, oxygen);
    } else if (hasChanged) {
      this.tank = writeToKvp(this.tank, oxygen);
    }
  }

  resize(capacity: number): void {
    this.tank = withCapacity(this.tank, capacity);
  }

  detach(): void {
    this.isDetached = true;
  }

  release(): void {}

  /** Item and entry hold all that the tank needs to come back, whatever the settings say by then. */
  private isComplete(): boolean {
    const { metadata, kind, entry } = this.tank;
    const hasCapacity = storedCapacity(metadata, this.holder.server.inventory) === kind.capacity;
    const hasEntry = entry !== null && Boolean(entry.includesGear) === kind.includesGear;
    return hasCapacity && hasEntry && isWritten(this.tank);
  }
}
