import { readClock } from './clock';

/** An event, a listener's export, its event, and so on. No script needs a longer row of those. */
const MOST_CALLERS = 10;

const queue: { run(): void; callers: string[] }[] = [];
const listeners: (() => void)[] = [];
let depth = 0;
let isFlushing = false;
/** The resources whose exports have led to what is running now. */
let callers: string[] = [];

/**
 * Wraps every way into the server: events, exports, commands and timers. What `run` has queued with `afterChange`
 * happens once it is complete, so other resources never see half a change.
 */
export function asChange<A extends unknown[], R>(run: (...args: A) => R): (...args: A) => R {
  return (...args) => {
    if (depth++ === 0) readClock();
    try {
      return run(...args);
    } finally {
      if (--depth === 0) flush();
    }
  };
}

export function afterChange(run: () => void): void {
  queue.push({ run, callers });
}

/** `run` follows every change, once its events have fired. */
export function afterEveryChange(run: () => void): void {
  listeners.push(run);
}

/** For an export that acts. Two scripts that undo each other's work in their listeners would hang the server. */
export function calledBy<T>(caller: string, run: () => T): T {
  if (callers.length >= MOST_CALLERS) {
    const names = [...new Set([...callers, caller])].join(' and ');
    throw new Error(
      `${names} answered one diving event after another with an export, ${MOST_CALLERS} times in a row. ` +
        'That is a loop, so this call was refused.',
    );
  }
  return withCallers([...callers, caller], run);
}

function withCallers<T>(inner: string[], run: () => T): T {
  const outer = callers;
  callers = inner;
  try {
    return run();
  } finally {
    callers = outer;
  }
}

/** A listener that calls an export starts a change of its own, whose events go to the back of the queue. */
function flush(): void {
  if (isFlushing) return;
  isFlushing = true;
  try {
    for (let next = queue.shift(); next; next = queue.shift()) withCallers(next.callers, next.run);
    for (const run of listeners) run();
  } finally {
    isFlushing = false;
  }
}
