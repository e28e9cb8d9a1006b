import { afterEveryChange, asChange } from '../bridge/change';
import { followCasualtyWithoutGear } from '../diver/casualty';
import { closeEntryIfOver } from '../diver/dive-log';
import { followOffUnderWater } from '../diver/swapping';
import { updateDiver } from '../diver/update';
import type { Player, Server } from '../players/record';
import { tryRestore } from './restore';

/** Each turn takes a quarter of the players, so a full server has four small bursts of work a second. */
const TURNS = 4;
/** A timer fires on the first 50 ms tick after its delay, so this makes a turn every 250 ms. */
const TURN_DELAY_MS = 200;

function needsCheck({ diver, awaitsGear, offUnderWater, casualty, entry }: Player): boolean {
  return Boolean(diver || awaitsGear || offUnderWater || casualty || entry);
}

function check(player: Player): void {
  tryRestore(player);
  updateDiver(player);
  followCasualtyWithoutGear(player);
  followOffUnderWater(player);
  closeEntryIfOver(player);
}

/** The check once a second. It is the server's only repeating timer, and runs only while someone needs it. */
export function startWatch({ players }: Server): void {
  let timer: CitizenTimer | null = null;
  let turn = 0;
  const checked = (): Player[] => [...players.values()].filter(needsCheck);

  const takeTurn = asChange(() => {
    turn = (turn + 1) % TURNS;
    const due = checked();
    for (const player of due) if (player.id % TURNS === turn) check(player);
    if (due.length > 0 || timer === null) return;
    clearInterval(timer);
    timer = null;
  });

  afterEveryChange(() => {
    if (timer === null && checked().length > 0) timer = setInterval(takeTurn, TURN_DELAY_MS);
  });
}
