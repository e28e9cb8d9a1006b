import vm from 'node:vm';
import type { Host, Scope } from '../host';

const NOTHING = new vm.Script('');
const SCOPES_PER_COLLECTION = 50;
const compiled = new Map<string, vm.Script>();
let scopeCount = 0;

/** Each scope is a bare V8 context with a microtask queue of its own, so that a whole run is synchronous. */
export const nodeHost: Host = {
  createScope(): Scope {
    // Left alone, V8 keeps old contexts until the heap is full, and crawls. Long runs pass --expose-gc for this.
    if (++scopeCount % SCOPES_PER_COLLECTION === 0) globalThis.gc?.();
    const context = vm.createContext(vm.constants.DONT_CONTEXTIFY, { microtaskMode: 'afterEvaluate' });
    return {
      global: context as Scope['global'],
      run(code, filename) {
        if (!compiled.has(code)) compiled.set(code, new vm.Script(code, { filename }));
        compiled.get(code)?.runInContext(context);
      },
      drain: () => NOTHING.runInContext(context),
      dispose: () => {},
    };
  },
};
