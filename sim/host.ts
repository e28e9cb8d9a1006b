/** What the simulator needs from whoever runs it: node:vm for tests and scripts, iframes for the pool. */

export interface Scope {
  /** The scope's own global object. */
  global: Record<string, unknown> & { Promise: PromiseConstructor; Date: DateConstructor; Math: Math };
  run(code: string, fileName: string): void;
  /** Runs the scope's pending microtasks. A host that cannot must yield between clock steps instead. */
  drain(): void;
  dispose(): void;
}

export interface Host {
  createScope(): Scope;
  /** Real milliseconds, if time spent in scripts should be summed. */
  stopwatch?: () => number;
}

export interface ItemDefinition {
  label: string;
  weight?: number;
  stack?: boolean;
  allowArmed?: boolean;
  /** qb-core's keys. */
  unique?: boolean;
  useable?: boolean;
  /** A fork of qb-inventory destroys such an item when it is used at quality 0. */
  delete?: boolean;
  description?: string;
  consume?: number;
  decay?: boolean;
  degrade?: number;
  client?: { export?: string; event?: string; usetime?: number; status?: unknown };
  server?: { export?: string };
}

/** A resource's folder, with its Lua files evaluated. Plain data, so that it can be sent to a browser. */
export interface ResourceFolder {
  files: Record<string, string>;
  /** Every value of each key, with plurals such as `files` folded into the singular. */
  manifest: Record<string, string[]>;
  items: Record<string, ItemDefinition>;
  qbItems: Record<string, ItemDefinition>;
}
