import type { Judgement, Meter } from './meter';

// Every report is corrected. This only decides whether other resources and the console hear of it.

/** Lag, a stall, a freeze or a changed drain each cost one correction, and never this many in a row. */
const STRIKES = 3;

/** The reports in a row, this one included, that were corrected by over a second at the surface rate. */
export function strikesAfter(strikes: number, { claimed, charged }: Judgement, surfaceRate: number): number {
  return Math.abs(charged - Math.max(0, claimed)) > surfaceRate ? strikes + 1 : 0;
}

/** A running total that falls is impossible, and so is one that is a whole tank over the upper bound. */
export function isImplausible(before: Meter, judgement: Judgement, strikes: number, capacity: number): boolean {
  const { meter, claimed, most } = judgement;
  return meter.reported < before.reported || claimed > most + capacity || strikes >= STRIKES;
}
