import { round } from '../../src-shared/maths';
import { isWritten, storedCapacity } from '../rules/metadata';
import { type KnownItem, withCapacity } from '../rules/tank';
import { findAmong, type Holder, writeToItem, writeToKvp } from './item';
import type { GearItem, Presence, Store } from './store';

export class ItemStore implements Store {
  presence: Presence = 'here';
  gearItem: GearItem;
  private isDetached = false;

  constructor(
    private readonly holder: Holder,
    public tank: KnownItem,
  ) {
    this.gearItem = tank.kind.includesGear ? 'included' : 'lacking';
  }

  /** A full item counts as stale, so that its first use is written soon. Until then a refill by others would not show. */
  get isStale(): boolean {
    return this.presence === 'here' && (!this.isComplete() || this.tank.stored === this.tank.kind.capacity);
  }

  find(): void {
    const { id, server } = this.holder;
    const items = this.isDetached ? undefined : server.inventory.getItems(id);
    if (!items) {
      this.presence = 'no_inventory';
      return;
    }
    const found = findAmong(this.holder, items, this.tank);
    this.presence = found ? 'here' : 'gone';
    this.tank = found ?? this.tank;
    if (this.gearItem === 'included') return;
    if (items.some(({ name }) => name === server.settings.gearItem)) this.gearItem = 'held';
    else if (this.gearItem === 'held') this.gearItem = 'lost';
  }

  save(oxygen: number): void {
    const hasChanged = round(oxygen, 2) !== this.tank.oxygen;
    if (this.presence === 'here' && (hasChanged || !this.isComplete())) {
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
    return hasCapacity && entry !== null && isWritten(this.tank);
  }
}
