import type * as z from 'zod';

/** JSON entries in KVP under one prefix, each dated with `at`. NoSync writes do not hold the server up for the disk. */
export class Shelf<T extends object> {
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

  /** Deletes what is too old. It pauses after each entry, and holds one of the server's few searches until it ends. */
  *sweep(): Generator<void> {
    const search = StartFindKvp(this.prefix);
    if (search === -1) return;
    try {
      for (let key = FindKvp(search); key; key = FindKvp(search)) {
        const name = key.slice(this.prefix.length);
        if (!this.readUnchecked(name)) this.forget(name);
        yield;
      }
    } finally {
      EndFindKvp(search);
    }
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
}
