import { clock, msSince, NEVER_MS } from '../bridge/clock';
import type { Supply } from '../players/record';
import { withEstimatePaid } from '../rules/meter';
import { oxygenAfter, oxygenLeft } from './drain';

// When a worn supply is written to its store.

/** A report interval and its lag. After this the estimate is charged in place of a report. */
const SAVE_MS = 20_000;
const STALE_SAVE_MS = 3000;

/** It is saved when the running `changeSupply` ends, or else by the next. */
export function requestSave(supply: Supply): void {
  supply.savedAtMs = NEVER_MS;
}

export function isSaveDue(supply: Supply): boolean {
  const { store, savedAtMs } = supply;
  const hasRunDry = oxygenLeft(supply) === 0 && store.tank.oxygen > 0;
  return hasRunDry || msSince(savedAtMs) > (store.isStale ? STALE_SAVE_MS : SAVE_MS);
}

/** Charges the estimate first: there is no report to wait for, and the next one will not be charged for it again. */
export function save(supply: Supply): void {
  chargeEstimate(supply);
  supply.store.save(supply.oxygen);
  supply.savedAtMs = clock.nowMs;
}

export function chargeEstimate(supply: Supply): void {
  supply.oxygen = oxygenAfter(supply.oxygen, supply.meter.estimate);
  supply.meter = withEstimatePaid(supply.meter);
}
