import { readClock } from './clock';

const queue: (() => void)[] = [];
let depth = 0;
let isFlushing = false;
const listeners: (() => void)[] = [];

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
  queue.push(run);
}

/** `run` follows every change, once its events have fired. */
export function afterEveryChange(run: () => void): void {
  listeners.push(run);
}

/** A listener that calls an export starts a change of its own, whose events go to the back of the queue. */
function flush(): void {
  if (isFlushing) return;
  isFlushing = true;
  try {
    while (queue.length > 0) queue.shift()?.();
    for (const run of listeners) run();
  } finally {
    isFlushing = false;
  }
}
