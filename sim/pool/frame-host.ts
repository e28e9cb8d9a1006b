import type { Clock } from '../clock';
import type { Host, Scope } from '../host';

/** What a bare V8 context has. The rest of a window belongs to the browser, and the game does not give it. */
const LANGUAGE_GLOBALS = new Set(
  `globalThis undefined NaN Infinity eval isFinite isNaN parseFloat parseInt escape unescape
  decodeURI decodeURIComponent encodeURI encodeURIComponent
  Object Function Array Number Boolean String Symbol BigInt Date Promise RegExp Proxy Reflect JSON Math Intl
  Map Set WeakMap WeakSet WeakRef FinalizationRegistry ArrayBuffer DataView Atomics
  Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
  Float32Array Float64Array BigInt64Array BigUint64Array
  Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError`.split(/\s+/),
);

/** Each scope is an empty iframe. */
export class FrameHost implements Host {
  private scriptHasRun = false;
  private hold: Promise<void> | null = null;
  private readonly channel = new MessageChannel();

  /** `fail` hears of rejections that no script handles. */
  constructor(private readonly fail: (error: unknown) => void) {}

  createScope(): Scope {
    const frame = Object.assign(document.createElement('iframe'), { hidden: true });
    document.body.append(frame);
    frame.contentWindow?.addEventListener('unhandledrejection', ({ reason }) => this.fail(reason));
    const global = frame.contentWindow as unknown as Scope['global'];
    // A few, such as `window` and `document`, cannot be deleted. Parameters of the same name hide them.
    const stuck = Object.getOwnPropertyNames(global).filter(
      (name) => !LANGUAGE_GLOBALS.has(name) && !Reflect.deleteProperty(global, name),
    );
    stuck.push(...Object.keys(EventTarget.prototype));
    const evaluate = global.eval as (code: string) => void;
    return {
      global,
      run: (code, fileName) => evaluate(`((${stuck.join()}) => {${code}\n})()\n//# sourceURL=${fileName}`),
      drain: () => {
        this.scriptHasRun = true;
      },
      dispose: () => frame.remove(),
    };
  }

  /** Stops the clock for something that takes real time. */
  waitFor(done: Promise<void>): void {
    this.hold = done;
  }

  /** A browser runs microtasks only between tasks, so each step that entered a script ends the task. */
  async runUntil(clock: Clock, untilMs: number): Promise<void> {
    do {
      const { hold } = this;
      this.hold = null;
      if (hold) await hold;
      if (!this.scriptHasRun) continue;
      this.scriptHasRun = false;
      // Unlike setTimeout, a message is not held back for 4 ms.
      await new Promise((resolve) => {
        this.channel.port1.onmessage = resolve;
        this.channel.port2.postMessage(null);
      });
    } while (clock.step(untilMs));
  }
}
