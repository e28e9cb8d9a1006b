import vm from 'node:vm';
import type { Host, Scope } from '../host';

const NOTHING = new vm.Script('');
const compiled = new Map<string, vm.Script>();

/** Each scope is a bare V8 context with a microtask queue of its own, so that a whole run is synchronous. */
export const nodeHost: Host = {
  createScope(): Scope {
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
