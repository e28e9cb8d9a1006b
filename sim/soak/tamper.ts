import type { Player } from '../player';

export const NET = 'd4rk_divegear:net:';

interface Report {
  token?: string;
  used?: number;
}

/** What happens to a client's events just now. */
export interface Line {
  readonly isLying: boolean;
  readonly isLosing: boolean;
}

function reportIn(name: string, data: unknown): Report | undefined {
  return (name === `${NET}finish` ? (data as { report?: Report } | null)?.report : data) as Report | undefined;
}

/** A careful liar leaves their breathing out of the running total, and puts it back into the server's answers. */
export function tamperWith(player: Player, line: Line): void {
  let total = { token: '', used: 0, hidden: 0 };
  player.tamper = (name, [data]) => {
    const report = reportIn(name, data);
    if (report?.token && report.used !== undefined) {
      if (report.token !== total.token) total = { token: report.token, used: 0, hidden: 0 };
      if (line.isLying) total.hidden += report.used - total.used;
      total.used = report.used;
      report.used -= total.hidden;
    }
    return !line.isLosing;
  };
  player.tamperIncoming = (name, [data]) => {
    const worn = data as { token: string; usedUpTo: number } | null;
    if (name === `${NET}worn` && worn?.token === total.token) worn.usedUpTo += total.hidden;
  };
}
