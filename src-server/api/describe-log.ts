import { formatTime } from '../../src-shared/texts';
import type { GearOffReason, LoanEndReason, LoggedDive, LoggedEvent } from '../../types/d4rk_divegear';
import { DIVE_LOG_DAYS } from '../bridge/storage';

// The dive log in words, for staff who must answer "why did I drown?".

type Event = Omit<LoggedEvent, 'seconds'>;

const GEAR_OFF: Record<GearOffReason, string> = {
  used: 'they took the gear off',
  downed: 'the gear came off because they were down',
  item_gone: 'the gear or the tank left their inventory',
  empty: 'the gear came off because it was empty',
  forbidden: 'the gear came off because it was no longer allowed',
  loan_ended: 'the gear came off because its loan had ended',
  export: 'a script took the gear off',
  command: 'an admin took the gear off',
  logout: 'they logged out',
  disconnect: 'they disconnected',
  resource_stop: 'the resource stopped',
};

const LOAN_ENDS: Partial<Record<LoanEndReason, string>> = {
  ended: 'a script ended the loan',
  expired: 'the loan ran out',
};

function whatHappened({ event, reason, tank, oxygen, buddy, donor }: Event): string {
  switch (event) {
    case 'gearOn':
      return reason === 'restored' ? `${tank} came back` : `put on ${tank}`;
    case 'gearOff':
      return GEAR_OFF[reason as GearOffReason];
    case 'diveStarted':
      return `went under on ${tank}`;
    case 'diveEnded':
      return 'the dive ended';
    case 'oxygenEmpty':
      return 'the tank ran dry';
    case 'downed':
      return oxygen > 0 || donor ? 'was downed, but not for lack of oxygen' : 'was downed without oxygen';
    case 'tankRefilled':
      return `${tank} was refilled`;
    case 'tankSwapped':
      return `swapped to ${tank}`;
    case 'shareStarted':
      return `began to share with id ${buddy}`;
    case 'shareEnded':
      return `stopped sharing with id ${buddy}`;
    case 'loanEnded':
      return LOAN_ENDS[reason as LoanEndReason] ?? 'the loan ended';
    case 'implausibleReport':
      return 'their game reported an implausible figure';
  }
}

export function describeEvent(event: Event): string {
  const { caller, depth, oxygen } = event;
  const by = caller ? `, by ${caller}` : '';
  return `${whatHappened(event)}${by} (${Math.round(depth)} m deep, ${Math.ceil(oxygen)} s of oxygen)`;
}

function describeDive({ at, seconds, maxDepth, position, tank, endedBy, events }: LoggedDive): string[] {
  const when = new Date(1000 * at).toISOString().slice(0, 16).replace('T', ' ');
  const where = [position.x, position.y, position.z].map(Math.round).join(', ');
  const end = endedBy === 'surfaced' ? 'they surfaced' : GEAR_OFF[endedBy];
  const heading = `${when} UTC: ${formatTime(seconds)} on ${tank}, down to ${Math.round(maxDepth)} m at ${where}; ${end}.`;
  // The heading says all that there is to a dive in which nothing happened.
  const notable = events.filter(({ event }) => event !== 'diveStarted' && event !== 'diveEnded');
  return [heading, ...notable.map((event) => `  ${formatTime(event.seconds)} ${describeEvent(event)}`)];
}

export function describeLog(character: string, dives: LoggedDive[]): string[] {
  const who = `character ${JSON.stringify(character)}`;
  if (dives.length === 0) return [`No dive of ${who} is logged. A dive is kept for ${DIVE_LOG_DAYS} days.`];
  return [`The dives of ${who}, oldest first:`, ...dives.flatMap(describeDive)];
}
