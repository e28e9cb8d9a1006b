import { round, type Vector } from '../../src-shared/maths';
import type { LoggedEvent, Position } from '../../types/d4rk_divegear';

const MOST_EVENTS = 10;
/** Three downings, each with its end. */
const MOST_DOWNED_EVENTS = 6;

function isOfDowning({ event }: LoggedEvent): boolean {
  return event === 'downed' || event === 'downedEnded';
}

/** The oldest events make room, but no number of others pushes a downing out. */
export function withEvent(events: LoggedEvent[], added: LoggedEvent): LoggedEvent[] {
  const all = [...events, added];
  const downings = all.filter(isOfDowning).slice(-MOST_DOWNED_EVENTS);
  const others = all.filter((event) => !isOfDowning(event)).slice(-MOST_EVENTS);
  return all.filter((event) => downings.includes(event) || others.includes(event));
}

export function publicPosition([x, y, z]: Vector): Position {
  return { x: round(x, 1), y: round(y, 1), z: round(z, 1) };
}
