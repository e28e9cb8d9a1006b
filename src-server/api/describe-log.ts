import { formatTime } from '../../src-shared/texts';
import type {
  DownedEndReason,
  GearOffReason,
  LoanEndReason,
  LoggedDive,
  LoggedEvent,
  Position,
} from '../../types/d4rk_divegear';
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

const DOWNED_ENDS: Record<DownedEndReason, string> = {
  revived: 'was revived in the water',
  ashore: 'was taken out of the water, or respawned',
  left: 'was still down when the log ends',
};

/** The cause of a downing is not known, but without oxygen under water there is a likely one. */
function hasDrowned({ submerged, supplied }: Event): boolean {
  return submerged && !supplied;
}

function whatHappened(happened: Event): string {
  const { event, reason, tank, item, buddy } = happened;
  switch (event) {
    case 'gearOn':
      return reason === 'restored' ? `${tank} came back` : `put on ${tank}`;
    case 'gearOff':
      return item ? `${item} left their inventory, so the gear came off` : GEAR_OFF[reason as GearOffReason];
    case 'diveStarted':
      return `went under on ${tank}`;
    case 'diveEnded':
      return 'the dive ended';
    case 'oxygenEmpty':
      return 'the tank ran dry';
    case 'downed':
      return hasDrowned(happened) ? 'drowned: was downed without oxygen' : 'was downed, but not for lack of oxygen';
    case 'downedEnded':
      return DOWNED_ENDS[reason as DownedEndReason];
    case 'surfaced':
      return 'swam up without gear';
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

export function describePlace({ x, y, z }: Position): string {
  return [x, y, z].map(Math.round).join(', ');
}

export function describeEvent(event: Event): string {
  const { caller, submerged, depth, oxygen } = event;
  const by = caller ? `, by ${caller}` : '';
  const isOutOfDanger = event.event === 'surfaced' || event.reason === 'ashore';
  if (isOutOfDanger) return whatHappened(event);
  // Of gear that has just gone on, the depth is not known yet.
  const where = submerged ? `${Math.round(depth)} m deep, ` : '';
  return `${whatHappened(event)}${by} (${where}${Math.ceil(oxygen)} s of oxygen)`;
}

/** What became of the diver counts for more than how the gear came off. */
function describeEnd({ endedBy, events }: LoggedDive): string {
  const lastOf = (...names: Event['event'][]): Event | undefined =>
    events.filter(({ event }) => names.includes(event)).pop();
  const downing = lastOf('downed');
  const last = lastOf('downed', 'downedEnded', 'surfaced');
  if (downing && last?.event !== 'surfaced' && last?.reason !== 'revived') {
    const fate = hasDrowned(downing) ? 'they drowned' : 'they were downed';
    return endedBy ? fate : `${fate}, and are still lying there`;
  }
  if (!endedBy) return 'it is still going on';
  if (last?.event === 'surfaced') return 'they swam up without gear';
  const end = endedBy === 'surfaced' ? 'they surfaced' : GEAR_OFF[endedBy];
  if (!downing) return end;
  const rescue = hasDrowned(downing) ? 'they drowned and were revived' : 'they were downed and revived';
  return lastOf('downed', 'gearOff') === downing && endedBy !== 'surfaced'
    ? `${end}, and then ${rescue}`
    : `${rescue}, and then ${end}`;
}

/** A dive's `seconds` leave out the time spent downed, and its events' do not. */
function describeLength({ at, seconds, endedBy, events }: LoggedDive): string {
  if (!events.some(({ event }) => event === 'downed' || event === 'surfaced')) return formatTime(seconds);
  return formatTime(endedBy ? (events[events.length - 1]?.seconds ?? seconds) : Date.now() / 1000 - at);
}

/** A restart ends a downing and begins another, which to staff is all one. */
function withDowningsJoined(events: LoggedEvent[]): LoggedEvent[] {
  const ofDownings = events.filter(({ event }) => event === 'downed' || event === 'downedEnded');
  const seams = ofDownings.flatMap((event, index) => {
    const next = ofDownings[index + 1];
    return event.reason === 'left' && next ? [event, next] : [];
  });
  return events.filter((event) => !seams.includes(event));
}

function describeDive(logged: LoggedDive): string[] {
  const dive = { ...logged, events: withDowningsJoined(logged.events) };
  const { at, maxDepth, position, tank, events } = dive;
  const when = new Date(1000 * at).toISOString().slice(0, 16).replace('T', ' ');
  const deepest = `down to ${Math.round(maxDepth)} m at ${describePlace(position)}`;
  const heading = `${when} UTC: ${describeLength(dive)} on ${tank}, ${deepest}; ${describeEnd(dive)}.`;
  // The heading says all that there is to a dive in which nothing happened.
  const notable = events.filter(({ event }) => event !== 'diveStarted' && event !== 'diveEnded');
  return [heading, ...notable.map((event) => `  ${formatTime(event.seconds)} ${describeEvent(event)}`)];
}

export function describeLog(character: string, dives: LoggedDive[]): string[] {
  const who = `character ${JSON.stringify(character)}`;
  if (dives.length === 0) return [`No dive of ${who} is logged. A dive is kept for ${DIVE_LOG_DAYS} days.`];
  return [`The dives of ${who}, oldest first:`, ...dives.flatMap(describeDive)];
}
