import type { Seat } from './seat';
import type { Table } from './table';
import { type Complain, Patience, ROUND_TRIP_MS } from './violation';

interface Gauge {
  sharing: string | null;
  inBell: boolean;
  labels: string[];
  depthLimit: number | null;
}

function isWrong({ player, terms }: Seat): boolean {
  const gauge = player.page.latest?.gauge as Gauge | null | undefined;
  // A buddy's gauge shows the donor's.
  if (!gauge || gauge.sharing === 'buddy') return false;
  const lacksLimit = terms.depthLimit !== null && !(gauge.depthLimit !== null && gauge.depthLimit <= terms.depthLimit);
  return gauge.inBell !== terms.isInBell || (gauge.labels[0] ?? null) !== terms.label || lacksLimit;
}

/** The gauge shows what scripts have set, for as long as it holds. Call the result at each check. */
export function checkTerms(table: Table, complain: Complain): () => void {
  const patience = new Map(table.seats.map((seat) => [seat, new Patience(ROUND_TRIP_MS)]));
  return () => {
    for (const [seat, waited] of patience) {
      const isShown = table.wearing.has(seat.player) && seat.player.connected;
      const wrong = isShown && isWrong(seat) ? seat.terms : undefined;
      if (waited.isOver(wrong, table.nowMs, seat.troubledUntilMs))
        complain("the gauge shows scripts' terms", seat.name);
    }
  };
}
