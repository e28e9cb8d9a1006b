import type * as z from 'zod';
import { NEVER_MS } from './clock';

export const DAY_MS = 24 * 60 * 60 * 1000;
/** Entries that a sweep reads in one tick. */
const SWEEP_BATCH = 50;

/** JSON entries in KVP under one prefix, each dated with `at`. NoSync writes do not hold the server up for the disk. */
export class Shelf<T extends object> {
  private sweptAtMs = NEVER_MS;

  constructor(
    private readonly prefix: string,
    private readonly keepMs: number,
    private readonly schema: z.ZodType<T>,
  ) {}

  /** Null if there is none, or it is unreadable or too old. */
  read(name: string): T | null {
    return this.schema.safeParse(this.readUnchecked(name)).data ?? null;
  }

  keep(name: string, value: T): void {
    SetResourceKvpNoSync(this.prefix + name, JSON.stringify({ ...value, at: Date.now() }));
  }

  forget(name: string): void {
    DeleteResourceKvpNoSync(this.prefix + name);
  }

  /** KVP has no expiry of its own. This deletes what is too old, a few entries a tick, unless that was done today. */
  sweep(): void {
    if (Date.now() - this.sweptAtMs < DAY_MS) return;
    this.sweptAtMs = Date.now();
    const names = this.names();
    const sweepBatch = (): void => {
      for (const name of names.splice(-SWEEP_BATCH)) if (!this.readUnchecked(name)) this.forget(name);
      if (names.length > 0) setTimeout(sweepBatch, 0);
    };
    sweepBatch();
  }

  private readUnchecked(name: string): object | null {
    const json = GetResourceKvpString(this.prefix + name);
    try {
      const entry = json && JSON.parse(json);
      return entry && Date.now() - entry.at <= this.keepMs ? entry : null;
    } catch {
      return null;
    }
  }

  private names(): string[] {
    const search = StartFindKvp(this.prefix);
    if (search === -1) return [];
    const names: string[] = [];
    for (let key = FindKvp(search); key; key = FindKvp(search)) names.push(key.slice(this.prefix.length));
    EndFindKvp(search);
    return names;
  }
}
