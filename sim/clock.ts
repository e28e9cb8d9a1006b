interface Entry {
  atMs: number;
  order: number;
  run: () => void;
}

function before(a: Entry, b: Entry): boolean {
  return a.atMs < b.atMs || (a.atMs === b.atMs && a.order < b.order);
}

/** Virtual time: a heap of things to do. */
export class Clock {
  nowMs = 0;
  private readonly heap: Entry[] = [];
  private added = 0;

  after(delayMs: number, run: () => void): void {
    const { heap } = this;
    const entry = { atMs: this.nowMs + delayMs, order: this.added++, run };
    let index = heap.length;
    for (; index > 0 && before(entry, heap[(index - 1) >> 1] as Entry); index = (index - 1) >> 1) {
      heap[index] = heap[(index - 1) >> 1] as Entry;
    }
    heap[index] = entry;
  }

  /** Does the next thing due by `untilMs`. Returns false, with the clock at `untilMs`, if there is none. */
  step(untilMs: number): boolean {
    const { heap } = this;
    const first = heap[0];
    if (!first || first.atMs > untilMs) {
      this.nowMs = untilMs;
      return false;
    }
    const last = heap.pop() as Entry;
    let index = 0;
    for (let child = 1; child < heap.length; index = child, child = 2 * child + 1) {
      if (child + 1 < heap.length && before(heap[child + 1] as Entry, heap[child] as Entry)) child++;
      if (!before(heap[child] as Entry, last)) break;
      heap[index] = heap[child] as Entry;
    }
    if (heap.length > 0) heap[index] = last;
    this.nowMs = first.atMs;
    first.run();
    return true;
  }
}
